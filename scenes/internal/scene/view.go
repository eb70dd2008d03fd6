package scene

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/setting"
)

// A View says what to draw, and where.
type View struct {
	Area   gfx.Rect
	Time   float64
	Pose   gfx.Pose
	Hidden []string
	// Focus asks for the focus layout: the stage and one sentence. Shown lists the parts that it brings back.
	Focus bool
	Shown []string
	// Faded lists the parts that are drawn faintly. Loops, plots, the title, the caption and the legend can be.
	Faded []Fade
	// Title and Caption, if set, replace the scene's own.
	Title, Caption string
	// Pointer is where the pointer hovers, if Hovering.
	Pointer  gfx.Point
	Hovering bool

	// Follow is the loop that the camera keeps in the middle.
	Follow Follow
	// Introducing has a [Comparison] say what its loops do, in place of their figures.
	Introducing bool
	// Hint is what it then says of how to work the picture.
	Hint string

	// Draw fills in the camera that it used, and appends what can be pointed at.
	Camera gfx.Camera
	Spots  []Spot
	// Places gets each loop and each plot that a [Comparison] draws.
	Places []Place
	// Told is the title and the caption, shown or not, for a screen reader. They last as long as the frame.
	Told struct{ Title, Caption string }
}

// A Fade takes a share of a part's strength away, from 0 to 1.
type Fade struct {
	Part  string
	Share float64
}

// A Place is where a part was drawn.
type Place struct {
	Part string
	Area gfx.Rect
}

// A Follow is the camera's way from one loop to another. An empty name is none.
type Follow struct {
	From, To string
	// Share runs from 0 to 1.
	Share float64
}

// leftOutOfFocus lists the parts that the focus layout draws only when asked to.
var leftOutOfFocus = []string{"title", "legend", "ruler", "cards", "panels", "energy", "distance", "lag", "frame-time"}

// Shows reports whether a part is to be drawn.
func (v *View) Shows(part string) bool {
	if v.Focus && slices.Contains(leftOutOfFocus, part) && !slices.Contains(v.Shown, part) {
		return false
	}
	return !slices.Contains(v.Hidden, part)
}

// Strength returns what [View.Faded] leaves of a part, from 0 to 1.
func Strength(v *View, part string) float64 {
	strength := 1.0
	for _, fade := range v.Faded {
		if fade.Part == part {
			strength *= 1 - fade.Share
		}
	}
	return strength
}

// A Spot is a part of the picture that answers the pointer. Later ones are on top.
type Spot struct {
	Area gfx.Rect
	Kind SpotKind
	// Pose is where a Landmark takes the camera, which then follows the Loop, if one is named.
	Pose gfx.Pose
	Loop string
	// Change is what a Button does.
	Change setting.Change
}

// A SpotKind is what a spot does.
type SpotKind int

// The kinds of spot.
const (
	Landmark SpotKind = iota // a double-click flies to it
	Timeline                 // spans the run's length, and a drag scrubs
	Button
	Field // the pointer plays here
)
