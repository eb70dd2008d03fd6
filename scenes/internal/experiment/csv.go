package experiment

import (
	"context"
	"math"
	"slices"
	"strconv"

	"dtlab/scenes/internal/scene"
)

// Rows hands over a header, and then a row for each frame. It returns a report of warnings only.
func (e *Experiment) Rows(ctx context.Context, emit func([]string) error) (scene.Report, error) {
	if err := e.CheckOneRun(); err != nil {
		return scene.Report{}, err
	}
	t, err := e.start(ctx, 0)
	if err != nil {
		return scene.Report{}, err
	}
	columns := slices.Concat(e.Model.Columns, []Column{{"lag", Lag}, {"steps", Steps}})
	row := []string{"frame", "time", "dt"}
	for _, column := range e.Model.Exact {
		row = append(row, column.Name)
	}
	for _, loop := range e.Loops {
		for _, column := range columns {
			row = append(row, loop.Name+"_"+column.Name)
		}
	}
	if err := emit(row); err != nil {
		return scene.Report{}, err
	}

	number := 0.0
	return scene.Report{Warnings: e.Warnings}, t.play(ctx, func() error {
		number++
		row = append(row[:0], Cell(number), Cell(t.frame.End), Cell(t.frame.DT))
		for _, column := range e.Model.Exact {
			row = append(row, Cell(column.At(t.frame.End)))
		}
		for _, r := range t.runners {
			for _, column := range columns {
				row = append(row, Cell(r.sample[column.Quantity]))
			}
		}
		return emit(row)
	})
}

// CheckOneRun refuses rows for several runs.
func (p *Plan) CheckOneRun() error {
	if p.Runs > 1 {
		return scene.LimitError("a row for each frame shows one run: leave out --runs and pick one with --seed, or use --format json")
	}
	return nil
}

// Cell writes a number so that it reads back exactly.
func Cell(x float64) string {
	format := byte('g')
	if x == math.Trunc(x) { // so that a millionth frame is not 1e+06
		format = 'f'
	}
	return strconv.FormatFloat(x+0, format, -1, 64)
}
