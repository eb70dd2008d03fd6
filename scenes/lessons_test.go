package scenes_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/gfx"
	"dtlab/scenes"
)

func TestEverySceneHasALessonAndCode(t *testing.T) {
	for _, scene := range scenes.All() {
		lesson, err := scene.Explain()
		text := fmt.Sprint(lesson.Goal, lesson.How, lesson.Next)
		for _, point := range lesson.Notice {
			text += point.Text
		}
		if err != nil || lesson.Goal == "" || lesson.How == nil || lesson.Notice == nil || lesson.Next == "" || strings.Contains(text, "{") || gfx.MissingGlyphs(text) != nil {
			t.Errorf("%s: %v, %+v", scene.Name, err, lesson)
		}
		for _, preset := range scene.Presets {
			if !strings.Contains(fmt.Sprint(lesson.Notice), "{"+preset.Name+" ") {
				t.Errorf("%s's lesson passes over %s", scene.Name, preset.Name)
			}
		}
		if code := scene.Code(scene.Defaults()); len(code) == 0 || len(code[0].Lines) == 0 {
			t.Errorf("%s has no code", scene.Name)
		}
	}
}

// shown saves a listing just as the code panel shows it, with the settings written in.
func shown(t testing.TB, code scenes.Code) string {
	var source strings.Builder
	for _, line := range code.Lines {
		for _, token := range line {
			source.WriteString(token.Text)
		}
		source.WriteString("\n")
	}
	name := filepath.Join(t.TempDir(), "mine.star")
	if err := os.WriteFile(name, []byte(source.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestTheCodeOnShowGivesTheBuiltInNumbersFrameByFrame(t *testing.T) {
	for _, loop := range []string{"naive", "clamped", "fixed", "fixed:interpolation=off:max-frame=0.1", "semi-fixed", "bevy", "godot"} {
		scene, values := setUp(t, "balls jitter=70 max-dt=30ms sim-rate=90 loops="+loop)
		values, err := values.With(scenes.Change{Name: "script", Text: shown(t, scene.Code(values)[0])})
		if err != nil {
			t.Fatal(err)
		}
		var header []string
		_, err = scene.Frames(context.Background(), values, 4, func(row []string) error {
			if header == nil {
				header = slices.Clone(row)
				return nil
			}
			for _, column := range []string{"_y", "_v", "_drawn_y", "_bounces", "_energy_error", "_steps"} {
				want, _ := strconv.ParseFloat(row[slices.Index(header, loop+column)], 64)
				if got, _ := strconv.ParseFloat(row[slices.Index(header, "mine"+column)], 64); math.Abs(got-want) > 1e-9 {
					return fmt.Errorf("in frame %s, %s is %v, want %v", row[0], column, got, want)
				}
			}
			return nil
		})
		if err != nil {
			t.Errorf("%s: %v", loop, err)
		}
	}
}

func TestTheSteerScriptGivesTheBuiltInPlaceFrameByFrame(t *testing.T) {
	const call = "steer jitter=40 drag=0.5 max-speed=420 acceleration=2000"
	scene, values := setUp(t, call)
	scripted := call + " script=" + shown(t, scene.Code(values)[0])
	for frame := 1.0; frame < 120; frame++ {
		expect(t, scripted, frame/60, "final_x", 0, measured(t, call, frame/60, "final_x")...)
	}
}

// A slider restarts the run for each picture.
func BenchmarkStartWithAScript(b *testing.B) {
	scene, values := setUp(b, "balls")
	_, values = setUp(b, "balls script="+shown(b, scene.Code(values)[2]))
	for b.Loop() {
		if _, err := scene.Start(values); err != nil {
			b.Fatal(err)
		}
	}
}
