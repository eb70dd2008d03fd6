package player

import (
	"context"
	"errors"
	"testing"
	"time"

	"dtlab/scenes"
)

// A slowScene is the main scene, but each run waits to be let through.
type slowScene struct {
	scenes.Scene
	gate      chan error
	cancelled chan string
}

func slowPlayer(t *testing.T) (*Player, *slowScene) {
	main := scenes.All()[0]
	s := &slowScene{Scene: *main, gate: make(chan error), cancelled: make(chan string, 9)}
	p, err := New(&s.Scene)
	if err != nil {
		t.Fatal(err)
	}
	s.Compute = func(ctx context.Context, v scenes.Values, _ func(float64)) (scenes.Run, error) {
		select {
		case err := <-s.gate:
			run, _ := main.Start(v)
			return run, err
		case <-ctx.Done():
			s.cancelled <- v.Get("gravity").Text
			return nil, ctx.Err()
		}
	}
	p.Patience = time.Millisecond
	return p, s
}

func TestTheLatestRequestWinsWhileTheLastRunStaysLive(t *testing.T) {
	p, s := slowPlayer(t)
	var applied []Event
	p.Watcher = func(e Event) { applied = append(applied, e) }
	before := p.Run()
	for _, set := range []Set{{{Name: "gravity", Text: "3"}, {Name: "height", Text: "2"}}, {{Name: "gravity", Text: "5"}}} {
		if err := p.Request(set); err != nil {
			t.Fatal(err)
		}
	}
	if dropped := <-s.cancelled; dropped != "3" {
		t.Errorf("the run for a gravity of %s was dropped", dropped)
	}

	apply(t, p, Pause(true), Seek(1))
	p.Tick(2)
	if _, waited, computing := p.Progress(); p.Collect() != nil || p.Run() != before || !computing || waited != 2 || p.Still() {
		t.Errorf("while computing: waited %v, computing %v, still %v", waited, computing, p.Still())
	}
	if p.Values().Number("gravity") != 9.8 || p.Requested().Number("gravity") != 5 || len(applied) != 2 {
		t.Errorf("while computing: %s, after %v", p.CommandLine(), applied)
	}

	s.gate <- nil
	if err := p.Await(); err != nil {
		t.Fatal(err)
	}
	if got := p.CommandLine(); got != "dtlab balls --gravity=5 --height=2 --controls=false --at=1s --paused=true" || len(applied) != 3 || !p.Still() {
		t.Errorf("at the end: %s, after %v", got, applied)
	}
}

func TestThePlayheadWaitsForTheFirstRun(t *testing.T) {
	p := NewEmpty(NewLoader(t.Context()), scenes.All()[0])
	if p.Tick(0.4); p.Time() != 0 {
		t.Errorf("it is at %v s", p.Time())
	}
}

func TestARequestThatFailsChangesNothing(t *testing.T) {
	p, s := slowPlayer(t)
	before, fault := p.CommandLine(), errors.New("fault")
	if err := p.Request(Set{{Name: "gravity", Text: "3"}}, Pause(true)); err != nil {
		t.Fatal(err)
	}
	s.gate <- fault
	if err := p.Await(); !errors.Is(err, fault) || p.CommandLine() != before || p.Requested().Number("gravity") != 9.8 {
		t.Errorf("%v, and now %s", err, p.CommandLine())
	}
}

func TestAQuickRunIsThereWhenRequestReturns(t *testing.T) {
	p := steady(t)
	p.Patience = time.Hour
	if err := p.Request(Set{{Name: "gravity", Text: "3"}}); err != nil || p.Values().Number("gravity") != 3 {
		t.Errorf("%v, and now %s", err, p.CommandLine())
	}
}

func TestALoaderComputesASlowRunOnceOnlyIfAskedTo(t *testing.T) {
	scene, computed := *scenes.All()[0], 0
	scene.Compute = func(_ context.Context, v scenes.Values, _ func(float64)) (scenes.Run, error) {
		computed++
		time.Sleep(slowRun)
		return scene.Start(v)
	}
	plain := NewLoader(t.Context())
	keeping := plain.KeepingSlowRuns()
	for i, c := range []struct {
		loader  *Loader
		gravity string
		want    int
	}{{plain, "3", 1}, {plain, "3", 2}, {keeping, "3", 3}, {keeping, "3", 3}, {keeping, "4", 4}} {
		apply(t, NewEmpty(c.loader, &scene), Load{&scene, []scenes.Change{{Name: "gravity", Text: c.gravity}}})
		if computed != c.want {
			t.Errorf("after load %d, %d runs were computed", i, computed)
		}
	}
}
