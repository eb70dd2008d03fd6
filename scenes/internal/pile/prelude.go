package pile

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/scenes/internal/setting"
)

var rehearsalSetting = setting.Setting{
	Name: "rehearsal", Kind: setting.Switch, Default: "off", Main: true,
	Help: "first shows the rehearsal: plain balls fall, are painted where they lie, and go back",
}

// When each part of the rehearsal's showing ends, in seconds.
const poured, painted, admired, rewound = 3.0, 4.0, 5.5, 6.5

func (s *stage) prelude() comparison.Prelude {
	captions := []comparison.Caption{
		{Text: "First each loop rehearses the pour, on steady frames."},
		{Time: poured, Text: "The balls are painted where they lie, and go back."},
	}
	switch {
	case s.run.Values.On(rehearsalSetting.Name):
		return comparison.Prelude{Length: rewound, Captions: captions, Previewed: poured}
	case s.run.Preview:
		return comparison.Prelude{Length: poured, Captions: captions}
	}
	return comparison.Prelude{}
}

// ballsOf returns where a pile's balls are now, and how far from the left of the bin their paint has come, in metres.
func (s *stage) ballsOf(p *pile) (balls snapshot, paintedTo float64) {
	const allPainted = solver.Width + paintEdge
	if s.run.Preview {
		return *p.world.rehearsed.Load(), 0
	}
	time, kept := s.run.PreludeTime, p.world.rehearsal.snapshots
	if len(kept) == 0 || time >= rewound {
		return p.world.shown(s.picture.Now), allPainted
	}
	share := min(1, time/poured) * (1 - gfx.Ramp(time, admired, rewound))
	return kept[int(share*float64(len(kept)-1))], allPainted * gfx.Ramp(time, poured, painted)
}

// paintEdge is the width over which paint that sweeps across a pile thins out.
const paintEdge = 0.8

var unpainted = gfx.Color{R: 150, G: 156, B: 170, A: 255}
