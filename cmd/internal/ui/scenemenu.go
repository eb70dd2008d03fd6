package ui

import (
	"slices"

	"dtlab/scenes"
)

// chapters puts the scenes in the order in which they are best learnt. The last also takes any that is not named.
var chapters = []struct {
	title  string
	scenes []string
}{
	{"First steps", []string{"delta-time", "fixed-timestep"}},
	{"One long frame", []string{"balls", "clamp-dt", "lanes"}},
	{"Smooth on screen", []string{"interpolation", "smooth-lerp", "pacing", "camera-follow"}},
	{"What a fixed step buys", []string{"springs", "orbits", "pile"}},
	{"All together, and games to play", []string{"tricks", "platformer", "steer", "forces"}},
}

func (p *Page) sceneMenu() (rows []*control) {
	rest := scenes.All()
	for _, chapter := range chapters {
		rows = append(rows, section(chapter.title)...)
		for _, name := range chapter.scenes {
			i := slices.IndexFunc(rest, func(s *scenes.Scene) bool { return s.Name == name })
			rows = append(rows, p.sceneRow(rest[i]))
			rest = slices.Concat(rest[:i], rest[i+1:])
		}
	}
	for _, scene := range rest {
		rows = append(rows, p.sceneRow(scene))
	}
	return rows
}

func (p *Page) sceneRow(scene *scenes.Scene) *control {
	return &control{
		label: scene.Name, detail: scene.Summary,
		lit: func() bool { return scene == p.player.Scene() },
		press: func() {
			p.panel = nil
			p.visit(scene)
		},
	}
}
