package balls

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

func (s *stage) Plot() comparison.Plot {
	plot := comparison.EnergyErrorPlot
	plot.Unit, plot.Other = "% of the drop", setting.Change{Name: "energy-plot", Text: "total"}
	if s.Run.Values.Get("energy-plot").Text == "total" {
		plot.Title, plot.Other.Text = "Total energy", "error"
		plot.Quantity, plot.Reach, plot.Exact = energy, 100, s.drawStaircase
	}
	return plot
}

// drawStaircase draws the energy that the exact ball has left after each bounce.
func (s *stage) drawStaircase(path *gfx.Path, plot gfx.Plot) {
	t, length := 0.0, s.Run.Length()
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
