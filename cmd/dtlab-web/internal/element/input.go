//go:build js

package element

import (
	"strings"
	"syscall/js"
	"unicode/utf8"
)

// keyNames are the page's names for the keys that type nothing, by a KeyboardEvent's key or code.
var keyNames = map[string]string{
	"Escape": "escape", "Enter": "enter", "Tab": "tab", "Backspace": "backspace", "Home": "home", "F1": "f1",
	"PageUp": "pageup", "PageDown": "pagedown", "ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
}

// position returns a key's name on a US keyboard, as far as the page asks for it.
func position(event js.Value) string {
	code := event.Get("code").String()
	if letter, isLetter := strings.CutPrefix(code, "Key"); isLetter {
		return strings.ToLower(letter)
	}
	if mark, isMark := map[string]string{"Comma": ",", "Period": ".", "BracketLeft": "[", "BracketRight": "]"}[code]; isMark {
		return mark
	}
	return keyNames[code]
}

func (e *element) listen() {
	for name, take := range map[string]func(js.Value){
		"pointerdown": e.pointerDown, "pointermove": e.pointerMove, "pointerup": e.pointerUp, "pointercancel": e.pointerUp,
		"pointerleave": func(js.Value) { e.page.Leave() }, "click": e.click, "wheel": e.wheel,
		"contextmenu": func(event js.Value) { event.Call("preventDefault") }, // the right button pans
		"keydown":     e.keyDown, "keyup": func(event js.Value) { e.page.KeyUp(position(event)) },
		"blur": func(js.Value) { e.page.Blur() },
	} {
		e.on(e.canvas, name, func(event js.Value) {
			if !e.screen.drawn {
				return
			}
			if !e.screen.scheduled { // otherwise the clock is that of the latest picture
				e.screen.clock.Idle(browserTime(event.Get("timeStamp")))
				e.tick()
			}
			take(event)
		})
	}
	e.on(js.Global().Get("document"), "paste", func(event js.Value) {
		if e.focused() {
			e.pasted = event.Get("clipboardData").Call("getData", "text").String()
			e.page.Key("ctrl+v", false)
		}
	})
	if e.fillsPage {
		e.focus()
	}
}

func (e *element) focus() { e.canvas.Call("focus", map[string]any{"preventScroll": true}) }

func (e *element) focused() bool {
	return e.host.Get("shadowRoot").Get("activeElement").Equal(e.canvas)
}

// active reports whether the wheel and fingers are the scene's. In an article they scroll the page until it is tapped.
func (e *element) active() bool { return e.fillsPage || e.focused() }

// place returns an event's place in the canvas's pixels.
func (e *element) place(event js.Value) (x, y float64) {
	box, ratio := e.canvas.Call("getBoundingClientRect"), pixelRatio()
	return (event.Get("clientX").Float() - box.Get("left").Float()) * ratio, (event.Get("clientY").Float() - box.Get("top").Float()) * ratio
}

func finger(event js.Value) (id int, isFinger bool) {
	return event.Get("pointerId").Int(), event.Get("pointerType").String() == "touch"
}

func (e *element) pointerDown(event js.Value) {
	x, y := e.place(event)
	id, isFinger := finger(event)
	e.wakingTap = isFinger && !e.active()
	switch {
	case !isFinger:
		e.canvas.Call("setPointerCapture", id)
		e.page.Move(x, y)
		e.page.Press(event.Get("button").Int() != 0 || event.Get("shiftKey").Bool())
	case e.active():
		e.page.TouchDown(id, x, y)
	}
}

func (e *element) pointerMove(event js.Value) {
	x, y := e.place(event)
	if id, isFinger := finger(event); isFinger {
		e.page.TouchMove(id, x, y)
	} else {
		e.page.Move(x, y)
	}
}

func (e *element) pointerUp(event js.Value) {
	if id, isFinger := finger(event); isFinger {
		e.page.TouchUp(id, event.Get("type").String() == "pointercancel")
	} else {
		e.page.Release()
	}
}

// click passes on the tap that gives the scene the fingers, now that it is known not to be a swipe.
func (e *element) click(event js.Value) {
	if e.wakingTap {
		e.focus()
		x, y := e.place(event)
		e.page.TouchDown(0, x, y)
		e.page.TouchUp(0, false)
	}
}

func (e *element) wheel(event js.Value) {
	if e.active() {
		event.Call("preventDefault")
		perTurn := [...]float64{100, 3, 1}[event.Get("deltaMode").Int()] // pixels, lines or pages
		e.page.Scroll(max(-3, min(3, -event.Get("deltaY").Float()/perTurn)))
	}
}

func (e *element) keyDown(event js.Value) {
	key, repeat, shift := event.Get("key").String(), event.Get("repeat").Bool(), event.Get("shiftKey").Bool()
	// Windows reports AltGr, which some layouts need for [ and ], as Ctrl and Alt.
	control, alt := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(), event.Get("altKey").Bool()
	if control && !alt { // the browser keeps its shortcuts
		if strings.EqualFold(key, "c") {
			e.page.Key("ctrl+c", repeat)
		}
		return
	}
	e.page.KeyDown(position(event), shift || alt, repeat)
	r, size := utf8.DecodeRuneInString(key)
	switch {
	case key == "Tab" && shift:
		e.page.Key("shift+tab", repeat)
	case keyNames[key] != "" && !alt:
		e.page.Key(keyNames[key], repeat)
	case size == len(key):
		e.page.Type(r, repeat)
	default:
		return
	}
	if key != "Tab" || e.page.Focused() != "" {
		event.Call("preventDefault")
	}
}
