package ui

import (
	"math"
	"slices"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

type drag int

const (
	noDrag drag = iota
	orbiting
	panning
	scrubbing
	scrolling
)

type pointer struct {
	at, actedAt gfx.Point // where it is, and where the page last acted on it
	inside      bool
	movedAt     float64
	held        *control
	drag        drag
	timeline    gfx.Rect
	// shape is the latest picture's width over its height.
	shape float64
	// resume is set while a scrub holds a playhead that was running.
	resume bool
	// playing is set once the pointer has taken a game over.
	playing   bool
	lastPress struct {
		at    gfx.Point
		clock float64
	}
}

// Move takes the pointer's place in pixels. A drag acts on it once for each
// picture, so a run is never recomputed faster than it can be shown.
func (p *Page) Move(x, y float64) {
	if p.scale > 0 {
		p.pointer.at, p.pointer.inside, p.pointer.movedAt = gfx.Pt(x/p.scale, y/p.scale), true, p.player.Clock()
	}
}

// Leave notes that the pointer has left the window.
func (p *Page) Leave() { p.pointer.inside = false }

// PointerIdle reports whether the pointer has rested long enough to be hidden.
func (p *Page) PointerIdle() bool { return p.player.Clock()-p.pointer.movedAt > 2 }

func (p *Page) pointerIsActive() bool { return p.pointer.inside && !p.PointerIdle() }

// Press takes a press of a button. An alternate one (the right button, or Shift) pans.
func (p *Page) Press(alternate bool) {
	p.Release()
	p.updateControls()
	ptr := &p.pointer
	if p.endIntroductionBy(p.controlAt(ptr.at)) {
		return
	}
	if p.editor.control != nil && !p.commit() {
		p.editor = editor{}
	}
	last, clock := ptr.lastPress, p.player.Clock()
	double := last.clock > 0 && clock-last.clock < 0.4 && p.isNear(ptr.at, last.at)
	ptr.lastPress.at, ptr.lastPress.clock, ptr.actedAt, p.focus = ptr.at, clock, ptr.at, nil

	spot := p.spotUnderPointer(false)
	switch c := p.controlAt(ptr.at); {
	case c != nil:
		p.grab(c)
	case p.panel != nil && p.panel.area.Contains(ptr.at):
		ptr.drag = scrolling
	case !p.view.Area.Contains(ptr.at):
	case alternate:
		ptr.drag = panning
		p.letGo()
	case spot != nil && spot.Kind == scenes.Button:
		p.send(player.Set{spot.Change})
	case spot != nil && spot.Kind == scenes.Timeline:
		ptr.drag, ptr.timeline = scrubbing, spot.Area
		p.holdPlayhead()
		p.pointerMoved(0, 0)
	case spot != nil && double && spot.Loop != "" && spot.Loop != p.player.Followed():
		p.send(player.Move{To: player.ShotAt(spot.Pose), Over: player.Flight}, player.Follow{Loop: spot.Loop, Over: player.Flight})
	case spot != nil && double && spot.Loop == "" && player.ShotAt(spot.Pose) != p.player.Shot():
		p.send(player.Move{To: player.ShotAt(spot.Pose), Over: player.Flight})
	case double:
		p.resetCamera()
	default:
		ptr.drag = orbiting
	}
}

// isNear reports whether two places count as one, for a pointer or for a finger, which is less exact.
func (p *Page) isNear(a, b gfx.Point) bool {
	reach := 12.0
	if p.fingers != nil {
		reach = 48
	}
	return math.Hypot(a.X-b.X, a.Y-b.Y) < reach
}

func (p *Page) grab(c *control) {
	if c.kind == field || c.kind == slider && c.valueArea().Contains(p.pointer.at) {
		p.activate(c)
		return
	}
	p.pointer.held = c
	if c.hold != nil {
		c.hold(true)
	}
	if c == p.controls.sliders[0] {
		p.holdPlayhead()
	}
	p.pointerMoved(0, 0)
}

func (p *Page) holdPlayhead() {
	p.pointer.resume = !p.player.Paused()
	p.send(player.Pause(true))
}

// Release takes the release of a button.
func (p *Page) Release() {
	p.actOnPointer()
	ptr := &p.pointer
	held, resume := ptr.held, ptr.resume
	ptr.held, ptr.drag, ptr.resume = nil, noDrag, false
	if resume {
		p.send(player.Pause(false))
	}
	if held != nil && held.hold != nil {
		held.hold(false)
	} else if held != nil && held.kind == button && held.area.Contains(ptr.at) {
		held.press()
	}
}

// Scroll takes turns of the wheel, positive away from the user.
func (p *Page) Scroll(turns float64) {
	p.endIntroduction()
	if p.panel != nil && p.panel.area.Contains(p.pointer.at) {
		p.panel.scroll -= turns
		return
	}
	p.zoom(math.Pow(0.9, turns))
}

// zoom multiplies the camera's distance, towards the pointer.
func (p *Page) zoom(factor float64) {
	pose, home := p.player.Destination(), p.player.Run().Cameras().Home.Distance
	distance := max(0.15*home, min(3*home, pose.Distance*factor))
	if p.pointer.inside && p.view.Area.Contains(p.pointer.at) && p.player.Followed() == "" {
		pose.Pan = p.view.Camera.Zoom(pose.Pan, p.pointer.at, pose.Distance/p.view.Pose.Distance, distance/p.view.Pose.Distance)
	}
	pose.Distance = distance
	p.glide(pose)
}

func (p *Page) actOnPointer() {
	p.updateControls()
	if ptr := &p.pointer; ptr.at != ptr.actedAt {
		dx, dy := ptr.at.X-ptr.actedAt.X, ptr.at.Y-ptr.actedAt.Y
		ptr.actedAt = ptr.at
		p.pointerMoved(dx, dy)
	}
}

func (p *Page) pointerMoved(dx, dy float64) {
	const degreesPerUnit = 0.16
	ptr, pose := &p.pointer, p.player.Destination()
	if ptr.drag != noDrag && !p.isNear(ptr.at, ptr.lastPress.at) {
		ptr.lastPress.clock = 0 // a drag is not the first half of a double-click
	}
	switch {
	case ptr.held != nil && ptr.held.kind == slider && !ptr.held.area.Empty():
		track := ptr.held.track()
		ptr.held.slide((ptr.at.X - track.X) / track.W)
	case ptr.drag == scrubbing:
		p.scrub((ptr.at.X - ptr.timeline.X) / ptr.timeline.W)
	case ptr.drag == scrolling && p.panel != nil:
		p.panel.drag(ptr.lastPress.at, dy)
	case ptr.drag == orbiting:
		pose.Yaw, pose.Pitch = pose.Yaw+dx*degreesPerUnit, pose.Pitch+dy*degreesPerUnit
		p.glide(pose)
	case ptr.drag == panning:
		pose.Pan = p.view.Camera.Slide(pose.Pan, dx, dy)
		p.glide(pose)
	case ptr.held == nil:
		p.playByPointer()
	}
}

func (p *Page) resetCamera() {
	p.send(player.Move{To: player.Home, Over: player.Flight})
	p.letGo()
}

// keepLanesInView goes home when the picture of a 2D scene changes its shape. The lanes
// are then laid out afresh, and a camera that had flown to one would look at nothing.
func (p *Page) keepLanesInView() {
	shape := p.view.Area.W / max(1, p.view.Area.H)
	_, is3D := p.player.Run().(scenes.Comparison)
	if before := p.pointer.shape; !is3D && before > 0 && math.Abs(shape/before-1) > 0.1 && p.player.Shot().Pose.Pan != (gfx.Vec3{}) {
		p.send(player.Move{To: player.Home})
	}
	p.pointer.shape = shape
}

// letGo has the camera stop following a loop.
func (p *Page) letGo() {
	if p.player.Followed() != "" {
		p.send(player.Follow{Over: player.Flight})
	}
}

func (p *Page) glide(pose gfx.Pose) { p.send(player.Move{To: player.ShotAt(pose), Over: player.Glide}) }

func (p *Page) controlAt(at gfx.Point) *control {
	for _, c := range p.visible {
		if c.interactive() && c.area.Inset(-4, -4).Contains(at) {
			return c
		}
	}
	return nil
}

// spotUnderPointer looks among the fields that the pointer plays in, or among the other spots.
func (p *Page) spotUnderPointer(field bool) *scenes.Spot {
	for i, spot := range slices.Backward(p.view.Spots) {
		if spot.Area.Contains(p.pointer.at) && field == (spot.Kind == scenes.Field) {
			return &p.view.Spots[i]
		}
	}
	return nil
}
