package talk

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"

	"dtlab/cmd/dtlab/internal/assets"
	"dtlab/cmd/dtlab/internal/themefile"
	"dtlab/cmd/dtlab/internal/tomlfile"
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
		return nil, fmt.Errorf("%s: a talk file holds at most %d MiB", gfx.Printable(name), mostBytes>>20)
	}
	text, err := tomlfile.AsUTF8(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", gfx.Printable(name), err)
	}
	r := newReader(name, loader.KeepingSlowRuns())
	t := r.talk(r.tree(text))
	// After Ctrl-C every run fails, which is no mistake of the file's.
	if err := cmp.Or(loader.Context().Err(), r.Err()); err != nil {
		return nil, err
	}
	t.Warnings, t.Paths = r.Warnings(), r.assets.Paths
	return t, nil
}

// A reader turns a file's nodes into a talk.
type reader struct {
	tomlfile.Report
	folder string
	take   bool
	loader *player.Loader
	size   image.Point
	themes themefile.Library
	assets *assets.Store

	// The slide being read, its number from 1, how many bodies it has, and its scene's defaults.
	slide    *Slide
	number   int
	bodies   int
	defaults scenes.Values
}

func newReader(name string, loader *player.Loader) *reader {
	r := &reader{Report: tomlfile.Report{Name: name}, folder: filepath.Dir(name), loader: loader, assets: assets.NewStore(loader.Files)}
	r.themes = themefile.Library{Loader: loader, Assets: r.assets, Folder: r.folder, HeldOn: map[string]int{}}
	return r
}

// assetsAt returns a reader for the files that a line names.
func (r *reader) assetsAt(line int) *assets.Reader {
	return &assets.Reader{Store: r.assets, Folder: r.folder, Line: line}
}

var (
	fileKeys       = []string{"version", "take", "theme", "text-scale", "layout", "size", "file", "slide"}
	versionSetting = scenes.Setting{Name: "version", Kind: scenes.Count, Min: 1, Max: 1000}
)

// tree parses the text, without the torn last cue of a take.
func (r *reader) tree(text []byte) *tomlfile.Node {
	root := r.Parse(text)
	r.take = r.On(root.Child("take"))
	if whole, line := withoutTornCue(text); r.take && len(whole) < len(text) {
		r.Report = tomlfile.Report{Name: r.Name}
		r.Warn(line, "the take was cut short here, and its unfinished last cue is left out")
		return r.Parse(whole)
	}
	return root
}

func (r *reader) talk(root *tomlfile.Node) *Talk {
	if v, ok := r.Value(root.Child("version"), &versionSetting); ok && v.Number > version {
		// What was found so far may be no mistake in that version.
		r.FailOnly(root.Child("version").Line, "this file is version %s, and this dtlab reads version %d: get a newer dtlab", v.Text, version)
		return nil
	}
	file := r.fields(root, fileKeys)
	slides := r.Tables(file["slide"], "[[slide]]")
	if len(slides) > mostSlides {
		r.Fail(slides[mostSlides].Line, "a talk has at most %d slides, and this one has %d", mostSlides, len(slides))
		return nil
	}
	if len(slides) == 0 && r.Err() == nil {
		r.Fail(1, "there are no slides: start each with [[slide]]")
	}

	for _, n := range r.Tables(file["file"], "[[file]]") {
		r.readEmbedded(n)
	}
	var look cue
	r.readKeys(file, &look)
	t := &Talk{Size: r.Words(file["size"]), Slides: make([]Slide, len(slides)), loader: r.loader}
	var err error
	if r.size, err = ui.ParseSize(cmp.Or(t.Size, "1080p")); err != nil {
		r.Fail(file["size"].Line, "%v", err)
		r.size = image.Pt(1920, 1080)
	}
	for i := 0; i < len(slides) && !r.Full() && r.loader.Context().Err() == nil; i++ {
		r.slide, r.number, r.bodies = &t.Slides[i], i+1, countBodies(slides[i])
		r.readSlide(slides[i], look.actions)
		if t.Duration() > scenes.LongestRun {
			r.Fail(r.slide.line, "a talk lasts at most %d hours, and this slide ends after that", scenes.LongestRun/3600)
			break
		}
	}
	return t
}
