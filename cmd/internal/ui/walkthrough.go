package ui

import (
	"math"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
	"dtlab/sim"
)

// A walkthrough explains one hitch: it flies in, plays the x-ray slowly, and comes back.
// It only sends the player events, so a take records it like anything else.
type walkthrough struct {
	scene      *scenes.Scene
	start, end float64 // of the hitch
	phase      phase
	// These are what the user had.
	speed   player.Speed
	pause   player.Pause
	camera  []player.Event
	hadXRay bool
}

type phase int

const (
	waiting phase = iota // for the run with the x-ray
	approaching
	opening
	leaving
)

// In seconds: of the scene before and after the hitch, and of the display for each part.
const (
	runUp, runOut                       = 0.3, 0.75
	approachTime, openTime, leavingTime = 1.4, 10, 2.2
)

func (p *Page) explainHitch() {
	pl := p.player
	if p.walkthrough != nil {
		p.endWalkthrough()
		return
	}
	p.walkthrough = &walkthrough{
		scene: pl.Scene(), hadXRay: pl.XRayIsOn(), speed: player.Speed(pl.Speed()), pause: player.Pause(pl.Paused()),
		camera: []player.Event{player.Move{To: pl.Shot(), Over: approachTime}, player.Follow{Loop: pl.Followed(), Over: approachTime}},
	}
	p.ClosePanel() // the explanation needs the whole picture
	changes := pl.XRay(true)
	if values := pl.Values(); values.Trace() != nil { // its worst frame may lie far beyond the run
		changes = append(changes, scenes.Change{Name: values.NameOf(scenes.LogStartRole), Text: "worst"})
	}
	p.send(changes)
	p.updateWalkthrough()
}

// approach picks the hitch, once the run with the x-ray is there, and starts the flight to it.
func (p *Page) approach(w *walkthrough) {
	pl, found := p.player, false
	if run, ok := pl.Run().(interface{ HitchToExplain(float64) (float64, bool) }); ok {
		w.start, found = run.HitchToExplain(pl.Time())
	}
	if !found {
		p.endWalkthrough()
		p.Notify("This run has no hitch. H adds one.")
		return
	}
	_, w.end = pl.Run().FrameAt(w.start)
	w.phase = approaching
	closeUp := player.ShotAt(pl.Run().(scenes.Comparison).CloseUp(w.start))
	if pl.Look().Focus { // its own camera is close already
		closeUp = player.Home
	}
	p.send(player.Seek(w.start-runUp), speedOf(runUp, approachTime), player.Pause(false))
	p.send(player.Move{To: closeUp, Over: approachTime}, player.Follow{Over: approachTime})
}

// speedOf returns the speed at which a stretch of the scene takes that long to watch.
func speedOf(stretch, watching float64) player.Speed {
	return player.Speed(max(player.SpeedSetting.Min, min(player.SpeedSetting.Max, math.Round(1e4*stretch/watching)/1e4)))
}

func (p *Page) updateWalkthrough() {
	w, pl := p.walkthrough, p.player
	if _, _, computing := pl.Progress(); w == nil || computing {
		return
	}
	if pl.Scene() != w.scene || pl.Look().Card {
		p.walkthrough = nil
		p.send(w.speed) // the rest went with the scene
		return
	}
	switch time := pl.Time(); {
	case w.phase == waiting && pl.XRayIsOn():
		p.approach(w)
	case !pl.XRayIsOn() || time < w.start-runUp-sim.Slack || time > w.end+runOut:
		p.endWalkthrough()
	case w.phase == approaching && time >= w.start:
		w.phase = opening
		p.send(player.Seek(w.start), speedOf(w.end-w.start, openTime))
	case w.phase == opening && time >= w.end:
		w.phase = leaving
		p.send(speedOf(runOut, leavingTime))
		p.send(w.camera...)
	case w.phase == leaving && time < w.end: // the loop has come round
		p.endWalkthrough()
	}
}

func (p *Page) endWalkthrough() {
	w := p.walkthrough
	if w == nil {
		return
	}
	p.walkthrough = nil
	p.send(w.speed, w.pause)
	if w.phase == approaching || w.phase == opening {
		p.send(w.camera...)
	}
	if !w.hadXRay && p.player.XRayIsOn() {
		p.send(p.player.XRay(false))
	}
}
