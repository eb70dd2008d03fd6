package player

import (
	"fmt"
	"slices"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes"
)

// Follow has the camera keep a loop in the middle, and get there over that many seconds
// of the display's clock. An empty name, or [FollowNone], lets go.
type Follow struct {
	Loop string
	Over float64
}

// FollowNone is the name that follows nothing.
const FollowNone = "none"

func (e Follow) apply(p *Player) error {
	name, err := p.loopNamed(e.Loop)
	if err == nil && name != p.following.to {
		p.following = following{from: p.following.to, to: name, start: p.clock, over: e.Over}
	}
	return err
}

func (p *Player) loopNamed(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" || strings.EqualFold(typed, FollowNone) {
		return "", nil
	}
	run, compares := p.run.(scenes.Comparison)
	if !compares {
		return "", fmt.Errorf("%s has nothing to follow: follow is for the 3D scenes", p.scene.Name)
	}
	names, _ := run.Loops()
	name, err := p.PartNamed(typed, names)
	if err != nil {
		return "", fmt.Errorf("follow takes %s or %s, but %w", strings.Join(names, ", "), FollowNone, err)
	}
	return name, nil
}

// PartNamed returns the one of some parts that was typed. A loop also goes by what the picture calls it.
func (p *Player) PartNamed(typed string, parts []string) (string, error) {
	i, err := scenes.Pick(typed, parts)
	if err == nil {
		return parts[i], nil
	}
	if run, compares := p.run.(scenes.Comparison); compares {
		names, labels := run.Loops()
		if i, err := scenes.Pick(typed, labels); err == nil && slices.Contains(parts, names[i]) {
			return names[i], nil
		}
	}
	return "", err
}

// following is the camera's latest change of loop.
type following struct {
	from, to    string
	start, over float64
}

func (f *following) moving(clock float64) bool { return clock < f.start+f.over }

// Followed returns the loop that the camera follows, or is on its way to, or "".
func (p *Player) Followed() string { return p.following.to }

// Follow returns how far the camera is on that way.
func (p *Player) Follow() scenes.Follow {
	f := &p.following
	if !f.moving(p.clock) {
		return scenes.Follow{To: f.to, Share: 1}
	}
	return scenes.Follow{From: f.from, To: f.to, Share: gfx.Ramp(p.clock, f.start, f.start+f.over)}
}
