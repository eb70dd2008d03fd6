package talk

import (
	"bytes"
	"fmt"
	"strings"

	"dtlab/cmd/dtlab/internal/assets"
	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/trace"
	"dtlab/gfx"
	"dtlab/scenes"
)

// logKeys are those of a log that is given as a table. All but the first are flags of dtlab trace.
var logKeys = []string{"file", "process", "column", "unit"}

// A namedLog is one item of logs, by key.
type namedLog struct {
	line int
	keys map[string]string
}

func readLogs(r *reader, n *tomlfile.Node, c *cue) {
	if r.slide.scene != nil && !r.take {
		r.Fail(n.Line, "logs makes a slide of its own, with no scene: to replay a log in a scene, write settings = { trace = FILE }")
		return
	}
	var logs []namedLog
	var paths []string
	for _, item := range n.Items() {
		log := r.namedLog(item)
		logs, paths = append(logs, log), append(paths, assets.Path("", log.keys["file"]))
	}
	if len(logs) > logreport.MostCharted {
		r.Fail(n.Line, "a chart holds up to %d logs, not %d", logreport.MostCharted, len(logs))
		return
	}
	disk, chart := r.assetsAt(n.Line), &player.Chart{}
	var reports []*logreport.Report
	var sources []string
	for i, named := range logs {
		log, err := r.openLog(disk, named)
		if !r.Check(named.line, err) {
			continue
		}
		log.Name = logreport.NameAmong(paths[i], paths)
		for _, warning := range log.Warnings {
			r.Warn(named.line, "%s: %s", log.Name, warning)
		}
		reports, chart.Names = append(reports, logreport.New(log, diagnosis.Options{})), append(chart.Names, log.Name)
		sources = append(sources, named.source())
	}
	chart.Source, chart.Files = "["+strings.Join(sources, ", ")+"]", disk.Files
	chart.Draw = func(c *gfx.Canvas, area gfx.Rect) { logreport.DrawIn(c, area, reports) }
	if reports == nil {
		chart = nil
	}
	c.add(n, player.Logs{Chart: chart})
}

func (r *reader) namedLog(n *tomlfile.Node) namedLog {
	if n.Shape != tomlfile.Table {
		return namedLog{n.Line, map[string]string{"file": r.Words(n)}}
	}
	log := namedLog{n.Line, map[string]string{}}
	for key, value := range r.Fields(n, logKeys, func(string) string { return "" }) {
		log.keys[key] = r.Words(value)
	}
	return log
}

func (r *reader) openLog(disk *assets.Reader, log namedLog) (*trace.Log, error) {
	name := log.keys["file"]
	if name == "" {
		return nil, fmt.Errorf(`logs takes files, as in ["a.csv", { file = "b.csv", process = "game.exe" }]`)
	}
	// It is kept as it is, since two slides may read one file in different ways.
	data, err := assets.Read(disk, name, func(data []byte) (rawLog, error) { return data, nil })
	if err != nil {
		return nil, fmt.Errorf("cannot read the log %q: %w", name, err)
	}
	return trace.Read(r.loader.Context(), name, bytes.NewReader(data), files.LogOptions(log.keys))
}

type rawLog []byte

func (log namedLog) source() string {
	var given []scenes.Change
	for _, key := range logKeys {
		if log.keys[key] != "" {
			given = append(given, scenes.Change{Name: key, Text: log.keys[key]})
		}
	}
	return inlineTable(given)
}

func writeLogs(e player.Logs) string {
	if e.Chart == nil {
		return "[]"
	}
	return e.Chart.Source
}
