package ui

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/dtlab/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// A command is one thing that a key does. The keys, the help and the buttons
// under "More" all come from the one table.
type command struct {
	keys   []string
	button string
	// The help has a row for each command with a description, labelled caps.
	caps, description string
	// needs names a setting that the scene must have.
	needs   string
	repeats bool
	run     func(*Page)
}

func commands() []command {
	keys := strings.Fields
	return []command{
		{keys: keys("c"), caps: "C; 0", description: "Next camera; reset the camera", run: func(p *Page) { p.send(p.player.NextShot()) }},
		{keys: keys("0"), run: func(p *Page) { p.send(player.Move{To: player.Home, Over: player.Flight}) }},
		{keys: keys("space"), caps: "Space", description: "Pause", run: (*Page).togglePause},
		{keys: keys(","), caps: ", and .", description: "One frame back; forward", button: "Frame back", repeats: true, run: func(p *Page) { p.send(p.player.Step(-1)...) }},
		{keys: keys("."), button: "Frame forward", repeats: true, run: func(p *Page) { p.send(p.player.Step(1)...) }},
		{keys: keys("["), caps: "[ and ]", description: "Slower; faster", run: func(p *Page) { p.changeSpeed(-1) }},
		{keys: keys("]"), run: func(p *Page) { p.changeSpeed(1) }},
		{keys: keys("backspace home"), caps: "Backspace", description: "Restart", button: "Restart", run: (*Page).restart},
		{keys: keys("h"), caps: "H; J", description: "A hitch now; jump to the next", needs: "hitch", run: (*Page).hitch},
		{keys: keys("j"), button: "Next hitch", needs: "hitch", run: (*Page).jumpToHitch},
		{keys: keys("n"), caps: "N", description: "A new seed", button: "New seed", needs: "seed", run: (*Page).newSeed},
		{keys: keys("pagedown"), caps: "PageDown, Up", description: "Next scene; previous", run: func(p *Page) { p.turnScene(1) }},
		{keys: keys("pageup"), run: func(p *Page) { p.turnScene(-1) }},
		{keys: keys("p"), caps: "P", description: "Save a PNG", button: "Save PNG", run: (*Page).savePicture},
		{keys: keys("ctrl+c"), caps: ctrl() + "-C", description: "Copy this view's command", button: "Copy command", run: (*Page).copyCommand},
		{keys: keys("t"), caps: "T; U", description: "Theme; controls", button: "Theme", run: (*Page).toggleTheme},
		{keys: keys("u"), button: "Hide controls", run: (*Page).toggleControls},
		{keys: keys("f f11"), caps: "F", description: "Full screen", button: "Full screen", run: func(p *Page) { p.Host.ToggleFullScreen() }},
		{keys: keys("tab"), caps: "Tab", description: "Focus a control: arrows adjust, Enter presses or types", repeats: true, run: func(p *Page) { p.moveFocus(1) }},
		{keys: keys("shift+tab"), repeats: true, run: func(p *Page) { p.moveFocus(-1) }},
		{keys: keys("? f1"), caps: "?; Esc", description: "This help; close", button: "Help", run: func(p *Page) { p.toggleSheet(&p.kit.help) }},
		{keys: keys("escape"), run: func(p *Page) { p.sheet, p.focus, p.notice = nil, nil, notice{} }},
		{keys: keys("ctrl+q"), caps: ctrl() + "-Q", description: "Quit", button: "Quit", run: func(p *Page) { p.Host.Quit() }},
	}
}

func ctrl() string {
	if runtime.GOOS == "darwin" {
		return "Cmd"
	}
	return "Ctrl"
}

func helpRows() []*control {
	rows := []*control{
		{kind: keyRow, label: "Drag; wheel", detail: "Orbit; zoom"},
		{kind: keyRow, label: "Shift-drag", detail: "Pan (or right-drag)"},
		{kind: keyRow, label: "Double-click", detail: "Fly to a ball or a lane"},
		{kind: keyRow, label: "Arrows, WASD", detail: "Play, where a scene can be"},
	}
	for _, c := range commands() {
		if c.description != "" {
			rows = append(rows, &control{kind: keyRow, label: c.caps, detail: c.description})
		}
	}
	return rows
}

func (p *Page) togglePause() { p.send(player.Pause(!p.player.Paused())) }

func (p *Page) restart() { p.send(p.player.Restart()) }

func (p *Page) toggleControls() {
	p.sheet, p.focus = nil, nil
	p.send(player.Controls(!p.player.Look().Controls))
}

func (p *Page) toggleTheme() {
	if p.player.Look().Theme == "dark" {
		p.send(player.Theme("light"))
	} else {
		p.send(player.Theme("dark"))
	}
}

func (p *Page) changeSpeed(direction int) {
	p.send(p.player.ChangeSpeed(direction))
	p.Notify("Speed " + player.SpeedSetting.Of(p.player.Speed()).Text + "×")
}

func (p *Page) hitch() {
	hitch := sim.Hitch{At: p.player.Time(), Length: 0.2}
	for _, action := range p.player.Scene().Actions {
		if action.Label == "Hitch" {
			hitch = action.Aim(p.player.Run(), hitch.At)
		}
	}
	p.addHitch(hitch)
}

func (p *Page) addHitch(hitch sim.Hitch) {
	if p.player.Paused() || hitch.At > p.player.Time()+0.3 {
		p.Notify(gfx.Format("A %.0f ms frame comes at %.2f s", 1000*hitch.Length, hitch.At))
	}
	p.send(p.player.Hitch(hitch))
}

func (p *Page) jumpToHitch() {
	if seek, found := p.player.BeforeNextHitch(); found {
		p.send(seek)
	} else {
		p.Notify("This run has no hitch")
	}
}

func (p *Page) newSeed() {
	// Short enough to read out or to write down.
	seed := strconv.Itoa(rand.IntN(100000))
	p.Notify("Seed " + seed)
	p.send(player.Set{{Name: "seed", Text: seed}})
}

func (p *Page) savePicture() {
	if name, err := p.Host.SavePicture(); err != nil {
		p.Warn(err)
	} else {
		p.Notify("Saved " + name)
	}
}

func (p *Page) copyCommand() {
	line := p.player.CommandLine()
	p.Host.SetClipboard(line)
	p.Notify("Copied: " + line)
}

func (p *Page) turnScene(direction int) {
	all := scenes.All()
	next := (slices.Index(all, p.player.Scene()) + direction + len(all)) % len(all)
	p.send(player.Load{Scene: all[next]})
}
