package window

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
	"github.com/go-gl/gl/v4.1-core/gl"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

// Tests run on other threads than the context's, so they send it their work.
var glThread = make(chan func(*Context))

func TestMain(m *testing.M) {
	context, err := Offscreen()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := 0
	go func() {
		status = m.Run()
		close(glThread)
	}()
	for job := range glThread {
		job(context)
	}
	context.Close()
	os.Exit(status)
}

func picture(t *testing.T, frame *gfx.Frame) *image.NRGBA {
	t.Helper()
	result, done := image.NewNRGBA(image.Rectangle{Max: frame.Finish().Main.Size}), make(chan error)
	glThread <- func(c *Context) { done <- c.Picture(frame, result) }
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	return result
}

func sketch(t *testing.T, draw func(*gfx.Canvas)) *image.NRGBA {
	t.Helper()
	var frame gfx.Frame
	draw(frame.Begin(gfx.Target{Width: 200, Height: 200, Scale: 1, Theme: gfx.Dark(), Transparent: true}))
	return picture(t, &frame)
}

func page(t *testing.T, scene *scenes.Scene, events ...player.Event) *ui.Page {
	t.Helper()
	p, err := player.New(scene)
	if err == nil {
		err = p.Apply(append(events, player.Seek(p.Run().Highlight()))...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return ui.New(p)
}

func TestGoldenPictures(t *testing.T) {
	for _, theme := range player.ThemeSetting.Choices {
		got := picture(t, page(t, scenes.All()[0], player.Theme(theme), player.Controls(true)).Draw(image.Pt(720, 406), 1))
		name := "testdata/balls-" + theme + ".png"
		if *update {
			var encoded bytes.Buffer
			if png.Encode(&encoded, got) != nil || os.WriteFile(name, encoded.Bytes(), 0o666) != nil {
				t.Fatal("cannot update", name)
			}
		}
		encoded, _ := os.ReadFile(name)
		want, err := png.Decode(bytes.NewReader(encoded))
		if err != nil {
			t.Fatal(name, err)
		}
		differing := 0
		for i, value := range want.(*image.RGBA).Pix {
			if math.Abs(float64(value)-float64(got.Pix[i])) > 24 {
				differing++
			}
		}
		if differing > len(got.Pix)/2000 { // drivers differ a little at edges
			t.Errorf("%s: %d values differ; if that is meant, run this test with -update and look at the result", name, differing)
		}
	}
}

func TestEverySceneDrawsTheSameAfterOtherPictures(t *testing.T) {
	for _, scene := range scenes.All() {
		p, size := page(t, scene, player.Move{To: player.Shot{Name: "side"}}), image.Pt(480, 360)
		first := picture(t, p.Draw(size, 1))
		picture(t, p.Draw(image.Pt(900, 1000), 2))
		if !bytes.Equal(first.Pix, picture(t, p.Draw(size, 1)).Pix) {
			t.Errorf("%s is drawn differently the second time", scene.Name)
		}
		colours := map[color.NRGBA]bool{}
		for i := range size.X * size.Y {
			colours[first.NRGBAAt(i%size.X, i/size.X)] = true
		}
		if len(colours) < 200 || first.NRGBAAt(0, 0) != color.NRGBA(gfx.Dark().Background) {
			t.Errorf("%s has %d colours on %v", scene.Name, len(colours), first.NRGBAAt(0, 0))
		}
	}
}

var red = gfx.Color{R: 255, A: 255}

func TestEdgesCoverTheRightAreaWithNoDarkFringe(t *testing.T) {
	got, area := sketch(t, func(c *gfx.Canvas) { c.Disc(gfx.Pt(100.3, 99.6), 40, red) }), 0.0
	for p := got.Pix; len(p) > 0; p = p[4:] {
		if area += float64(p[3]) / 255; p[3] > 0 && p[0] != 255 {
			t.Fatalf("an edge pixel is %v", p[:4])
		}
	}
	if want := math.Pi * 40 * 40; math.Abs(area-want) > 3 {
		t.Errorf("area = %v, want %v", area, want)
	}
}

func TestATranslucentStripIsEvenThroughItsJoins(t *testing.T) {
	corners := []gfx.Point{{X: 20, Y: 30}, {X: 100, Y: 170}, {X: 130, Y: 40}, {X: 180, Y: 40}}
	got := sketch(t, func(c *gfx.Canvas) { c.Line(gfx.Pen{Color: red.Fade(0.5), Width: 16}, corners...) })
	for _, corner := range corners {
		for i := range 100 {
			if alpha := got.NRGBAAt(int(corner.X)+i%10-5, int(corner.Y)+i/10-5).A; alpha < 127 || alpha > 129 {
				t.Fatalf("near %v alpha is %d", corner, alpha)
			}
		}
	}
}

func TestSpheresHaveTruePerspective(t *testing.T) {
	// The eye is at (0, 5, 4), and the focal length is 100 px.
	subject := gfx.Subject{Centre: gfx.Vec3{0, 5, 0}, Distance: 4, Outline: []gfx.Vec3{{-4, 1, 0}, {4, 9, 0}}, Area: gfx.Rect{W: 200, H: 200}}
	got := sketch(t, func(c *gfx.Canvas) {
		stage := c.Stage(subject.Camera(gfx.Pose{Distance: 4}))
		stage.Ball(gfx.Ball{Centre: gfx.Vec3{2, 5, 0}, Radius: 1, Color: red})
	})
	middle, half := math.Atan2(2, 4), math.Asin(1/math.Hypot(2, 4))
	width := 0.0
	for x := range 200 {
		width += float64(got.NRGBAAt(x, 100).A) / 255
	}
	if want := 100 * (math.Tan(middle+half) - math.Tan(middle-half)); math.Abs(width-want) > 0.5 {
		t.Errorf("off the axis the ball is %v px wide, want %v", width, want)
	}
}

// The naive ball is falling at this moment, so its trail runs through it and out at the top.
func TestATrailIsOverItsBallOnlyFromThePast(t *testing.T) {
	for yaw, wantOver := range map[float64]bool{0: false, 20: false, 44: false, 165: true} {
		draw := func(hidden ...string) *image.NRGBA {
			hide := append(player.Hide{"plots", "title", "caption", "labels", "numbers", "exact", "clamped", "fixed"}, hidden...)
			p := page(t, scenes.All()[0], hide, player.Move{To: player.Shot{Pose: gfx.Pose{Yaw: yaw, Pitch: 10, Distance: 17}}})
			p.Transparent = true
			return picture(t, p.Draw(image.Pt(640, 480), 1))
		}
		with, without, onBall, changed := draw(), draw("trails"), 0, 0
		for i := 0; i < len(with.Pix); i += 4 {
			if p := without.Pix[i : i+4]; p[3] == 255 && p[0] > p[2] {
				if onBall++; !bytes.Equal(p, with.Pix[i:i+4]) {
					changed++
				}
			}
		}
		if onBall < 300 || wantOver != (changed > 0) {
			t.Errorf("at yaw %v the trail covers %d of the ball's %d pixels", yaw, changed, onBall)
		}
	}
}

func TestTransparentPicturesHaveClearEdges(t *testing.T) {
	for _, scene := range scenes.All() {
		p := page(t, scene)
		p.Transparent = true
		got := picture(t, p.Draw(image.Pt(640, 360), 1))
		for i := range 640 * 360 {
			if x, y := i%640, i/640; (x%639 == 0 || y%359 == 0) && got.NRGBAAt(x, y).A != 0 {
				t.Fatalf("%s: the edge at %d,%d is %v", scene.Name, x, y, got.NRGBAAt(x, y))
			}
		}
	}
}

func TestResizingAndChangingScenesLeaksNoObjects(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	tour := func() (live int) {
		for _, scene := range scenes.All() {
			pose := gfx.Pose{Yaw: 360 * random.Float64(), Pitch: 90 * random.Float64(), Distance: 15 + 20*random.Float64()}
			p := page(t, scene, player.Move{To: player.ShotAt(pose)})
			picture(t, p.Draw(image.Pt(400+random.IntN(300), 300+random.IntN(300)), 1))
		}
		done := make(chan bool)
		glThread <- func(*Context) {
			for name := range uint32(5000) {
				for _, is := range []func(uint32) bool{gl.IsTexture, gl.IsFramebuffer, gl.IsBuffer, gl.IsVertexArray, gl.IsProgram} {
					if is(name) {
						live++
					}
				}
			}
			done <- true
		}
		<-done
		return live
	}
	if first, later := max(tour(), tour()), max(tour(), tour()); first == 0 || later > first {
		t.Errorf("%d objects became %d", first, later)
	}
}
