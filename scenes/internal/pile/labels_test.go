package pile

import (
	"strings"
	"testing"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A name plate or a result is left out unless it is in the stage's room, so these check the framing too.
func TestBinsAreNamedAndTheirResultsToldWhereTheyFit(t *testing.T) {
	var frame gfx.Frame
	run := start(t, values(t, "count=50"))
	cameras := run.Cameras()
	for name, c := range map[string]struct {
		height         int
		view           scene.View
		names, results int
	}{
		"over their cards":  {1080, scene.View{Pose: cameras.Home}, 1, 3},
		"with no cards":     {300, scene.View{Pose: cameras.Home}, 1, 3},
		"followed":          {1080, scene.View{Pose: cameras.Home, Follow: scene.Follow{To: "clamped", Share: 1}}, 2, 3},
		"small, at a slant": {700, scene.View{Pose: cameras.Side}, 2, 3},
		"edge on":           {1080, scene.View{Pose: gfx.Pose{Yaw: 89, Distance: homeDistance}}, 2, 0},
	} {
		canvas := frame.Begin(gfx.Target{Width: 1920, Height: c.height, Scale: 1, Theme: gfx.Dark()})
		c.view.Area, c.view.Time, c.view.Hidden = canvas.Bounds(), run.Length(), []string{"plots", "caption"}
		run.Draw(canvas, &c.view)
		names, results := 0, 0
		for _, label := range canvas.Labels() {
			if label.Text == "naive" {
				names++
			}
			if strings.HasSuffix(label.Text, "%") {
				results++
			}
		}
		if names != c.names || results != c.results {
			t.Errorf("%s: naive is named %d times, and there are %d results", name, names, results)
		}
	}
}
