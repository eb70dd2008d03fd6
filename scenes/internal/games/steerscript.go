package games

import (
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

func hasScript(v setting.Values) bool { return v.Path(setting.ScriptRole) != "" }

// unlessScripted marks settings as unused when a script moves the disc without reading them.
func unlessScripted(settings []setting.Setting) []setting.Setting {
	for i, s := range settings {
		settings[i].Unused = func(v setting.Values) string {
			if program, constant := steering(v), scene.ConstantName(s.Name); program != nil && !program.Uses(constant) {
				return "on this script: have it read " + constant
			}
			return ""
		}
	}
	return settings
}

// steering returns the script that moves the disc, or nil for the built-in update.
func steering(v setting.Values) *script.Program {
	if v.On("use-script") {
		return setting.Script(v)
	}
	return nil
}

// scripted is a script that has been started with some settings. It keeps no
// state, so copies of a disc can share it.
type scripted struct {
	*script.Steer
	values *setting.Values
}

func (d *disc) follow(program *script.Program, f *flat.Frame) error {
	if d.scripted.values != f.Values {
		constants := scene.Constants(*f.Values, "max-dt acceleration drag max-speed")
		constants["WIDTH"], constants["HEIGHT"], constants["RADIUS"] = steerWidth, steerHeight, discRadius
		started, err := program.NewSteer(constants)
		if err != nil {
			return err
		}
		d.scripted = scripted{started, f.Values}
	}
	player, held := script.Player{X: d.x.X, Y: d.y.X, VX: d.x.V, VY: d.y.V}, d.buttons.Held
	err := d.scripted.Frame(&player, script.Keys{Left: held[flat.Left], Right: held[flat.Right], Up: held[flat.Up], Down: held[flat.Down]}, f.DT)
	d.x, d.y = sim.State{X: player.X, V: player.VX}, sim.State{X: player.Y, V: player.VY}
	return err
}

func steerCode(v setting.Values) []scene.Code {
	if program := steering(v); program != nil {
		return []scene.Code{scene.NewCode(program.Name, program.Source, v)}
	}
	return []scene.Code{scene.NewCode("each frame", listing.Source("steer"), v)}
}
