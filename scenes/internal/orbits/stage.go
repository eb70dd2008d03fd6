package orbits

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// In metres, which are the stage's units.
const (
	rimHeight    = 3.4  // where the potential is 0
	wellStrength = 3.3  // the depth under the rim, times the distance from the star
	throat       = 0.55 // the distance inside which the well is rounded off
	starRadius   = 0.42
	homeDistance = 18.0
)

var starCentre = gfx.Vec3{0, surface(1.2), 0}

type stage struct {
	run   *comparison.Run
	orbit ellipse
	well  gfx.Mesh

	// These are for the picture being drawn.
	picture *comparison.Picture
	space   *gfx.World
	radius  float64 // of a planet
	centres [experiment.MostLoops]gfx.Vec3
}

func newStage(run *comparison.Run) comparison.Stage {
	s := &stage{run: run, orbit: ellipseOf(run.Values)}
	const count, rim = 28, 9.5
	var rings []gfx.Ring
	for i := range count + 1 {
		radius := 0.02 + rim*math.Pow(float64(i)/count, 1.7)
		rings = append(rings, gfx.Ring{Radius: radius, Y: surface(radius), Grid: 2*radius + 0.02, Fade: gfx.Ramp(radius, 0.55*rim, rim)})
	}
	s.well.SetRevolution(rings, 24)
	return s
}

// surface returns the height of the potential at a distance from the star. The true one has no bottom.
func surface(distance float64) float64 { return rimHeight - wellStrength/math.Hypot(distance, throat) }

// over returns the place that is some way above a point of the orbit's plane.
func over(x, y, lift float64) gfx.Vec3 { return gfx.Vec3{x, surface(math.Hypot(x, y)) + lift, -y} }

// lift keeps the planets apart, which would otherwise start inside each other.
func (s *stage) lift(loop int) float64 {
	return 1.3*s.radius + 0.3*float64(s.picture.Shown.Rank(loop))
}

func (s *stage) Cameras() scene.Cameras {
	pose := func(yaw, pitch float64) gfx.Pose { return gfx.Pose{Yaw: yaw, Pitch: pitch, Distance: homeDistance} }
	return scene.Cameras{Home: pose(12, 36), Front: pose(0, 16), Side: pose(90, 24), Top: pose(0, 89), Sway: 20}
}

func (s *stage) subject() gfx.Vec3 { return gfx.Vec3{semiMajorAxis * s.orbit.eccentricity, 1.8, 0} }

// CloseUp looks down on the planet whose error the frame changes most.
func (s *stage) CloseUp(frame int) gfx.Pose {
	loop := s.run.MostChanged(frame)
	from := over(s.run.History.Get(loop, frame-1, x), s.run.History.Get(loop, frame-1, y), 0.4)
	to := over(s.run.History.Get(loop, frame, x), s.run.History.Get(loop, frame, y), 0.4)
	zoom := mgl64.Clamp((to.Sub(from).Len()+2.6)/8, 0.45, 1)
	return gfx.Pose{Yaw: 12, Pitch: 58, Distance: zoom * homeDistance, Pan: from.Add(to).Mul(0.5).Sub(s.subject())}
}

func (s *stage) Plot() comparison.Plot { return comparison.EnergyErrorPlot }

func (s *stage) Narration() comparison.Narration {
	// A planet is flung out in the frame after which its energy stays at 0 or more.
	var flungOut [experiment.MostLoops]int
	for loop := range s.run.Experiment.Loops {
		for frame := s.run.History.Last(); s.run.History.Get(loop, frame, experiment.Error) >= escapeError; frame-- {
			flungOut[loop] = frame
		}
	}
	words := func(name string, _ float64) comparison.IncidentWords {
		return comparison.IncidentWords{
			Summary: "is flung out for good",
			Stepped: "goes straight on through each step, however the star's pull changes on the way",
			Fixed:   "The " + name + " is left with enough energy to escape.",
		}
	}
	return comparison.Narration{
		Opening:   gfx.Format("Each planet should go round the same ellipse every %g s.", s.orbit.period),
		Highlight: 6,
		Incident: func(loop, frame int) comparison.Incident {
			if frame == flungOut[loop] {
				return comparison.Incident{Size: 1, Words: words}
			}
			return comparison.Incident{}
		},
	}
}

