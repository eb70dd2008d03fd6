//go:build js

package element

import (
	"strings"
	"syscall/js"

	"dtlab/cmd/dtlab-web/internal/address"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx/render"
)

func (e *element) commands() []ui.Command {
	return []ui.Command{
		{Keys: []string{"ctrl+c"}, Caps: "Ctrl-C", Description: "Copy the link to this view", Button: "Share", OnBar: true, Run: func(*ui.Page) { e.share() }},
		{Keys: []string{"o"}, Caps: "O", Description: "Open a log or a script", Button: "Open a file", Run: func(*ui.Page) { e.part("input").Call("click") }},
		{Keys: []string{"p"}, Caps: "P", Description: "Save a PNG", Button: "Save PNG", Run: func(*ui.Page) { e.savePicture() }},
		{Keys: []string{"ctrl+q"}, Run: func(*ui.Page) {}}, // in place of quitting
	}
}

// Quit implements [ui.Host]. A page has no use for it.
func (*element) Quit() {}

// ToggleFullScreen implements [ui.Host].
func (e *element) ToggleFullScreen() {
	switch document := js.Global().Get("document"); {
	case !document.Get("fullscreenEnabled").Truthy():
		e.page.Notify("This browser has no full screen")
	case document.Get("fullscreenElement").Truthy():
		document.Call("exitFullscreen")
	default:
		e.host.Call("requestFullscreen")
	}
}

// Clipboard implements [ui.Host]. A page is told what is on it only as it is pasted.
func (e *element) Clipboard() string { return e.pasted }

// SetClipboard implements [ui.Host].
func (e *element) SetClipboard(text string) { e.host.Call("copy", text) }

func ask(label, text string) (answer string, given bool) {
	typed := js.Global().Call("prompt", label, text)
	return typed.String(), !typed.IsNull()
}

func (e *element) share() {
	query, files := address.Query(e.player)
	link := e.home + query
	if e.fillsPage {
		link = js.Global().Get("URL").New(query, js.Global().Get("location")).Get("href").String()
		js.Global().Get("history").Call("replaceState", nil, "", link)
	}
	e.SetClipboard(link)
	if files != nil {
		e.page.Notify("Copied the link, which cannot hold " + strings.Join(files, " or "))
	} else {
		e.page.Notify("Copied the link to this view")
	}
}

// savePicture draws the scene without the controls. The next frame replaces that before it is seen.
func (e *element) savePicture() {
	if e.screen.renderer == nil {
		return
	}
	page := ui.New(e.player)
	page.Bare = true
	e.check(e.screen.renderer.Draw(page.Draw(e.screen.size, pixelRatio()), render.Window))
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("download", "dtlab-"+e.player.Scene().Name+".png")
	link.Set("href", e.canvas.Call("toDataURL"))
	link.Call("click")
}
