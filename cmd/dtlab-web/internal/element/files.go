//go:build js

package element

import (
	"bufio"
	"context"
	"io"
	"strings"
	"syscall/js"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/shell"
	"dtlab/cmd/internal/trace"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
)

func (e *element) acceptFiles() {
	e.on(e.host, "dragover", func(event js.Value) { event.Call("preventDefault") })
	e.on(e.host, "drop", func(event js.Value) {
		event.Call("preventDefault")
		e.open(event.Get("dataTransfer").Get("files"))
	})
	picker := e.part("input")
	e.on(picker, "change", func(js.Value) {
		e.open(picker.Get("files"))
		picker.Set("value", "") // so that the same file can be picked again, once it has been edited
	})
}

func (e *element) open(files js.Value) {
	for _, file := range items(files) {
		name := file.Get("name").String()
		e.player.Loader.Files.AddReader(name, func() io.Reader {
			return bufio.NewReaderSize(io.NewSectionReader(blob{file}, 0, int64(file.Get("size").Float())), 1<<17)
		})
		e.page.Drop(name)
		if ui.RoleOfFile(name) == scenes.LogRole {
			go e.diagnose(e.player.Loader, name)
		}
	}
}

// A blob reads a file of the browser's. The page goes on while it waits.
type blob struct{ js.Value }

func (b blob) ReadAt(into []byte, offset int64) (int, error) {
	buffer, err := await(b.Call("slice", offset, offset+int64(len(into))).Call("arrayBuffer"))
	if err != nil {
		return 0, err
	}
	return js.CopyBytesToGo(into, js.Global().Get("Uint8Array").New(buffer)), nil
}

func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer settle.Release()
	promise.Call("then", settle, settle)
	result := <-settled
	if result.InstanceOf(js.Global().Get("Error")) {
		return result, js.Error{Value: result}
	}
	return result, nil
}

// diagnose shows what dtlab trace says of a log.
func (e *element) diagnose(loader *player.Loader, name string) {
	log, err := loader.Files.ReadLog(context.Background(), name, trace.Options{})
	if err != nil {
		e.complain(err.Error())
		return
	}
	report := logreport.New(log, diagnosis.Options{LogFlags: []string{shell.Quote("--trace=" + name)}})
	findings := e.part(".findings")
	findings.Call("replaceChildren")
	appendText(findings, "h2", log.Name)
	for _, warning := range log.Warnings {
		appendText(findings, "p", "Warning: "+warning)
	}
	for _, finding := range report.Findings {
		appendText(findings, "p", finding.Text)
		appendText(findings, "code", finding.Command)
	}
	appendText(findings, "p", report.Notes...)

	var text strings.Builder
	_ = report.WriteText(&text) // a Builder takes everything
	e.part(".diagnosis pre").Set("textContent", text.String())
	e.part(".diagnosis").Set("hidden", false)
}
