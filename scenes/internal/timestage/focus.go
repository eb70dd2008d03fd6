package timestage

import (
	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx"
	"dtlab/sim"
)

// The focus layout is seen from the front, where equal heights look equal. There the past would hide
// behind each ball, so the lanes slant to the left, and each is a column of the picture.

const (
	// figureUnits is the least depth under the floor, where the large figure goes.
	figureUnits = 1.7
	// nameUnits is about the room over the balls for their names. At its very highest a ball may borrow it.
	nameUnits = 0.6
)

// fitToFocus chooses the lanes' sizes for the shape of the room. Towards the side they become those of the full layout.
func (d *Drawing) fitToFocus() {
	const depth, widestGap = 3.2, 7.5
	s := d.stage
	height := s.focusDepth() + s.Baseline + d.focusReach() + s.Headroom + 1
	room := d.cameraRoom()
	gap := min(widestGap, height*room.W/max(1, room.H)/float64(max(1, d.Shown.Count())))
	radius := mgl64.Clamp(0.2*gap, 0.2, 0.6)
	memory := s.Memory * mgl64.Clamp(gap/7, 0.5, 0.8)

	d.columns = (1 - d.sideways) * (1 - d.overhead)
	d.laneGap, d.Radius = sim.Lerp(d.laneGap, gap, d.columns), sim.Lerp(d.Radius, radius, d.columns)
	d.depth, d.pace = sim.Lerp(d.depth, depth, d.columns), sim.Lerp(d.pace, depth/memory, d.columns)
	d.slant = d.columns * max(0, gap-1.2*radius) / depth
}

func (s *Stage) focusDepth() float64 { return max(figureUnits, 1.05*s.Depth) }

// focusReach returns how high the picture reaches: as high as any ball goes in the whole run, within reason.
func (d *Drawing) focusReach() float64 {
	s, reach, borrowed := d.stage, RulerUnits, 0.0
	if d.NamesOnStage() {
		borrowed = nameUnits
	}
	for loop := range d.Shown.All {
		reach = max(reach, (d.Run.Range(loop, s.Drawn).High-s.Low)*s.unitsPerMetre()-s.Headroom-borrowed)
	}
	return min(reach, 1.5*RulerUnits)
}

// focusOutline returns what the camera frames: the columns, from under the floor to the highest ball.
func (d *Drawing) focusOutline() (outline [10]gfx.Vec3) {
	s, outer := d.stage, float64(max(0, d.Shown.Count()-1))/2*d.laneGap
	top, right := max(s.NameHeight, s.Baseline+d.focusReach()+2*d.Radius+s.Headroom), outer+1.5*d.Radius
	left := d.at(-outer, 0, -0.85*d.depth).X()
	for i := range outline {
		outline[i] = gfx.Vec3{[...]float64{left, right}[i%2], top, 0}
	}
	outline[0][1], outline[1][1] = -s.focusDepth(), -s.focusDepth()
	return outline
}
