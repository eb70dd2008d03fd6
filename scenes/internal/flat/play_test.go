package flat

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// A counter counts presses, and walks while a key is held.
type counter struct {
	experiment.Stepper
	pad     *Pad
	presses int
	x       float64
}

func (c *counter) Step(dt float64) {
	buttons := c.pad.Read()
	direction, _ := buttons.Direction()
	c.presses, c.x = c.presses+int(Flag(buttons.Pressed[Up])), c.x+direction*dt
}

var counting = Design[counter]{
	Tracks: OneTrack("counter"),
	Begin:  func(setting.Values, int) counter { return counter{} },
	Update: func(c *counter, f *Frame) error {
		c.pad = &f.Pad
		c.Advance(f.DT, experiment.Timing{Rate: f.Values.Number("sim-rate")}, c)
		return nil
	},
	Demonstration: Scenario{Length: Lasting(2), Cues: Hold("right", 0, 2)},
	Caption:       func(setting.Values, []*counter) (string, string) { return "", "" },
}

func counterValues(words string) setting.Values {
	v, err := setting.Defaults(append(experiment.StreamSettings("0%"), experiment.SimRateSetting("60"))).With(setting.Changes(words)...)
	if err != nil {
		panic(err)
	}
	return v
}

func gameAt(r *Run[counter], time float64) counter {
	_ = r.Advance(time) // a counter never fails
	return r.Lane(0, time).Game
}

func TestAPressReachesTheGameExactlyOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// From 48 steps a frame to 100 frames a step.
		rates := rapid.SampledFrom([]string{"fps=5 sim-rate=240", "fps=500 sim-rate=5", "fps=60 sim-rate=60", "fps=144 sim-rate=50 jitter=80"}).Draw(t, "rates")
		r, _ := counting.Compute(context.Background(), counterValues(rates), func(float64) {})
		gaps, now := rapid.SliceOfN(rapid.Float64Range(0, 0.3), 2, 20).Draw(t, "gaps"), 0.0
		for i, gap := range gaps {
			now += gap
			gameAt(r, now)
			r.Input(now, scene.Input{Key: "up", Down: i%2 == 0})
		}
		if got, want := gameAt(r, now+4).presses, (len(gaps)+1)/2; got != want {
			t.Fatalf("the game saw %d presses of %d", got, want)
		}
	})
}

func TestTakingOverLetsGoOfTheScriptsKeysAndOppositesCancel(t *testing.T) {
	r, _ := counting.Compute(context.Background(), counterValues(""), func(float64) {})
	r.Input(1, scene.Input{Key: "left", Down: true})
	r.Input(1.5, scene.Input{Key: "right", Down: true})
	r.Input(2, scene.Input{Key: "left"})
	for time, want := range [...]float64{0, 1, 0.5, 1.5} {
		if got := gameAt(r, float64(time)).x; math.Abs(got-want) > 1e-9 {
			t.Errorf("at %d s x = %v, want %v", time, got, want)
		}
	}
}

func TestAChangeInPlayLeavesThePastAlone(t *testing.T) {
	r, _ := counting.Compute(context.Background(), counterValues("hitch=100ms@0.5s"), func(float64) {})
	r.Input(1, scene.Input{Key: "right", Down: true})
	r.Change(2, counterValues("fps=10 hitch=100ms@0.5s,300ms@3s"))
	gameAt(r, 5)
	for time, want := range map[float64]float64{1.5: 1.0 / 60, 2.05: 0.1, 2.15: 0.1, 3.05: 0.3, 4: 0.1} {
		if got := r.Lane(0, time).Next.DT; got != want {
			t.Errorf("the frame at %v s lasts %v, want %v", time, got, want)
		}
	}
}

func TestPlayKeepsAMinuteAndBranchesFromIt(t *testing.T) {
	r, _ := counting.Compute(context.Background(), counterValues(""), func(float64) {})
	r.Input(0, scene.Input{Key: "right", Down: true})
	gameAt(r, 600)
	r.Input(600, scene.Input{Key: "right"})
	if from, to := r.Kept(); from != 540 || to != 600 || len(r.tracks[0].moments) > 60*75 {
		t.Errorf("keeps %v to %v in %d moments", from, to, len(r.tracks[0].moments))
	}
	// The key that was let go at 600 s must not be stuck down in the new future.
	r.Input(570, scene.Input{Key: "up", Down: true})
	if got := gameAt(r, 580).x; math.Abs(got-570) > 1e-6 {
		t.Errorf("x = %v", got)
	}
}

func TestAGameWithASliceKeepsEachMomentApart(t *testing.T) {
	type game struct{ frames [1][]int }
	design := Design[game]{
		Tracks: OneTrack("game"), Demonstration: Scenario{Length: Lasting(1)},
		Begin:   func(setting.Values, int) game { return game{[1][]int{{0}}} },
		Update:  func(g *game, _ *Frame) error { g.frames[0][0]++; return nil },
		Caption: func(setting.Values, []*game) (string, string) { return "", "" },
		Clone:   func(g *game) game { return game{[1][]int{slices.Clone(g.frames[0])}} },
	}
	r, _ := design.Compute(t.Context(), counterValues(""), func(float64) {})
	if got := r.Lane(0, 0.5).Game.frames[0][0]; got != 30 {
		t.Errorf("halfway, the game has had %d frames", got)
	}

	defer func() {
		if problem := fmt.Sprint(recover()); !strings.Contains(problem, "needs a Clone") {
			t.Errorf("without Clone: %s", problem)
		}
	}()
	design.Clone = nil
	design.Scene(scene.Scene{})
}
