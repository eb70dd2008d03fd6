package pacing

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// brings reports whether a part that the focus layout leaves out is on show.
func (p *picture) brings(part string) bool {
	return p.view.Shows(part) && (!p.view.Focus || p.view.Shows("panels") || slices.Contains(p.view.Shown, part))
}

// showsLag reports whether the lanes are of a key press, since their motion would all look alike.
func (p *picture) showsLag() bool {
	return p.view.Focus && (p.story == queueLags || p.story == cutsLag)
}

// paintFocusLane gives a lane a name, a verdict and one figure, over a large ball and its image in the eye.
func (p *picture) paintFocusLane(panel *flat.Panel, lane int) {
	tally := &p.records[lane].tally
	var figure flat.Figure
	switch {
	case tally.err.count == 0:
	case p.showsLag():
		figure = flat.Figure{Name: "input lag", Value: scene.Span(panel.Canvas, tally.inputLag())}
	default:
		figure = flat.Figure{Name: "animation error", Value: milliseconds(panel.Canvas, tally.err.value())}
	}
	panel.Heading(p.lanes[lane].Label, p.verdictOf(lane), figure)
	if p.now == 0 {
		return
	}
	if p.showsLag() {
		p.paintLag(panel, lane)
		return
	}
	var in columns
	room := panel.Room
	room.CutTop(0.03 * room.H)
	if p.view.Shows("eye") {
		in.eye = room.CutRight(min(0.38*room.W, 3.6*room.H))
		room.CutRight(scene.Gap)
	}
	if p.brings("plots") {
		in.plot = room.CutRight(0.35 * room.W)
		room.CutRight(scene.Gap)
	}
	in.track = room
	p.paintMotion(panel, lane, in)
}

// paintLag draws a lane's key press alone, on a scale that all lanes share.
func (p *picture) paintLag(panel *flat.Panel, lane int) {
	k, found := p.pressBefore(p.showing(p.now-1).Shown, []int{lane})
	if !found {
		return
	}
	var longest float64
	for _, other := range p.visible[:p.count] {
		longest = max(longest, p.records[other].tally.inputLag())
	}
	row := panel.Room.Inset(0, max(0, panel.Room.H-min(240, 0.2*panel.Room.W))/2)
	t := timeline{picture: p, panel: panel, area: row, key: row}
	keyShare := (0.45*row.H + 4) / row.W
	t.from, t.to = k.times[0]-longest*keyShare/(1-keyShare), k.times[0]+1.01*longest
	t.paintPress(&k)
}

func (p *picture) verdictOf(lane int) flat.Verdict {
	// From this share of a frame, the eye sees separate images and not a blur.
	const judder = 0.1
	record := &p.records[lane]
	switch flaw := p.flawOf(lane); {
	case p.view.Time >= record.blownUp:
		return flat.Verdict{Word: "Blown up"}
	case record.tally.err.count == 0 || p.showsLag() && p.isSmooth(lane):
		return flat.Verdict{Pending: true}
	case flaw == standsStill:
		return flat.Verdict{Word: "Never moves"}
	case flaw == drifts:
		return flat.Verdict{Word: "Drifts"}
	case p.facts.hitches != nil && record.tally.err.value() < judder*p.facts.usual:
		return flat.Verdict{Word: "Hitches"}
	case flaw == badSecond:
		return flat.Verdict{Word: "Stumbles"}
	case record.tally.err.value() >= judder*p.facts.usual:
		return flat.Verdict{Word: "Judders"}
	}
	return flat.Judge(p.isSmooth(lane), "Smooth", "Shivers")
}

// short is the story in one sentence, which holds for the whole run.
func (p *picture) short(c *gfx.Canvas, title string) string {
	switch f := &p.facts; {
	case f.seen == 0:
		return tooFew
	case p.logged != nil || p.story != noStory && p.story != missesCap:
	case p.story == missesCap:
		reason := "sleeping whole milliseconds"
		if p.screen.Limiter == sim.SkipLimiter {
			reason = "skipping whole refreshes"
		} else if p.screen.SleepTick > 0 {
			reason = "waking only on a tick"
		}
		return c.Format("%s, by %s.", title, reason)
	case f.unseen < manyUnseen && f.uneven < manyUneven && f.hitches == nil && f.stays.width() < noticeable && f.dts.width() > 10*noticeable:
		return c.Format("Frames last %s, but the game measures %.1f to %s.", milliseconds(c, f.usual), 1000*f.dts.low, milliseconds(c, f.dts.high))
	}
	return c.Format("%s.", title)
}
