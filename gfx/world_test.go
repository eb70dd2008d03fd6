package gfx

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"
)

var testSubject = Subject{Centre: Vec3{0, 2, 0}, Distance: 15, Area: Rect{100, 50, 800, 600}, Outline: []Vec3{{-4, 0, 1}, {4, 0, -5}, {0, 5, 0}}}

func anyPose(t *rapid.T) Pose {
	return Pose{Yaw: rapid.Float64Range(-180, 180).Draw(t, "yaw"), Pitch: rapid.Float64Range(LowestPitch, 90).Draw(t, "pitch"),
		Distance: rapid.Float64Range(0.5, 40).Draw(t, "distance")}
}

func TestLookAtCentresAPlaceEvenUnderTheFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		camera, place := testSubject.Camera(anyPose(t)), Vec3{3, rapid.Float64Range(-5, 5).Draw(t, "y"), -1}
		if camera.LookAt(place, 0) != camera {
			t.Fatal("a share of 0 moves the camera")
		}
		following := camera.LookAt(place, 1)
		if at, _ := following.Project(place); math.Hypot(at.X-500, at.Y-350) > 1e-6 {
			t.Fatalf("the place is drawn at %v", at)
		}
	})
}

func TestShapesFaceOutwardsAndSolidOnesAreClosed(t *testing.T) {
	var box, tube, bowl Mesh
	box.SetBox(Vec3{1, 2, 3}, Vec3{-1, 0, 0})
	tube.SetTube([]Vec3{{0, 0, 0}, {0, 1, 0}, {1, 2, 0}, {2, 2, 1}}, 0.1)
	bowl.SetRevolution([]Ring{{}, {Radius: 1, Y: 0.2}, {Radius: 2, Y: 1}}, 8)
	for name, m := range map[string]*Mesh{"box": &box, "tube": &tube, "bowl": &bowl} {
		if m.closed != (m != &bowl) {
			t.Errorf("%s: closed is %v", name, m.closed)
		}
		for i, triangle := range m.data.Triangles {
			normal := Vec3{}
			for _, index := range triangle {
				normal = normal.Add(widen(m.data.Vertices[index].Normal))
			}
			if m.planes[i].Vec3().Dot(normal) < 0 {
				t.Fatalf("%s: triangle %d is wound against its normals", name, i)
			}
		}
	}
	creases := 0
	for _, edge := range box.edges {
		if edge.crease {
			creases++
		}
	}
	if creases != 12 {
		t.Errorf("the box has %d creases", creases)
	}
}

// A busyWorld draws some of everything, with one ball and one end of each line at a place.
type busyWorld struct {
	frame     Frame
	coil, bin Mesh
	path      [20]Vec3
}

func (b *busyWorld) draw(pose Pose, place Vec3, balls int) {
	c := b.frame.Begin(Target{Width: 960, Height: 540, Scale: 0.5, Theme: Dark()})
	w, pen := c.World(testSubject.Camera(pose), c.Bounds()), Pen{Color: c.Theme().Text, Width: 4}
	w.Slab(Slab{Pool: Patch{ReachX: 9, ReachZ: 9}, Thickness: 1, Front: 2, Opacity: 0.3})
	for i := range balls {
		w.Sphere(Sphere{Centre: Vec3{float64(i) / 20, 0.3, 0}, Radius: 0.3, Color: pen.Color})
	}
	w.Sphere(Sphere{Centre: place, Radius: 0.3, Color: pen.Color})
	w.Bead(place, 0.01, pen.Color)
	w.Arrow(pen, Vec3{}, place)
	w.Arrow(pen, place, Vec3{})
	curtain := w.Curtain(pen.Color, 4)
	for i := range b.path {
		b.path[i] = Vec3{math.Sin(float64(i)), float64(i) / 5, math.Cos(float64(i))}
		curtain.To(b.path[i], 1)
	}
	curtain.To(place, 1)
	curtain.End()
	b.coil.SetTube(b.path[:], 0.05)
	b.bin.SetBox(Vec3{}, Vec3{1, 1, 1})
	w.Mesh(&b.coil, mgl64.Translate3D(place.Elem()), Surface{Color: pen.Color})
	w.Mesh(&b.bin, mgl64.Ident4(), Surface{Color: pen.Color, Glass: true})
	c.Scrim(Rect{W: 100, H: 100}, 40, 1)
	b.frame.Finish()
}

func TestASteadyWorldAllocatesNothing(t *testing.T) {
	var b busyWorld
	if n := testing.AllocsPerRun(3, func() { b.draw(Pose{Pitch: 20, Distance: 15}, Vec3{1, 2, 0}, 70) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestThingsThatBlowUpReachTheGPUFinite(t *testing.T) {
	var b busyWorld
	rapid.Check(t, func(t *rapid.T) {
		coordinate := rapid.SampledFrom([]float64{0, 1, -20, 1e6, 1e300, math.Inf(1), math.NaN()})
		place := Vec3{coordinate.Draw(t, "x"), coordinate.Draw(t, "y"), coordinate.Draw(t, "z")}
		b.draw(anyPose(t), place, rapid.SampledFrom([]int{0, 70}).Draw(t, "balls"))
		pass, sum := b.frame.Finish().Main, 0.0
		for i := range pass.Quads {
			for _, v := range &pass.Quads[i] {
				for k := range 4 {
					sum += float64(v.Position[k] + v.Coords[k] + v.Shape[k] + v.Style[k])
				}
			}
		}
		for _, s := range pass.Spheres {
			sum += float64(s.Centre[0] + s.Centre[1] + s.Centre[2] + s.Radius)
		}
		if math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("the vertices add up to %v", sum)
		}
	})
}
