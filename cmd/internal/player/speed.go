package player

import "math"

// A pace is the playhead's speed, which may be on its way evenly to another.
// Its times are seconds of play, so a pause holds a ramp too.
type pace struct {
	speed float64
	// It reaches the target after rampLeft seconds.
	target, rampLeft float64
}

// after returns the pace some seconds later.
func (p pace) after(seconds float64) pace {
	if seconds >= p.rampLeft || p.rampLeft == 0 {
		return pace{speed: p.target, target: p.target}
	}
	return pace{p.speed + (p.target-p.speed)*seconds/p.rampLeft, p.target, p.rampLeft - seconds}
}

// distance returns how far the playhead goes in some seconds.
func (p pace) distance(seconds float64) float64 {
	ramp := min(max(0, seconds), p.rampLeft)
	return ramp*(p.speed+p.after(ramp).speed)/2 + (seconds-ramp)*p.target
}

// secondsFor is the inverse of distance.
func (p pace) secondsFor(distance float64) float64 {
	inRamp := p.distance(p.rampLeft)
	if distance >= inRamp || p.rampLeft == 0 {
		return p.rampLeft + (distance-inRamp)/p.target
	}
	acceleration := (p.target - p.speed) / p.rampLeft
	return 2 * distance / (p.speed + math.Sqrt(p.speed*p.speed+2*acceleration*distance))
}

// played returns the seconds of play since the playhead's latest jump.
func (p *Player) played() float64 {
	if p.paused || p.Empty() {
		return 0
	}
	return p.clock - p.anchor.clock
}

// Speed returns the scene's seconds for each of the display's.
func (p *Player) Speed() float64 { return p.pace.after(p.played()).speed }

// SecondsToPlay returns how long the playhead will take over that many of the scene's seconds, once it runs.
func (p *Player) SecondsToPlay(distance float64) float64 {
	return p.pace.after(p.played()).secondsFor(distance)
}

// Speed sets the scene's seconds for each of the display's.
type Speed float64

func (e Speed) apply(p *Player) error { return Ramp{To: e}.apply(p) }

// Ramp changes the speed evenly, over that many seconds of play.
type Ramp struct {
	To   Speed
	Over float64
}

func (e Ramp) apply(p *Player) error {
	p.jump(p.Time())
	p.pace = pace{p.pace.speed, float64(e.To), e.Over}.after(0)
	return nil
}
