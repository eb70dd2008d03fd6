package experiment

import (
	"context"
	"math"

	"dtlab/sim"
)

// A Model is a world that loops can be compared on.
type Model struct {
	// Length is how long a run lasts, in seconds, unless more or less is asked for.
	Length float64
	// LengthOn, if set, takes the place of Length, where that depends on the frames.
	LengthOn func(context.Context, sim.StreamOptions) (float64, error)
	// Start returns a loop's world at time 0.
	Start func(*Loop) World
	// StartScript, if set, returns a world that a script can move by itself. It calls afterStep after each step.
	StartScript func(loop *Loop, afterStep func(dt float64)) (ScriptedWorld, error)
	// Quantities is one more than the last [Quantity] that the world's Read fills in.
	Quantities Quantity
	// StepCost is how many steps of a single body one step is worth, for the limit on steps.
	StepCost float64
	// BlownUp, if set, reports whether a loop has gone so wrong that it stops.
	BlownUp func(Sample) bool
	Metrics []Metric
	// Columns are each loop's in a CSV file, before its lag and steps. Exact are those that the loops share.
	Columns []Column
	Exact   []ExactColumn
}

// A World is what a loop steps.
type World interface {
	sim.World
	// Read fills in [Error] and the world's own quantities. What is drawn lies the
	// fraction blend of the way from the state before the latest step to the one after it.
	// A blend over 1 extrapolates.
	Read(into Sample, blend float64)
}

// A LargeWorld is slow to step, and has more state than a [Sample] holds. Its Step only notes dt.
type LargeWorld interface {
	World
	// EndFrame takes the frame's steps, while the other loops take theirs. It may give up once ctx
	// has ended. If the run is to be drawn, the world itself keeps what the frame shows.
	EndFrame(ctx context.Context, blend float64, keep bool) error
}

// A ScriptedWorld is a world with a loop of its own.
type ScriptedWorld interface {
	// Frame spends a frame, and returns the lag so far.
	Frame(dt float64) (lag float64, err error)
	// Read is like that of a [World].
	Read(into Sample)
}

// A Quantity is an index into a [Sample].
type Quantity int

// The quantities of every loop. A model numbers its own from Own on.
const (
	Lag        Quantity = iota // the time thrown away so far
	Steps                      // of the latest frame
	StepLength                 // of the longest of them
	StepTime                   // of all of them
	Error                      // how far the world is from what it should be, which is the first plot
	Own
)

// A Sample is a loop and its world at the end of a frame.
type Sample []float64

// A Metric is a result of a loop's run.
type Metric struct {
	Name, Unit string
	// Of gives a value at the end of each frame.
	Of func(s Sample, time float64) float64
	// Peak makes the result the largest of those values. Otherwise it is the last.
	Peak bool
	// Best is the ideal result. The worst of several runs is the furthest from it.
	Best    float64
	yesOrNo bool
}

// Final returns the metric that is a quantity's last value.
func Final(name, unit string, q Quantity) Metric {
	return Metric{Name: name, Unit: unit, Of: func(s Sample, _ float64) float64 { return s[q] }}
}

// The metrics that worlds share. The last two are for one whose Error is that of its energy.
var (
	LagMetric        = Final("lag", "s", Lag)
	FinalEnergyError = Final("final_energy_error", "%", Error)
	PeakEnergyError  = Metric{Name: "peak_energy_error", Unit: "%", Peak: true, Of: func(s Sample, _ float64) float64 { return math.Abs(s[Error]) }}
)

// BlowUpError is the energy error, in percent, past which a world that can blow up has done so.
const BlowUpError = 1e6

// EnergyBlownUp is a [Model.BlownUp].
func EnergyBlownUp(s Sample) bool { return math.Abs(s[Error]) > BlowUpError }

// Whether returns the metric that is 1 if something holds at the end, and otherwise 0.
func Whether(name string, holds func(Sample) bool) Metric {
	return Metric{Name: name, yesOrNo: true, Of: func(s Sample, _ float64) float64 {
		if holds(s) {
			return 1
		}
		return 0
	}}
}

// A Column is a quantity's name in a CSV file.
type Column struct {
	Name     string
	Quantity Quantity
}

// An ExactColumn is a column of the exact solution.
type ExactColumn struct {
	Name string
	At   func(time float64) float64
}
