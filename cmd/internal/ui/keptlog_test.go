package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

func TestALogStaysUntilItIsPutAway(t *testing.T) {
	log := filepath.Join(t.TempDir(), "game.csv")
	if err := os.WriteFile(log, []byte("dt_ms\n"+strings.Repeat("6.9444\n", 400)), 0o666); err != nil {
		t.Fatal(err)
	}
	r := ballsRig(t)
	r.Drop(log)
	r.apply(player.Set{{Name: "from", Text: "1s"}})
	for _, scene := range scenes.All()[1:] {
		if scene.Name == "pile" { // it takes seconds to pour
			continue
		}
		r.visit(scene)
		if scene.Defaults().NameOf(scenes.LogRole) == "" {
			if !strings.Contains(r.notice.text, "cannot use your log") {
				t.Errorf("%s says %q", scene.Name, r.notice.text)
			}
			continue
		}
		r.expect("trace", log)
		r.expect("from", "1s")
	}

	pacing, _ := scenes.Find("pacing")
	preset, _ := pacing.Preset("deep-queue")
	r.visit(pacing)
	if got := r.player.Values().Get("refresh").Shown; got != "144 Hz" {
		t.Errorf("pacing takes the refresh for %s", got)
	}
	if r.loadPreset(preset); !strings.Contains(r.notice.text, "--queue has no effect") {
		t.Errorf("the preset says %q", r.notice.text)
	}
	r.apply(player.Set{{Name: "screen", Text: "simulated"}})
	r.loadPreset(preset)
	r.expect("screen", "simulated")
	r.resetSettings()
	r.expect("trace", log)

	r.keys("k")
	r.expect("trace", "none")
	r.visit(scenes.All()[0])
	r.expect("trace", "none")
}
