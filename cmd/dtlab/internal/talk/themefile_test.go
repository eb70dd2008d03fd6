package talk

import (
	"bytes"
	"encoding/binary"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/text/encoding/unicode"

	"dtlab/cmd/dtlab/internal/themefile"
	"dtlab/cmd/internal/player"
	"dtlab/gfx"
)

const conference = "background = '#2b0a3d'\nlanes = ['#ff5a5f', 'gold']\nfooter = 'Café'\nlogo = 'logo.png'\nfont = 'own.ttf'\n"

func saveConference(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "style/conf.toml", conference)
	save(t, "style/logo.png", pngOf(t, 8, 4))
	save(t, "style/own.ttf", gosmallcaps.TTF)
}

func TestSpellingsOfOneTheme(t *testing.T) {
	saveConference(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(conference)
	must(t, err)
	for name, text := range map[string]string{
		"plain": conference, "BOM": "\ufeff" + conference, "CRLF": strings.ReplaceAll(conference, "\n", "\r\n"), "UTF-16": utf16,
		"as typed": strings.NewReplacer("background", "Background", "#2b0a3d", "2B0A3D",
			"['#ff5a5f', 'gold']", "'#FF5A5F, Gold'", "é", "e\u0301").Replace(conference),
	} {
		save(t, "style/conf.toml", text)
		_, p := start(t, "theme = 'style/conf.toml'\n[[slide]]", false)
		got := p.WholeTheme()
		equal(t, name, [...]gfx.Color{got.Palette.Background, got.Palette.Paints[1]}, [...]gfx.Color{{R: 0x2b, G: 0x0a, B: 0x3d, A: 255}, {R: 255, G: 215, A: 255}})
		equal(t, name, got.Footer, "Café")
		equal(t, name, got.Logo.Size().X, 8)
		equal(t, name, got.Palette.Fonts[gfx.Regular].Has('a'), true)
	}
}

func TestWhatIsSaidOfATheme(t *testing.T) {
	saveConference(t)
	for text, want := range map[string]string{
		"backgrund = 'red'":                     "did you mean background?",
		"text = #ffffff":                        "this is not TOML: unexpected character U+0023 '#' at start of value (text and units go in straight quotes",
		"text = '#fffff'":                       `"#fffff" is not a colour`,
		"base = 'drak'":                         "did you mean dark?",
		"lanes = 'red,red,red,red,red,red,red'": "lanes takes up to 6",
		"font = 'none.ttf'":                     `cannot read the font "none.ttf"`,
		"font = 'style/logo.png'":               "it must be a .ttf",
		"logo = 'style/own.ttf'":                "not a PNG or a JPEG",
		"[[slide]]":                             "this is a talk, not a theme",
		"muted = '#444'":                        "muted on floor has a contrast of 1.2",
		"footer = '固'":                          `the fonts cannot draw "固"`,
	} {
		save(t, "bad.toml", "# Mine\n"+text)
		got := said("theme = 'bad.toml'\n[[slide]]\n[[slide]]\ntheme = 'bad.toml'")
		if !strings.HasPrefix(got, "t.toml:1: bad.toml:2: ") || !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
	}
	equal(t, "a misspelt name", said("theme = 'ligt'\n[[slide]]"), `t.toml:1: theme takes dark, light or a theme file, but "ligt" is unknown: did you mean light?`)
}

func TestTheDocsAndTheStarterNameEveryKeyOfATheme(t *testing.T) {
	docs, err := os.ReadFile("../../../../docs/themes.md")
	must(t, err)
	starter, err := os.ReadFile("../../talks/theme.toml")
	must(t, err)
	for _, key := range themefile.Keys {
		equal(t, "whether the docs name "+key, strings.Contains(string(docs), "`"+key+"`"), true)
		equal(t, "whether the starter names "+key, strings.Contains(string(starter), key+" = "), true)
	}
}

func TestATakeHoldsEachVersionOfItsThemeAndItsPictures(t *testing.T) {
	saveConference(t)
	// The body's picture has the same name as the theme's logo.
	const text = "theme = 'style/conf.toml'\n[[slide]]\nbody = \"*a*\\n\\n![](logo.png)\"\n[[slide]]\nscene = 'balls'\nbody = '![](logo.png)'"
	save(t, "logo.png", pngOf(t, 3, 3))
	show, p := start(t, text, true)
	d := &disk{}
	take := StartTake(d, p, TakeOptions{})
	describe := func(p *player.Player) any {
		used, body := p.WholeTheme(), p.Look().Body
		return []any{used.Palette.Background, used.Footer, used.Logo, used.FontFile, body.Source, body.Blocks, p.Look().Card}
	}
	var shown []any
	second := func(err error) {
		must(t, err)
		must(t, show.Tick(p.Clock()+1))
		shown = append(shown, describe(p))
		must(t, show.Tick(p.Clock()+1))
	}
	second(nil)
	second(show.Next())
	save(t, "style/logo.png", pngOf(t, 700, 9))
	save(t, "logo.png", pngOf(t, 500, 5))
	edited, err := Parse("t.toml", []byte(text), p.Loader)
	must(t, err)
	second(show.Reload(edited))
	second(show.Back())
	must(t, take.Stop())
	equal(t, "whether the edit was seen", reflect.DeepEqual(shown[0], shown[3]), false)
	equal(t, "the copies of the font", strings.Count(d.String(), `name = "own.ttf"`), 1)

	t.Chdir(t.TempDir())
	show, replay := start(t, d.String(), false)
	for i, want := range shown {
		must(t, show.Tick(float64(2*i+1)))
		if !reflect.DeepEqual(describe(replay), want) {
			t.Errorf("part %d of the take differs from what was shown", i)
		}
	}
}

// A font of coloured bitmaps is like this one: it lists letters, and has no outlines for them.
func TestAFontThatCannotBeDrawnIsWarnedOf(t *testing.T) {
	saveConference(t)
	font := slices.Clone(gosmallcaps.TTF)
	_, entry, _ := bytes.Cut(font, []byte("glyf")) // a checksum, the offset and the length
	copy(font[binary.BigEndian.Uint32(entry[4:]):], bytes.Repeat([]byte{0x7f}, int(binary.BigEndian.Uint32(entry[8:]))))
	save(t, "style/own.ttf", font)
	got := said("theme = 'style/conf.toml'\n[[slide]]")
	equal(t, got, strings.Contains(got, `conf.toml:5: the font "own.ttf" has no Latin letters that dtlab can draw`), true)
}

func TestATakeHoldsFontsOf54MB(t *testing.T) {
	saveConference(t)
	save(t, "style/own.ttf", append(slices.Clone(gosmallcaps.TTF), make([]byte, 54e6)...))
	_, p := start(t, "theme = 'style/conf.toml'\n[[slide]]", true)
	var file bytes.Buffer
	take := StartTake(&file, p, TakeOptions{})
	p.Tick(1)
	must(t, take.Stop())
	equal(t, "the duration", parse(t, file.String()).Duration(), 1)
}
