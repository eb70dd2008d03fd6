//go:build js

package element

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"image"
	"io"
	"strings"
	"syscall/js"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/trace"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A blob reads a file of the browser's. The page goes on while it waits.
type blob struct {
	file js.Value
	// progress, if set, is told what share has been read.
	progress js.Value
}

func (b blob) reader() io.Reader {
	return bufio.NewReaderSize(io.NewSectionReader(b, 0, int64(b.file.Get("size").Float())), 1<<17)
}

func (b blob) ReadAt(into []byte, offset int64) (int, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer settle.Release()
	b.file.Call("slice", offset, offset+int64(len(into))).Call("arrayBuffer").Call("then", settle, settle)
	result := <-settled
	if result.InstanceOf(js.Global().Get("Error")) {
		return 0, errors.New("the file has changed or gone since it was opened: open it again")
	}
	if b.progress.Truthy() {
		b.progress.Invoke(float64(offset+int64(len(into))) / b.file.Get("size").Float())
	}
	return js.CopyBytesToGo(into, js.Global().Get("Uint8Array").New(result)), nil
}

// openScript keeps a copy, since a browser will not read a file that has been saved since it was picked.
func (e *element) openScript(promise, file js.Value) {
	e.request(promise, func() (player.Event, error) {
		name := file.Get("name").String()
		text, err := io.ReadAll(io.LimitReader(blob{file: file}.reader(), files.MostOfAScript))
		e.loader.Files.AddScript(name, string(text))
		return e.page.Opening(name), err
	})
}

// A logReport is what the view shows of one log.
type logReport struct {
	Error    string       `json:"error"`
	Verdict  string       `json:"verdict"`
	Answer   string       `json:"answer"`
	Warnings []string     `json:"warnings"`
	Findings []logFinding `json:"findings"`
	Notes    []string     `json:"notes"`
	Figures  string       `json:"figures"`
	// Choices holds what could be chosen for process and for column.
	Choices map[string][]string `json:"choices"`
}

type logFinding struct {
	Text  string           `json:"text"`
	Play  diagnosis.Play   `json:"play"`
	Cures []diagnosis.Cure `json:"cures"`
}

var refreshSetting = scenes.Setting{Name: "refresh", Unit: "Hz", Min: trace.SlowestRefresh, Max: trace.FastestRefresh}

// diagnose answers with what dtlab trace says of some logs. Each has a file, a name and options.
func (e *element) diagnose(promise, logs, progress js.Value) {
	var answers []logReport
	var reports []*logreport.Report
	for i := range logs.Length() {
		log := logs.Index(i)
		name, file := log.Get("name").String(), log.Get("file")
		var options map[string]string
		_ = json.Unmarshal([]byte(js.Global().Get("JSON").Call("stringify", log.Get("options")).String()), &options) // the view has made them
		e.loader.Files.AddReader(name, blob{file, progress}.reader)
		told, report := e.diagnoseOne(name, options)
		e.loader.Files.AddReader(name, blob{file: file}.reader)
		if answers = append(answers, told); report != nil {
			reports = append(reports, report)
		}
	}
	e.reports = reports
	answer(promise, map[string]any{"logs": answers, "table": logreport.SideBySide(reports)}, nil)
}

func (e *element) diagnoseOne(name string, options map[string]string) (logReport, *logreport.Report) {
	var refresh scenes.Value
	log, err := e.loader.Files.ReadLog(context.Background(), name, files.LogOptions(options))
	if typed := options["refresh"]; err == nil && typed != "" {
		refresh, err = refreshSetting.Parse(typed)
	}
	if err != nil {
		told := logReport{Error: forPage(err.Error()), Choices: map[string][]string{}}
		refusal, _ := errors.AsType[trace.ColumnError](err)
		for _, candidate := range refusal.Candidates {
			told.Choices["column"] = append(told.Choices["column"], candidate.Column)
		}
		return told, nil
	}
	report := logreport.New(log, diagnosis.Options{Refresh: refresh.Number})
	var figures strings.Builder
	_ = report.WriteText(&figures) // a Builder takes everything
	told := logReport{Verdict: string(report.Verdict), Answer: forPage(report.Answer), Figures: figures.String()}
	told.Choices = map[string][]string{"process": log.Processes, "column": log.Columns}
	for _, warning := range log.Warnings {
		told.Warnings = append(told.Warnings, forPage(warning))
	}
	for _, note := range report.Notes {
		if note != report.Answer {
			told.Notes = append(told.Notes, forPage(note))
		}
	}
	for _, f := range report.Findings {
		told.Findings = append(told.Findings, logFinding{forPage(f.Text), f.Play, f.Cures})
	}
	return told, report
}

// playLog plays a log as a finding or a cure says to or, with no scene named, in the scene on show.
func (e *element) playLog(promise js.Value, playJSON string) {
	e.request(promise, func() (player.Event, error) {
		var play struct {
			Log, Scene string
			Changes    []scenes.Change
		}
		if err := json.Unmarshal([]byte(playJSON), &play); err != nil {
			return nil, err
		}
		scene, err := scenes.Find(play.Scene)
		if play.Scene == "" {
			return e.page.Opening(play.Log, play.Changes...), nil
		} else if err != nil {
			return nil, err
		}
		log := scenes.Change{Name: scene.Defaults().NameOf(scenes.LogRole), Text: play.Log}
		return player.Load{Scene: scene, Changes: append(play.Changes, log)}, e.player.Apply(player.Pause(false))
	})
}

// drawChart draws the latest reports on a canvas.
func (e *element) drawChart(canvas js.Value) {
	ratio := js.Global().Get("devicePixelRatio").Float()
	size := image.Pt(int(ratio*canvas.Get("clientWidth").Float()), int(ratio*canvas.Get("clientHeight").Float()))
	if len(e.reports) == 0 || size.X*size.Y == 0 || e.graphics().open() != nil {
		return
	}
	logreport.Draw(frame.Begin(gfx.Target{Width: size.X, Height: size.Y, Scale: gfx.Scale(size.X, size.Y, ratio), Theme: e.player.Theme()}), e.reports)
	_ = e.graphics().draw(&frame, size, canvas) // the scene's next picture meets any error again
}
