package ui

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// sceneControls holds all the controls for one scene. They are made once, and placed for each picture.
type sceneControls struct {
	scene                        *scenes.Scene
	pause, showControls, dismiss *control
	// The bar shows as many of these as fit, and "More" shows the rest.
	sliders, buttons []*control
	// slidersByRank has the same sliders, with the first to leave the bar last.
	slidersByRank            []*control
	more, help, menu, lesson sidePanel
	// lessonPoints are the lesson's paragraphs with figures. Until those are there, measuring is set.
	lessonPoints []*control
	measuring    *lessonJob
	// "More" ends with a button for each part of this run.
	run   scenes.Run
	parts []string
}

// settingOrder puts like controls together, so that they pair up in a row.
var settingOrder = []kind{slider, field, button}

// updateControls makes the controls for the scene on show, unless it has them. All input
// starts with it, as the scene may have changed since the latest picture.
func (p *Page) updateControls() {
	scene := p.player.Scene()
	defer p.listParts()
	if p.controls != nil && p.controls.scene == scene {
		return
	}
	if p.controls == nil {
		p.controls = new(sceneControls)
	}
	k := p.controls
	*k = sceneControls{
		scene:        scene,
		pause:        &control{label: "Pause", icon: playIcon, press: p.togglePause},
		showControls: newButton("Controls", p.toggleControls, nil),
		dismiss:      newButton("Close", func() { p.notice = notice{} }, nil),
		sliders:      []*control{p.timeSlider()},
	}
	p.focus, p.editor, p.pointer.held, p.pointer.playing = nil, editor{}, nil, false
	p.visible, p.view.Spots = p.visible[:0], p.view.Spots[:0]
	clear(p.held)

	for _, action := range scene.Actions {
		at := len(k.buttons)
		if action.Kind == scenes.Toggle {
			at = 0 // the first to leave a full bar
		}
		k.buttons = slices.Insert(k.buttons, at, p.actionButton(action))
	}
	var plain, choices, stream []*control
	for i := range scene.Settings {
		s := &scene.Settings[i]
		controls := p.controlsForSceneSetting(s)
		switch {
		case s.MeasureOnly:
		case s.Choices != nil:
			choices = append(choices, controls...)
		case s.Main && s.Slides():
			k.sliders = append(k.sliders, controls...)
			if s.Applies != nil {
				stream = append(stream, controls...)
			}
		case s.Role == scenes.XRayRole:
			explain := newButton("Explain this hitch", p.explainHitch, func() bool { return p.walkthrough != nil })
			k.buttons = append(append(k.buttons, controls...), explain)
		case s.Main:
			k.buttons = append(k.buttons, controls...)
		default:
			plain = append(plain, controls...)
		}
	}
	slices.SortStableFunc(plain, func(a, b *control) int {
		return slices.Index(settingOrder, a.kind) - slices.Index(settingOrder, b.kind)
	})
	k.slidersByRank = rankSliders(k.sliders, stream)
	// A phone's bar has room for the time, two more sliders, and the scene's last two buttons.
	pressed := slices.DeleteFunc(slices.Clone(k.buttons), func(c *control) bool { return c.hold != nil })
	spare := slices.Concat(k.slidersByRank[min(len(k.slidersByRank), keptSliders):], pressed[:max(0, len(pressed)-2)])
	for _, command := range p.commands() {
		if command.OnBar {
			k.buttons = append(k.buttons, p.commandButton(command))
			spare = append(spare, k.buttons[len(k.buttons)-1])
		}
	}
	for _, c := range spare {
		c.spare = true
	}
	k.buttons = append(k.buttons, p.panelButton("Scenes", &k.menu))
	k.more = p.newSidePanel("More", p.presetButtons(), section("Settings", k.sliders[1:], plain, k.buttons), choices, p.viewControls())
	if p.panel == &k.lesson {
		p.writeLesson()
	}
	k.help = p.newSidePanel("Keys and pointer", p.helpRows())
	k.menu = p.newSidePanel("Scenes", p.sceneMenu())
	more := p.panelButton("More", &k.more)
	more.icon = moreIcon
	k.buttons = append(k.buttons, more)
}

