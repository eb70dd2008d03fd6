package main

import (
	"encoding/json"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"dtlab/cmd/internal/takehome"
)

// Each finished loop is written, built and checked by the commands that dtlab itself gives.
func TestTheFinishedLoopPassesEveryCheckInEachLanguage(t *testing.T) {
	for _, language := range takehome.Languages {
		extension := language.Extensions[0]
		t.Run(extension, func(t *testing.T) {
			if extension != ".go" && extension != ".cpp" && os.Getenv("DTLAB_TEST_LANGUAGES") != "all" {
				t.Skip("make test LANGUAGES=all installs this language, and tests it")
			}
			t.Parallel()
			folder := t.TempDir()
			run := func(words ...string) string {
				t.Helper()
				cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
				var complaints strings.Builder
				cmd.Dir, cmd.Stderr = folder, &complaints
				printed, err := cmd.Output()
				if err != nil || complaints.Len() > 0 {
					t.Fatalf("%q: %v\n%s%s", words, err, printed, &complaints)
				}
				return string(printed)
			}
			advice := strings.TrimPrefix(run("dtlab", "new", "loop", "mine"+extension), "Try it: ")
			commands := strings.Split(advice, "then: ")
			for _, build := range commands[:len(commands)-1] {
				run(strings.Fields(build)...)
			}
			_, program, _ := strings.Cut(commands[len(commands)-1], "dtlab check ")
			with := func(command string) []string { return strings.Fields(command + " " + program) }

			var report checkReport
			if err := json.Unmarshal([]byte(run(with("dtlab check --format json")...)), &report); err != nil || len(report.Loops[0].Checks) != 8 {
				t.Fatalf("%v: %+v", err, report)
			}
			for _, check := range report.Loops[0].Checks {
				if check.Result != "pass" {
					t.Errorf("%+v", check)
				}
			}
			if table := run(with("dtlab measure pile --count 200 --word I --loops naive --format csv")...); !spellsTheWord(table) {
				t.Errorf("the pile ends with %s", table[strings.LastIndex(table[:len(table)-1], "\n"):])
			}
			// A screen with no refresh, and frames that do not fit the one that there is.
			for _, screen := range []string{"--sync vrr --fps 50", "--sync off --fps 91"} {
				results := run(with("dtlab measure pacing --loops fixed --clock-noise 0 " + screen)...)
				if got, want := errorOf(results, "mine"), errorOf(results, "fixed"); got != want {
					t.Errorf("with %s the animation error is %s, want %s", screen, got, want)
				}
			}
		})
	}
}

// spellsTheWord reports whether every ball of the loop "mine" ends where it did in the rehearsal, and naive's do not.
func spellsTheWord(table string) bool {
	rows := strings.Fields(table)
	last := map[string]string{}
	for i, name := range strings.Split(rows[0], ",") {
		last[name] = strings.Split(rows[len(rows)-1], ",")[i]
	}
	return last["mine_in_place"] == "100" && last["mine_distance"] == "0" && last["naive_in_place"] != "100"
}

// errorOf returns a loop's animation error from measure's table, to a hundredth of a millisecond.
func errorOf(table, loop string) string {
	for line := range strings.Lines(table) {
		if cells := strings.Fields(line); cells[0] == loop && cells[2] == "animation_error" {
			seconds, _ := strconv.ParseFloat(cells[3], 64)
			return fmt.Sprintf("%.2f ms", 1000*seconds)
		}
	}
	return "missing for " + loop
}

func TestTheFinishedLoopInGoIsFormatted(t *testing.T) {
	source := takehome.For("a.go").Source()
	if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
		t.Errorf("gofmt would change it: %v", err)
	}
}
