//go:build js

// Dtlab-web is dtlab in a browser. The scripts of site/element start it once for all of a page's elements.
package main

import (
	"syscall/js"

	"dtlab/cmd/dtlab-web/internal/element"
)

func main() {
	js.Global().Get("customElements").Call("get", "dt-lab").Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return element.Attach(args[0])
	}))
	select {}
}
