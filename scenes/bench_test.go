package scenes_test

import (
	"testing"

	"dtlab/scenes"
)

// A slider starts a new run for each picture.
func BenchmarkSlider(b *testing.B) {
	for _, c := range []struct{ scene, runs string }{{"balls", "1"}, {"balls", "20"}, {"springs", "1"}, {"orbits", "1"}, {"pacing", "1"}} {
		b.Run(c.scene+"/runs="+c.runs, func(b *testing.B) {
			scene, err := scenes.Find(c.scene)
			if err != nil {
				b.Fatal(err)
			}
			values, err := scene.Defaults().With(scenes.Change{Name: "runs", Text: c.runs})
			for err == nil && b.Loop() {
				_, err = scene.Start(values)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
