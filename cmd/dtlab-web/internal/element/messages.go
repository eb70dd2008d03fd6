//go:build js

package element

import (
	"errors"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"dtlab/cmd/dtlab-web/internal/address"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
)

// take deals with one message of the view's. Those that are answered have a promise as their first value.
func (e *element) take(name string, v []js.Value) {
	if name != "frame" {
		e.screen.widgetsDue = 0
	}
	switch name {
	case "load":
		e.load(v[0].String(), v[1].Bool())
	case "frame":
		e.drawFrame(v[0], v[1].Int(), v[2].Int(), v[3].Float())
	case "idle":
		if e.screen.drawn {
			e.screen.clock.Idle(browserTime(v[0]))
			e.tick()
		}
	case "stop":
		e.screen.clock.Stop()
	case "notify":
		e.page.Notify(v[0].String())
	case "warn":
		e.page.Warn(errors.New(v[0].String()))
	case "ready":
		e.waiting = append(e.waiting, v[0])
	case "set":
		e.request(v[0], func() (player.Event, error) { return address.EventFor(e.player, v[1].String(), v[2].String()) })
	case "pressButton":
		e.request(v[0], func() (player.Event, error) { return nil, e.page.PressButton(v[1].String()) })
	case "measure":
		e.measure(v[0])
	case "link":
		e.request(v[0], func() (player.Event, error) {
			answer(v[0], address.LinkTo(e.player, v[1].Bool()), nil)
			return nil, nil
		})
	case "openScript":
		e.openScript(v[0], v[1])
	case "diagnose":
		go e.diagnose(v[0], v[1], v[2])
	case "playLog":
		e.playLog(v[0], v[1].String())
	case "chart":
		e.drawChart(v[0])
	default:
		if e.screen.drawn {
			e.takeInput(name, v)
		}
	}
}

func (e *element) takeInput(name string, v []js.Value) {
	switch page := e.page; name {
	case "operate":
		page.Operate(v[0].Int(), v[1].String(), v[2].String())
	case "move":
		page.Move(v[0].Float(), v[1].Float())
	case "press":
		page.Press(v[0].Bool())
	case "release":
		page.Release()
	case "leave":
		page.Leave()
	case "scroll":
		page.Scroll(v[0].Float())
	case "touchDown":
		page.TouchDown(v[0].Int(), v[1].Float(), v[2].Float())
	case "touchMove":
		page.TouchMove(v[0].Int(), v[1].Float(), v[2].Float())
	case "touchUp":
		page.TouchUp(v[0].Int())
	case "keyDown":
		e.keyDown(v[0])
	case "keyUp":
		page.KeyUp(position(v[0]))
	case "blur":
		page.Blur()
	}
}

// keyNames are the page's names for keys, by a KeyboardEvent's key or code.
var keyNames = map[string]string{
	"Escape": "escape", "Backspace": "backspace", "Home": "home", "F1": "f1", " ": "space", "PageUp": "pageup", "PageDown": "pagedown",
	"ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
	"Comma": ",", "Period": ".", "BracketLeft": "[", "BracketRight": "]",
}

// position returns a key's name on a US keyboard, as far as the page asks for it.
func position(event js.Value) string {
	code := event.Get("code").String()
	if letter, isLetter := strings.CutPrefix(code, "Key"); isLetter {
		return strings.ToLower(letter)
	}
	return keyNames[code]
}

// keyDown keeps from the browser only a key that does something here.
func (e *element) keyDown(event js.Value) {
	key, repeat := event.Get("key").String(), event.Get("repeat").Bool()
	if key == "Escape" && !e.page.HasSomethingOpen() {
		e.view.Call("letGo")
	}
	if e.page.Takes(position(event)) || e.page.Takes(keyNames[key]) || e.page.Takes(strings.ToLower(key)) {
		event.Call("preventDefault")
	}
	e.page.KeyDown(position(event), event.Get("shiftKey").Bool() || event.Get("altKey").Bool(), repeat)
	if r, size := utf8.DecodeRuneInString(key); size == len(key) {
		e.page.Type(r, repeat)
	} else {
		e.page.Key(keyNames[key], repeat)
	}
}

func (e *element) commands() []ui.Command {
	call := func(method string) func(*ui.Page) {
		return func(page *ui.Page) {
			page.ClosePanel() // what comes of it needs the room
			e.view.Call(method)
		}
	}
	commands := []ui.Command{
		{Keys: []string{"ctrl+c"}, Caps: "Ctrl-C", Description: "Copy the link to this view", Button: "Share", OnBar: true, Run: call("share")},
		{Keys: []string{"o"}, Caps: "O", Description: "Open a log or a script", Button: "Open a file", Run: call("pickFiles")},
		{Keys: []string{"g"}, Caps: "G", Description: "The report on a log", Button: "Why does my game stutter?", Run: call("showReport")},
		{Keys: []string{"p"}, Caps: "P", Description: "Save a PNG", Button: "Save PNG", Run: func(*ui.Page) { e.savePicture() }},
		// The browser has its own of these.
		{Keys: []string{"ctrl+q", "tab", "shift+tab"}, Run: func(*ui.Page) {}},
	}
	if e.fillsPage {
		commands = append(commands, ui.Command{Button: "Course", OnBar: true, Run: call("openCourse")})
	}
	return commands
}

// Quit implements [ui.Host]. A page has no use for it.
func (*element) Quit() {}

// ToggleFullScreen implements [ui.Host].
func (e *element) ToggleFullScreen() { e.view.Call("toggleFullScreen") }

// Clipboard implements [ui.Host]. The page's fields are the browser's, which pastes into them itself.
func (*element) Clipboard() string { return "" }

// SetClipboard implements [ui.Host], and likewise has nothing to do.
func (*element) SetClipboard(string) {}
