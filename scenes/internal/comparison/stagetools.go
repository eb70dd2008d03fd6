package comparison

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// These are what a scene's stage draws with, so that all stages look and behave alike.

// Look opens the 3D view, with a camera that follows a loop if the viewer has asked for that.
func (p *Picture) Look(camera gfx.Camera, place func(loop int) gfx.Vec3) *gfx.World {
	follow := p.View.Follow
	from, to := p.shownLoop(follow.From), p.shownLoop(follow.To)
	switch {
	case from >= 0 && to >= 0:
		camera = camera.LookAt(place(from).Mul(1-follow.Share).Add(place(to).Mul(follow.Share)), 1)
	case from >= 0:
		camera = camera.LookAt(place(from), 1-follow.Share)
	case to >= 0:
		camera = camera.LookAt(place(to), follow.Share)
	}
	p.View.Camera = camera
	return p.Canvas.World(camera, p.Bounds)
}

// RelativeDistance returns the camera's distance as a share of that of home.
func (p *Picture) RelativeDistance() float64 {
	return p.View.Pose.Distance / p.Run.Cameras().Home.Distance
}

// BeadRadius shrinks the bead that a frame leaves as the camera nears, or it would look like another ball.
func (p *Picture) BeadRadius(fromHome float64) float64 {
	return max(0.014, fromHome) * math.Sqrt(min(1, p.RelativeDistance()))
}

func (p *Picture) shownLoop(name string) int {
	for loop := range p.Shown.All {
		if p.Loops[loop].Name == name {
			return loop
		}
	}
	return -1
}

// Landmark has a double-click on a sphere follow its loop, from that distance.
func (p *Picture) Landmark(loop int, centre gfx.Vec3, radius, distance float64) {
	if at, size := p.View.Camera.Project(centre); size > 0 {
		closer, side := p.View.Pose, 2*size*radius+32
		closer.Distance = distance
		p.View.Places = append(p.View.Places, scene.Place{Part: p.Loops[loop].Name, Area: gfx.Around(at, 2*size*radius, 2*size*radius)})
		p.View.Spots = append(p.View.Spots, scene.Spot{Kind: scene.Landmark, Area: gfx.Around(at, side, side), Pose: closer, Loop: p.Loops[loop].Name})
	}
}

func (p *Picture) sphere(loop int, centre gfx.Vec3, radius float64) gfx.Sphere {
	return gfx.Sphere{Centre: centre, Radius: radius, Color: p.Theme.Paints[p.Series(loop)], Marking: p.Series(loop)}
}

// Body returns a loop's ball, which is faint once the loop has blown up.
func (p *Picture) Body(loop int, centre gfx.Vec3, radius float64) gfx.Sphere {
	if p.History.Stopped(loop, p.Now) {
		return p.GhostOf(loop, centre, radius, 1)
	}
	return p.sphere(loop, centre, radius)
}

// GhostOf returns a loop's ball where it was, or would have been.
func (p *Picture) GhostOf(loop int, centre gfx.Vec3, radius, strength float64) gfx.Sphere {
	ghost := p.sphere(loop, centre, radius)
	ghost.Color = ghost.Color.Fade(0.42 * strength)
	return ghost
}

// Pen returns a line in a loop's colour.
func (p *Picture) Pen(loop int, width, strength float64) gfx.Pen {
	return gfx.Pen{Color: p.Theme.Strokes[p.Series(loop)].Fade(strength), Width: width}
}

// ExactPen is for the ring that stands where the exact solution is.
func (p *Picture) ExactPen() gfx.Pen {
	return gfx.Pen{Color: p.Theme.Text.Fade(0.8), Width: 2.2, Dash: 7, Gap: 8}
}

// DrawExact draws that ring around a sphere.
func (p *Picture) DrawExact(centre gfx.Vec3, radius, strength float64) {
	if at, size := p.View.Camera.Project(centre); size > 0 && size*radius < p.Bounds.H && p.View.Shows("exact") {
		pen := p.ExactPen()
		pen.Color = pen.Color.Fade(strength)
		if p.View.Focus {
			pen.Width, pen.Dash, pen.Gap = 3, 9, 10
		}
		p.Canvas.Circle(at, size*radius+5, pen)
	}
}

// Note writes a small label beside a place in the world, if there is room for it. The offset is in logical units.
func (p *Picture) Note(place gfx.Vec3, offset gfx.Point, text string, style gfx.Style) {
	at, size := p.View.Camera.Project(place)
	at = at.Add(offset.X, offset.Y)
	if size == 0 || !p.View.Shows("labels") || !p.Canvas.TextIfFree(at, text, style, p.Room) {
		return
	}
	p.Canvas.Scrim(p.Canvas.Extent(at, text, style).Inset(2, 4), 14, 0.7*float64(style.Color.A)/255)
}

// KeepClear keeps later labels off a sphere.
func (p *Picture) KeepClear(centre gfx.Vec3, radius float64) {
	at, size := p.View.Camera.Project(centre)
	p.Canvas.Reserve(gfx.Around(at, 1.8*size*radius, 1.8*size*radius))
}

// PointTo says where a loop is that has left the room altogether, at the edge that it left by.
func (p *Picture) PointTo(loop int, centre gfx.Vec3, radius float64, text string) {
	c := p.Canvas
	at, size := p.View.Camera.Project(centre)
	for range 60 { // a place behind the camera gives way to one on the line from it to the stage
		if size == 0 {
			centre = centre.Mul(0.8)
			at, size = p.View.Camera.Project(centre)
		}
	}
	if gfx.Around(at, 2*size*radius, 2*size*radius).Overlaps(p.Room.Inset(-32, -32)) || p.RelativeDistance() < 0.9 {
		return
	}
	style := gfx.Small(p.Theme.Series[p.Series(loop)]).In(gfx.Bold).Centred()
	area, found := p.claimNear(gfx.Around(at, c.Width(text, style)+64, 44))
	if !found {
		return
	}
	c.Box(area, area.H/2, p.Theme.Panel)
	c.Outline(area, area.H/2, 1.5, style.Color)
	middle := area.CutLeft(40).At(0.6, 0.5)
	sin, cos := math.Sincos(math.Atan2(at.Y-middle.Y, at.X-middle.X))
	c.Arrowhead(middle.Add(-8*cos, -8*sin), middle.Add(10*cos, 10*sin), 18, style.Color)
	c.Text(area.At(0.45, 0.5), text, style)
}

// claimNear claims an area in the room, moved up or down as little as will do.
func (p *Picture) claimNear(area gfx.Rect) (claimed gfx.Rect, found bool) {
	const step = 4
	area = area.Within(p.Room)
	for shift := 0.0; shift < p.Room.H; shift += step {
		for _, way := range [...]float64{-1, 1} {
			claimed = area
			claimed.Y += way * shift
			if p.Canvas.Claim(claimed, p.Room) {
				return claimed, true
			}
		}
	}
	return area, false
}
