package ui

import (
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
	"dtlab/sim"
	"math"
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
	// The hitch under way, if there is one, counts as the next.
	shown, _ := pl.Run().FrameAt(pl.Time())
	start, found := pl.Run().NextHitch(shown - 1000*sim.Slack)
	if !found {
		start, found = pl.Run().NextHitch(-1)
	}
	if !found {
		p.Notify("This run has no hitch. H adds one.")
		return
	}
	_, end := pl.Run().FrameAt(start)
	p.walkthrough = &walkthrough{
		scene: pl.Scene(), start: start, end: end, hadXRay: pl.XRayIsOn(),
		speed: player.Speed(pl.Speed()), pause: player.Pause(pl.Paused()),
		camera: []player.Event{player.Move{To: pl.Shot(), Over: approachTime}, player.Follow{Loop: pl.Followed(), Over: approachTime}},
	}
	p.send(pl.XRay(true), player.Seek(start-runUp), speedOf(runUp, approachTime), player.Pause(false))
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
	case !pl.XRayIsOn() || time < w.start-runUp-sim.Slack || time > w.end+runOut:
		p.endWalkthrough()
	case w.phase == waiting:
		w.phase = approaching
		closeUp := pl.Run().(scenes.Comparison).CloseUp(w.start)
		p.send(player.Move{To: player.ShotAt(closeUp), Over: approachTime}, player.Follow{Over: approachTime})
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
	if w.phase != leaving {
		p.send(w.camera...)
	}
	if !w.hadXRay && p.player.XRayIsOn() {
		p.send(p.player.XRay(false))
	}
}
