//go:build js

// Dtlab-web is dtlab in a browser. The scripts of site/element start it once for all of a page's elements, and the course starts it again in a worker.
package main

import (
	"syscall/js"

	"dtlab/cmd/dtlab-web/internal/course"
	"dtlab/cmd/dtlab-web/internal/element"
)

func main() {
	if js.Global().Get("document").IsUndefined() {
		course.Serve()
	}
	js.Global().Get("customElements").Call("get", "dt-lab").Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return element.Attach(args[0])
	}))
	select {}
}