// rankSliders puts first the two of the scene's own that come first, such as gravity and restitution, and then the time.
// Those that only apply at times, as the frames' do, come last.
func rankSliders(sliders, occasional []*control) []*control {
	own := slices.DeleteFunc(slices.Clone(sliders[1:]), func(s *control) bool { return slices.Contains(occasional, s) })
	return slices.Concat(slices.Insert(own, min(2, len(own)), sliders[0]), occasional)
}

// listParts renews the buttons that show and hide parts, when another run has other balls.
func (p *Page) listParts() {
	k, pl := p.controls, p.player
	if k.run == pl.Run() {
		return
	}
	k.run = pl.Run()
	if slices.Equal(k.parts, k.run.Parts()) {
		return
	}
	k.more.items, k.parts = k.more.items[:len(k.more.items)-len(k.parts)], k.run.Parts()
	var loops, labels []string
	if run, compares := k.run.(scenes.Comparison); compares {
		loops, labels = run.Loops()
	}
	for _, part := range k.parts {
		label := part
		if i := slices.Index(loops, part); i >= 0 {
			label = labels[i]
		}
		k.more.items = append(k.more.items, newButton(label, func() { p.send(pl.Toggle(part)) }, func() bool { return pl.Shows(part) }))
	}
}

func section(title string, groups ...[]*control) []*control {
	return append([]*control{{kind: heading, label: title}}, slices.Concat(groups...)...)
}

func (p *Page) actionButton(action scenes.Action) *control {
	switch action.Kind {
	case scenes.Hitch:
		return newButton(action.Label, func() { p.addHitch(action.Aim(p.player.Run(), p.player.Time())) }, nil)
	case scenes.Hold:
		hold := func(down bool) { p.Hold(action.Key, "button", down) }
		tap := func() { hold(true); hold(false) }
		return &control{label: action.Label, press: tap, hold: hold, gameKey: action.Key, lit: func() bool { return len(p.held[action.Key]) > 0 }}
	case scenes.Replay:
		return newButton(action.Label, p.restart, nil)
	}
	on, off := action.Change, action.Change
	off.Text = p.player.Scene().Defaults().Get(on.Name).Text
	lit := func() bool { return p.player.Requested().Get(on.Name).Text == on.Text }
	toggle := newButton(action.Label, func() {
		if lit() {
			p.send(player.Set{off})
		} else {
			p.send(player.Set{on})
		}
	}, lit)
	toggle.applies = func() bool { return p.player.Values().Applies(on.Name) }
	return toggle
}

func (p *Page) presetButtons() []*control {
	scene := p.player.Scene()
	var buttons []*control
	for _, preset := range scene.Presets {
		buttons = append(buttons, newButton(preset.Name, func() {
			p.Notify(capitalised(preset.Shows))
			p.loadPreset(preset)
		}, nil))
	}
	return section("Presets", buttons, []*control{newButton("Reset to defaults", p.resetSettings, nil)})
}

func (p *Page) viewControls() []*control {
	pl := p.player
	var cameras, others []*control
	for _, name := range player.ShotNames {
		cameras = append(cameras, newButton(name,
			func() { p.send(player.Move{To: player.Shot{Name: name}, Over: player.Flight}) },
			func() bool { return pl.Shot().Name == name }))
	}
	cameras[0].press = p.resetCamera // home also lets go of a followed loop
	for _, command := range p.commands() {
		if command.Button != "" && !command.OnBar && (command.needs == 0 || pl.Values().NameOf(command.needs) != "") {
			others = append(others, p.commandButton(command))
		}
	}
	speed := p.controlsFor(&player.SpeedSetting, remembered(&player.SpeedSetting, pl.Speed),
		func(v scenes.Value) player.Event { return player.Speed(v.Number) })
	return slices.Concat(section("Camera", cameras), section("Playback and window", speed, others), section("Show"))
}

func (p *Page) commandButton(command Command) *control {
	return newButton(command.Button, func() { p.run(command) }, nil)
}

// remembered makes a value of a number only when that changes, as making one allocates.
func remembered(s *scenes.Setting, number func() float64) func() scenes.Value {
	value := s.Of(number())
	return func() scenes.Value {
		if value.Number != number() {
			value = s.Of(number())
		}
		return value
	}
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
