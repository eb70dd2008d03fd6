package player

import (
	"context"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"dtlab/scenes"
)

// A Change is an event that needs a run computed: a [Load] or a [Set].
type Change interface {
	Event
	job(*Player) (job, error)
	// commit applies the event, once its job is done.
	commit(*Player, job)
}

// A request is a change whose job is being done on another goroutine.
type request struct {
	change Change
	job    job
	then   []Event
	since  float64 // on the display's clock
	// previewer shows the preview.
	previewer *Player

	cancel   context.CancelFunc
	progress atomic.Uint64 // the bits of a float64
	preview  atomic.Pointer[scenes.Preview]
	done     chan struct{}
	result   job
	err      error
	panicked any
}

// Request is Apply for a window, which must go on drawing. It waits for a change's run no longer
// than [Player.Patience]. After that [Player.Collect] applies the change, and then the other events.
//
// The latest request wins, but a Set keeps what earlier ones asked for.
func (p *Player) Request(change Change, then ...Event) error {
	if p.Patience == 0 {
		return p.Apply(append([]Event{change}, then...)...)
	}
	r := &request{change: change, then: then, since: p.clock, done: make(chan struct{})}
	earlier := p.request
	if set, isSet := change.(Set); isSet && earlier != nil {
		r.change, r.then, r.since = merged(earlier.change, set), slices.Concat(earlier.then, then), earlier.since
	}
	var err error
	if r.job, err = r.change.job(p); err != nil {
		return err
	}
	p.start(r)
	if earlier != nil {
		return nil // runs are slow now, and a slider must not wait for each
	}
	select {
	case <-r.done:
	case <-time.After(p.Patience):
	}
	return p.Collect()
}

// Await is like [Player.Collect], but waits for the run.
func (p *Player) Await() error {
	if p.request != nil {
		<-p.request.done
	}
	return p.Collect()
}

func merged(earlier Change, later Set) Change {
	with := func(changes []scenes.Change) []scenes.Change {
		kept := slices.DeleteFunc(slices.Clone(changes), func(c scenes.Change) bool {
			return slices.ContainsFunc(later, func(other scenes.Change) bool { return other.Name == c.Name })
		})
		return append(kept, later...)
	}
	if load, isLoad := earlier.(Load); isLoad {
		return Load{load.Scene, with(load.Changes)}
	}
	return Set(with(earlier.(Set)))
}

func (p *Player) start(r *request) {
	p.Cancel()
	loader := p.Loader
	ctx, cancel := context.WithCancel(loader.ctx)
	ctx = scenes.WithPreview(ctx, func(preview scenes.Preview) { r.preview.Store(&preview) })
	p.request, r.cancel = r, cancel
	go func() {
		defer close(r.done)
		defer func() { r.panicked = recover() }() // for Collect to raise, where the program reports bugs
		r.result, r.err = loader.do(ctx, r.job, func(share float64) { r.progress.Store(math.Float64bits(share)) })
	}()
}

// Collect applies the requested change if its run is ready, and returns why not if that failed.
func (p *Player) Collect() error {
	r := p.request
	if r == nil {
		return nil
	}
	select {
	case <-r.done:
	default:
		p.updatePreview(r)
		return nil
	}
	p.Cancel()
	if r.panicked != nil {
		panic(r.panicked)
	}
	if r.err != nil {
		return r.err
	}
	r.change.commit(p, r.result)
	p.applied(r.change)
	if err := p.Apply(r.then...); err != nil {
		return err
	}
	return p.followPreview(r)
}

// Cancel drops the requested change, if there is one.
func (p *Player) Cancel() {
	if p.request != nil {
		p.request.cancel()
		if p.Loader.Files.Command != nil {
			<-p.request.done // or the user's program could outlive the window
		}
		p.request = nil
	}
}

// Progress returns how far the requested run has got, from 0 to 1, and for how many seconds it has been awaited.
func (p *Player) Progress() (share, waited float64, computing bool) {
	if p.request == nil {
		return 0, 0, false
	}
	return math.Float64frombits(p.request.progress.Load()), p.clock - p.request.since, true
}

// Requested returns the settings of the scene on show as they will be once the requested change is applied.
func (p *Player) Requested() scenes.Values {
	if p.request != nil && p.request.job.scene == p.scene {
		return p.request.job.values
	}
	return p.values
}
