package player

import (
	"context"
	"slices"
	"sync"
	"time"

	"dtlab/cmd/internal/files"
	"dtlab/scenes"
)

// A Loader reads the files that settings name, and computes runs. Players may share one.
type Loader struct {
	Files *files.Store

	themes    *sync.Map // by name
	ctx       context.Context
	keepsSlow bool
	mutex     sync.Mutex
	slow      []job
}

// slowRun is a wait that an audience would notice.
const slowRun = 50 * time.Millisecond

// NewLoader returns a loader whose work ends with ctx.
func NewLoader(ctx context.Context) *Loader {
	return &Loader{Files: new(files.Store), themes: new(sync.Map), ctx: ctx}
}

// KeepingSlowRuns returns a loader with the same files, that computes a slow run only once. It starts
// with the runs that l has kept. A talk, which is played through as it is read, then never waits for one.
func (l *Loader) KeepingSlowRuns() *Loader {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	const most = 16 // or each save of a talk would add to them
	return &Loader{Files: l.Files, themes: l.themes, ctx: l.ctx, keepsSlow: true, slow: slices.Clone(l.slow[max(0, len(l.slow)-most):])}
}

// Apart returns a loader with the same files and themes, that keeps slow runs of its own, and the way to end its work.
func (l *Loader) Apart() (*Loader, context.CancelFunc) {
	ctx, cancel := context.WithCancel(l.ctx)
	return &Loader{Files: l.Files, themes: l.themes, ctx: ctx, keepsSlow: true}, cancel
}

// Context returns the one with which the loader's work ends.
func (l *Loader) Context() context.Context { return l.ctx }

// Load reads the files that values name.
func (l *Loader) Load(values scenes.Values) (scenes.Values, error) {
	return values.Load(l.ctx, l.Files)
}

// A job is the work that a [Load] or a [Set] needs done before it can be applied.
type job struct {
	scene *scenes.Scene
	// Once the job is done, values have their files read, and run is set unless none was needed.
	values scenes.Values
	run    scenes.Run
	// inGame is set for a change to a game that is being played, which needs no new run.
	inGame bool
	// newScript has such a game's demonstration played all the same, before the script replaces one that works.
	newScript bool
}

func (l *Loader) do(ctx context.Context, j job, progress func(float64)) (job, error) {
	values, err := j.values.Load(ctx, l.Files)
	if err != nil {
		return j, err
	}
	j.values = values
	if j.inGame && !j.newScript {
		return j, nil
	}
	if j.inGame {
		values, _ = values.Parse(scenes.Change{Name: values.NameOf(scenes.HitchRole)}) // a game's hitches may lie hours ahead
	}
	j.run = l.kept(j)
	if j.run != nil {
		return j, nil
	}
	began := time.Now()
	if j.run, err = j.scene.Compute(ctx, values, progress); err != nil {
		return j, err
	}
	// Playing changes a run, so one that can be played is never shared.
	if _, playable := j.run.(scenes.Playable); l.keepsSlow && !playable && time.Since(began) >= slowRun {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.slow = append(l.slow, j)
	}
	return j, nil
}

func (l *Loader) kept(wanted job) scenes.Run {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, c := range l.slow {
		if c.scene == wanted.scene && slices.Equal(c.values.Changes(), wanted.values.Changes()) &&
			c.values.ScriptText() == wanted.values.ScriptText() && LogOf(c.values) == LogOf(wanted.values) {
			return c.run
		}
	}
	return nil
}

// LogOf returns the log that has been read for some values, from its start, or nil.
func LogOf(values scenes.Values) *scenes.Trace {
	if values.Path(scenes.LogRole) == "" {
		return nil
	}
	log, _ := values.Get(values.NameOf(scenes.LogRole)).Content.(*scenes.Trace)
	return log
}
