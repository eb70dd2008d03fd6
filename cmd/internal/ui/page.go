// Package ui lays out the page around a scene, and turns keys and the pointer
// into the player's events. It needs neither a window nor a GPU.
package ui

import (
	"image"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A Host does what only a window can.
type Host interface {
	Quit()
	ToggleFullScreen()
	Clipboard() string
	SetClipboard(string)
}

// A Page draws a player, for a window or a file.
type Page struct {
	// Host is nil for a page that is only drawn.
	Host Host
	// Commands are the host's. They come before the page's own, and are set before it is drawn.
	Commands []Command
	// Recording shows that a take is running.
	Recording bool
	// Transparent leaves the background out.
	Transparent bool
	// Hosted is set if the host shows the controls and the notices, from [Page.Widgets], and Touch if it has fingers for a pointer.
	Hosted, Touch bool
	// Frame is what is drawn on. Pages that are drawn in turn may share one, and so the glyphs that it keeps.
	Frame *gfx.Frame
	// Bare leaves the controls out, whatever the player's look.
	Bare bool
	// MarksPointer draws the pointer, for when the real one is in another window.
	MarksPointer bool

	player *player.Player
	canvas *gfx.Canvas
	view   scenes.View
	scale  float64

	controls  *sceneControls
	panel     *sidePanel // the one that is open, if any
	visible   []*control // what the latest picture shows
	pointer   pointer
	focus     *control
	editor    editor
	notice    notice
	code      codePanel
	body      bodyLayout
	log       *scenes.Trace                     // the latest whose warnings were shown
	slideList *slideList                        // set in a talk
	practice  *practiceView                     // the practice under way, if any
	left      map[*scenes.Scene][]scenes.Change // the settings that each scene was left with
	held      map[string][]string               // for each key of a game, what holds it down
	lessons   map[*scenes.Scene]*lessonJob      // those that have been asked for

	keystroke keystroke
	fingers   []finger
	// offered holds the controls of the latest widgets.
	offered []*control
	hidden  []string // scratch memory for the view
	// ownTheme names the theme file that T has switched away from, if any.
	ownTheme string
	// introducedUntil is when the introduction ends, on the display's clock, or 0 if none is under way.
	introducedUntil float64
	walkthrough     *walkthrough
}

// New returns a page for a player.
func New(p *player.Player) *Page {
	return &Page{
		player: p, Frame: new(gfx.Frame), held: map[string][]string{},
		left: map[*scenes.Scene][]scenes.Change{}, lessons: map[*scenes.Scene]*lessonJob{},
	}
}

const margin = 24.0

// Update acts on where the pointer has got to, and on news from the player. A window calls it before each picture.
func (p *Page) Update() {
	p.actOnPointer()
	p.keepLanesInView()
	p.updateIntroduction()
	p.updateWalkthrough()
	p.updateLesson()
	p.tellOfLog()
	if err := p.player.Problem(); err != nil {
		p.Warn(err)
	}
}

// Draw lays out and paints the page at a size in pixels, for a display with
// that content scale. The frame is valid until the next call.
func (p *Page) Draw(size image.Point, contentScale float64) *gfx.Frame {
	look := p.player.Look()
	p.scale = gfx.Scale(size.X, size.Y, contentScale) * look.TextScale
	c := p.Frame.Begin(gfx.Target{Width: size.X, Height: size.Y, Scale: p.scale, Theme: p.player.Theme(), Transparent: p.Transparent})
	p.canvas = c

	if look.Blank {
		c.Fill(c.Bounds(), gfx.Color{A: 255})
		return p.Frame
	}
	area := c.Bounds()
	area = area.Inset(min(margin, area.W/40), min(margin, area.H/40))
	bar, panel := p.layOut(&area)

	if p.practice != nil {
		p.paintPractice(area)
	} else {
		footer := p.layOutFooter(&area)
		code := p.layOutCode(&area)
		p.drawScene(area)
		p.paintFooter(footer)
		p.paintCode(code)
	}
	if p.panel == nil && bar.Empty() && len(p.visible) > 0 {
		c.Layer() // the button that brings the controls back lies over the scene
	}
	c.Box(bar, panelRadius, c.Theme().Panel)
	p.paintSidePanel(panel)
	for _, control := range p.visible {
		p.paint(control)
	}
	p.paintRecording()
	p.paintComputing(area)
	if !p.Hosted {
		p.paintNotice(area)
	}
	p.paintPointerMark()
	return p.Frame
}

// layOut takes the room for the bar and the open side panel out of an area, and places their controls.
func (p *Page) layOut(area *gfx.Rect) (bar, panel gfx.Rect) {
	for _, control := range p.visible {
		control.area = gfx.Rect{}
	}
	p.visible = p.visible[:0]
	if p.updateControls(); p.practice != nil || p.Hosted {
		return bar, panel
	}
	if p.player.Look().Controls && !p.Bare {
		bar = p.layOutBar(area)
	} else if p.pointerIsActive() && p.panel == nil && !p.MarksPointer {
		// Without it, hidden controls could only be brought back by key.
		p.place(p.controls.showControls, gfx.Around(area.At(1, 0), p.buttonWidth(p.controls.showControls), buttonHeight).Within(*area))
	}
	if area.W < 620 || area.H < 240 {
		p.panel = nil // there is no room for one
	}
	if p.panel != nil {
		panel = p.layOutSidePanel(area)
	}
	return bar, panel
}

// cutPanel takes a panel and its gap out of an area: a width off the right of a wide one, or a height off the bottom of a tall one.
func cutPanel(area *gfx.Rect, width, height float64) (panel gfx.Rect) {
	if area.W > area.H {
		panel = area.CutRight(width)
		area.CutRight(panelGap)
	} else {
		panel = area.CutBottom(height)
		area.CutBottom(panelGap)
	}
	return panel
}

func (p *Page) place(c *control, area gfx.Rect) {
	c.area = area
	p.visible = append(p.visible, c)
}

// Still reports whether the page will stay as it is until the next input.
func (p *Page) Still() bool {
	pointerDraws := p.pointerIsActive() && (!p.player.Look().Controls && !p.Hosted || p.MarksPointer)
	return p.player.Still() && p.introducedUntil == 0 && !p.awaitsLesson() && !p.notice.showing(p.player.Clock()) && !pointerDraws
}

// send applies events, and shows why if they fail.
func (p *Page) send(events ...player.Event) {
	if err := p.apply(events...); err != nil {
		p.Warn(err)
	}
}

// apply gives events to the player. If the first needs a run, they may take effect later.
func (p *Page) apply(events ...player.Event) error {
	change, needsRun := events[0].(player.Change)
	if !needsRun {
		return p.player.Apply(events...)
	}
	err := p.player.Request(change, events[1:]...)
	if set, ok := change.(player.Set); ok && len(set) == 1 && err == nil {
		for _, warning := range player.Unused(p.player.Scene(), p.player.Requested(), set) {
			p.Notify(warning)
		}
	}
	return err
}
