package balls

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

func (s *stage) Plot() comparison.Plot {
	const unit = "% of the drop"
	if s.Values.Get("energy-plot").Text == "total" {
		return comparison.Plot{Title: "Total energy", Unit: unit, Figure: "energy error", Quantity: energy, Reach: 100, Exact: s.drawStaircase, Other: setting.Change{Name: "energy-plot", Text: "error"}}
	}
	return comparison.Plot{Title: "Energy error", Unit: unit, Figure: "energy error", Quantity: experiment.Error, Other: setting.Change{Name: "energy-plot", Text: "total"}}
}

// drawStaircase draws the energy that the exact ball has left after each bounce.
func (s *stage) drawStaircase(path *gfx.Path, plot gfx.Plot) {
	t, length := 0.0, s.Length()
	for flight, flying := s.drop.FlightAt(0); flying && t < length; flight, flying = s.drop.FlightAt(t + sim.Slack) {
		level := s.drop.EnergyAfter(flight.Bounces)
		path.To(plot.At(t, level))
		// Stairs narrower than a pixel are taken several at a time.
		t = min(length, max(flight.End, t+length/plot.Area.W))
		path.To(plot.At(t, level))
	}
	if t < length {
		path.To(plot.At(t, 0))
		path.To(plot.At(length, 0))
	}
	path.End()
}
