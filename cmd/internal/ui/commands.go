package ui

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/theme"
	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// A Command is one thing that a key does. The keys, the help and the buttons
// under "More" all come from one table of them.
type Command struct {
	Keys   []string
	Button string
	// OnBar puts that button on the bar instead.
	OnBar bool
	// The help has a row for each command with a Description, labelled Caps.
	Caps, Description string
	Run               func(*Page)

	needs   scenes.Role // of a setting that the scene must have, if any
	repeats bool
}

// roleWords name, in a notice, the settings that commands need.
var roleWords = map[scenes.Role]string{scenes.HitchRole: "hitch", scenes.SeedRole: "seed", scenes.XRayRole: "x-ray"}

// commands returns the host's commands, and the page's own whose keys those leave free.
func (p *Page) commands() []Command {
	return append(slices.Clip(p.Commands), slices.DeleteFunc(ownCommands(), func(own Command) bool {
		return slices.ContainsFunc(p.Commands, func(c Command) bool { return slices.Contains(c.Keys, own.Keys[0]) })
	})...)
}

func ownCommands() []Command {
	keys := strings.Fields
	return []Command{
		{Keys: keys("c"), Caps: "C; 0", Description: "Next camera; reset the camera", Run: func(p *Page) { p.send(p.player.NextShot()) }},
		{Keys: keys("0"), Run: (*Page).resetCamera},
		{Keys: keys("space"), Caps: "Space", Description: "Pause", Run: (*Page).togglePause},
		{
			Keys: keys(", <"), Caps: "Comma", Description: "One frame or beat back", Button: "Frame back", repeats: true,
			Run: func(p *Page) { p.send(p.player.Step(-1)...) },
		},
		{
			Keys: keys(". >"), Caps: "Full stop", Description: "One frame or beat on", Button: "Frame forward", repeats: true,
			Run: func(p *Page) { p.send(p.player.Step(1)...) },
		},
		{Keys: keys("["), Caps: "[ and ]", Description: "Slower; faster", Run: func(p *Page) { p.changeSpeed(-1) }},
		{Keys: keys("]"), Run: func(p *Page) { p.changeSpeed(1) }},
		{Keys: keys("backspace home"), Caps: "Backspace", Description: "Restart", Button: "Restart", Run: (*Page).restart},
		{Keys: keys("h"), Caps: "H; J", Description: "A hitch now; jump to the next", needs: scenes.HitchRole, Run: (*Page).hitch},
		{Keys: keys("j"), Button: "Next hitch", needs: scenes.HitchRole, Run: (*Page).jumpToHitch},
		{
			Keys: keys("x"), Caps: "X; E", Description: "X-ray; explain the next hitch", needs: scenes.XRayRole,
			Run: func(p *Page) { p.send(p.player.XRay(!p.player.XRayIsOn())) },
		},
		{Keys: keys("e"), needs: scenes.XRayRole, Run: (*Page).explainHitch},
		{Keys: keys("n"), Caps: "N", Description: "A new seed", Button: "New seed", needs: scenes.SeedRole, Run: (*Page).newSeed},
		{Keys: keys("k"), Caps: "K", Description: "Put your log away", Button: "Put log away", Run: (*Page).putLogAway},
		{Keys: keys("pagedown"), Caps: "PageDown, Up", Description: "Next scene; previous", Run: func(p *Page) { p.turnScene(1) }},
		{Keys: keys("pageup"), Run: func(p *Page) { p.turnScene(-1) }},
		{Keys: keys("ctrl+c"), Caps: ctrl() + "-C", Description: "Copy this view's command", Button: "Copy command", Run: (*Page).copyCommand},
		{Keys: keys("i"), Caps: "I; L", Description: "Lesson; code listing", Button: "Lesson", OnBar: true, Run: (*Page).toggleLesson},
		{Keys: keys("l"), Button: "Code", Run: func(p *Page) { p.send(player.Code(!p.player.Look().Code)) }},
		{Keys: keys("t"), Caps: "T; U", Description: "Theme; controls", Button: "Theme", Run: (*Page).toggleTheme},
		{Keys: keys("u"), Button: "Hide controls", Run: (*Page).toggleControls},
		{Keys: keys("v"), Caps: "V", Description: "The focus layout, or the full one", Button: "Focus", Run: (*Page).toggleLayout},
		{Keys: keys("f f11"), Caps: "F", Description: "Full screen", Button: "Full screen", Run: func(p *Page) { p.Host.ToggleFullScreen() }},
		{Keys: keys("tab"), Caps: "Tab", Description: "Focus a control: arrows adjust, Enter presses or types", repeats: true, Run: func(p *Page) { p.moveFocus(1) }},
		{Keys: keys("shift+tab"), repeats: true, Run: func(p *Page) { p.moveFocus(-1) }},
		{Keys: keys("? f1"), Caps: "?; Esc", Description: "This help; close", Button: "Help", Run: func(p *Page) { p.toggleSidePanel(&p.controls.help) }},
		{Keys: keys("escape"), Run: (*Page).dismiss},
		{Keys: keys("ctrl+q"), Caps: ctrl() + "-Q", Description: "Quit", Button: "Quit", Run: func(p *Page) { p.Host.Quit() }},
	}
}

