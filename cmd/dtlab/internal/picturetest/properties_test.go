package picturetest

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
)

// page shows a scene at its highlight.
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

// A trail runs into its ball, so from the front the ball hides it, and from the past it is over the ball.
func TestATrailIsOverItsBallOnlyFromThePast(t *testing.T) {
	for yaw, wantOver := range map[float64]bool{0: false, 180: true} {
		draw := func(hidden ...string) *image.NRGBA {
			hide := append(player.Hide{"plots", "title", "caption", "labels", "numbers", "exact", "clamped", "fixed"}, hidden...)
			p := page(t, scenes.All()[0], hide, player.Move{To: player.Shot{Pose: gfx.Pose{Yaw: yaw, Pitch: 10, Distance: 17}}}, player.Seek(1.6))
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
		glThread <- func(*window.Context) {
			for name := range uint32(5000) {
				for _, is := range []func(uint32) bool{gl.IsTexture, gl.IsFramebuffer, gl.IsBuffer, gl.IsVertexArray, gl.IsProgram, gl.IsRenderbuffer} {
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
