package window

import (
	"image"
	"testing"
)

var size720p = image.Pt(1280, 720)

func shown(t *testing.T, options Options, monitors ...fakeMonitor) (*fakeDesktop, *placement) {
	t.Helper()
	d, p := newFakeDesktop(options.Size, monitors...)
	if err := p.show(options); err != nil {
		t.Fatal(err)
	}
	p.followMonitors()
	if !d.visible || !d.focused {
		t.Fatalf("visible: %v, with the keyboard: %v", d.visible, d.focused)
	}
	return d, p
}

func TestAFullScreenWindowIsShownWithTheKeyboardAndLeavesToOneThatFits(t *testing.T) {
	monitors := []fakeMonitor{screen(0, 1920, 1080, 1.5), screen(1920, 1024, 768, 1)}
	for i, m := range monitors {
		d, p := shown(t, Options{Size: size720p, FullScreen: true, Monitor: i + 1}, monitors...)
		if d.filled != m.handle {
			t.Errorf("monitor %d is not filled", i+1)
		}
		p.toggleFullScreen()
		if d.filled != nil || !d.framed().In(m.workArea) {
			t.Errorf("left monitor %d for %v", i+1, d.framed())
		}
		p.toggleFullScreen()
		if d.filled != m.handle {
			t.Errorf("monitor %d is not filled again", i+1)
		}
	}
}

func TestTheWindowFitsTheWorkAreaWithItsFrame(t *testing.T) {
	laptop, projector := screen(0, 1920, 1080, 1.5), screen(1920, 1920, 1080, 1)
	sideBar := screen(0, 1366, 768, 1)
	sideBar.workArea = image.Rect(120, 25, 1366, 768)
	for name, c := range map[string]struct {
		size, want image.Point
		monitors   []fakeMonitor // the window opens on the last
	}{
		"room to spare":       {size720p, size720p, []fakeMonitor{screen(0, 1920, 1080, 1)}},
		"1080p at 150%":       {size720p, image.Pt(1689, 950), []fakeMonitor{laptop}},
		"bars left and above": {size720p, image.Pt(1230, 692), []fakeMonitor{sideBar}},
		"upright":             {image.Pt(1080, 1920), image.Pt(559, 993), []fakeMonitor{screen(0, 1920, 1080, 1)}},
		"from 150% to 100%":   {size720p, size720p, []fakeMonitor{laptop, projector}},
		"from 100% to 150%":   {size720p, image.Pt(1689, 950), []fakeMonitor{projector, laptop}},
	} {
		d, _ := shown(t, Options{Size: c.size, Monitor: len(c.monitors)}, c.monitors...)
		if area := c.monitors[len(c.monitors)-1].workArea; d.content.Size() != c.want || !d.framed().In(area) {
			t.Errorf("%s: %v in a frame at %v, want %v within %v", name, d.content.Size(), d.framed(), c.want, area)
		}
	}
}

func TestAMonitorOutsideTheWorkAreaIsUsedWhole(t *testing.T) {
	second := screen(1920, 1920, 1080, 1)
	second.workArea = rectangle(1920, 0, -60, 1080)
	d, _ := shown(t, Options{Size: size720p, Monitor: 2}, screen(0, 1920, 1080, 1), second)
	if d.content.Size() != size720p || !d.framed().In(second.bounds) {
		t.Errorf("the window is at %v", d.content)
	}
}

func TestAWindowOpensWithNoMonitor(t *testing.T) {
	d, p := shown(t, Options{Size: size720p, FullScreen: true})
	p.toggleFullScreen()
	if d.content.Size() != size720p || p.fullScreen() {
		t.Errorf("the window is at %v", d.content)
	}
}

