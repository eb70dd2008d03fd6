package talk

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
)

// Read reads a talk file or a take, as [Parse] does.
func Read(path string, loader *player.Loader) (*Talk, error) {
	text, err := files.ReadStart(path, mostBytes+1)
	if err != nil {
		return nil, err
	}
	return Parse(path, text, loader)
}

// Parse reads the text of a file, whose paths are relative to the folder in its
// name. The error has a line, "name:line: what", for each mistake.
func Parse(name string, text []byte, loader *player.Loader) (*Talk, error) {
	if len(text) > mostBytes {
		return nil, fmt.Errorf("%s: a talk file holds at most %d MiB", printable(name), mostBytes>>20)
	}
	text, err := asUTF8(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", printable(name), err)
	}
	r := newReader(name, loader.KeepingSlowRuns())
	t := r.talk(r.tree(text))
	// After Ctrl-C every run fails, which is no mistake of the file's.
	if err := cmp.Or(loader.Err(), r.err()); err != nil {
		return nil, err
	}
	t.Warnings, t.Paths = r.lines(r.warnings), r.paths
	return t, nil
}

// asUTF8 takes UTF-16 too, and drops a byte order mark.
func asUTF8(text []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	return text, err
}

// A reader turns a file's nodes into a talk.
type reader struct {
	report
	folder string
	take   bool
	loader *player.Loader
	size   image.Point
	themes []string // the files that have been read
	*assets

	// The slide being read, its number from 1, and its scene's defaults.
	slide    *Slide
	number   int
	defaults scenes.Values
}

func newReader(name string, loader *player.Loader) *reader {
	return &reader{report: report{name: name}, folder: filepath.Dir(name), loader: loader, assets: &assets{heldOn: map[string]int{}, pictures: map[*gfx.Image]bool{}}}
}

var (
	fileKeys       = []string{"version", "take", "theme", "text-scale", "layout", "size", "file", "slide"}
	versionSetting = scenes.Setting{Name: "version", Kind: scenes.Count, Min: 1, Max: 1000}
)

// tree parses the text, without the torn last cue of a take.
func (r *reader) tree(text []byte) *node {
	syntax := r.report
	root := parseTree(&syntax, text)
	r.take = r.on(root.child("take"))
	if whole, line := withoutTornCue(text); r.take && len(whole) < len(text) {
		r.warn(line, "the take was cut short here, and its unfinished last cue is left out")
		return parseTree(&r.report, whole)
	}
	r.mistakes = append(r.mistakes, syntax.mistakes...)
	return root
}

func (r *reader) talk(root *node) *Talk {
	if v, ok := r.value(root.child("version"), &versionSetting); ok && v.Number > version {
		r.mistakes = nil // they may be no mistakes in that version
		r.fail(root.child("version").line, "this file is version %s, and this dtlab reads version %d: get a newer dtlab", v.Text, version)
		return nil
	}
	file := r.fields(root, fileKeys)
	slides := r.tables(file["slide"], "[[slide]]")
	if len(slides) > mostSlides {
		r.fail(slides[mostSlides].line, "a talk has at most %d slides, and this one has %d", mostSlides, len(slides))
		return nil
	}
	if len(slides) == 0 && r.mistakes == nil {
		r.fail(1, "there are no slides: start each with [[slide]]")
	}

	for _, n := range r.tables(file["file"], "[[file]]") {
		r.readEmbedded(n)
	}
	var look cue
	r.readKeys(file, &look)
	t := &Talk{Size: r.words(file["size"]), Slides: make([]Slide, len(slides)), loader: r.loader}
	var err error
	if r.size, err = ui.ParseSize(cmp.Or(t.Size, "1080p")); err != nil {
		r.fail(file["size"].line, "%v", err)
		r.size = image.Pt(1920, 1080)
	}
	for i := 0; i < len(slides) && !r.full() && r.loader.Err() == nil; i++ {
		r.slide, r.number = &t.Slides[i], i+1
		r.readSlide(slides[i], look.actions)
		if t.Duration() > scenes.LongestRun {
			r.fail(r.slide.line, "a talk lasts at most %d hours, and this slide ends after that", scenes.LongestRun/3600)
			break
		}
	}
	return t
}
