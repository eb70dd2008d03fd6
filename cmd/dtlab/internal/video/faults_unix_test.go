//go:build unix

package video

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// TestMain lets this program stand in for dtlab, for the faults that strike a whole process.
func TestMain(m *testing.M) {
	if role := os.Getenv("VIDEO_TEST_ROLE"); role != "" {
		fmt.Println(record(role, os.Args[1]))
		return
	}
	m.Run()
}

func record(role, path string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if role == "full disk" {
		signal.Ignore(syscall.SIGXFSZ)
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100}); err != nil {
			return err
		}
	}
	return clipAt(path).Write(ctx, 30, func(k int, into *image.NRGBA) error {
		if role == "wait" && k == 20 {
			fmt.Println("waiting")
			<-ctx.Done()
		}
		return drawStripes(k, into)
	})
}

func recorder(role, path string) *exec.Cmd {
	cmd := exec.Command(must(os.Executable()), path)
	cmd.Env = append(os.Environ(), "VIDEO_TEST_ROLE="+role)
	return cmd
}

// signalMidway signals a recorder's process group, as a terminal does, and
// returns once the recorder and its ffmpeg have both ended.
func signalMidway(t *testing.T, path string, sig syscall.Signal) {
	reader, writer, err := os.Pipe()
	check(t, err)
	cmd := recorder("wait", path)
	cmd.SysProcAttr = ownProcessGroup()
	// ffmpeg inherits the extra file, so the pipe stays open for as long as it lives.
	cmd.Stdout, cmd.ExtraFiles = writer, []*os.File{writer}
	check(t, cmd.Start())
	check(t, writer.Close())
	if line := must(bufio.NewReader(reader).ReadString('\n')); line != "waiting\n" {
		t.Fatal(line)
	}
	check(t, syscall.Kill(-cmd.Process.Pid, sig))
	must(io.ReadAll(reader))
	must(cmd.Process.Wait())
}

func TestCtrlCDoesNotReachFFmpeg(t *testing.T) {
	t.Parallel()
	path := t.TempDir() + "/clip.mp4"
	putOldClip(t, path)
	signalMidway(t, path, syscall.SIGINT)
	if _, frames := wantDraft(t, path); frames != 20 {
		t.Errorf("the draft has %d frames, want 20", frames)
	}
}

func TestAKillLeavesTheOldClipAndNoFFmpeg(t *testing.T) {
	t.Parallel()
	path := t.TempDir() + "/clip.mp4"
	putOldClip(t, path)
	signalMidway(t, path, syscall.SIGKILL)
	// The draft is playable only if the kill came between two frames.
	if string(must(os.ReadFile(path))) != "old" {
		t.Error("the old clip was harmed")
	}
}

func TestAFullDiskLeavesTheOldClip(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, dir, path string) {
		wantNoTrace(t, dir, path, func() {
			said := string(must(recorder("full disk", path).Output()))
			if !strings.Contains(strings.ToLower(said), "file too large") {
				t.Errorf("got %q, want the system's own words", said)
			}
		})
	})
}

// fakeFFmpeg puts a shell script in ffmpeg's place. It finds the real one in $real.
func fakeFFmpeg(t *testing.T, script string) {
	dir := t.TempDir()
	script = fmt.Sprintf("#!/bin/sh\nreal='%s'\n%s\n", must(exec.LookPath("ffmpeg")), script)
	check(t, os.WriteFile(dir+"/ffmpeg", []byte(script), 0o777))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

const lacksX264 = `case "$*" in
	*-encoders) "$real" "$@" | grep -v 'libx264 ';;
	*libx264*) echo "Unknown encoder 'libx264'" >&2; exit 1;;
	*) exec "$real" "$@";;
esac`

func TestFFmpegFaults(t *testing.T) {
	for _, c := range []struct {
		name, script string
		phrases      []string
	}{
		{"dies midway", `case "$*" in *pipe:0*) head -c 20000 >/dev/null; echo "out of luck" >&2; kill -9 $$;; esac; exec "$real" "$@"`,
			[]string{"killed", "out of luck", "memory"}},
		{"cannot start", `echo "libavcodec.so: not found" >&2; exit 127`, []string{"libavcodec.so: not found", installAdvice()}},
		{"lacks the encoder", lacksX264, []string{"lacks libx264", "record to .webm", installAdvice()}},
		{"leaves early and claims success", `exit 0`, []string{"stopped reading frames"}},
		{"drops frames and claims success", `{ head -c 92160; cat >/dev/null; } | "$real" "$@"`, []string{"all 100 frames"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			fakeFFmpeg(t, c.script)
			dir := t.TempDir()
			path := dir + "/clip.mp4"
			wantNoTrace(t, dir, path, func() {
				wantError(t, clipAt(path).Write(t.Context(), 100, drawStripes), append(c.phrases, path)...)
			})
		})
	}
}

func TestWithoutFFmpegOnlyAFolderWorks(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	wantNoTrace(t, dir, dir+"/a.gif", func() {
		wantError(t, clipAt(dir+"/a.gif").Write(t.Context(), 1, nil), "not found", installAdvice())
	})
	check(t, clipAt(dir+"/a/").Write(t.Context(), 1, drawStripes))
	report := Doctor()
	wantError(t, report.Problem, "not found", installAdvice())
	wantNotReady(t, report, ".mp4", ".webm", ".mov", ".gif")
}

func TestDoctor(t *testing.T) {
	report := Doctor()
	check(t, report.Problem)
	wantNotReady(t, report)
	if about := must(exec.Command("ffmpeg", "-version").Output()); strings.Fields(string(about))[2] != report.Version {
		t.Errorf("got the version %q from %s", report.Version, about)
	}

	fakeFFmpeg(t, lacksX264)
	report = Doctor()
	wantError(t, report.Problem, "lacks libx264", installAdvice())
	wantNotReady(t, report, ".mp4")
}

func wantNotReady(t *testing.T, report Report, want ...string) {
	t.Helper()
	var got []string
	for _, f := range report.Formats {
		if !f.Ready {
			got = append(got, f.Name)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("%v are not ready, want %v", got, want)
	}
}

func TestAwkwardNames(t *testing.T) {
	for _, name := range []string{"-my café: 100%d.MP4", "pipe:1 %03d.gif", "-é: %d/"} {
		t.Chdir(t.TempDir())
		check(t, clipAt(name).Write(t.Context(), 2, drawStripes))
		if entries := must(os.ReadDir(".")); len(entries) != 1 || must(os.Stat(name)).Size() == 0 {
			t.Errorf("recording %s left %v", name, entries)
		}
	}
}

func TestReplacingKeepsLinksAndPermissions(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	check(t, os.WriteFile(dir+"/private.mp4", nil, 0o600))
	check(t, os.Symlink("private.mp4", dir+"/link.mp4"))
	check(t, clipAt(dir+"/link.mp4").Write(t.Context(), 1, drawStripes))
	if info := must(os.Stat(dir + "/private.mp4")); info.Size() == 0 || info.Mode() != 0o600 {
		t.Errorf("the linked file has %d bytes and the mode %v", info.Size(), info.Mode())
	}
}
