package picturetest

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"dtlab/cmd/dtlab/internal/window"
	"dtlab/gfx"
)

var (
	pureRed   = gfx.Color{R: 255, A: 255}
	pureGreen = gfx.Color{G: 255, A: 255}
	pureBlue  = gfx.Color{B: 255, A: 255}
	level     = gfx.Pose{Distance: 10}
	wideSlab  = gfx.Slab{Pool: gfx.Patch{ReachX: 30, ReachZ: 30}, Thickness: 2, Front: 2, Opacity: 0.35}
)

// A worldShot is a 200x200 picture of a world. From level, the eye is at (0, 2, 10)
// and a unit at z = 0 covers 25 pixels.
type worldShot struct {
	*image.NRGBA
	camera gfx.Camera
}

func shoot(t *testing.T, pose gfx.Pose, transparent bool, draw func(*gfx.World)) worldShot {
	t.Helper()
	var frame gfx.Frame
	c := frame.Begin(gfx.Target{Width: 200, Height: 200, Scale: 1, Theme: gfx.Light(), Transparent: transparent})
	camera := cameraAt(pose)
	draw(c.World(camera, c.Bounds()))
	return worldShot{picture(t, &frame), camera}
}

func cameraAt(pose gfx.Pose) gfx.Camera {
	return gfx.Subject{Centre: gfx.Vec3{0, 2, 0}, Distance: 10, Outline: []gfx.Vec3{{-4, -2, 0}, {4, 6, 0}}, Area: gfx.Rect{W: 200, H: 200}}.Camera(pose)
}

func (s worldShot) at(place gfx.Vec3) color.NRGBA {
	p, _ := s.camera.Project(place)
	return s.NRGBAAt(int(p.X), int(p.Y))
}

// expect checks which of red, green and blue is by far the strongest where a place is seen.
func (s worldShot) expect(t *testing.T, what string, place gfx.Vec3, want gfx.Color) {
	t.Helper()
	got := s.at(place)
	wanted := (int(got.R)*int(want.R) + int(got.G)*int(want.G) + int(got.B)*int(want.B)) / 255
	if others := int(got.R) + int(got.G) + int(got.B) - wanted; got.A < 100 || wanted < others/2+40 {
		t.Errorf("%s: the pixel is %v, want mostly %v", what, got, want)
	}
}

func boxMesh(low, high gfx.Vec3) *gfx.Mesh {
	mesh := new(gfx.Mesh)
	mesh.SetBox(low, high)
	return mesh
}

func TestAWorldIsTheSameInAnyOrder(t *testing.T) {
	var w *gfx.World
	things := []func(){
		func() { w.Slab(wideSlab) },
		func() { w.Sphere(gfx.Sphere{Centre: gfx.Vec3{0, 2, 0}, Radius: 1, Color: pureRed}) },
		func() { w.Sphere(gfx.Sphere{Centre: gfx.Vec3{1.5, 2.5, -4}, Radius: 1, Color: pureBlue}) },
		func() { w.Sphere(gfx.Sphere{Centre: gfx.Vec3{-1, 3, 3}, Radius: 0.7, Color: pureGreen.Fade(0.5)}) },
		func() { w.Bead(gfx.Vec3{0.3, 1.5, 2}, 0.15, pureBlue) },
		func() { w.Segment(gfx.Pen{Color: pureGreen, Width: 5}, gfx.Vec3{-4, 2, -2}, gfx.Vec3{4, 2, -2}) },
		func() {
			w.Mesh(boxMesh(gfx.Vec3{-3, 0, -8}, gfx.Vec3{0, 3, -7}), mgl64.Ident4(), gfx.Surface{Color: pureBlue})
		},
		func() {
			curtain := w.Curtain(pureRed.Fade(0.3), 2)
			curtain.To(gfx.Vec3{1, 3, 1.5}, 1)
			curtain.To(gfx.Vec3{3, 2, 1.5}, 1)
			curtain.End()
		},
	}
	draw := func(world *gfx.World) {
		w = world
		for _, thing := range things {
			thing()
		}
	}
	first, random := shoot(t, level, false, draw), rand.New(rand.NewPCG(1, 2))
	first.expect(t, "the near ball", gfx.Vec3{0.5, 2, 0}, pureRed)
	first.expect(t, "the bead before it", gfx.Vec3{0.3, 1.5, 2}, pureBlue)
	first.expect(t, "the line before the box", gfx.Vec3{-1.8, 2, -2}, pureGreen)
	for range 6 {
		random.Shuffle(len(things), func(i, j int) { things[i], things[j] = things[j], things[i] })
		for i, value := range shoot(t, level, false, draw).Pix {
			// Shadows that overlap round differently.
			if math.Abs(float64(value)-float64(first.Pix[i])) > 2 {
				t.Fatalf("the pixel at %d,%d depends on the order", i/4%200, i/800)
			}
		}
	}
}

