package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/shell"
	"dtlab/cmd/internal/trace"
	"dtlab/scenes"
)

func traceCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "trace FILE...", Short: "Say why a logged game stutters, or compare several logs"}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("name a log, as in dtlab trace game.csv")
		}
		return nil
	}
	formatFlag, logFlags, chart := formatFlag(cmd, "table", "json"), addLogFlags(cmd), addChartFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		var r reader
		format, request := r.value(formatFlag).Text, logFlags.read(&r)
		chart.read(&r, paths)
		if r.err != nil {
			return r.err
		}
		if err := chart.checkOutput(paths); err != nil {
			return err
		}
		// A log is a few large arrays with no pointers, so collecting often costs little, and saves a third of the memory.
		defer debug.SetGCPercent(debug.SetGCPercent(20))
		var reports []*logreport.Report
		for _, path := range paths {
			log, err := request.open(cmd, path)
			if err != nil {
				return err
			}
			log.Name = logreport.NameAmong(path, paths)
			if format != "json" {
				warnOfLog(cmd, log, len(paths) > 1)
			}
			reports = append(reports, logreport.New(log, request.diagnosisOptions(path)))
		}
		if err := printReports(cmd, format, reports); err != nil {
			return err
		}
		return chart.write(reports)
	}
	return cmd
}

func warnOfLog(cmd *cobra.Command, log *trace.Log, named bool) {
	for _, warning := range log.Warnings {
		if named {
			warning = log.Name + ": " + warning
		}
		warn(cmd, warning)
	}
}

func printReports(cmd *cobra.Command, format string, reports []*logreport.Report) error {
	out := cmd.OutOrStdout()
	switch {
	case format == "json" && len(reports) == 1:
		return printJSON(out, reports[0])
	case format == "json":
		return printJSON(out, reports)
	case len(reports) == 1:
		return reports[0].WriteText(out)
	}
	return printTable(out, logreport.SideBySide(reports))
}

// logFlags say what to read from each log.
type logFlags struct {
	overrides         []*flag
	from, to, refresh *flag
}

func addLogFlags(cmd *cobra.Command) *logFlags {
	const longestLog = 1e7 // s
	f := &logFlags{
		from: addFlag(cmd, scenes.Setting{Name: "from", Kind: scenes.Duration, Max: longestLog,
			Help: "where in each log to start, or worst for a second before its longest frame"}),
		to: addFlag(cmd, scenes.Setting{Name: "to", Kind: scenes.Duration, Max: longestLog, Help: "where in each log to stop"}),
		refresh: addFlag(cmd, scenes.Setting{
			Name: "refresh", Unit: "Hz", Min: trace.SlowestRefresh, Max: trace.FastestRefresh, Help: "the screen's rate, for a log that does not show it",
		}),
	}
	for _, setting := range scenes.All()[0].Settings {
		if setting.Role == scenes.LogOptionRole {
			f.overrides = append(f.overrides, addFlag(cmd, setting))
		}
	}
	return f
}

// A logRequest is what the logFlags ask for.
type logRequest struct {
	overrides map[string]string
	// words repeat the overrides, for a command line.
	words             []string
	from, to, refresh float64
	fromWorst, part   bool
}

func (f *logFlags) read(r *reader) logRequest {
	request := logRequest{overrides: map[string]string{}, to: math.Inf(1), refresh: r.number(f.refresh), part: f.from.given || f.to.given}
	for _, override := range f.overrides {
		if name, text := override.setting.Name, r.value(override).Text; text != override.setting.Default {
			request.overrides[name] = text
			request.words = append(request.words, shell.Quote("--"+name+"="+text))
		}
	}
	request.fromWorst = strings.EqualFold(strings.TrimSpace(f.from.typed), "worst")
	if !request.fromWorst {
		request.from = r.number(f.from)
	}
	if f.to.given {
		request.to = r.number(f.to)
	}
	if request.to <= request.from {
		r.check(fmt.Errorf("--to %s must be later than --from %s", f.to, cmp.Or(f.from.typed, "0")))
	}
	return request
}

func (q logRequest) open(cmd *cobra.Command, path string) (*trace.Log, error) {
	log, err := trace.Open(cmd.Context(), path, files.LogOptions(q.overrides))
	if err != nil || !q.part {
		return log, err
	}
	from := q.from
	if q.fromWorst {
		from = log.BeforeLongest()
	}
	log, err = log.Stretch(from, q.to)
	return log, wrong(err)
}

func (q logRequest) diagnosisOptions(path string) diagnosis.Options {
	return diagnosis.Options{Refresh: q.refresh, Part: q.part, LogFlags: append([]string{shell.Quote("--trace=" + path)}, q.words...)}
}
