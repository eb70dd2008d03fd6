package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// fakeFFmpeg returns a folder with a shell script named ffmpeg, which finds the real one in $real.
func fakeFFmpeg(t *testing.T, script string) string {
	t.Helper()
	folder := t.TempDir()
	genuine, err := exec.LookPath("ffmpeg")
	if err != nil {
		t.Fatal(err)
	}
	// Another process writes it: a parallel test that forks while this one held it open would make it "busy".
	output(t, folder, "sh", "-c", `printf '%s\n' "$0" >ffmpeg && chmod +x ffmpeg`, "#!/bin/sh\nreal='"+genuine+"'\n"+script)
	return folder
}

// Each command is interrupted once a file shows that it is at the point in question.
func TestCtrlCEndsAStuckCommandAndLeavesNothing(t *testing.T) {
	const hang = "touch ready; sleep 1000"
	for name, c := range map[string]struct{ call, ffmpeg, ready, message string }{
		"doctor":                    {"doctor", hang, "ready", ""},
		"ffmpeg reads nothing":      {"record --size=480p -o old.mp4", hang, "ready", "none of it is kept"},
		"ffmpeg never ends":         {"record --size=64x64 --duration=2s -o old.mp4", "cat >/dev/null; " + hang, "ready", "none of it is kept"},
		"ffmpeg hangs on a palette": {"record --size=480p -o new.gif", hang, "ready", "none of it is kept"},
		"an 8K snapshot":            {"snapshot --size=8k -o old.png", "", "old.partial.png", ""},
		"a log from a silent pipe":  {"trace pipe", "", "ready", ""},
		"a replay of a silent pipe": {"snapshot --trace=pipe -o old.png", "", "ready", ""},
		"a talk from a silent pipe": {"talk --check pipe", "", "ready", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := &desktop{t: t, folder: t.TempDir()}
			d.write("old.mp4", "old")
			d.write("old.png", "old")
			if strings.Contains(c.call, "pipe") {
				holdPipeOpen(t, d.folder)
			}
			cmd := exec.Command("dtlab", strings.Fields(c.call)...)
			cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "PATH="+fakeFFmpeg(t, c.ffmpeg)+":"+os.Getenv("PATH"))
			printed := interruptOnce(t, cmd, func() { d.untilFile(c.ready) })

			if status := cmd.ProcessState.ExitCode(); status != interrupted || !strings.Contains(printed, c.message) {
				t.Errorf("got status %d and %q", status, printed)
			}
			left, _ := filepath.Glob(d.folder + "/*.*")
			if !slices.Equal(left, []string{d.folder + "/old.mp4", d.folder + "/old.png"}) || string(output(t, d.folder, "cat", left...)) != "oldold" {
				t.Errorf("the folder changed, and holds %v", left)
			}
		})
	}
}

// holdPipeOpen makes a named pipe that stays silent, and the file "ready" once it has a reader.
func holdPipeOpen(t *testing.T, folder string) {
	output(t, folder, "mkfifo", "pipe")
	writer := exec.CommandContext(t.Context(), "sh", "-c", "exec 3>pipe; touch ready; exec sleep 1000")
	writer.Dir = folder
	if err := writer.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = writer.Wait() })
}

// interruptOnce starts a command and interrupts it when ready returns. It then
// waits for the command and all its descendants, and returns its standard error.
func interruptOnce(t *testing.T, cmd *exec.Cmd, ready func()) string {
	// Descendants inherit the extra file, so the pipe stays open for as long as any of them lives.
	alive, inherited, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	var stderr bytes.Buffer
	cmd.Stderr, cmd.ExtraFiles, cmd.SysProcAttr = &stderr, []*os.File{inherited}, &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	_ = inherited.Close()
	ready()
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGINT)     // to the whole group, as a terminal does
	_ = alive.SetReadDeadline(time.Now().Add(time.Minute)) // only there to end a test that has failed
	if _, err := io.ReadAll(alive); err != nil {
		t.Fatal("dtlab or its ffmpeg is still running:", err)
	}
	_ = cmd.Wait()
	return stderr.String()
}

func TestCtrlCWaitsForASlowButWorkingFFmpeg(t *testing.T) {
	t.Parallel()
	d := &desktop{t: t, folder: t.TempDir()}
	// It takes half a second over each frame, so those in the queue need more than the usual second.
	const slow = `while sleep 0.5; head -c 86400 >frame; [ -s frame ]; do cat frame; [ -e first ] && touch ready; touch first; done | "$real" "$@"`
	cmd := exec.Command("dtlab", "record", "--size=320x180", "-o", "clip.mp4")
	cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "PATH="+fakeFFmpeg(t, slow)+":"+os.Getenv("PATH"))
	printed := interruptOnce(t, cmd, func() { d.untilFile("ready") })
	frames := probe(t, d.folder+"/clip.partial.mp4", "nb_read_frames")
	if !strings.Contains(printed, "stopped after "+frames+" of") {
		t.Errorf("the partial clip has %s frames, and dtlab printed %q", frames, printed)
	}
}

func TestCtrlCClosesATakeWhichIsWebMWithoutX264(t *testing.T) {
	t.Setenv("PATH", fakeFFmpeg(t, `case "$*" in *-encoders) "$real" "$@" | grep -v libx264;; *) exec "$real" "$@";; esac`)+":"+os.Getenv("PATH"))
	d := newDesktop(t)
	d.open("steer", "--size=320x180")
	d.do("key r sleep 0.3")
	take := d.untilFile("*.toml")
	_ = d.dtlab.Process.Signal(os.Interrupt)
	_ = d.dtlab.Wait()
	if text, _ := os.ReadFile(take); !strings.Contains(string(text), "# End of the take.") {
		t.Errorf("the take was not closed:\n%s", text)
	}
	if codec := probe(t, d.untilFile("*[0-9].webm"), "codec_name"); codec != "vp9" {
		t.Errorf("the take was rendered as %s", codec)
	}
}

func TestCtrlCWhileATalkLoadsPrintsNothing(t *testing.T) {
	t.Parallel()
	d := &desktop{t: t, folder: t.TempDir()}
	output(t, d.folder, "mkfifo", "theme.toml")
	d.write("slow.toml", "theme = 'theme.toml'\n"+strings.Repeat("[[slide]]\nscene = 'pile'\nsettings = { count = 5000 }\n", 3))
	cmd := exec.Command("dtlab", "talk", "slow.toml", "--check")
	cmd.Dir = d.folder
	// Writing to the pipe returns once dtlab has begun to read the talk.
	printed := interruptOnce(t, cmd, func() { d.write("theme.toml", "base = 'dark'") })
	if status := cmd.ProcessState.ExitCode(); status != interrupted || printed != "" {
		t.Errorf("got status %d and %q", status, printed)
	}
}
