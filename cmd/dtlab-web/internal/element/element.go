//go:build js

// Package element runs one <dt-lab>: it joins a player and its page to a canvas.
package element

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"syscall/js"

	"dtlab/cmd/dtlab-web/internal/address"
	"dtlab/cmd/internal/measurement"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
)

// An element is a <dt-lab>. All but Attach runs on its own goroutine, since a browser's callback must never wait.
type element struct {
	host, canvas js.Value
	// home is the address of the page that links lead to.
	home string
	// fillsPage is set for an element that takes its flags from the page's address, and all input.
	fillsPage bool
	work      chan func()

	player *player.Player
	page   *ui.Page
	view   address.View
	// loading is set until the view's scene is there.
	loading bool
	screen  screen
	pasted  string
	// wakingTap is set if the latest finger came down while the scene left fingers to the page.
	wakingTap bool
}

// Attach starts an element, and returns the functions that its class calls.
func Attach(host js.Value, home string) map[string]any {
	e := &element{host: host, home: home, fillsPage: host.Call("hasAttribute", "page").Bool(), work: make(chan func(), 1024)}
	e.canvas = e.part("canvas")
	e.work <- func() {
		e.load()
		e.watchScreen()
		e.listen()
		e.acceptFiles()
		observe("MutationObserver", e.host, e.callback(e.attributesChanged), map[string]any{"attributes": true})
	}
	go func() {
		for do := range e.work {
			do()
		}
	}()
	return map[string]any{
		"draw":    e.callback(func(js.Value) { e.screen.awaited = true }),
		"measure": e.callback(e.measure),
	}
}

func (e *element) part(selector string) js.Value {
	return e.host.Get("shadowRoot").Call("querySelector", selector)
}

// callback returns a function for the browser, after which the element is drawn again. Go runs
// until it has nothing to do before it returns to the browser, so do can still prevent an event's default.
func (e *element) callback(do func(arg js.Value)) js.Func {
	return e.quietCallback(func(arg js.Value) {
		do(arg)
		e.invalidate()
	})
}

func (e *element) quietCallback(do func(arg js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		arg := append(args, js.Undefined())[0]
		e.work <- func() { do(arg) }
		return nil
	})
}

func (e *element) on(target js.Value, event string, do func(event js.Value)) {
	target.Call("addEventListener", event, e.callback(do), map[string]any{"passive": false})
}

func observe(observer string, target js.Value, callback js.Func, options ...any) {
	js.Global().Get(observer).New(callback).Call("observe", append([]any{target}, options...)...)
}

func matches(media string) bool { return js.Global().Call("matchMedia", media).Get("matches").Bool() }

// isFlag reports whether an attribute is dtlab's, and not one that any element can have.
func isFlag(name string) bool {
	general := js.Global().Get("Reflect").Call("has", js.Global().Get("HTMLElement").Get("prototype"), name).Bool()
	return !general && !strings.HasPrefix(name, "data-") && !strings.HasPrefix(name, "aria-") && !slices.Contains([]string{"page", "class", "tabindex"}, name)
}

// flags returns the element's attributes and then, if it fills the page, the address's.
func (e *element) flags() (flags []scenes.Change) {
	for _, attribute := range items(e.host.Get("attributes")) {
		if name := attribute.Get("name").String(); isFlag(name) {
			flags = append(flags, scenes.Change{Name: name, Text: attribute.Get("value").String()})
		}
	}
	if e.fillsPage {
		for _, pair := range items(js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))) {
			flags = append(flags, scenes.Change{Name: pair.Index(0).String(), Text: pair.Index(1).String()})
		}
	}
	return flags
}

func items(iterable js.Value) []js.Value {
	array := js.Global().Get("Array").Call("from", iterable)
	all := make([]js.Value, array.Length())
	for i := range all {
		all[i] = array.Index(i)
	}
	return all
}

func (e *element) attributesChanged(records js.Value) {
	if slices.ContainsFunc(items(records), func(r js.Value) bool { return isFlag(r.Get("attributeName").String()) }) {
		e.player.Cancel()
		e.load()
	}
}

// load starts afresh from the flags. The run waits until the element is first drawn.
func (e *element) load() {
	e.view, e.loading = address.Read(e.flags()), true
	e.player = player.NewEmpty(player.NewLoader(context.Background()), e.view.Load.Scene)
	e.player.Patience = player.UsualPatience
	e.tick()
	e.page = ui.New(e.player)
	e.page.Host, e.page.Commands, e.page.TabLeaves = e, e.commands(), true
	if matches("(pointer: coarse)") {
		e.page.Touch, e.page.Ask = true, ask
	}
	e.part(".problems").Set("hidden", true)
	e.part(".problems ul").Set("textContent", "")
	e.complain(e.view.Problems...)
	e.applyEach(e.view.Look)
}

// collect takes in the run that was asked for.
func (e *element) collect() {
	err := e.player.Collect()
	if _, _, computing := e.player.Progress(); e.loading && e.player.Empty() && !computing && err == nil {
		err = e.player.Request(e.view.Load)
	}
	switch {
	case err != nil && e.player.Empty(): // the settings are each right, but not together
		e.complain(err.Error())
		e.view.Load.Changes = nil
	case err != nil:
		e.page.Warn(err)
	case e.loading && !e.player.Empty():
		e.loading = false
		e.begin()
	}
}

func (e *element) begin() {
	switch {
	case matches("(prefers-reduced-motion: reduce)"):
		e.applyEach([]player.Event{player.Seek(e.player.Run().Highlight()), player.Pause(true)})
	case e.fillsPage && len(e.view.Given) == 0:
		e.page.Introduce()
	}
	e.applyEach(e.view.Then)
	e.complain(player.Unused(e.player.Scene(), e.player.Values(), slices.DeleteFunc(slices.Clone(e.view.Load.Changes), func(c scenes.Change) bool {
		return !slices.Contains(e.view.Given, c.Name)
	}))...)
}

func (e *element) applyEach(events []player.Event) {
	for _, event := range events {
		if err := e.player.Apply(event); err != nil {
			e.complain(err.Error())
		}
	}
}

// complain adds to the problems that the page shows as text.
func (e *element) complain(problems ...string) {
	for _, problem := range problems {
		appendText(e.part(".problems ul"), "li", problem)
		e.part(".problems").Set("hidden", false)
	}
}

// appendText gives a node a child for each text, which stays text whatever it holds.
func appendText(parent js.Value, tag string, texts ...string) {
	for _, text := range texts {
		child := js.Global().Get("document").Call("createElement", tag)
		child.Set("textContent", text)
		parent.Call("append", child)
	}
}

// measure settles a promise with the JSON of the measure command.
func (e *element) measure(promise js.Value) {
	scene, values := e.player.Scene(), e.player.Requested()
	if e.loading {
		values, _ = scene.Defaults().Parse(e.view.Load.Changes...) // address.Read has checked them
	}
	loader := e.player.Loader
	go func() {
		text, err := measureJSON(loader, scene, values)
		if err != nil {
			promise.Call("reject", js.Global().Get("Error").New(err.Error()))
			return
		}
		promise.Call("resolve", js.Global().Get("JSON").Call("parse", string(text)))
	}()
}

func measureJSON(loader *player.Loader, scene *scenes.Scene, values scenes.Values) ([]byte, error) {
	values, err := loader.Load(values)
	if err != nil {
		return nil, err
	}
	report, err := scene.Measure(context.Background(), values, 0)
	if err != nil {
		return nil, err
	}
	return json.Marshal(measurement.Of(scene, values, report))
}
