package main

import (
	"cmp"
	"errors"
	"runtime"

	"dtlab/cmd/dtlab/internal/window"
	"github.com/spf13/cobra"
)

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Report what dtlab finds on this machine, and how to get what is missing",
		Args:  refuseWords,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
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
			return cmp.Or(printTable(cmd.OutOrStdout(), rows), problem)
		}),
	}
}
