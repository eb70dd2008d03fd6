package main

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
)

const presentedTalk = `
[[slide]]
scene = "balls"
cue = [{ at = 0, seek = 2, wait = true, notes = "At the wait." }]

[[slide]]
theme = "light"
title = "Second"
`

func TestThePresentersViewShowsTheSlideAndWorksIt(t *testing.T) {
	d := newManagedDesktop(t)
	d.write("t.toml", presentedTalk)
	d.start("talk", "t.toml", "--presenter")
	var windows []string
	d.until("both windows are open", func() bool {
		windows = strings.Fields(string(d.run("xdotool", "search", "--onlyvisible", "--name", "^dtlab$")))
		return len(windows) == 2
	})
	// They share the one monitor, and the speaker's is on the right.
	place := func(window string) image.Rectangle {
		d.window = window
		content, _ := d.geometry()
		return content
	}
	slices.SortFunc(windows, func(a, b string) int { return place(a).Min.X - place(b).Min.X })
	audience, speaker := place(windows[0]), place(windows[1])
	var view ui.PresenterView
	view.Draw(speaker.Size(), 1, ui.Briefing{SlideSize: audience.Size()}, []string{""})
	live, next := view.Live.Add(speaker.Min), view.Preview.Add(speaker.Min)
	shows := func(area image.Rectangle, want image.Image) bool {
		small := func(picture image.Image) image.Image { return imaging.Resize(picture, 64, 36, imaging.Box) }
		return mismatch(small(imaging.Crop(d.screen("1280x800"), area)), small(want)) < 0.01
	}
	mirrors := func() bool { return shows(live, imaging.Crop(d.screen("1280x800"), audience)) }

	d.window = windows[1]
	d.do("windowactivate --sync WINDOW")
	d.untilPrinted("At the wait.")
	d.until("the small slide is the large one", mirrors)
	// A drag turns the camera as far as one across the same share of the large slide would.
	middle, across := live.Min.Add(live.Size().Div(2)), live.Dx()/4
	d.drag(middle.X, middle.Y, middle.X+across, middle.Y)
	units := float64(across*audience.Dx()) / float64(live.Dx()) / gfx.Scale(audience.Dx(), audience.Dy(), 1)
	d.untilState(fmt.Sprintf("--camera=%d", int(38+0.16*units)))

	d.do("mousemove 0 790 key Next")
	second := d.snapshot("t.toml", "--slide=2", "--size=1080p")
	d.until("the preview shows the second slide", func() bool { return shows(next, second) })
	d.do("key Next")
	d.untilPrinted("Slide 2 of 2")
	second = d.snapshot("t.toml", "--slide=2", fmt.Sprintf("--size=%dx%d", audience.Dx(), audience.Dy()))
	d.until("both show the second slide", func() bool { return shows(audience, second) && shows(live, second) })

	d.do("key alt+F4")
	d.until("one window is left", func() bool {
		found, _ := d.command("xdotool", "search", "--name", "^dtlab$").Output()
		return strings.TrimSpace(string(found)) == windows[0]
	})
	d.window = windows[0]
	d.do("windowactivate --sync WINDOW key Prior")
	d.until("the talk goes on", func() bool { return strings.Count(d.printed(), "Slide 1 of 2") == 2 && !shows(audience, second) })
	d.quit()
}
