package main

import (
	"image"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// Openbox keeps these margins free, as it would for a taskbar.
const openboxSettings = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><left>40</left><bottom>120</bottom></margins>
<theme><animateIconify>no</animateIconify></theme>
<keyboard><keybind key="A-Tab"><action name="NextWindow"/></keybind><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
</openbox_config>`

var wholeScreen, workArea = image.Rect(0, 0, 1280, 800), image.Rect(40, 0, 1280, 680)

// newManagedDesktop has a window manager, which frames windows and hands out the keyboard.
func newManagedDesktop(t *testing.T) *desktop {
	t.Helper()
	d := newDesktop(t)
	d.write("rc.xml", openboxSettings)
	d.background("openbox", "--sm-disable", "--config-file", "rc.xml", "--startup", "touch ready")
	d.untilFile("ready")
	return d
}

func (d *desktop) background(name string, args ...string) {
	d.t.Helper()
	cmd := d.command(name, args...)
	cmd.Env = append(cmd.Env, "HOME="+d.folder) // where openbox starts, and keeps its log
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Kill)
		_ = cmd.Wait()
	})
}

func numbersIn(text []byte) (numbers []int) {
	for _, match := range regexp.MustCompile(`[:=,] +(-?\d+)`).FindAllSubmatch(text, -1) {
		number, _ := strconv.Atoi(string(match[1]))
		numbers = append(numbers, number)
	}
	return numbers
}

// geometry returns where the window's content is, and its frame.
func (d *desktop) geometry() (content, frame image.Rectangle) {
	d.t.Helper()
	_, info, _ := strings.Cut(string(d.run("xwininfo", "-id", d.window)), "Absolute")
	n := numbersIn([]byte(info)) // x, y, the same within the frame, width, height
	content = image.Rect(n[0], n[1], n[0]+n[4], n[1]+n[5])
	n = numbersIn(d.run("xprop", "-id", d.window, "_NET_FRAME_EXTENTS")) // left, right, top, bottom
	return content, image.Rect(content.Min.X-n[0], content.Min.Y-n[2], content.Max.X+n[1], content.Max.Y+n[3])
}

func (d *desktop) untilFullScreen() {
	d.t.Helper()
	d.until("the window fills the screen", func() bool {
		content, _ := d.geometry()
		return content == wholeScreen
	})
}

func (d *desktop) untilItFits() {
	d.t.Helper()
	d.until("the window and its title bar fit the work area at 16:9", func() bool {
		content, frame := d.geometry()
		return frame.In(workArea) && frame.Dy() == workArea.Dy() && frame != content && (content.Dx()*9+8)/16 == content.Dy()
	})
}

func TestTheWindowFitsAboveATaskbar(t *testing.T) {
	d := newManagedDesktop(t)
	d.start("--paused")
	d.untilItFits()
	d.do("key f")
	d.untilFullScreen()
	d.do("key f")
	d.untilItFits()
	d.quit()
}

func TestAFullScreenTalkHasTheKeyboardAndGivesWayToAltTab(t *testing.T) {
	d := newManagedDesktop(t)
	d.background("xev", "-name", "notes")
	d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "notes")
	d.write("mine.toml", "version = 1\n[[slide]]\ntitle = \"One\"\n[[slide]]\ntitle = \"Two\"\n")
	d.start("talk", "mine.toml", "--fullscreen")
	d.untilFullScreen()
	d.do("key Next")
	d.untilPrinted("Slide 2 of 2")

	d.do("key alt+Tab")
	d.until("the talk is out of the way", func() bool {
		return strings.Contains(string(d.run("xprop", "-id", d.window, "WM_STATE")), "Iconic")
	})
	d.do("windowactivate --sync WINDOW")
	d.untilFullScreen()
	d.do("key f")
	d.untilItFits()
	d.quit()
}
