package main

import (
	"cmp"
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/video"
	"dtlab/cmd/dtlab/internal/window"
)

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Report what dtlab finds on this machine, and how to get what is missing",
		Args:  refuseWords,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rows := [][]string{{"dtlab", versionText() + ", " + runtime.GOOS + "/" + runtime.GOARCH}, {"display", "found"}}
			if err := window.CheckDisplay(); err != nil {
				rows[1][1] = err.Error()
			}
			var problem error
			if gl, err := window.Offscreen(); err != nil {
				rows, problem = append(rows, []string{"OpenGL", err.Error()}), errors.New("nothing can be drawn on this machine; measure still works")
			} else {
				name, version := gl.Driver()
				rows = append(rows, []string{"OpenGL", version + ", through " + gl.Source}, []string{"renderer", name})
				gl.Close()
			}
			rows = append(rows, encoderRows()...)
			return cmp.Or(printTable(cmd.OutOrStdout(), rows), problem)
		},
	}
}

func encoderRows() [][]string {
	report := video.Doctor()
	rows := [][]string{{"ffmpeg", "not found"}}
	if report.Path != "" {
		rows[0][1] = cmp.Or(report.Version, "does not run") + ", at " + report.Path
	}
	for _, format := range report.Formats {
		state := "ready"
		if !format.Ready {
			state = "missing"
		}
		rows = append(rows, []string{"  " + format.Name, state + ": " + cmp.Or(format.Encoder, "needs no ffmpeg")})
	}
	if report.Warning != "" {
		rows = append(rows, []string{"warning", report.Warning})
	}
	if report.Problem != nil {
		rows = append(rows, []string{"to record", report.Problem.Error()})
	}
	return rows
}
