package talk

import (
	"fmt"
	"testing"

	"dtlab/scenes"
)

func TestTheDefaultPosterIsTheScenesTellingMoment(t *testing.T) {
	for _, scene := range scenes.All() {
		show, p := start(t, fmt.Sprintf("[[slide]]\nscene = '%s'\nspeed = 0.5\n[[slide.cue]]\nat = 0.1\nspeed = 2", scene.Name), false)
		must(t, show.Tick(show.Talk().Slides[0].Poster))
		near(t, scene.Name, p.Time(), p.Run().Highlight())
	}
}

func TestPosters(t *testing.T) {
	run := newPlayer(t).Run()
	for text, want := range map[string]float64{
		balls + "poster = '1.5s'":                            1.5,
		balls + "poster = 0":                                 0,
		balls + "duration = 0.5":                             0.499,
		balls + "duration = 20\ncue = [{at = 0, seek = 5}]":  run.Length() - 5 + run.Highlight(),
		balls + "duration = 4.5\ncue = [{at = 0, seek = 5}]": run.Length() - 5 - 0.001,
		"[[slide]]\ncue = [{at = 1, caption = 'a'}]":         2.999,
		"[[slide]]\nscene = 'steer'\nduration = 4\ncue = [{at = 0, press = 'up'}, {at = 3, release = 'up'}]": 2,
		"[[slide]]\ncue = [{at = 2, blank = true}]":                                                          1.999,
	} {
		near(t, text, parse(t, text).Slides[0].Poster, want)
	}
	equal(t, "the mistake", said("[[slide]]\nposter = 4"), "t.toml:2: poster is a time from the slide's start, and this slide ends after 3 s")
}
