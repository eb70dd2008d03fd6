package player

import (
	"context"
	"testing"
	"time"

	"dtlab/gfx"
	"dtlab/scenes"
)

// A heldPile is the pile, with its work held after each frame until it is let go on.
type heldPile struct {
	scenes.Scene
	held, goOn chan struct{}
}

func newHeldPile(t *testing.T) *heldPile {
	pile, err := scenes.Find("pile")
	if err != nil {
		t.Fatal(err)
	}
	s := &heldPile{*pile, make(chan struct{}, 1000), make(chan struct{})}
	s.Compute = func(ctx context.Context, v scenes.Values, _ func(float64)) (scenes.Run, error) {
		return pile.Compute(ctx, v, func(float64) {
			s.held <- struct{}{}
			<-s.goOn
		})
	}
	return s
}

func ballsDrawn(p *Player) int {
	shown, _ := p.Showing()
	var frame gfx.Frame
	c := frame.Begin(gfx.Target{Width: 1280, Height: 720, Scale: 1, Theme: p.Theme()})
	shown.Run().Draw(c, &scenes.View{Area: c.Bounds(), Pose: shown.Pose()})
	return len(frame.Finish().Main.Spheres)
}

func TestAPileShowsItsRehearsalWhileItIsComputed(t *testing.T) {
	for _, c := range []struct {
		rehearsal string
		then      []Event
		wantTime  float64
	}{{"on", nil, 3}, {"off", nil, 0}, {"on", []Event{Seek(1)}, 1}, {"on", []Event{Pause(true)}, 0}} {
		p, _ := slowPlayer(t)
		p.Tick(1)
		p.Patience = time.Nanosecond
		pile := newHeldPile(t)
		load := Load{&pile.Scene, []scenes.Change{{Name: "count", Text: "200"}, {Name: "rehearsal", Text: c.rehearsal}}}
		if err := p.Request(load, c.then...); err != nil {
			t.Fatal(err)
		}
		<-pile.held
		if err := p.Collect(); err != nil || !p.Previewing() || p.Scene().Name != "balls" {
			t.Fatalf("after one frame: previewing %v, in %s, with the error %v", p.Previewing(), p.Scene().Name, err)
		}
		var view scenes.View
		previewer, _ := p.Showing()
		if previewer.ViewLook(&view); len(view.Faded) > 0 {
			t.Errorf("the preview has faded %v", view.Faded)
		}
		first := ballsDrawn(p)
		for range 100 {
			pile.goOn <- struct{}{}
			ballsDrawn(p) // for the race detector
			<-pile.held
		}
		if later := ballsDrawn(p); later < first+100 {
			t.Errorf("the preview drew %d balls at first, and %d after 100 frames", first, later)
		}

		close(pile.goOn)
		if err := p.Await(); err != nil {
			t.Fatal(err)
		}
		if shown, faded := p.Showing(); shown != p || faded != 0 || p.Time() != c.wantTime {
			t.Errorf("rehearsal %s, then %v: it goes on at %v s, faded by %v, want %v s and no fade", c.rehearsal, c.then, p.Time(), faded, c.wantTime)
		}
	}
}
