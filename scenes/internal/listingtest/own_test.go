package listingtest

import (
	"slices"
	"strings"
	"testing"

	"dtlab/scenes"
)

// The practice's fixed listing is a script, which must do in any scene just what the built-in loop does.
func TestAScriptRunsInEverySceneThatTakesLoops(t *testing.T) {
	all := scenes.Listings()
	script := all[slices.IndexFunc(all, func(l scenes.Listing) bool { return l.Name == "fixed" })].Source()
	for name, settings := range map[string]string{"springs": "", "orbits": "", "pile": "count=60"} {
		s := setUp(t, name, changes("loops=fixed max-frame=100ms "+settings)...).withScript(t, script)
		row := s.lastRow(t, 4.5)
		got, want := numbers{}, numbers{}
		for column, value := range row {
			if metric, found := strings.CutPrefix(column, "fixed_"); found {
				got[key{metric: metric}], want[key{metric: metric}] = row["mine_"+metric], value
			}
		}
		if want[key{metric: "lag"}] == 0 {
			t.Errorf("%s: no time is thrown away, so the lag is not tested", name)
		}
		expectSame(t, 4.5, got, want)
	}
}

func TestScriptsThatCannotDriveAnotherWorld(t *testing.T) {
	for _, c := range []struct{ scene, body, want string }{
		{"springs", "ball.y += dt", "works only in balls and pacing"},
		{"orbits", "ball.y += dt", "works only in balls and pacing"},
		{"pile", "ball.y += dt", "works only in balls and pacing"},
		{"pile", "step(ball, dt / 100)", "in 120 s of frames its steps add up to 1.2 s"},
		{"pile", "if dt != 1 / 60: step(ball, dt)", "does not get through the pour"}, // in its rehearsal
	} {
		s := setUp(t, c.scene, changes("loops=naive")...).withScript(t, "def frame(ball, dt):\n  "+c.body)
		if _, err := s.scene.Measure(t.Context(), s.values, 0); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %q: error = %v, want %s", c.scene, c.body, err, c.want)
		}
	}
}
