package main

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func TestATakeEndsOnWhatTheWindowShowed(t *testing.T) {
	d := newDesktop(t)
	d.open("--size=640x360", "--controls")
	d.do("key r")
	take := d.untilFile("*.toml")
	d.drag(200, 150, 160, 170)
	d.drag(215, 335, 240, 335)
	d.do("key h sleep 0.3 key Prior sleep 0.5 keydown Left keydown w sleep 0.4 keyup w sleep 0.2 key space keyup Left")
	d.drag(300, 150, 330, 160)
	d.do("mousemove 1000 700 key Escape sleep 1")
	d.until("the take holds the pause", func() bool {
		text, _ := os.ReadFile(take)
		return strings.Contains(string(text), "release = \"left\"")
	})
	shown := d.screen("640x360")
	d.until("the picture is still", func() bool {
		before := shown
		shown = d.screen("640x360")
		return mismatch(before, shown) == 0
	})

	// The clip is finished although the window closes at once.
	d.do("key r")
	d.quit()
	clip := d.untilFile("*[0-9].mp4")
	text, _ := os.ReadFile(take)
	for _, cue := range []string{"camera = ", "gravity", "200ms@", `scene = "forces"`, `press = "up"`} {
		if !strings.Contains(string(text), cue) {
			t.Errorf("the take lacks %s:\n%s", cue, text)
		}
	}
	frames, _ := strconv.Atoi(probe(t, clip, "nb_read_frames"))
	inside := image.Rect(4, 4, 636, 356) // of the red frame that shows a take is running
	if off := mismatch(crop(frameOf(t, clip, frames-1), inside), crop(shown, inside)); off > 0.002 {
		t.Errorf("%v of the last frame differs from the window", off)
	}
}

func crop(picture image.Image, to image.Rectangle) image.Image {
	part := image.NewNRGBA(to.Sub(to.Min))
	draw.Draw(part, part.Rect, picture, to.Min, draw.Src)
	return part
}

func TestATakeCutShortByACrashRenders(t *testing.T) {
	d := newDesktop(t)
	d.open("steer", "--size=320x180")
	d.do("key r keydown Left sleep 0.5 keyup Left")
	take := d.untilFile("*.toml")
	d.until("the key is in the take", func() bool {
		text, _ := os.ReadFile(take)
		return strings.Contains(string(text), "release")
	})
	_ = d.dtlab.Process.Kill()
	d.run("dtlab", "record", take, "-o", "rescued.mp4")
	if frames, _ := strconv.Atoi(probe(t, d.folder+"/rescued.mp4", "nb_read_frames")); frames < 2 {
		t.Errorf("the clip has %d frames", frames)
	}
}

const clickerTalk = `version = 1
[[slide]]
title = "Opening"
notes = "Say hello"
[[slide]]
scene = "balls"
[[slide.cue]]
when = "0.25s"
wait = true
[[slide.cue]]
when = "0.5s"
wait = true
theme = "light"
[[slide]]
scene = "lanes"
`

func TestAClickerGoesBackAndForthAcrossWaits(t *testing.T) {
	d := newDesktop(t)
	d.write("mine.toml", clickerTalk)
	d.open("talk", "mine.toml", "--size=480x270")
	d.untilPrinted("Slide 1 of 3: Opening\nSay hello")
	for _, click := range []struct{ keys, state string }{
		{"F5 Escape Next", "--controls=false --at=0.25s --paused=true"},
		{"Right", "--theme=light --controls=false --at=0.5s --paused=true"},
		{"Prior", "balls --controls=false --at=0.25s --paused=true"},
		{"Down", "--at=0.5s --paused=true"},
	} {
		d.do("key " + click.keys)
		d.untilState(click.state)
	}

	d.do("key period")
	d.until("the screen is black", func() bool { return distance(d.screen("480x270").At(2, 2), color.Black) == 0 })
	d.do("key Next") // only brings the picture back
	d.untilState("--at=0.5s --paused=true")

	d.write("mine.toml", clickerTalk+"presett = 1\n")
	d.untilPrinted("mine.toml:16: ")
	d.write("mine.toml", clickerTalk+"preset = \"stutter\"\nnotes = \"Reloaded\"\n")
	d.until("the last slide is the new one", func() bool {
		d.do("key Next")
		return strings.Contains(d.printed(), "Slide 3 of 3: lanes\nReloaded")
	})
	d.untilState("lanes --sim-rate=10")
	d.quit()
}

func TestCtrlCLeavesTheOldClipAndAPlayablePartialOne(t *testing.T) {
	d := &desktop{t: t, folder: t.TempDir()}
	d.write("clip.mp4", "an earlier clip")
	cmd := exec.Command("dtlab", "record", "balls", "--size=320x180", "--duration=1h", "-o", "clip.mp4")
	cmd.Dir, cmd.SysProcAttr = d.folder, &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	partial := d.untilFile("clip.partial.mp4")
	d.until("the encoder has begun", func() bool { info, err := os.Stat(partial); return err == nil && info.Size() > 0 })
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGINT) // to the whole group, as a terminal does
	_ = cmd.Wait()

	old, _ := os.ReadFile(d.folder + "/clip.mp4")
	frames, _ := strconv.Atoi(probe(t, partial, "nb_read_frames"))
	if status := cmd.ProcessState.ExitCode(); status != interrupted || string(old) != "an earlier clip" || frames == 0 {
		t.Errorf("status %d, the old clip holds %q, and the partial one %d frames", status, old, frames)
	}
}

func TestATakeThatCannotHoldItsFontsIsRefusedAndLeavesNoFile(t *testing.T) {
	d := newDesktop(t)
	d.write("big.ttf", string(goregular.TTF))
	if err := os.Truncate(d.folder+"/big.ttf", 70<<20); err != nil {
		t.Fatal(err)
	}
	d.write("theme.txt", "font = 'big.ttf'\nbold-font = './big.ttf'\ncode-font = '././big.ttf'")
	d.open("--size=320x180", "--theme=theme.txt", "--paused")
	d.do("key r")
	d.untilPrinted("nothing is being recorded: a take holds at most 256 MiB")
	d.quit()
	if takes, _ := filepath.Glob(d.folder + "/*.toml"); takes != nil || strings.Contains(d.printed(), "safe") {
		t.Errorf("it left %v, and printed %s", takes, d.printed())
	}
}
