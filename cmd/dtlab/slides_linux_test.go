package main

import (
	"image/color"
	"testing"
)

func TestFindingASlideAndSavingItsTheme(t *testing.T) {
	d := newDesktop(t)
	untilBackground := func(want color.Color) {
		t.Helper()
		d.until("the background changes", func() bool { return distance(d.screen("640x360").At(2, 2), want) <= 2 })
	}
	d.write("own.toml", "background = '#200030'")
	d.write("mine.toml", "theme = 'own.toml'\n[[slide]]\ntitle = 'One'\n[[slide]]\ntitle = 'Two'\nbody = '- a'\n"+
		"[[slide]]\ntitle = 'Three'\n[[slide]]\ntitle = 'Four'")
	d.open("talk", "mine.toml", "--size=640x360")
	untilBackground(color.RGBA{0x20, 0, 0x30, 255})
	d.do("key ctrl+End")
	d.untilPrinted("Slide 4 of 4")
	d.do("key 2 Return")
	d.untilPrinted("Slide 2 of 4")
	d.do("key g Down Return")
	d.untilPrinted("Slide 3 of 4")

	d.write("own.toml", "background = '#2000'")
	d.untilPrinted("own.toml:1: ")
	untilBackground(color.RGBA{0x20, 0, 0x30, 255})
	d.write("own.toml", "background = '#003020' # mended")
	untilBackground(color.RGBA{0, 0x30, 0x20, 255})
	d.quit()

	d.open("--theme", "own.toml", "--size=640x360")
	untilBackground(color.RGBA{0, 0x30, 0x20, 255})
	d.write("own.toml", "background = 'ivory'")
	untilBackground(color.RGBA{255, 255, 240, 255})
	d.quit()
}
