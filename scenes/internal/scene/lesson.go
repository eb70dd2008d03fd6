package scene

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/setting"
)

// A Lesson is a short page on a scene.
type Lesson struct {
	Goal   string
	How    []string
	Notice []Point
	Next   string
}

// A Point is something to notice, with the preset that shows it: "" for the defaults.
//
// Its text holds no figures of its own. {LANE METRIC} stands for a result of
// measuring the preset. LANE@FPS picks among lanes of one name, and METRIC.p5 or
// METRIC.p95 gives an end of the spread, and METRIC.share how often it was yes.
// METRIC.ms is a time in milliseconds.
type Point struct {
	Preset, Text string
}

var placeholder = regexp.MustCompile(`\{([^ @]+)@?([\d.]*) ([^.}]+)\.?(\w*)\}`)

// Explain returns the scene's lesson with its figures measured.
func (s *Scene) Explain() (Lesson, error) {
	lesson := s.Lesson
	lesson.Notice = slices.Clone(lesson.Notice)
	for i, point := range lesson.Notice {
		report, err := s.measurePreset(point.Preset)
		if err != nil {
			return lesson, err
		}
		lesson.Notice[i].Text = placeholder.ReplaceAllStringFunc(point.Text, func(found string) string {
			return figure(report.Results, placeholder.FindStringSubmatch(found))
		})
	}
	return lesson, nil
}

func (s *Scene) measurePreset(name string) (Report, error) {
	var changes []setting.Change
	if name != "" {
		preset, err := s.Preset(name)
		if err != nil {
			return Report{}, err
		}
		changes = preset.Changes
	}
	values, err := s.Defaults().With(changes...)
	if err != nil {
		return Report{}, err
	}
	return s.Measure(context.Background(), values, 0)
}

func figure(results []Result, parts []string) string {
	lane, metric, end := parts[1], parts[3], parts[4]
	fps, _ := strconv.ParseFloat(parts[2], 64) // 0 if any will do
	for _, r := range results {
		if r.Lane != lane || r.Metric != metric || fps != 0 && r.FPS != fps {
			continue
		}
		switch end {
		case "p5":
			r.Value = r.P5
		case "p95":
			r.Value = r.P95
		case "ms":
			return gfx.Format(MillisecondsFormat(r.Value))
		case "share":
			return gfx.Format("%.0f%%", 100**r.Share)
		}
		format := map[string]string{"%": "%.1f%%", "s": "%.2f s", "m": "%.2f m", "px": "%.1f px", "px/s": "%.0f px/s", "fps": "%.1f fps", "": "%.0f"}[r.Unit]
		return strings.ReplaceAll(gfx.Format(format, r.Value), " ", "\u00a0")
	}
	panic(fmt.Sprintf("a lesson asks for %s, which is not measured", parts[0]))
}
