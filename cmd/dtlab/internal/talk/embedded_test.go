package talk

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

func TestATakeHoldsEachVersionOfItsFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	save := func(name, text string) { must(t, os.WriteFile(name, []byte(text), 0o666)) }
	save("mine.star", "# \"half\" speed \\ \n\ndef frame(ball, dt):\r\n\tstep(ball, dt / 2)\n")
	save("game.csv", "a_ms,b_ms\n"+strings.Repeat("16.667,20\n33.1,21.5\n", 20)+"300,250\n")
	p, d := newPlayer(t), &disk{}
	must(t, p.Apply(player.Set{{Name: "script", Text: "mine.star"}, {Name: "trace", Text: "game.csv"}, {Name: "column", Text: "a_ms"}}))
	save("mine.star", "edited before the take, and not reloaded")
	take := StartTake(d, p, TakeOptions{})

	var shown []any
	second := func(events ...player.Event) {
		must(t, p.Apply(events...))
		p.Tick(p.Clock() + 1)
		shown = append(shown, picture(p))
		p.Tick(p.Clock() + 1)
	}
	second()
	save("mine.star", "def frame(ball, dt):\n  step(ball, dt / 4)\n")
	second(player.Set{{Name: "script", Text: "mine.star"}})
	second(player.Set{{Name: "column", Text: "b_ms"}})
	second(player.Set{{Name: "from", Text: "worst"}})
	save("game.csv", "a_ms,b_ms\n10,40\n10,45\n")
	second(player.Load{Scene: p.Scene(), Changes: p.Changes()})
	must(t, take.Stop())
	must(t, os.Remove("mine.star"))
	must(t, os.Remove("game.csv"))

	equal(t, "the count of files", strings.Count(d.String(), "[[file]]"), 5)
	show, replay := start(t, d.String(), false)
	for i, want := range shown {
		must(t, show.Tick(float64(2*i+1)))
		if !reflect.DeepEqual(picture(replay), want) {
			t.Errorf("part %d of the take differs from what was shown", i)
		}
	}
}

func TestATakeHoldsTheScriptsThatAGameWasPlayedWithBeforeIt(t *testing.T) {
	t.Chdir(t.TempDir())
	steer, err := scenes.Find("steer")
	must(t, err)
	p, d := newPlayer(t), &disk{}
	must(t, p.Apply(player.Load{Scene: steer}, player.Input{Key: "right", Down: true}))
	for _, move := range []string{"player.x += 30 * dt", "player.y += 50 * dt"} {
		must(t, os.WriteFile("mine.star", []byte("def frame(player, keys, dt):\n  "+move), 0o666))
		must(t, p.Apply(player.Set{{Name: "script", Text: "mine.star"}}))
		p.Tick(p.Clock() + 1)
	}
	must(t, StartTake(d, p, TakeOptions{}).Stop())
	must(t, os.Remove("mine.star"))

	show, replay := start(t, d.String(), false)
	must(t, show.Tick(0))
	equal(t, "whether the pictures match", reflect.DeepEqual(picture(replay), picture(p)), true)
}

func TestATakeHoldsDisplayTimes(t *testing.T) {
	t.Chdir(t.TempDir())
	rows := strings.Repeat("11.1,NA,4\n11.2,16.68,5\n11,16.65,6\n", 9)
	must(t, os.WriteFile("game.csv", []byte("MsBetweenPresents,MsBetweenDisplayChange,CPUBusy\n"+rows), 0o666))
	p, d := newPlayer(t), &disk{}
	must(t, p.Apply(player.Set{{Name: "trace", Text: "game.csv"}}))
	must(t, StartTake(d, p, TakeOptions{}).Stop())
	must(t, os.Remove("game.csv"))

	show, replay := start(t, d.String(), false)
	must(t, show.Tick(0))
	got, want := player.LogOf(replay.Values()), player.LogOf(p.Values())
	equal(t, "the count of display times", len(got.Shown), 27)
	equal(t, "the display times", fmt.Sprint(got.Shown), fmt.Sprint(want.Shown))
	equal(t, "the work", fmt.Sprint(len(got.Work), got.Work), fmt.Sprint(27, want.Work))
	equal(t, "the refresh", got.Refresh, want.Refresh)
}

func TestMistakesInAFileThatATalkHolds(t *testing.T) {
	for file, want := range map[string]string{
		"name = 'a'":                                  "t.toml:1: a file needs a name, and either",
		"name = 'a'\nframes = '0.1 -1'":               `t.toml:3: frames takes lengths in seconds, above 0, but frame 2 is "-1"`,
		"name = 'a'\nframes = '0.1 NaN'":              `frame 2 is "NaN"`,
		"name = 'a'\nframes = ''":                     "there are none",
		"name = 'a'\nframes = '1 1'\nwork = '1'":      `t.toml:4: work takes a length in seconds for each of the frames`,
		"name = 'a'\nframes = '1 1'\nperiod = '60'":   `t.toml:4: period takes the seconds between refreshes, as in "0.0167", or "0" for none`,
		"name = 'a'\nframes = '1 1'\nshown = '2 1'":   `t.toml:4: shown takes rising times in seconds, or - for never, but that of frame 2 is "1"`,
		"name = 'a'\nframes = '1 1 1'\nshown = '1 2'": "each of the 3 frames",
		"name = 'a'\nframes = '1 1'\nshown = '- 1'":   "at least two of them times",
	} {
		if _, err := Parse("t.toml", []byte("[[file]]\n"+file+"\n"+balls), newLoader()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestATakeOfPacingKeepsTheLogsScreenAndAGivenRefresh(t *testing.T) {
	t.Chdir(t.TempDir())
	rows := "Application,MsBetweenAppStart,MsBetweenDisplayChange\n" + strings.Repeat("a.exe,9,10\na.exe,12,10\na.exe,9,10\n", 20)
	must(t, os.WriteFile("game.csv", []byte(rows), 0o666))
	pacing, err := scenes.Find("pacing")
	must(t, err)
	p, d := newPlayer(t), &disk{}
	must(t, p.Apply(player.Load{Scene: pacing, Changes: []scenes.Change{{Name: "trace", Text: "game.csv"}}}))
	take := StartTake(d, p, TakeOptions{})
	var shown []any
	for _, refresh := range []string{"auto", "60", "auto"} {
		must(t, p.Apply(player.Set{{Name: "refresh", Text: refresh}}))
		p.Tick(p.Clock() + 1)
		shown = append(shown, picture(p))
		p.Tick(p.Clock() + 1)
	}
	must(t, take.Stop())
	must(t, os.Remove("game.csv"))

	show, replay := start(t, d.String(), false)
	for i, refresh := range []string{"100 Hz", "60 Hz", "100 Hz"} {
		must(t, show.Tick(float64(2*i+1)))
		equal(t, "the refresh", replay.Values().Get("refresh").Shown, refresh)
		if !reflect.DeepEqual(picture(replay), shown[i]) {
			t.Errorf("part %d of the take differs from what was shown", i)
		}
	}
}
