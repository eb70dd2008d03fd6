package talk

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func save[T string | []byte](t *testing.T, name string, content T) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(content), 0o666))
}

func pngOf(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

// said returns the mistakes of a talk, or else its warnings.
func said(text string) string {
	talk, err := Parse("t.toml", []byte(text), newLoader())
	if err != nil {
		return err.Error()
	}
	return strings.Join(talk.Warnings, "\n")
}

func TestAMistakeInABodyHasTheFilesLine(t *testing.T) {
	for body, line := range map[string]int{
		"'''\na\n\n# b\n'''":         5,
		"'''\r\na\r\n\r\n# b\r\n'''": 5,
		"'''a\n\n# b'''":             4,
		`"a\n\n# b"`:                 2,
		"\"\"\"\n  a\n\n  # b\"\"\"": 5,
	} {
		if got := said("[[slide]]\nbody = " + body); !strings.HasPrefix(got, fmt.Sprintf("t.toml:%d: dtlab does not draw a heading", line)) {
			t.Errorf("%q gave %s, want line %d", body, got, line)
		}
	}
}

func TestASlideThatOverflowsIsNamed(t *testing.T) {
	code := func(lines, width int) string {
		return "body = '''\n```\n" + strings.Repeat(strings.Repeat("x", width)+"\n", lines) + "```'''\n"
	}
	const card = "[[slide]]\ntitle = 'A'\n"
	for slide, overflows := range map[string]bool{
		card + code(20, 110): false, card + code(26, 1): true, card + code(1, 120): true,
		balls + code(20, 55): false, balls + code(1, 70): true,
		card + code(20, 100) + "[[slide.cue]]\nat = 1\ntext-scale = 1.5": true,
	} {
		talk := parse(t, card+slide)
		equal(t, slide, talk.Slides[1].Overflows, overflows)
		equal(t, "whether it is named", strings.HasPrefix(strings.Join(talk.Warnings, ""), "t.toml:5: slide 2 overflows"), overflows)
	}
	equal(t, "whether it overflows a narrow picture", parse(t, "size = '1080x1920'\n"+card+code(1, 100)).Slides[0].Overflows, true)
}

func TestABodyLastsUntilACueOrTheNextSlide(t *testing.T) {
	show, p := start(t, balls+"duration = 3\nbody = 'a'\ncue = [{at = 1, body = 'b'}, {at = 2, body = ''}, {at = 2.5, body = 'c'}]\n"+balls, false)
	for i, want := range []string{"a", "b", "", ""} {
		must(t, show.Tick(float64(i)+0.1))
		got := ""
		if body := p.Look().Body; body != nil {
			got = body.Source
		}
		equal(t, fmt.Sprint("the body after ", i), got, want)
	}
}

func TestPictures(t *testing.T) {
	t.Chdir(t.TempDir())
	var photo bytes.Buffer
	must(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 30, 20)), nil))
	const turnRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	save(t, "talk/img/plain.jpg", photo.Bytes())
	save(t, "talk/img/phone.JPG", slices.Concat(photo.Bytes()[:2], []byte(turnRight), photo.Bytes()[2:]))
	save(t, "talk/wide.png", pngOf(t, 7680, 10))
	for path, want := range map[string]image.Point{`img\plain.jpg`: {30, 20}, "img/phone.JPG": {20, 30}, "../talk/wide.png": {3840, 5}} {
		talk, err := Parse("talk/t.toml", []byte("[[slide]]\nbody = '![]("+path+")'"), newLoader())
		must(t, err)
		p := newPlayer(t)
		_, err = NewShow(talk, p, false)
		must(t, err)
		equal(t, path, p.Look().Body.Blocks[0].Pictures[0].Size(), want)
	}

	// Only the header says how large it is, so a message about damage would show that decoding had begun.
	huge := pngOf(t, 1, 1)
	binary.BigEndian.PutUint32(huge[16:], 8001)
	binary.BigEndian.PutUint32(huge[20:], 8000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for content, want := range map[string]string{
		string(huge): "it is 8001x8000, and the limit is 64 megapixels", string(pngOf(t, 9, 9)[:50]): "it is damaged",
		"GIF89a\x01\x00\x01\x00\x00\x00\x00": "not a PNG or a JPEG", "": "not a PNG or a JPEG",
	} {
		save(t, "bad.png", content)
		if got := said("[[slide]]\nbody = '![](bad.png)'"); !strings.HasPrefix(got, `t.toml:2: cannot read the picture "bad.png"`) || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestABodyIsCentredUnlessACueReplacesIt(t *testing.T) {
	for cues, want := range map[string]bool{"": true, "cue = [{ at = 1, body = '' }]": true, "cue = [{ at = 1, body = 'ab' }]": false} {
		_, p := start(t, "[[slide]]\nbody = 'a'\n"+cues, false)
		equal(t, cues, p.Look().Body.Centred, want)
	}
}
