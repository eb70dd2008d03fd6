package ui

import (
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// strike presses and releases the key at a position, on a layout where it types that text.
func (r *rig) strike(position, typed string, shift bool) {
	r.KeyDown(position, shift, false)
	r.text(typed)
	r.KeyUp(position)
}

// countCommand adds a host's command, and returns how often it has run.
func (r *rig) countCommand(keys ...string) *int {
	count := new(int)
	r.Commands = append(r.Commands, Command{Keys: keys, Run: func(*Page) { *count++ }})
	return count
}

func TestAKeyThatPlaysIsNoShortcutWithoutShift(t *testing.T) {
	r := sceneRig(t, "steer")
	takes := r.countCommand("r")
	r.strike("s", "R", true) // Colemak
	if *takes != 1 || r.player.Interactive() {
		t.Errorf("with Shift: %d takes, played: %v", *takes, r.player.Interactive())
	}
	r.strike("s", "r", false)
	if *takes != 1 || !r.player.Interactive() {
		t.Errorf("without Shift: %d takes, played: %v", *takes, r.player.Interactive())
	}

	r.KeyDown("w", false, false) // Dvorak, held until it repeats, and then with Shift
	r.Type(',', false)
	r.KeyDown("w", false, true)
	r.Type(',', true)
	r.KeyDown("w", true, true)
	r.Type('<', true)
	r.KeyUp("w")
	if r.player.Paused() {
		t.Error("up paused the game")
	}
	r.strike("w", "<", true)
	if !r.player.Paused() {
		t.Error("Shift did not reach the step back")
	}
}

func TestAKeyThatTheSceneDoesNotPlayByIsAShortcut(t *testing.T) {
	for _, scene := range []string{"balls", "fixed-timestep"} {
		r := sceneRig(t, scene)
		takes := r.countCommand("r")
		r.strike("s", "r", false)
		if *takes != 1 {
			t.Errorf("%s: %d takes", scene, *takes)
		}
	}
}

func TestShortcutsInOtherAlphabetsGoByPosition(t *testing.T) {
	for _, typed := range []string{"е", "Е", "τ", "א", "ू", "لإ"} {
		r := ballsRig(t)
		r.strike("t", typed, false)
		if r.player.Look().Theme != "light" {
			t.Errorf("%s did not change the theme once", typed)
		}
	}
	r := ballsRig(t)
	r.strike("t", "y", false) // Dvorak
	if r.player.Look().Theme != "dark" {
		t.Error("a Latin letter went by its position")
	}
	r.strike("k", "t", false)
	r.strike("[", "х", false)
	if r.player.Look().Theme != "light" || r.player.Speed() != 0.5 {
		t.Errorf("the page is at %s", r.player.CommandLine())
	}
}

func TestAClickerBlanksOnceOnEveryLayout(t *testing.T) {
	for _, key := range []struct{ position, typed string }{
		{".", "."}, {"b", "b"}, {".", ":"}, {".", "ю"}, {"b", "и"}, {"b", "x"}, {".", "h"}, {".", "b"}, {".", ""},
		{"n", "b"}, {"e", "."}, // not from a clicker, but as labelled on Dvorak
	} {
		r := ballsRig(t)
		blanks := r.countCommand("b", ".")
		r.strike(key.position, key.typed, false)
		if *blanks != 1 || r.player.Values().Changes() != nil {
			t.Errorf("%+v: %d blanks, at %s", key, *blanks, r.player.CommandLine())
		}
	}
	r := ballsRig(t) // outside a talk, BÉPO's H is itself
	r.apply(player.Seek(1))
	r.strike(".", "h", false)
	r.expect("hitch", "200ms@1s")
}

func TestFieldsAndPracticeTakeWhatIsTyped(t *testing.T) {
	r := sceneRig(t, "steer")
	blanks := r.countCommand("b", ".")
	r.activate(r.controls.sliders[1])
	r.strike("w", ",", false)
	r.strike(".", ":", false)
	r.strike("t", "е", false)
	if r.editor.text != ",:е" {
		t.Errorf("the field holds %q", r.editor.text)
	}
	r.keys("escape")

	listing, mistakes := scenes.Listings()[0], -1
	r.Practise(listing, func(n int) { mistakes = n })
	for i, line := range listing.Lines {
		for _, character := range strings.TrimSpace(line.Code) {
			r.KeyDown([]string{"w", ".", "b"}[i%3], false, false)
			r.Type(character, false)
		}
	}
	if mistakes != 0 || *blanks != 0 || r.player.Interactive() {
		t.Errorf("%d mistakes, %d blanks, played: %v", mistakes, *blanks, r.player.Interactive())
	}
}
