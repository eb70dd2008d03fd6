package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A desktop is an X server of the test's own, with dtlab's window on it.
type desktop struct {
	t       testing.TB
	display string
	folder  string
	window  string
	dtlab   *exec.Cmd
	output  string // the file that takes what dtlab prints
}

func newDesktop(t testing.TB, serverFlags ...string) *desktop {
	t.Helper()
	server := exec.Command("Xvfb", append(strings.Fields("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset"), serverFlags...)...)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return &desktop{t: t, display: ":" + strings.TrimSpace(number), folder: t.TempDir(), output: t.TempDir() + "/output"}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "DISPLAY="+d.display)
	return cmd
}

func (d *desktop) run(name string, args ...string) []byte {
	d.t.Helper()
	var problems bytes.Buffer
	cmd := d.command(name, args...)
	cmd.Stderr = &problems
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("%v: %v\n%s\ndtlab printed: %s", cmd.Args, err, &problems, d.printed())
	}
	return out
}

// open starts dtlab with its window in the corner, and does a window manager's job of giving it the keyboard.
func (d *desktop) open(args ...string) {
	d.t.Helper()
	d.start(args...)
	d.do("windowmove WINDOW 0 0 windowfocus --sync WINDOW")
}

// start starts dtlab, and waits for its window.
func (d *desktop) start(args ...string) {
	d.t.Helper()
	output, err := os.Create(d.output)
	if err != nil {
		d.t.Fatal(err)
	}
	d.dtlab = d.command("dtlab", args...)
	d.dtlab.Stdout, d.dtlab.Stderr = output, output
	if err := d.dtlab.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		_ = d.dtlab.Process.Kill()
		_ = d.dtlab.Wait()
		_ = output.Close()
	})
	d.until("a window opens", func() bool {
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", "dtlab").Output()
		d.window = strings.TrimSpace(string(found))
		return d.window != ""
	})
}

func (d *desktop) printed() string {
	text, _ := os.ReadFile(d.output)
	return string(text)
}

// do runs a chain of xdotool commands.
func (d *desktop) do(chain string) {
	d.t.Helper()
	d.run("xdotool", strings.Fields(strings.ReplaceAll(chain, "WINDOW", d.window))...)
}

func (d *desktop) drag(x0, y0, x1, y1 int) {
	d.t.Helper()
	d.do(fmt.Sprintf("mousemove %d %d mousedown 1 mousemove %d %d sleep 0.1 mouseup 1", x0, y0, x1, y1))
}

// until polls. Its limit is only there to end a test that has failed.
func (d *desktop) until(what string, holds func() bool) {
	d.t.Helper()
	for limit := time.Now().Add(60 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(limit) {
			d.t.Fatalf("gave up waiting until %s; dtlab printed: %s", what, d.printed())
		}
	}
}

// untilState waits for the window's command line to hold some text, and returns it.
func (d *desktop) untilState(text string) string {
	d.t.Helper()
	var line []byte
	d.until("the command line holds "+text, func() bool {
		d.do("key ctrl+c")
		line, _ = d.command("xclip", "-out", "-selection", "clipboard").Output()
		return strings.Contains(string(line), text)
	})
	return string(line)
}

func (d *desktop) screen(size string) image.Image {
	d.t.Helper()
	return d.decode(d.run("ffmpeg", "-v", "error", "-f", "x11grab", "-draw_mouse", "0", "-video_size",
		size, "-i", d.display, "-frames:v", "1", "-f", "image2pipe", "-c:v", "png", "-"))
}

func (d *desktop) decode(encoded []byte) image.Image {
	d.t.Helper()
	picture, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		d.t.Fatal(err)
	}
	return picture
}

func (d *desktop) snapshot(args ...string) image.Image {
	d.t.Helper()
	name := d.t.TempDir() + "/snapshot.png"
	d.run("dtlab", append([]string{"snapshot", "-o", name}, args...)...)
	encoded, _ := os.ReadFile(name)
	return d.decode(encoded)
}

// write saves a file in the window's folder.
func (d *desktop) write(name, text string) {
	d.t.Helper()
	if err := os.WriteFile(d.folder+"/"+name, []byte(text), 0o666); err != nil {
		d.t.Fatal(err)
	}
}

// untilFile waits for exactly one file to match a pattern, and returns it.
func (d *desktop) untilFile(pattern string) string {
	d.t.Helper()
	var names []string
	d.until("there is "+pattern, func() bool {
		names, _ = filepath.Glob(d.folder + "/" + pattern)
		return len(names) == 1
	})
	return names[0]
}

func (d *desktop) untilPrinted(text string) {
	d.t.Helper()
	d.until("dtlab prints "+text, func() bool { return strings.Contains(d.printed(), text) })
}

func (d *desktop) quit() {
	d.t.Helper()
	d.do("key ctrl+q")
	if err := d.dtlab.Wait(); err != nil {
		d.t.Fatalf("%v: %s", err, d.printed())
	}
}
