package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

//go:embed talks/tour.toml
var tour []byte

// builtInTalk stands for the tour where a talk file's name would.
const builtInTalk = "talk"

// talkOrScene checks the words of a command that takes either a talk or a scene.
func talkOrScene(cmd *cobra.Command, words []string) error {
	if len(words) == 0 {
		return nil
	}
	if _, err := os.Stat(words[0]); err == nil || words[0] == builtInTalk || filepath.Ext(words[0]) != "" {
		words = words[1:]
	}
	return refuseWords(cmd, words)
}

func addSlideFlag(cmd *cobra.Command, help string) *flag {
	return addFlag(cmd, scenes.Setting{Name: "slide", Kind: scenes.Count, Min: 1, Max: 1000, Help: help})
}

// A talkFile is a talk that a command has read, with the look that its flags ask for.
type talkFile struct {
	*talk.Talk
	path        string
	loader      *player.Loader
	look        []player.Event
	forcedTheme player.Theme
}

// openTalk reads a talk that must have at least that many slides, unless r has met a mistake.
func openTalk(r *reader, view *viewFlags, path string, slides int) (*talkFile, error) {
	f := &talkFile{path: path, loader: player.NewLoader(view.cmd.Context())}
	if f.look = view.look(r, f.loader); r.err != nil {
		return nil, r.err
	}
	if view.theme.given {
		f.forcedTheme = view.theme.named.Name
	}
	var err error
	if f.Talk, err = readTalk(view.cmd, f.loader, path); err != nil {
		return nil, err
	}
	if slides > len(f.Slides) {
		return nil, wrong(fmt.Errorf("slide takes 1 to %d in this talk, but %d is out of range", len(f.Slides), slides))
	}
	return f, nil
}

// openTalkToRender is openTalk for a command that also takes a scene's flags. It gives the view the talk's size.
func openTalkToRender(r *reader, scene *sceneFlags, view *viewFlags, path string, slides int) (*talkFile, error) {
	fixed := []string{"preset"}
	for _, flag := range player.ViewFlags {
		if flag.Group == player.PictureFlags {
			fixed = append(fixed, flag.Name)
		}
	}
	for _, setting := range scene.scene.Settings {
		fixed = append(fixed, setting.Name)
	}
	r.refuse(view.cmd, fixed, "a talk: set it in the file")
	f, err := openTalk(r, view, path, slides)
	if err == nil && !view.cmd.Flags().Changed("size") {
		view.sizeText = cmp.Or(f.Size, view.sizeText)
	}
	return f, err
}

func readTalk(cmd *cobra.Command, loader *player.Loader, path string) (t *talk.Talk, err error) {
	if path == builtInTalk {
		t, err = talk.Parse("the built-in talk", tour, loader)
	} else {
		t, err = talk.Read(path, loader)
	}
	if err == nil {
		warn(cmd, t.Warnings...)
	}
	return t, err
}

// inputs lists the files that no output may replace.
func (f *talkFile) inputs() []string { return append(f.loader.Files.Paths(), f.path) }

// start returns a show at the start of the talk, or of a part of it.
func (f *talkFile) start(part *talk.Talk, live bool) (*player.Player, *talk.Show, error) {
	p := player.NewEmpty(f.loader, scenes.All()[0])
	if err := cmp.Or(p.Apply(player.Load{Scene: p.Scene()}), p.Apply(f.look...)); err != nil {
		return nil, nil, err
	}
	show, err := talk.NewShow(part, p, live)
	if err == nil && f.forcedTheme != "" {
		err = show.ForceTheme(f.forcedTheme)
	}
	return p, show, err
}

// playerAt returns a player at a time in the clip of the talk, or of a part of it.
func (f *talkFile) playerAt(part *talk.Talk, time float64) (*player.Player, error) {
	p, show, err := f.start(part, false)
	if err != nil {
		return nil, err
	}
	return p, show.Tick(time)
}

// still returns a player at a moment of a slide.
func (f *talkFile) still(slide int, moment talk.Moment) (*player.Player, error) {
	p, show, err := f.start(f.Only(slide), false)
	if err != nil {
		return nil, err
	}
	return p, show.StopAt(moment)
}
