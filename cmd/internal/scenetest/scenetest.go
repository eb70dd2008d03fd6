// Package scenetest helps the tests that run every scene many times.
package scenetest

import "dtlab/scenes"

// Shrink makes the pile quick to compute, for the rest of the process: by default, and wherever
// a slider is put. A larger count can still be typed.
func Shrink() {
	pile, err := scenes.Find("pile")
	if err != nil {
		panic(err)
	}
	for i := range pile.Settings {
		switch s := &pile.Settings[i]; s.Name {
		case "count":
			s.Default, s.SliderMax = "50", 60
		case "sim-rate":
			s.Default, s.SliderMax = "50", 60
		case "fps":
			s.SliderMax = 70
		case "max-dt", "max-frame":
			s.Min = 0.03 // in slower motion, a pour lasts for minutes
		}
	}
}