func ctrl() string {
	if runtime.GOOS == "darwin" {
		return "Cmd"
	}
	return "Ctrl"
}

func (p *Page) helpRows() []*control {
	rows := []*control{
		{kind: keyRow, label: "Drag; wheel", detail: "Orbit; zoom"},
		{kind: keyRow, label: "Shift-drag", detail: "Pan (or right-drag)"},
		{kind: keyRow, label: "Double-click", detail: "Follow a ball, or fly to a lane"},
		{kind: keyRow, label: "Arrows, WASD", detail: "Play, where a scene can be"},
	}
	if p.Touch {
		rows[0].label, rows[1].label, rows[1].detail = "Drag; pinch", "Two fingers", "Pan"
		rows[2].label, rows[2].detail = "Double-tap", "Follow a ball or fly to a lane; elsewhere, go back"
	}
	if p.hostTakes("left") {
		rows[len(rows)-1].label = "WASD"
	}
	for _, c := range p.commands() {
		if c.Description != "" {
			rows = append(rows, &control{kind: keyRow, label: c.Caps, detail: c.Description})
		}
	}
	return rows
}

func (p *Page) dismiss() {
	p.panel, p.focus, p.notice = nil, nil, notice{}
	p.endWalkthrough()
}

func (p *Page) togglePause() { p.send(player.Pause(!p.player.Paused())) }

func (p *Page) restart() { p.send(p.player.Restart()) }

func (p *Page) toggleLayout() { p.send(player.Focus(!p.player.Look().Focus)) }

func (p *Page) toggleControls() {
	p.panel, p.focus = nil, nil
	p.send(player.Controls(!p.player.Look().Controls))
}

// toggleTheme goes between dark and light. A theme file stands in for the one that it is like.
func (p *Page) toggleTheme() {
	next := p.player.WholeTheme().Opposite()
	if name := p.player.Look().Theme; theme.BuiltIn(name) == nil {
		p.ownTheme = name
	} else if own := p.player.Loader.ThemeNamed(p.ownTheme); own != nil && own.Opposite() == name {
		next = p.ownTheme
	}
	p.send(player.Theme(next))
}

func (p *Page) changeSpeed(direction int) {
	p.send(p.player.ChangeSpeed(direction))
	p.Notify("Speed " + player.SpeedSetting.Of(p.player.Speed()).Text + "×")
}

func (p *Page) hitch() {
	hitch := sim.Hitch{At: p.player.Time(), Length: 0.2}
	for _, action := range p.player.Scene().Actions {
		if action.Role == scenes.HitchRole {
			hitch = action.Aim(p.player.Run(), hitch.At)
		}
	}
	p.addHitch(hitch)
}

func (p *Page) addHitch(hitch sim.Hitch) {
	values := p.player.Values()
	if reason := values.Unused(values.NameOf(scenes.HitchRole)); reason != "" {
		p.Notify("A hitch has no effect " + reason)
		return
	}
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
	p.send(player.Set{{Name: p.player.Values().NameOf(scenes.SeedRole), Text: seed}})
}

func (p *Page) copyCommand() {
	line := p.player.CommandLine()
	p.Host.SetClipboard(line)
	p.Notify("Copied: " + line)
}

func (p *Page) turnScene(direction int) {
	all := scenes.All()
	next := (slices.Index(all, p.player.Scene()) + direction + len(all)) % len(all)
	p.visit(all[next])
}

// visit goes to a scene, with the settings that it had when it was left or, the first time, those that it opens with.
func (p *Page) visit(scene *scenes.Scene) {
	log := p.keptLog()
	p.left[p.player.Scene()], p.notice = p.player.Changes(), notice{}
	changes, visited := p.left[scene]
	if !visited {
		changes = scene.Opening
	}
	if err := p.loadWithLog(scene, changes, log); err != nil {
		p.send(player.Load{Scene: scene}) // a file that it used has gone bad
		p.Warn(err)
	}
}
