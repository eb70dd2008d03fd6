package ui

import (
	"fmt"
	"slices"
	"strconv"

	"dtlab/gfx"
)

// Slides is a talk, as far as finding a slide needs it. Slides are counted from 0.
type Slides interface {
	Titles() []string
	Slide() int
	GoTo(slide int)
}

// A slideList is the side panel that lists a talk's slides.
type slideList struct {
	sidePanel
	slides Slides
	// typed is the number that has been typed so far, or 0.
	typed int
}

const slideListTitle = "Go to slide"

// ListSlides lets the user find a slide, and returns the commands that do so, for the host to add to its own.
func (p *Page) ListSlides(slides Slides) []Command {
	p.slideList = &slideList{slides: slides}
	return []Command{
		{Keys: []string{"g"}, Caps: "G; 1 to 9", Description: "Find a slide; Enter goes to it", Button: "Find a slide", Run: (*Page).toggleSlideList},
		{Keys: []string{"ctrl+home"}, Caps: ctrl() + "-Home", Description: "The first slide", Run: func(p *Page) { p.goToSlide(0) }},
		{Keys: []string{"ctrl+end"}, Caps: ctrl() + "-End", Description: "The last slide", Run: func(p *Page) { p.goToSlide(len(slides.Titles()) - 1) }},
	}
}

func (p *Page) slideListIsOpen() bool { return p.slideList != nil && p.panel == &p.slideList.sidePanel }

func (p *Page) toggleSlideList() {
	list := p.slideList
	if p.slideListIsOpen() {
		p.toggleSidePanel(p.panel)
		return
	}
	var rows []*control
	for i, title := range list.slides.Titles() {
		lit := func() bool { return list.slides.Slide() == i }
		rows = append(rows, &control{label: title, number: strconv.Itoa(i + 1), lit: lit, press: func() { p.goToSlide(i) }})
	}
	list.sidePanel = p.newSidePanel(slideListTitle, rows)
	p.toggleSidePanel(&list.sidePanel)
	p.pointAtSlide(list.slides.Slide(), 0)
}

// pointAtSlide puts the focus on a slide's row. Typed is the number that led there, or 0.
func (p *Page) pointAtSlide(slide, typed int) {
	list := p.slideList
	p.focus = list.items[max(0, min(slide, len(list.items)-1))]
	list.reveal, list.typed, list.title = p.focus, typed, slideListTitle
	if typed > 0 {
		list.title = fmt.Sprintf("%s %d", slideListTitle, typed)
	}
}

func (p *Page) goToSlide(slide int) {
	if p.slideListIsOpen() {
		p.panel, p.focus = nil, nil
	}
	p.slideList.slides.GoTo(slide)
}

// keyInSlideList reports whether the list takes a key. A digit opens it, and only a 0 does not.
func (p *Page) keyInSlideList(key string) bool {
	list := p.slideList
	digit, err := strconv.Atoi(key)
	isDigit := err == nil
	if list != nil && isDigit && digit > 0 && !p.slideListIsOpen() {
		p.toggleSlideList()
	}
	if !p.slideListIsOpen() {
		return false
	}
	at := slices.Index(list.items, p.focus)
	if at < 0 {
		at = list.slides.Slide() // a click, or a change of scene, has taken the focus away
	}
	moves := map[string]int{"up": -1, "left": -1, "down": 1, "right": 1, "pageup": -10, "pagedown": 10, "home": -len(list.items), "end": len(list.items)}
	switch {
	case isDigit:
		p.typeSlideNumber(10*list.typed + digit)
	case key == "backspace":
		p.typeSlideNumber(list.typed / 10)
	case moves[key] != 0:
		p.pointAtSlide(at+moves[key], 0)
	case key == "enter" && p.focus != list.close:
		p.goToSlide(at)
	default:
		return false
	}
	return true
}

func (p *Page) typeSlideNumber(number int) {
	switch list := p.slideList; {
	case number == 0:
		p.pointAtSlide(list.slides.Slide(), 0)
	case number > len(list.items):
		p.Notify(fmt.Sprintf("There is no slide %d: the last is %d", number, len(list.items)))
		p.pointAtSlide(list.slides.Slide(), 0)
	default:
		p.pointAtSlide(number-1, number)
	}
}

// paintNumberedRow paints a button that is a row of a list.
func (p *Page) paintNumberedRow(row *control) {
	c, theme, area := p.canvas, p.canvas.Theme(), row.area
	title, number := gfx.Small(theme.Text), gfx.Small(theme.Muted).Right()
	switch {
	case row.lit():
		title.Face, number.Face = gfx.Bold, gfx.Bold
		c.Box(area, 10, theme.Raised)
	case p.hovers(row):
		c.Box(area, 10, theme.Panel.Mix(theme.Raised, 0.6))
	}
	c.Text(area.CutLeft(76).At(1, 0.5).Add(-14, 0), row.number, number)
	c.Text(area.At(0, 0.5), c.Shorten(row.label, title, area.W-12), title)
}
