//go:build js

package element

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strings"
	"syscall/js"
	"time"

	"dtlab/cmd/internal/refresh"
	"dtlab/cmd/internal/theme"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
)

// A screen is what an element has shown, so that the view is told only of changes.
type screen struct {
	graphics *graphics
	size     image.Point
	ratio    float64 // of the device's pixels to those of CSS
	drawn    bool
	// clock counts the seconds in view.
	clock refresh.Clock

	said             map[string]string
	settings         shownSettings
	widgets, scratch []ui.Widget
	// widgetsDue is when, by the clock, the view is next told of them.
	widgetsDue float64
}

type shownSettings struct {
	revision int
	theme    *theme.Theme
}

// tick gives the player the clock's time, plus 1 because the page takes 0 for "never".
func (e *element) tick() { e.player.Tick(e.screen.clock.Now() + 1) }

// browserTime converts a time in milliseconds.
func browserTime(stamp js.Value) time.Duration {
	return time.Duration(stamp.Float() * float64(time.Millisecond))
}

func (e *element) drawFrame(now js.Value, width, height int, ratio float64) {
	s := &e.screen
	s.size, s.ratio = image.Pt(max(1, width), max(1, height)), ratio
	if !s.drawn || e.graphics().renderer == nil {
		s.clock.Stop() // the scene starts with its first picture
	}
	err := e.graphics().open()
	if err == nil {
		s.clock.Picture(browserTime(now))
		e.tick()
		e.collect()
		e.page.Update()
		err = e.draw()
	}
	switch {
	case errors.Is(err, errLost):
		e.say("status", "Waiting for the graphics to come back…")
		e.view.Call("drawn", true, "")
	case err != nil:
		e.view.Call("fail", err.Error()+".")
	default:
		e.describe()
		s.drawn = s.drawn || !e.loading
		if !e.loading && !e.computing() {
			e.settle(nil)
		}
	}
}

func (e *element) draw() error {
	return e.graphics().draw(e.page.Draw(e.screen.size, e.screen.ratio), e.screen.size, e.view.Get("canvas"))
}

// savePicture draws afresh, since a WebGL canvas holds its picture only until that is shown.
func (e *element) savePicture() {
	if e.graphics().open() == nil && e.draw() == nil {
		e.view.Call("savePicture", "dtlab-"+e.player.Scene().Name+".png")
	}
}

// widgetInterval, in seconds, spares the browser from laying out the bar for each picture, in which
// the timeline moves by less than a pixel. Input is still answered in the next picture.
const widgetInterval = 0.06

// describe gives the view all that is HTML: the words for a screen reader, the widgets and the settings.
func (e *element) describe() {
	told := e.page.SceneView().Told
	e.say("status", "")
	e.say("title", told.Title)
	e.say("caption", told.Caption)
	s, moving, widgets := &e.screen, e.loading || !e.page.Still(), ""
	if now := s.clock.Now(); now >= s.widgetsDue || !moving || e.loading || e.waiting != nil {
		widgets, s.widgetsDue = e.changedWidgets(), now+widgetInterval
	}
	e.view.Call("drawn", moving, widgets)
	if now := (shownSettings{e.player.Revision(), e.player.WholeTheme()}); now != s.settings {
		s.settings = now
		e.view.Call("changed", e.settingsJSON())
	}
}

func (e *element) say(part, text string) {
	if said, found := e.screen.said[part]; !found || said != text {
		if e.screen.said == nil {
			e.screen.said = map[string]string{}
		}
		e.screen.said[part] = strings.Clone(text)
		e.view.Call("say", part, text)
	}
}

// changedWidgets returns the widgets as JSON, with null for each that is as it was, or "" if all are.
func (e *element) changedWidgets() string {
	s := &e.screen
	s.scratch = e.page.Widgets(s.scratch[:0])
	changed, differ := make([]*ui.Widget, len(s.scratch)), len(s.scratch) != len(s.widgets)
	for i := range s.scratch {
		w := &s.scratch[i]
		if w.Place == "notice" {
			w.Label = forPage(w.Label)
		}
		if i < len(s.widgets) && *w == s.widgets[i] {
			*w = s.widgets[i] // whose texts outlast the picture
			continue
		}
		w.Shown, changed[i], differ = strings.Clone(w.Shown), w, true
	}
	s.widgets, s.scratch = s.scratch, s.widgets
	if !differ {
		return ""
	}
	text, _ := json.Marshal(changed) // it holds only texts and finite numbers
	return string(text)
}

func (e *element) settingsJSON() string {
	t, colours, settings := e.player.Theme(), map[string]string{}, map[string]any{}
	for name, c := range map[string]gfx.Color{
		"background": t.Background, "panel": t.Panel, "raised": t.Raised, "text": t.Text, "muted": t.Muted, "axis": t.Axis, "good": t.Good, "bad": t.Bad,
	} {
		colours[name] = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	for _, setting := range e.player.Scene().Settings {
		value := e.player.Values().Get(setting.Name)
		settings[setting.Name] = map[string]any{"text": value.Text, "shown": value.Shown, "number": value.Number}
	}
	text, _ := json.Marshal(map[string]any{"colours": colours, "dark": e.player.WholeTheme().Opposite() == theme.Light, "settings": settings})
	return string(text)
}
