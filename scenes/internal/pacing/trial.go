package pacing

import (
	"context"
	"errors"
	"iter"
	"math"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

// A sample is what a lane made of one frame.
type sample struct {
	// moment is the time in the game that the frame shows.
	moment float64
	// err is the animation error. It is NaN where the frame's interval is.
	err   float64
	steps int
}

// A player is one lane in one run.
type player struct {
	driver experiment.Driver
	clock  experiment.Stopwatch
	sample
	// lastShown is the moment of the latest frame that was shown.
	lastShown float64
	tally     tally
	// blownUp is when a script's numbers ran away, in a run that is to be drawn. From then on the lane stands still.
	blownUp float64
}

// A trial is one seed's run, under way.
type trial struct {
	*setup
	source  *frameSource
	players []player
	// frame is the latest, and number counts from 0.
	frame     frame
	number    int
	firstRead float64
	drawn     bool
}

func (s *setup) start(ctx context.Context, run int) (*trial, error) {
	t := &trial{setup: s, source: newFrameSource(s.screen, s.StreamFor(run), s.log, s.shown)}
	for i := range s.lanes {
		driver, err := s.lanes[i].Start(ctx, s.inputs(run))
		if err != nil {
			return nil, err
		}
		t.players = append(t.players, player{driver: driver, blownUp: math.Inf(1)})
	}
	return t, nil
}

// inputs yields what [trial.play] gives the loops.
func (s *setup) inputs(run int) iter.Seq[experiment.Input] {
	return func(yield func(experiment.Input) bool) {
		source := newFrameSource(s.screen, s.StreamFor(run), s.log, s.shown)
		source.next() // the first frame only reads the clock
		f := source.next()
		for f.Ready <= s.Length+sim.Slack && yield(f.input()) {
			f = source.next()
		}
	}
}

func (f *frame) input() experiment.Input { return experiment.Input{Now: f.Read, DT: f.DT} }

// play gives every lane each frame that is ready within the run, and then calls visit.
func (t *trial) play(ctx context.Context, visit func() error) error {
	t.frame = t.source.next()
	t.firstRead = t.frame.Read
	for ; t.frame.Ready <= t.Length+sim.Slack; t.frame, t.number = t.source.next(), t.number+1 {
		if err := experiment.Yield(ctx); err != nil {
			return err
		}
		for i := range t.players {
			if err := t.advance(&t.players[i]); err != nil {
				return err
			}
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) advance(p *player) error {
	f := &t.frame
	p.steps = 0
	// The first frame only reads the clock.
	if t.number > 0 && f.Wake < p.blownUp {
		switch turn, err := p.driver.Spend(f.input(), &p.clock); {
		case t.drawn && errors.Is(err, script.ErrRunaway):
			p.blownUp = f.Wake
		case err != nil:
			return err
		default:
			p.moment, p.steps = turn.Drawn, turn.Steps
		}
	}
	moved := p.moment - p.lastShown
	p.err = moved - f.interval
	if f.seen() {
		p.lastShown = p.moment
	}
	if t.counts(f) {
		p.tally.add(f, p.sample, moved, t.firstRead)
	}
	return nil
}
