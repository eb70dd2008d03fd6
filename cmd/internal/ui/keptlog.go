package ui

import (
	"slices"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// A log stays through scenes and presets until it is put away, or generated frames would pass for the user's own.

// namesLog reports whether a change is to the log's path, or to how it is read.
func namesLog(c scenes.Change) bool {
	return slices.ContainsFunc(scenes.All()[0].Settings, func(s scenes.Setting) bool {
		return s.Name == c.Name && (s.Role == scenes.LogRole || s.Role == scenes.LogOptionRole || s.Role == scenes.LogStartRole)
	})
}

func withoutLog(changes []scenes.Change) []scenes.Change {
	return slices.DeleteFunc(slices.Clone(changes), namesLog)
}

// keptLog returns the changes that name the user's log. A scene that cannot use it holds them in its entry in left.
func (p *Page) keptLog() []scenes.Change {
	changes := p.player.Changes()
	if p.player.Values().NameOf(scenes.LogRole) == "" {
		changes = p.left[p.player.Scene()]
	}
	return slices.DeleteFunc(slices.Clone(changes), func(c scenes.Change) bool { return !namesLog(c) })
}

// loadWithLog starts a scene with some changes, and with the user's log in place of any that they name.
func (p *Page) loadWithLog(scene *scenes.Scene, changes, log []scenes.Change) error {
	changes = withoutLog(changes)
	if scene.Defaults().NameOf(scenes.LogRole) != "" {
		return p.apply(player.Load{Scene: scene, Changes: append(changes, log...)})
	}
	p.left[scene] = slices.Concat(changes, log)
	if len(log) > 0 {
		p.Notify("This scene cannot use your log, so its frames are generated. The log is kept for the others.")
	}
	return p.apply(player.Load{Scene: scene, Changes: changes})
}

// loadPreset keeps the user's script and log, which are what they will want to try the preset on.
func (p *Page) loadPreset(preset scenes.Preset) {
	scene, values := p.player.Scene(), p.player.Values()
	own := slices.DeleteFunc(values.Changes(), func(c scenes.Change) bool {
		// Such a setting says how the scene plays the log.
		needsLog := scene.Defaults().Unused(c.Name) == "without --"+values.NameOf(scenes.LogRole)
		return c.Name != values.NameOf(scenes.ScriptRole) && !needsLog
	})
	if err := p.loadWithLog(scene, append(own, preset.Changes...), p.keptLog()); err != nil {
		p.Warn(err)
	} else if unused := player.Unused(scene, p.player.Requested(), preset.Changes); unused != nil && values.Trace() != nil {
		p.Notify("This is the preset on your log, so not all of it holds:\n" + strings.Join(unused, "\n"))
	}
}

func (p *Page) resetSettings() {
	if err := p.loadWithLog(p.player.Scene(), nil, p.keptLog()); err != nil {
		p.Warn(err)
	}
}

func (p *Page) putLogAway() {
	scene, values := p.player.Scene(), p.player.Values()
	if len(p.keptLog()) == 0 {
		p.Notify("There is no log to put away")
		return
	}
	p.Notify("The log is put away, and the frames are generated")
	p.left[scene] = withoutLog(p.left[scene])
	if name := values.NameOf(scenes.LogRole); name != "" {
		p.send(player.Set(naming(scene, scenes.LogRole, scene.Defaults().Get(name).Text)))
	}
}
