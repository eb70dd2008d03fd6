// Package gfx describes pictures, in pure Go. Package gfx/render plays them on
// OpenGL.
//
// Keep one [Frame]. For each picture call [Frame.Begin], and draw on the
// [Canvas] that it returns, from back to front. [Canvas.World] opens a 3D view
// within it, where the order of drawing does not matter. Lengths are in logical
// units, which a scale turns into pixels. A frame reuses its memory, so a steady
// picture allocates nothing.
package gfx

import (
	"image"
	"math"

	"dtlab/gfx/internal/drawlist"
)

// A Target says what a picture is drawn for.
type Target struct {
	Width, Height int     // pixels
	Scale         float64 // pixels to a logical unit
	Theme         Theme
	Transparent   bool // leaves the background out
}

// A Frame holds one picture. The zero value is ready to use.
type Frame struct {
	list   drawlist.List
	main   Canvas
	sheets []*Canvas
	theme  Theme
	fonts  fontCache
	path   Path
	texts  []byte
}

// Begin forgets the previous picture and returns the canvas for the next.
func (f *Frame) Begin(t Target) *Canvas {
	f.theme, f.texts = t.Theme, f.texts[:0]
	f.fonts.trim()
	f.list = drawlist.List{Main: &f.main.pass, Sheets: f.list.Sheets[:0], Atlas: &f.fonts.atlas}
	background := t.Theme.Background
	if t.Transparent {
		background = Color{}
	}
	f.main.begin(f, image.Pt(t.Width, t.Height), t.Scale, background)
	return &f.main
}

// Sheets returns the canvases that [Canvas.Sheet] has opened in this picture, for checks of legibility.
func (f *Frame) Sheets() []*Canvas { return f.sheets[:len(f.list.Sheets)] }

// Finish completes the picture and returns it in the form that gfx/render plays.
func (f *Frame) Finish() *drawlist.List {
	f.main.finish()
	for _, sheet := range f.Sheets() {
		sheet.finish()
	}
	return &f.list
}

// Type sizes, in logical units. Nothing is set smaller than SmallText.
const (
	SmallText   = 26.0
	BodyText    = 30.0
	HeadingText = 36.0
	TitleText   = 54.0
)

// Scale returns the pixels to a logical unit for a picture of that size on a
// display with that content scale. It is 1 at 1920x1080, and never takes
// [SmallText] under 12 pixels: a small picture has fewer units to lay out in.
func Scale(width, height int, contentScale float64) float64 {
	w, h := float64(width), float64(height)
	return max(min(math.Sqrt(w*h/(1920*1080)), min(w, h)/900), contentScale*12/SmallText)
}
