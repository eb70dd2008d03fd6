package script

import "go.starlark.net/starlark"

// A Player is the disc of the steer scene, in pixels and pixels a second, with
// y pointing down.
type Player struct {
	X, Y, VX, VY float64
}

// Keys are the directions being held.
type Keys struct {
	Left, Right, Up, Down bool
}

// A Steer is a script's frame(player, keys, dt). The script keeps nothing from
// frame to frame, so a game is rewound by copying its [Player].
type Steer struct {
	script                   *instance
	player                   Player
	keys                     Keys
	playerRecord, keysRecord *record
}

// NewSteer starts the script as the update of the steer scene.
func (p *Program) NewSteer(constants map[string]float64) (*Steer, error) {
	script, err := p.start(constants, nil, "player", "keys", "dt")
	if err != nil {
		return nil, err
	}
	s := &Steer{script: script}
	s.playerRecord = &record{"player", map[string]field{
		"x":  numberAt(&s.player.X),
		"y":  numberAt(&s.player.Y),
		"vx": numberAt(&s.player.VX),
		"vy": numberAt(&s.player.VY),
	}}
	s.keysRecord = &record{"keys", map[string]field{
		"left":  flagAt(&s.keys.Left),
		"right": flagAt(&s.keys.Right),
		"up":    flagAt(&s.keys.Up),
		"down":  flagAt(&s.keys.Down),
	}}
	return s, nil
}

// Frame moves p on by a frame of length dt. An error leaves p as it was.
func (s *Steer) Frame(p *Player, keys Keys, dt float64) error {
	s.player, s.keys = *p, keys
	if err := s.script.callFrame(steerOps+earnings(dt), dt, s.playerRecord, s.keysRecord, starlark.Float(dt)); err != nil {
		return err
	}
	*p = s.player
	return nil
}
