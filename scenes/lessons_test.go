package scenes_test

import (
	"fmt"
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
		if err != nil || lesson.Goal == "" || lesson.How == nil || lesson.Notice == nil || lesson.Next == "" ||
			strings.Contains(text, "{") || gfx.MissingGlyphs(text) != nil {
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
