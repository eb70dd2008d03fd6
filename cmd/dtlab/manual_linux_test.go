package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// commandsIn returns the calls that a page sets on lines of their own, and then those in its sentences.
// A call in a sentence counts if it has more than a command's name, and no placeholder.
func commandsIn(page string) (commands [][]string) {
	shown := regexp.MustCompile(`(?m)^ +(?:\./)?((?:dtlab|make)\b[^#\n]*)`)
	inSentences := regexp.MustCompile("`(dtlab [a-z-]+ [a-z0-9 .-]+|make [a-z]+)`")
	for _, found := range slices.Concat(shown.FindAllStringSubmatch(page, -1), inSentences.FindAllStringSubmatch(page, -1)) {
		commands = append(commands, strings.Fields(found[1]))
	}
	return commands
}

// Each page's commands run in order, in a folder that holds only the logs which a reader would bring.
func TestEveryCommandOfTheManualRuns(t *testing.T) {
	for path, text := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			steady := strings.Repeat("16.7\n", 200)
			for _, log := range []string{"game.csv", "before.csv", "after.csv"} {
				d.write(log, "dt_ms\n"+steady+"120\n"+steady)
			}
			for _, command := range commandsIn(text) {
				t.Log(command)
				d.follow(command)
			}
		})
	}
}

// follow runs a command of the manual, with clips made small and make only checking its target.
func (d *desktop) follow(command []string) {
	args := command[1:]
	if command[0] == "make" {
		output(d.t, "../..", "make", append(args, "--dry-run")...)
		return
	}
	called, _, err := rootCommand().Find(args)
	if err != nil {
		d.t.Fatal(err)
	}
	switch {
	case called.Flags().Lookup("fullscreen") != nil && !slices.Contains(args, "--check"):
		if i := slices.Index(args, "--monitor"); i >= 0 {
			args[i+1] = "1" // there is no other
		}
		d.start(args...)
		d.do("windowfocus --sync WINDOW")
		d.quit()
	case args[0] == "record" && !strings.HasSuffix(args[len(args)-1], ".pdf"):
		d.run("dtlab", append(args, "--size=320x180", "--video-fps=2")...)
	default:
		d.run("dtlab", args...)
	}
}