func TestSpheresLinesAndMeshesCutEachOther(t *testing.T) {
	ball := gfx.Sphere{Centre: gfx.Vec3{0, 2, 0}, Radius: 2, Color: pureRed}
	got := shoot(t, level, true, func(w *gfx.World) {
		w.Sphere(ball)
		w.Segment(gfx.Pen{Color: pureGreen, Width: 3}, gfx.Vec3{-3, 2, 1.2}, gfx.Vec3{3, 2, 1.2})
	})
	got.expect(t, "a line before it enters a ball", gfx.Vec3{-1.7, 2, 1.2}, pureGreen)
	got.expect(t, "a line inside a ball", gfx.Vec3{-0.9, 2, 1.2}, pureRed)
	got.expect(t, "a line after it leaves a ball", gfx.Vec3{1.7, 2, 1.2}, pureGreen)

	got = shoot(t, level, true, func(w *gfx.World) {
		w.Sphere(ball)
		w.Mesh(boxMesh(gfx.Vec3{-3, 0, -1}, gfx.Vec3{3, 4, 1.6}), mgl64.Ident4(), gfx.Surface{Color: pureBlue})
	})
	got.expect(t, "a ball's cap outside a box", gfx.Vec3{-1.05, 2, 1.6}, pureRed)
	got.expect(t, "a box around the cap", gfx.Vec3{-1.35, 2, 1.6}, pureBlue)
}

func TestWhatPassesTheCameraIsStillDrawn(t *testing.T) {
	got := shoot(t, level, true, func(w *gfx.World) {
		w.Sphere(gfx.Sphere{Centre: gfx.Vec3{-1.05, 2, 9.6}, Radius: 1, Color: pureRed})
		w.Segment(gfx.Pen{Color: pureGreen, Width: 5}, gfx.Vec3{0.5, 1.5, 0}, gfx.Vec3{0.5, 1.5, 30})
	})
	got.expect(t, "a ball beside the eye", gfx.Vec3{-3, 2, 0}, pureRed)
	got.expect(t, "a line that ends behind the eye", gfx.Vec3{0.5, 1.5, 8.5}, pureGreen)
}

// Where a shape's edge crosses a column, the column's coverage says where to a fraction of a pixel.
func TestEdgesInAWorldAreSmooth(t *testing.T) {
	tilted := mgl64.Translate3D(0, 2, 0).Mul4(mgl64.HomogRotate3DZ(0.1))
	for name, draw := range map[string]func(*gfx.World){
		"sphere": func(w *gfx.World) { w.Sphere(gfx.Sphere{Centre: gfx.Vec3{1, -1, 0}, Radius: 4, Color: pureRed}) },
		"mesh": func(w *gfx.World) {
			w.Mesh(boxMesh(gfx.Vec3{-3, -9, -1}, gfx.Vec3{3, 1, 0}), tilted, gfx.Surface{Color: pureRed})
		},
	} {
		got := shoot(t, level, true, draw)
		height := func(x int) (covered float64) {
			for y := range 130 {
				covered += float64(got.NRGBAAt(x, y).A) / 255
			}
			return covered
		}
		for x := 90; x < 130; x++ {
			if bend := height(x-1) - 2*height(x) + height(x+1); height(x) < 20 || math.Abs(bend) > 0.2 {
				t.Fatalf("%s: at x = %d the edge is %v px high, and steps by %v", name, x, height(x), bend)
			}
		}
	}
}

