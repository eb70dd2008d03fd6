package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWindow(t *testing.T) {
	d := newDesktop(t)
	d.open()
	first := d.screen("1280x720")
	d.until("the balls move", func() bool { return mismatch(first, d.screen("1280x720")) > 0.005 })

	d.do("key Escape space") // on a slow machine the introduction may not be over, and would take the space
	d.untilState("--paused=true")
	d.drag(270, 684, 0, 684)
	d.untilState("--jitter=0%")
	d.drag(400, 300, 330, 340)
	state := d.untilState("--camera=21.2,21.6,17")

	// After a resize, the window shows what snapshot draws from the copied command.
	flags := strings.Fields(strings.TrimSuffix(state, "--paused=true"))[1:]
	want := d.snapshot(append(flags, "--size=500x760", "--controls")...)
	d.do("windowsize WINDOW 500 760 mousemove 1000 790 key Escape")
	d.until("the window matches the snapshot", func() bool { return mismatch(want, d.screen("500x760")) < 0.0005 })

	d.do("key p")
	bare := d.snapshot(append(flags, "--size=500x760")...)
	d.until("P saves the picture", func() bool {
		names, _ := filepath.Glob(d.folder + "/dtlab-balls-*.png")
		saved, err := readPicture(strings.Join(names, ""))
		return err == nil && mismatch(bare, saved) < 0.0005
	})
	if d.quit(); d.printed() != "" {
		t.Errorf("dtlab printed %s", d.printed())
	}
}

func TestWindowStopsOnInterrupt(t *testing.T) {
	d := newDesktop(t)
	d.open("--paused", "--size=320x200")
	_ = d.dtlab.Process.Signal(os.Interrupt)
	if _ = d.dtlab.Wait(); d.dtlab.ProcessState.ExitCode() != interrupted || d.printed() != "" {
		t.Errorf("%v, after printing %q", d.dtlab.ProcessState, d.printed())
	}
}

func TestWindowSaysWhatIsMissing(t *testing.T) {
	d := newDesktop(t)
	old := d.command("dtlab")
	old.Env = append(old.Env, "MESA_GL_VERSION_OVERRIDE=3.3", "LIBGL_ALWAYS_SOFTWARE=1")
	if out, _ := old.CombinedOutput(); !strings.HasPrefix(string(out), "dtlab: OpenGL 4.1 is not available") {
		t.Errorf("with an old driver: %s", out)
	}
	if out, _ := d.command("dtlab", "--monitor=9").CombinedOutput(); !strings.Contains(string(out), "there is no monitor 9") {
		t.Errorf("with no such monitor: %s", out)
	}
	wayland := d.command("dtlab")
	wayland.Env = append(wayland.Env, "DISPLAY=", "XDG_SESSION_TYPE=wayland")
	if out, _ := wayland.CombinedOutput(); !strings.HasPrefix(string(out), "dtlab: this Wayland desktop has no XWayland") {
		t.Errorf("on Wayland alone: %s", out)
	}
}
