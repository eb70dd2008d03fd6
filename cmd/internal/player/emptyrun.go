package player

import (
	"dtlab/gfx"
	"dtlab/scenes"
)

// An emptyRun stands in for a player's first run while that is computed.
type emptyRun struct{}

func (emptyRun) Length() float64                       { return 1 }
func (emptyRun) Highlight() float64                    { return 0 }
func (emptyRun) FrameAt(float64) (shown, next float64) { return 0, 1 }
func (emptyRun) NextHitch(float64) (float64, bool)     { return 0, false }
func (emptyRun) Parts() []string                       { return nil }
func (emptyRun) Draw(*gfx.Canvas, *scenes.View)        {}

func (emptyRun) Cameras() scenes.Cameras { return scenes.Cameras{Home: gfx.Pose{Distance: 1}} }

// Empty reports whether the player has yet to get its first run.
func (p *Player) Empty() bool { return p.run == emptyRun{} }