func TestEdgesLeaveNoHaloOnWhatIsBehind(t *testing.T) {
	for name, behind := range map[string]func(*gfx.World){
		"sphere": func(w *gfx.World) { w.Sphere(gfx.Sphere{Centre: gfx.Vec3{0, 2, -8}, Radius: 6, Color: pureBlue}) },
		"line": func(w *gfx.World) {
			w.Segment(gfx.Pen{Color: pureBlue, Width: 150}, gfx.Vec3{-9, 2, -8}, gfx.Vec3{9, 2, -8})
		},
		"mesh": func(w *gfx.World) {
			w.Mesh(boxMesh(gfx.Vec3{-9, -9, -9}, gfx.Vec3{9, 9, -8}), mgl64.Ident4(), gfx.Surface{Color: pureBlue})
		},
	} {
		got := shoot(t, level, true, func(w *gfx.World) {
			w.Sphere(gfx.Sphere{Centre: gfx.Vec3{-0.5, 2, 0}, Radius: 1, Color: pureRed})
			w.Bead(gfx.Vec3{1, 3, 0}, 0.2, pureRed)
			w.Mesh(boxMesh(gfx.Vec3{0.8, 1, 0}, gfx.Vec3{1.5, 1.5, 1}), mgl64.HomogRotate3DZ(0.1), gfx.Surface{Color: pureRed})
			behind(w)
		})
		for i := range 100 * 100 {
			if x, y := 50+i%100, 50+i/100; got.NRGBAAt(x, y).A != 255 {
				t.Fatalf("before a %s, the background shows at %d,%d", name, x, y)
			}
		}
	}
}

func TestShadowsFallAwayFromTheKeyLight(t *testing.T) {
	for name, caster := range map[string]func(*gfx.World){
		"sphere": func(w *gfx.World) { w.Sphere(gfx.Sphere{Centre: gfx.Vec3{0, 4, 0}, Radius: 0.5, Color: pureRed}) },
		"mesh": func(w *gfx.World) {
			w.Mesh(boxMesh(gfx.Vec3{-0.5, 3.5, -0.5}, gfx.Vec3{0.5, 4.5, 0.5}), mgl64.Ident4(), gfx.Surface{Color: pureRed})
		},
		"crowd": func(w *gfx.World) {
			for i := range 216 {
				w.Sphere(gfx.Sphere{Centre: gfx.Vec3{float64(i%6)/6 - 0.4, float64(i/6%6)/6 + 3.6, float64(i/36)/6 - 0.4}, Radius: 0.08, Color: pureRed})
			}
		},
	} {
		for _, pitch := range []float64{35, -30} {
			pose := gfx.Pose{Pitch: pitch, Distance: 10}
			bare := shoot(t, pose, false, func(w *gfx.World) { w.Slab(wideSlab) })
			got := shoot(t, pose, false, func(w *gfx.World) { w.Slab(wideSlab); caster(w) })
			darkening := func(x, z float64) int { return int(bare.at(gfx.Vec3{x, 0, z}).G) - int(got.at(gfx.Vec3{x, 0, z}).G) }
			if behind, before := darkening(0.96, -1.39), darkening(-0.96, 1.39); behind < 25 || before != 0 {
				t.Errorf("%s from %v°: the floor is %d darker behind it to the right, and %d before it to the left", name, pitch, behind, before)
			}
		}
	}
}

func TestTheSlabTintsWhatIsSeenThroughIt(t *testing.T) {
	for _, c := range []struct {
		name   string
		pitch  float64
		centre gfx.Vec3
		tinted bool
	}{
		{"through the top", 40, gfx.Vec3{0, -1, -1}, true},
		{"through the front", -12, gfx.Vec3{0, -1, 0}, true},
		{"from underneath", -30, gfx.Vec3{0, 0.6, -3}, true},
		{"over the front edge, from below", -30, gfx.Vec3{0, 4, 0}, false},
		{"on top", 40, gfx.Vec3{0, 1, 0}, false},
	} {
		pose, ball := gfx.Pose{Pitch: c.pitch, Distance: 10}, gfx.Sphere{Centre: c.centre, Radius: 0.6, Color: pureRed}
		alone := shoot(t, pose, false, func(w *gfx.World) { w.Sphere(ball) })
		got := shoot(t, pose, false, func(w *gfx.World) { w.Sphere(ball); w.Slab(wideSlab) })
		got.expect(t, c.name, c.centre, pureRed)
		if tint := int(got.at(c.centre).B) - int(alone.at(c.centre).B); c.tinted && tint < 30 || !c.tinted && tint != 0 {
			t.Errorf("%s: the ball is %d bluer", c.name, tint)
		}
	}
}

