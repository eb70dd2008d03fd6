package course

import (
	"context"
	"encoding/json"
	"syscall/js"
)

// Serve is the program in a worker. It takes each message as a script's text, and answers with the verdicts or the error, as JSON.
func Serve() {
	worker, texts := js.Global(), make(chan string, 1)
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		texts <- args[0].Get("data").String()
		return nil
	}))
	worker.Call("postMessage", `{"ready": true}`)
	for text := range texts {
		verdicts, err := Check(context.Background(), text)
		answer := map[string]any{"verdicts": verdicts}
		if err != nil {
			answer["error"] = err.Error()
		}
		encoded, _ := json.Marshal(answer) // it holds only strings
		worker.Call("postMessage", string(encoded))
	}
}
