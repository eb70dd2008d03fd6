package talk

import (
	"fmt"
	"strings"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// These are the keys of [cueKeys] that are more than a number, a switch or words.

func readAt(r *reader, n *tomlfile.Node, c *cue) {
	at, _ := r.Value(n, &atSetting)
	c.time = at.Number
}

func readWhen(r *reader, n *tomlfile.Node, c *cue) {
	when, _ := r.Value(n, &whenSetting)
	c.time, c.onScene = when.Number, true
}

func readReset(r *reader, n *tomlfile.Node, c *cue) {
	if n.Shape == tomlfile.Table {
		c.add(n, player.Load{Scene: r.slide.scene, Changes: r.settings(n)})
	} else if r.On(n) {
		c.add(n, r.slide.loadEvent())
	}
}

func readSet(r *reader, n *tomlfile.Node, c *cue) { c.add(n, player.Set(r.settings(n))) }

func readRamp(r *reader, n *tomlfile.Node, c *cue) {
	ramp, _ := r.Value(n, &rampSetting)
	c.ramp = ramp.Number
}

func readSpeed(r *reader, n *tomlfile.Node, c *cue) {
	switch speed, ok := r.Value(n, &player.SpeedSetting); {
	case ok && c.ramp > 0:
		c.add(n, player.Ramp{To: player.Speed(speed.Number), Over: c.ramp})
	case ok:
		c.add(n, player.Speed(speed.Number))
	}
}

func writeSpeed(event player.Event) string {
	switch e := event.(type) {
	case player.Speed:
		return decimal(e)
	case player.Ramp:
		return decimal(e.To)
	}
	return ""
}

func readOver(r *reader, n *tomlfile.Node, c *cue) {
	over, _ := r.Value(n, &overSetting)
	c.over = over.Number
}

func writeOver(event player.Event) string {
	over := 0.0
	switch e := event.(type) {
	case player.Move:
		over = e.Over
	case player.Follow:
		over = e.Over
	}
	if over == 0 {
		return ""
	}
	return seconds(over)
}

func readFollow(r *reader, n *tomlfile.Node, c *cue) {
	c.add(n, player.Follow{Loop: r.Words(n), Over: c.over})
}

func readTheme(r *reader, n *tomlfile.Node, c *cue) {
	typed, ok := r.Typed(n)
	if !ok {
		return
	}
	name, file, err := r.themes.Find(typed)
	for _, mistake := range file.Mistakes() {
		r.Fail(n.Line, "%s", mistake)
	}
	r.WarnOfEach(n.Line, file.Warnings())
	if r.Check(n.Line, err) && r.loader.ThemeNamed(string(name)) != nil {
		c.add(n, name)
	}
}

func readXRay(r *reader, n *tomlfile.Node, c *cue) {
	on := r.On(n)
	c.actions = append(c.actions, action{n.Line, func(p *player.Player) (player.Event, error) {
		if p.Values().NameOf(scenes.XRayRole) == "" {
			return nil, fmt.Errorf("%s has no x-ray", p.Scene().Name)
		}
		return p.XRay(on), nil
	}})
}

func readCamera(r *reader, n *tomlfile.Node, c *cue) {
	if typed, ok := r.Typed(n); ok {
		if shot, err := player.ParseShot(typed); r.Check(n.Line, err) {
			c.add(n, player.Move{To: shot, Over: c.over})
		}
	}
}

var hitchLength = scenes.Setting{Name: "hitch", Kind: scenes.Duration, Min: 0.001, Max: 10}

// readHitch reads LENGTH, for the next frame, or LENGTH@TIME. Both add to the hitches so far.
func readHitch(r *reader, n *tomlfile.Node, c *cue) {
	typed, ok := r.Typed(n)
	if !ok {
		return
	}
	c.actions = append(c.actions, action{n.Line, func(p *player.Player) (player.Event, error) {
		name := p.Values().NameOf(scenes.HitchRole)
		if name == "" {
			return nil, fmt.Errorf("%s has no hitches", p.Scene().Name)
		}
		if strings.Contains(typed, "@") {
			return player.Set{{Name: name, Text: p.Values().Get(name).Text + "; " + typed}}, nil
		}
		length, err := hitchLength.Parse(typed)
		return p.Hitch(sim.Hitch{At: p.Time(), Length: length.Number}), err
	}})
}

func inputKey(name string, down bool) key {
	setting := scenes.Setting{Name: name, Kind: scenes.Choice, Choices: scenes.Keys()}
	read := func(r *reader, n *tomlfile.Node, c *cue) {
		for _, typed := range r.Names(n) {
			if key, err := setting.Parse(typed); r.Check(n.Line, err) {
				c.add(n, player.Input{Key: key.Text, Down: down})
			}
		}
	}
	return key{name: name, read: read, write: writer(func(e player.Input) string {
		if e.Key == "" || e.Down != down {
			return ""
		}
		return quote(e.Key)
	})}
}

var pointerSetting = scenes.Setting{Name: "pointer", Max: 1}

func readPointer(r *reader, n *tomlfile.Node, c *cue) {
	typed := r.Names(n)
	if len(typed) != 2 {
		r.Fail(n.Line, "pointer takes two fractions of a lane's width and height, such as [0.5, 0.25]")
		return
	}
	x, errX := pointerSetting.Parse(typed[0])
	y, errY := pointerSetting.Parse(typed[1])
	if okX, okY := r.Check(n.Line, errX), r.Check(n.Line, errY); okX && okY {
		c.add(n, player.Input{Pointer: gfx.Pt(x.Number, y.Number)})
	}
}

func writePointer(e player.Input) string {
	if e.Key != "" {
		return ""
	}
	fraction := func(x float64) string { return decimal(max(0, min(1, x))) }
	return "[" + fraction(e.Pointer.X) + ", " + fraction(e.Pointer.Y) + "]"
}
