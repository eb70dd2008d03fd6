package pacing

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

const mostFramesDrawn = 400_000

// parts are all that can be hidden but the lanes.
var parts = []string{"title", "caption", "labels", "numbers", "trails", "eye", "plots", "timeline"}

// loggedLane is the part that shows a log as it was, above its simulation.
const loggedLane = "logged"

// A run is a whole trial, kept to be drawn. It is a [scene.Run].
type run struct {
	*setup
	frames []frame
	// shown lists the frames that reach the screen.
	shown   []int
	records []record // by lane
	facts   facts
	story   story
	// pace is that of the run's screen, and without that of the screen that the story compares it with.
	pace, without pace
	// logged is the log as it was, if this run simulates it.
	logged *run
	source scene.Source
	board  flat.Board // kept here so that Draw allocates nothing
}

// A record is one lane's run.
type record struct {
	samples []sample // by frame
	tally   tally
	blownUp float64
	reach   reach
}

func compute(ctx context.Context, v setting.Values, progress func(float64)) (scene.Run, error) {
	r, err := keepRun(ctx, v, 0, progress)
	if err != nil {
		return nil, err
	}
	r.story = r.findStory()
	if r.simulated {
		if v, err = asLogged(v); err != nil {
			return nil, err
		}
		if r.logged, err = keepRun(ctx, v, r.Length(), func(float64) {}); err != nil {
			return nil, err
		}
		lane := &r.logged.lanes[0]
		lane.Name, lane.Label, lane.Words.Brief = loggedLane, "as logged", r.logged.screenWords()
	}
	return r, nil
}

// screenWords says in brief what screen a log was on.
func (s *setup) screenWords() string {
	switch {
	case s.period() == 0:
		return "no fixed refresh"
	case s.assumed():
		return gfx.Format("assuming %g Hz", rounded(1/s.period(), 1))
	}
	return gfx.Format("on %g Hz", rounded(1/s.period(), 1))
}

func keepRun(ctx context.Context, v setting.Values, duration float64, progress func(float64)) (*run, error) {
	s, err := newSetup(v, duration)
	if err != nil {
		return nil, err
	}
	if s.Length > experiment.LongestDrawn || s.FrameCount > mostFramesDrawn {
		return nil, scene.LimitError(fmt.Sprintf(
			"a run of %.0f s is too long to draw: the limit is %d s, and %d frames", s.Length, experiment.LongestDrawn, mostFramesDrawn))
	}
	if err := s.CheckDrawnRuns(1); err != nil {
		return nil, err
	}
	t, err := s.start(ctx, 0)
	if err != nil {
		return nil, err
	}
	r := &run{setup: s, records: make([]record, len(s.lanes)), source: s.source(v)}
	t.drawn = true
	err = t.play(ctx, func() error {
		r.keep(t)
		progress(t.frame.Ready / s.Length)
		return nil
	})
	if err != nil {
		return nil, err
	}
	r.facts = r.findFacts()
	for i := range r.records {
		record := &r.records[i]
		record.tally, record.blownUp, record.reach = t.players[i].tally, t.players[i].blownUp, r.reachOf(record.samples)
	}
	return r, nil
}

func (r *run) keep(t *trial) {
	if t.frame.seen() {
		r.shown = append(r.shown, len(r.frames))
	}
	r.frames = append(r.frames, t.frame)
	for i := range r.records {
		r.records[i].samples = append(r.records[i].samples, t.players[i].sample)
	}
}

// source adds the notes to what is said of a log.
func (s *setup) source(v setting.Values) scene.Source {
	source := experiment.Source(v)
	if s.notes == nil {
		return source
	}
	notes := strings.Join(s.notes, "; ")
	notes = strings.ToUpper(notes[:1]) + notes[1:] + "."
	if source.Name == "" {
		return scene.Source{Name: notes}
	}
	return scene.Source{Name: source.Name, Warning: strings.TrimSpace(notes + " " + source.Warning)}
}

// showing returns the nth frame to reach the screen.
func (r *run) showing(n int) *frame { return &r.frames[r.shown[n]] }

// shownBy returns how many frames have reached the screen by a time.
func (r *run) shownBy(time float64) int {
	return sort.Search(len(r.shown), func(n int) bool { return r.showing(n).Shown > time+sim.Slack })
}

// Length implements [scene.Run].
func (r *run) Length() float64 { return r.Plan.Length }

// Highlight implements [scene.Run]. The balls are then most of the way across.
func (r *run) Highlight() float64 {
	if r.WorstEnd > 0 {
		return r.Plan.Highlight(0)
	}
	return 4.96 * crossingTime
}

// FrameAt implements [scene.Run].
func (r *run) FrameAt(time float64) (shown, next float64) {
	n, next := r.shownBy(time), r.Plan.Length
	if n > 0 {
		shown = r.showing(n - 1).Shown
	}
	if n < len(r.shown) {
		next = r.showing(n).Shown
	}
	return shown, next
}

// NextHitch implements [scene.Run].
func (r *run) NextHitch(time float64) (float64, bool) {
	for _, hitch := range r.facts.hitches {
		if hitch.At > time {
			return hitch.At, true
		}
	}
	return 0, false
}

// Cameras implements [scene.Run].
func (*run) Cameras() scene.Cameras { return flat.Cameras }

// Parts implements [scene.Run].
func (r *run) Parts() []string {
	all := append(slices.Clone(parts), "panels")
	for _, lane := range r.lanes {
		all = append(all, lane.Name)
	}
	if r.logged != nil {
		all = append(all, loggedLane)
	}
	return all
}

func (r *run) pictureAt(view *scene.View) picture {
	// The first frame stands in for the empty screen before it, or each loop of the run would blink.
	return picture{run: r, view: view, now: min(max(1, r.shownBy(view.Time)), len(r.shown))}
}

// Draw implements [scene.Run].
func (r *run) Draw(c *gfx.Canvas, view *scene.View) {
	p := r.pictureAt(view)
	for i, lane := range r.lanes {
		if view.Shows(lane.Name) {
			p.visible[p.count] = i
			p.count++
		}
	}
	area := view.Area
	scene.Header(c, view, &area, p.words(c))
	if r.board.Open(c, view, area) {
		p.paint(&r.board)
	}
}