func TestLaterDrawingGoesOverAWorld(t *testing.T) {
	var frame gfx.Frame
	c := frame.Begin(gfx.Target{Width: 200, Height: 200, Scale: 1, Theme: gfx.Dark()})
	first := c.World(cameraAt(level), c.Bounds())
	c.Fill(gfx.Rect{W: 200, H: 80}, pureBlue)
	second := c.World(cameraAt(level), c.Bounds())
	for _, x := range []float64{-1, 1} {
		second.Sphere(gfx.Sphere{Centre: gfx.Vec3{x, 2, -5}, Radius: 0.8, Color: pureGreen})
		first.Sphere(gfx.Sphere{Centre: gfx.Vec3{x, 2, 0}, Radius: 2, Color: pureRed})
	}
	got := worldShot{picture(t, &frame), cameraAt(level)}
	got.expect(t, "the first world", gfx.Vec3{-1.5, 1, 0}, pureRed)
	got.expect(t, "a fill over it", gfx.Vec3{-1, 3.2, 0}, pureBlue)
	got.expect(t, "a farther ball in the second world", gfx.Vec3{-1, 2, -5}, pureGreen)
	if !bytes.Equal(got.Pix, picture(t, &frame).Pix) {
		t.Error("a frame that is drawn twice changes")
	}
}

func TestASheetTakesPartInDepth(t *testing.T) {
	var frame gfx.Frame
	c := frame.Begin(gfx.Target{Width: 200, Height: 200, Scale: 1, Theme: gfx.Dark()})
	w, sheet := c.World(cameraAt(level), c.Bounds()), c.Sheet(gfx.Rect{W: 100, H: 100}, 1)
	sheet.Fill(gfx.Rect{W: 100, H: 60}, pureBlue)
	w.Show(sheet, func(p gfx.Point) gfx.Vec3 { return gfx.Vec3{p.X/25 - 2, 4 - p.Y/25, 0} })
	w.Sphere(gfx.Sphere{Centre: gfx.Vec3{-1, 3, 1}, Radius: 0.5, Color: pureGreen})
	w.Sphere(gfx.Sphere{Centre: gfx.Vec3{1, 1.6, -2}, Radius: 1.2, Color: pureRed})
	got := worldShot{picture(t, &frame), cameraAt(level)}
	got.expect(t, "a ball before the sheet", gfx.Vec3{-1, 3, 1}, pureGreen)
	got.expect(t, "a ball behind the sheet", gfx.Vec3{0.8, 2.1, 0}, pureBlue)
	got.expect(t, "a ball behind its empty part", gfx.Vec3{0.8, 1.2, 0}, pureRed)
}

func TestAMeshFollowsItsShapeAndIsFreedWhenUnused(t *testing.T) {
	buffers := func() int {
		count := make(chan int)
		glThread <- func(*window.Context) {
			live := 0
			for name := range uint32(5000) {
				if gl.IsBuffer(name) {
					live++
				}
			}
			count <- live
		}
		return <-count
	}
	idle := func() int {
		for range 10 {
			shoot(t, level, true, func(w *gfx.World) { w.Bead(gfx.Vec3{}, 1, pureRed) })
		}
		return buffers()
	}
	before := idle()
	var mesh gfx.Mesh
	for _, x := range []float64{-2, 2} {
		mesh.SetTube([]gfx.Vec3{{x, 0, 0}, {x, 4, 0}}, 0.5)
		got := shoot(t, level, true, func(w *gfx.World) { w.Mesh(&mesh, mgl64.Ident4(), gfx.Surface{Color: pureRed}) })
		got.expect(t, "the tube", gfx.Vec3{x, 2, 0}, pureRed)
		if got.at(gfx.Vec3{-x, 2, 0}).A != 0 {
			t.Error("the tube's earlier shape shows")
		}
	}
	if during, after := buffers(), idle(); during != before+2 || after != before {
		t.Errorf("%d buffers became %d, and then %d", before, during, after)
	}
}