func TestAltTabRevealsTheOtherProgramButLeavesAProjectorsPicture(t *testing.T) {
	d, p := shown(t, Options{Size: size720p, FullScreen: true}, screen(0, 1920, 1080, 1))
	expect := func(when string, iconified bool) {
		t.Helper()
		p.followMonitors()
		if d.altTab(); d.iconified != iconified {
			t.Errorf("%s, the window is minimised: %v", when, d.iconified)
		}
	}
	expect("on one screen", true)
	d.monitors = append(d.monitors, screen(1920, 1920, 1080, 1))
	expect("with a projector", false)
	d.unplug(1)
	expect("on one screen again", true)
}

func TestAnUnpluggedProjectorLeavesAWindowThatFits(t *testing.T) {
	laptop := screen(0, 1280, 720, 1)
	d, p := shown(t, Options{Size: size720p, FullScreen: true, Monitor: 2}, laptop, screen(1280, 3840, 2160, 1))
	d.unplug(1)
	p.followMonitors()
	if p.fullScreen() || !d.framed().In(laptop.workArea) {
		t.Errorf("full screen: %v, at %v", p.fullScreen(), d.framed())
	}
}

func TestASwapWaitsForOneRefreshInFullScreenAndOutOfIt(t *testing.T) {
	d, p := shown(t, Options{Size: size720p, FullScreen: true, Monitor: 2}, screen(0, 1920, 1080, 1), screen(1920, 1920, 1080, 1))
	unplug := func() {
		d.unplug(1)
		p.followMonitors()
	}
	for i, step := range []func(){func() {}, p.toggleFullScreen, p.toggleFullScreen, unplug} {
		if step(); d.waitsOfASwap() != 1 {
			t.Errorf("after step %d a swap waits %d times", i, d.waitsOfASwap())
		}
	}
}

func TestFullScreenKeepsAMacLaptopsResolution(t *testing.T) {
	laptop := screen(0, 1512, 982, 1)
	laptop.scaledRetina = true
	d, p := shown(t, Options{Size: size720p, FullScreen: true}, laptop)
	if d.modeChanged || !d.macFullScreen || !p.fullScreen() {
		t.Errorf("%+v", d)
	}
	if p.toggleFullScreen(); d.macFullScreen || p.fullScreen() {
		t.Error("it is still full screen")
	}
}

func TestEachOfTwoWindowsFindsItsPlace(t *testing.T) {
	laptop, projector := screen(0, 1920, 1080, 1.5), screen(1920, 1024, 768, 1)
	pair := func(options Options, monitors ...fakeMonitor) (audience, speaker *fakeDesktop) {
		t.Helper()
		options.Size = size720p
		audience, main := newFakeDesktop(size720p, monitors...)
		speaker, second := newFakeDesktop(secondSize, monitors...)
		if err := showPair(main, second, options); err != nil || !audience.visible || !speaker.visible {
			t.Fatalf("%+v: %v", options, err)
		}
		return audience, speaker
	}
	if a, s := pair(Options{FullScreen: true}, laptop, projector); a.filled != projector.handle || s.filled != laptop.handle || a.autoIconify {
		t.Error("the audience does not get the projector, and the speaker the laptop")
	}
	if a, s := pair(Options{FullScreen: true, Monitor: 1}, laptop, projector); a.filled != laptop.handle || s.filled != projector.handle {
		t.Error("--monitor 1 does not swap them")
	}
	if a, s := pair(Options{}, laptop, projector); !a.framed().In(projector.workArea) || !s.framed().In(laptop.workArea) {
		t.Errorf("as windows they are at %v and %v", a.framed(), s.framed())
	}
	if a, s := pair(Options{}, laptop); a.framed().Overlaps(s.framed()) || !a.framed().Union(s.framed()).In(laptop.workArea) {
		t.Errorf("on one monitor they are at %v and %v", a.framed(), s.framed())
	}
	if a, s := pair(Options{FullScreen: true}, laptop); a.filled != nil || s.filled != laptop.handle {
		t.Error("on one monitor the speaker's view does not fill it")
	}
}
