package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAProgramStaysInTheWindowButNotInATake(t *testing.T) {
	d := newDesktop(t)
	d.write("loop.sh", `awk '$1 == "frame" { x += $3; print "step", $3; printf "draw %.9f\n", x }'`)
	d.open("springs", "--size=640x360", "--paused", "--", "sh", "loop.sh")
	d.do("key h")
	if state := d.untilState("--hitch="); !strings.HasSuffix(strings.TrimSpace(state), " -- sh loop.sh") {
		t.Errorf("the window is at %s", state)
	}
	d.do("key r")
	d.untilPrinted("use dtlab record")
	d.quit()
	if takes, _ := filepath.Glob(filepath.Join(d.folder, "*.toml")); takes != nil {
		t.Errorf("there are takes: %q", takes)
	}
}

func TestClosingTheWindowEndsAProgramThatHangs(t *testing.T) {
	d := newDesktop(t)
	d.write("loop.sh", "echo $$ >pid.tmp; mv pid.tmp pid; exec sleep 600")
	d.start("springs", "--size=640x360", "--", "sh", "loop.sh")
	var pid []byte
	d.until("the program has started", func() bool {
		pid, _ = os.ReadFile(filepath.Join(d.folder, "pid"))
		return pid != nil
	})
	d.do("windowfocus --sync WINDOW")
	d.quit()
	if _, err := os.Stat("/proc/" + strings.TrimSpace(string(pid))); err == nil {
		t.Errorf("the process %s is still there", pid)
	}
}
