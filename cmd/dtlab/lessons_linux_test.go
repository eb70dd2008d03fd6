package main

import (
	"os"
	"strings"
	"testing"
)

func TestASavedScriptReloadsAndABadOneDoesNot(t *testing.T) {
	d := newDesktop(t)
	view := []string{"balls", "--script=mine.star", "--at=2s", "--size=640x360", "--hide=plots", "--controls=off"}
	shows := func(what string) {
		t.Helper()
		want := d.snapshot(view...)
		d.until("the window shows "+what, func() bool {
			d.do("key Escape")
			return mismatch(want, d.screen("640x360")) < 0.0002
		})
	}
	d.write("mine.star", "def frame(ball, dt):\n  step(ball, dt)\n")
	d.open(append(view, "--paused")...)
	d.do("mousemove 1000 700 sleep 0.1")
	shows("the first version")

	d.write("mine.star", "def frame(ball, dt):\n  step(ball, dt / 4)\n")
	shows("the second")

	d.write("mine.star", "def frame(ball, dt):\n  ball.hieght = 1\n")
	d.untilPrinted("mine.star:2: ")
	// The last good version even takes a new setting.
	d.do("key h")
	d.untilState("--hitch=200ms@2s")
	d.quit()
}

func TestPracticeRunsWhatWasTypedAndNeverOverwrites(t *testing.T) {
	d := newDesktop(t)
	d.write("my-steer.star", "mine already")
	d.open("practice", "--size=640x360")
	for i, line := range listingNamed("steer").Lines {
		if i == 1 {
			d.run("xdotool", "type", "dt = max")
			d.do("key Return BackSpace BackSpace BackSpace BackSpace BackSpace BackSpace BackSpace BackSpace")
		}
		d.run("xdotool", "type", "--delay", "2", strings.TrimSpace(line.Code)+"\n")
	}
	if state := d.untilState("my-steer.star"); !strings.HasPrefix(state, "dtlab steer ") || !strings.Contains(state, "--code=true") {
		t.Errorf("the window is at %s", state)
	}
	first := d.screen("640x360")
	d.until("the disc moves", func() bool { return mismatch(first, d.screen("640x360")) > 0.0005 })

	d.do("key ctrl+s")
	d.untilState("--script=my-steer-2.star")
	if old, _ := os.ReadFile(d.folder + "/my-steer.star"); string(old) != "mine already" {
		t.Errorf("the earlier file now holds %q", old)
	}
	d.quit()
}

func TestATakeOfAnUnsavedPracticeRenders(t *testing.T) {
	d := newDesktop(t)
	d.open("practice", "naive", "--size=320x240")
	for _, line := range listingNamed("naive").Lines {
		d.run("xdotool", "type", "--delay", "2", strings.TrimSpace(line.Code)+"\n")
	}
	d.untilState("my-naive.star")
	d.do("key r sleep 0.3")
	d.untilFile("*.toml")
	d.quit()
	d.untilFile("*[0-9].mp4")
}

func TestTheWindowAnswersWhileARunIsComputed(t *testing.T) {
	d := newDesktop(t)
	d.write("slow.star", "def frame(ball, dt):\n  step(ball, dt)\n")
	d.open("--script=slow.star", "--runs=50", "--fps=5", "--hitch=1ms@590s", "--loops=naive", "--size=480x270", "--paused")
	d.untilState("--paused=true")
	// Fifty runs of ten minutes of this take longer than the test waits for anything.
	d.write("slow.star", "def frame(ball, dt):\n  for i in range(1500):\n    sorted([3, 2, 1])\n")
	first := d.screen("480x270")
	d.until("the picture tells of it", func() bool { return mismatch(first, d.screen("480x270")) > 0.002 })
	d.do("key c key t")
	d.untilState("--camera=front --theme=light")
	if d.quit(); d.printed() != "" {
		t.Errorf("dtlab printed %s", d.printed())
	}
}
