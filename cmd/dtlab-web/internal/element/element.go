//go:build js

// Package element runs one <dt-lab>. The browser's side, site/element/view.js, sends it messages, and it calls that view's methods.
package element

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"syscall/js"

	"dtlab/cmd/dtlab-web/internal/address"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/measurement"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
	"dtlab/sim"
)

// An element is a <dt-lab>. It takes its messages on a goroutine of its own, since a browser's callback must never wait.
type element struct {
	view js.Value
	// fillsPage is set for an element that also takes flags from the page's address.
	fillsPage bool

	loader *player.Loader
	player *player.Player
	page   *ui.Page
	flags  address.View
	// loading is set until the flags' scene is there.
	loading bool
	// early holds the requests that came meanwhile.
	early []func()
	// waiting holds the promises that the next picture with nothing still to compute resolves.
	waiting []js.Value
	screen  screen
	reports []*logreport.Report
}

// Attach starts an element, and returns the function that takes its messages: a name, and then values.
func Attach(view js.Value) js.Func {
	e := &element{view: view, fillsPage: view.Get("fillsPage").Bool(), loader: player.NewLoader(context.Background())}
	// Go runs until it has nothing to do before it returns to the browser, so a message is as a rule dealt with at once.
	messages := make(chan []js.Value, 256)
	send := js.FuncOf(func(_ js.Value, message []js.Value) any {
		select {
		case messages <- message:
		default:
			go func() { messages <- message }()
		}
		return nil
	})
	go func() {
		defer send.Release()
		for message := <-messages; message[0].String() != "close"; message = <-messages {
			e.take(message[0].String(), message[1:])
		}
		e.player.Cancel()
	}()
	return send
}

// load starts afresh from the flags, unless only those that are not dtlab's have changed. The run waits until the element is first drawn.
func (e *element) load(flagsJSON string, afresh bool) {
	var typed struct{ Attributes, Address [][2]string }
	_ = json.Unmarshal([]byte(flagsJSON), &typed) // the view has written it
	var all []scenes.Change
	for _, pair := range slices.Concat(typed.Attributes, typed.Address) {
		all = append(all, scenes.Change{Name: pair[0], Text: pair[1]})
	}
	flags := address.Read(all)
	if e.player != nil && !afresh && slices.Equal(flags.Given, e.flags.Given) && slices.Equal(flags.Problems, e.flags.Problems) {
		return
	}
	if e.fillsPage {
		flags.Problems = append(flags.Problems, flags.Misspelt...)
	} else if flags.Misspelt != nil { // it may be no mistake, and a reader could not mend it
		js.Global().Get("console").Call("warn", "dt-lab: "+flags.Misspelt[0])
	}
	if e.player != nil {
		e.player.Cancel()
	}
	e.flags, e.loading, e.screen.settings = flags, true, shownSettings{}
	e.player = player.NewEmpty(e.loader, flags.Load.Scene)
	e.player.Patience = player.UsualPatience
	e.tick()
	e.page = ui.New(e.player)
	e.page.Host, e.page.Commands, e.page.Frame = e, e.commands(), &frame
	e.page.Hosted, e.page.Touch = true, matches("(pointer: coarse)")
	e.complain(flags.Problems, e.applyEach(flags.Look))
}

func matches(media string) bool { return js.Global().Call("matchMedia", media).Get("matches").Bool() }

// collect takes in the run that was asked for.
func (e *element) collect() {
	err := e.player.Collect()
	if e.loading && e.player.Empty() && !e.computing() && err == nil {
		err = e.player.Request(e.flags.Load)
	}
	switch {
	case err != nil && e.player.Empty(): // the settings are each right, but not together
		e.flags.Load.Changes, e.flags.Problems = nil, append(e.flags.Problems, err.Error())
	case err != nil && e.waiting != nil:
		e.settle(err)
	case err != nil:
		e.page.Warn(err)
	case e.loading && !e.player.Empty():
		e.loading = false
		e.begin()
	}
}

func (e *element) computing() bool {
	_, _, computing := e.player.Progress()
	return computing
}

func (e *element) begin() {
	run := e.player.Run()
	switch {
	case matches("(prefers-reduced-motion: reduce)"):
		e.applyEach([]player.Event{player.Seek(run.Highlight()), player.Pause(true)})
	case e.fillsPage && len(e.flags.Given) == 0:
		e.page.Introduce()
	}
	problems := e.applyEach(e.flags.Then)
	for _, event := range e.flags.Then {
		if at, seeks := event.(player.Seek); seeks && float64(at) > run.Length()+sim.Slack {
			problems = append(problems, fmt.Sprintf("the scene loops after %.4g s, so %g s shows what %.4g s does", run.Length(), at, e.player.Time()))
		}
	}
	e.complain(e.flags.Problems, problems, player.Unused(e.player.Scene(), e.player.Values(), e.flags.Given))
	for _, request := range e.early {
		request()
	}
	e.early = nil
}

func (e *element) applyEach(events []player.Event) (problems []string) {
	for _, event := range events {
		if err := e.player.Apply(event); err != nil {
			problems = append(problems, err.Error())
		}
	}
	return problems
}

func (e *element) complain(problems ...[]string) {
	var texts []any
	for _, problem := range slices.Concat(problems...) {
		texts = append(texts, forPage(problem))
	}
	e.view.Call("complain", texts)
}

var flagName = regexp.MustCompile(`(^|[ (])--([a-z][a-z-]*)`)

// forPage rewords a message for a page, where a flag is a setting.
func forPage(text string) string { return flagName.ReplaceAllString(text, "$1“$2”") }

// request applies an event once the scene is there, and has a promise wait for its picture.
func (e *element) request(promise js.Value, event func() (player.Event, error)) {
	if e.loading {
		e.early = append(e.early, func() { e.request(promise, event) })
		return
	}
	next, err := event()
	if change, needsRun := next.(player.Change); err == nil && needsRun {
		err = e.player.Request(change)
	} else if err == nil && next != nil {
		err = e.player.Apply(next)
	}
	if err != nil {
		answer(promise, nil, err)
		return
	}
	e.waiting = append(e.waiting, promise)
}

func (e *element) settle(err error) {
	for _, promise := range e.waiting {
		answer(promise, nil, err)
	}
	e.waiting = nil
}

// answer settles a promise, with a value as JSON gives it or with an error.
func answer(promise js.Value, value any, err error) {
	text, failure := json.Marshal(value)
	if err = errors.Join(err, failure); err != nil {
		promise.Call("reject", js.Global().Get("Error").New(forPage(err.Error())))
	} else if value == nil {
		promise.Call("resolve")
	} else {
		promise.Call("resolve", js.Global().Get("JSON").Call("parse", string(text)))
	}
}

// measure answers with the JSON of the measure command.
func (e *element) measure(promise js.Value) {
	scene, values := e.player.Scene(), e.player.Requested()
	if e.flags.SceneError != nil && scene == e.flags.Load.Scene {
		answer(promise, nil, e.flags.SceneError)
		return
	}
	if e.loading {
		values, _ = scene.Defaults().Parse(e.flags.Load.Changes...) // address.Read has checked them
	}
	go func() {
		var report scenes.Report
		values, err := e.loader.Load(values)
		if err == nil {
			report, err = scene.Measure(context.Background(), values, 0)
		}
		answer(promise, measurement.Of(scene, values, report), err)
	}()
}