func (s *stage) Draw(p *comparison.Picture) {
	s.picture, s.radius = p, 0.2
	if p.View.Focus {
		s.radius = 0.2 + 0.33/float64(max(3, p.Shown.Count()))
	}
	for loop := range p.Shown.All {
		s.centres[loop] = over(p.Current(loop, drawnX, x), p.Current(loop, drawnY, y), s.lift(loop))
	}
	s.space = p.Look(s.camera(), func(loop int) gfx.Vec3 { return s.centres[loop] })
	s.space.Mesh(&s.well, mgl64.Ident4(), gfx.Surface{Color: p.Theme.Floor.Fade(0.85), Gloss: 0.15, Ground: true, Grid: p.Theme.FloorLines})
	s.drawStar()
	s.drawExact()
	if p.HasFigure() {
		s.drawFigure()
	}
	for loop := range p.Shown.All {
		s.drawTrails(loop)
		s.drawPlanet(loop)
	}
	for loop := range p.Shown.All {
		p.DrawName(loop, s.centres[loop], s.radius)
		s.drawSpending(loop)
	}
}

// drawFigure puts the large figure near where its planet met the event, and clear of the star and the trails.
func (s *stage) drawFigure() {
	const onShow, pieces = 3.0, 60
	p, h, e := s.picture, s.run.History, s.picture.Event
	first, last := h.ShownAt(h.Frames[e.Last].End-s.memory()), h.ShownAt(h.Frames[e.Last].End+onShow)
	stride := 1 + (last-first)/pieces
	for loop := range p.Shown.All {
		for frame := first; frame < last; frame += stride {
			p.Avoid(s.radius/2, s.placeIn(h, loop, frame), s.placeIn(h, loop, min(last, frame+stride)))
		}
	}
	p.Avoid(2*starRadius, starCentre)
	if at, size := s.space.Project(s.placeIn(h, e.Loop, e.First-1)); size > 0 {
		p.DrawFigure(at.Add(-size*s.radius, -size*s.radius), gfx.Pt(1, 1))
	}
}

func (s *stage) camera() gfx.Camera {
	var outline [13]gfx.Vec3
	for i := range len(outline) - 1 {
		x, y := s.orbit.at(2 * math.Pi * float64(i) / float64(len(outline)-1))
		outline[i] = over(1.22*x-0.3, 1.22*y, 0.9*float64(i%2))
	}
	outline[len(outline)-1] = gfx.Vec3{0, surface(1.2) - 0.6, 0}
	p := s.picture
	pose, area := p.View.Pose, p.Room.Inset(min(scene.Indent, p.Room.W/20), p.Room.H/30)
	area.CutTop(p.NameHeight())
	if p.View.Focus { // in a tall picture the ellipse stands on end
		tall := gfx.Ramp(p.Aspect, 1.15, 0.95)
		pose.Yaw, pose.Pitch = pose.Yaw+70*tall, min(90, pose.Pitch+18*tall)
	}
	return gfx.Subject{Centre: s.subject(), Distance: homeDistance, Outline: outline[:], Area: area}.Camera(pose)
}

func (s *stage) drawStar() {
	star := gfx.Sphere{Centre: starCentre, Radius: starRadius, Color: gfx.Color{R: 255, G: 186, B: 88, A: 255}, Marking: gfx.Lamp}
	s.space.Sphere(star)
	s.picture.KeepClear(star.Centre, star.Radius)
	if at, size := s.space.Project(star.Centre); size > 0 && s.picture.Room.Contains(at) {
		s.picture.Canvas.Glow(gfx.Around(at, 2, 2), 3*size*star.Radius, star.Color.Fade(0.3))
	}
}

func (s *stage) drawExact() {
	if !s.picture.View.Shows("exact") {
		return
	}
	const sides = 160
	line := s.space.Line(gfx.Pen{Color: s.picture.Theme.Text.Fade(0.6), Width: 2})
	for i := range sides + 1 {
		x, y := s.orbit.at(2 * math.Pi * float64(i) / sides)
		line.To(over(x, y, 0.04), 1)
	}
	line.End()
	x, y := s.orbit.at(s.orbit.anomaly(s.picture.Present()))
	s.picture.DrawExact(over(x, y, 1.3*s.radius), s.radius, 1)
}

func (s *stage) placeIn(h *experiment.History, loop, frame int) gfx.Vec3 {
	return over(h.Get(loop, frame, drawnX), h.Get(loop, frame, drawnY), s.lift(loop))
}

func (s *stage) drawPlanet(loop int) {
	centre := s.centres[loop]
	s.space.Sphere(s.picture.Body(loop, centre, s.radius))
	s.space.Segment(s.picture.Pen(loop, 1.5, 0.6), centre, centre.Sub(gfx.Vec3{0, s.lift(loop), 0}))
	s.picture.Landmark(loop, centre, s.radius, 0.45*homeDistance)
	s.picture.KeepClear(centre, s.radius)
	s.picture.PointTo(loop, centre, s.radius, s.picture.Canvas.Format("%.0f m out", math.Hypot(centre.X(), centre.Z())))
}
