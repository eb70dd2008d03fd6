package main

import (
	"cmp"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/internal/measurement"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

func measureCommand() *cobra.Command {
	return forEachScene(&cobra.Command{Use: "measure", Short: "Run a scene without graphics and print its numbers"}, defineMeasure)
}

func defineMeasure(cmd *cobra.Command, scene *scenes.Scene) {
	formatFlag := formatFlag(cmd, "table", "json", "csv")
	durationFlag := durationFlag(cmd, "how long to run, by default as long as the scene needs")
	settings := addSceneFlags(cmd, scene)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var r reader
		format, duration := r.value(formatFlag).Text, r.number(durationFlag)
		values, err := settings.load(&r, player.NewLoader(cmd.Context()))
		if err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		if format == "csv" && scene.Frames != nil {
			w := csv.NewWriter(out)
			report, err := scene.Frames(cmd.Context(), values, duration, asText(w))
			w.Flush()
			warn(cmd, report.Warnings...)
			return cmp.Or(err, w.Error())
		}

		report, err := scene.Measure(cmd.Context(), values, duration)
		if err != nil {
			return err
		}
		warn(cmd, report.Warnings...)
		switch format {
		case "json":
			return printJSON(out, measurement.Of(scene, values, report))
		case "csv":
			return csv.NewWriter(out).WriteAll(resultRows(report.Results, -1))
		}
		return printTable(out, resultRows(report.Results, 6))
	}
}

// asText writes rows whose first is a header. That holds a script's name, which
// must not reach a spreadsheet as a formula.
func asText(w *csv.Writer) func([]string) error {
	header := true
	return func(row []string) error {
		for i := 0; header && i < len(row); i++ {
			if strings.ContainsAny(row[i][:1], "=+-@") {
				row[i] = "'" + row[i]
			}
		}
		header = false
		return w.Write(row)
	}
}

// resultRows returns a header and the results, with that many digits or, for -1, all.
func resultRows(results []scenes.Result, digits int) [][]string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', digits, 64) }
	rows := [][]string{{"lane", "fps", "metric", "value", "unit"}}
	shares := false
	for _, r := range results {
		row := []string{r.Lane, number(r.FPS), r.Metric, number(r.Value), r.Unit}
		if r.Spread != nil {
			rows[0] = append(rows[0][:len(row)], "p5", "p95", "worst_seed")
			row = append(row, number(r.P5), number(r.P95), strconv.FormatUint(r.WorstSeed, 10))
		}
		if r.Share != nil {
			row, shares = append(row, number(*r.Share)), true
		}
		rows = append(rows, row)
	}
	if shares {
		rows[0] = append(rows[0], "share")
	}
	return rows
}
