package main

import (
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"dtlab/cmd/dtlab-web/internal/course"
	"dtlab/scenes"
)

// courseText opens the course with no scripts of its own, so that only its text is there.
func courseText(t *testing.T) tab {
	b := newTab(t)
	b.send("Emulation.setScriptExecutionDisabled", object{"value": true})
	b.do(chromedp.Navigate(site + "learn.html"))
	return b
}

// eachNode returns what a JavaScript expression gives for each node that a selector finds, which it calls n.
func eachNode[T any](b tab, selector, expression string) []T {
	b.Helper()
	found := valueOf[[]T](b, "[...document.querySelectorAll(`"+selector+"`)].map((n) => ("+expression+"))")
	if len(found) == 0 {
		b.Fatalf("the page has no %s", selector)
	}
	return found
}

// settingsOf returns a figure's scene and settings, after some changes.
func settingsOf(b tab, id string, more ...scenes.Change) (*scenes.Scene, scenes.Values) {
	b.Helper()
	attributes := eachNode[map[string]string](b, "dt-lab#"+id, "Object.fromEntries([...n.attributes].map((a) => [a.name, a.value || 'on']))")[0]
	scene, err := scenes.Find(attributes["scene"])
	b.must(err)
	var changes []scenes.Change
	if attributes["preset"] != "" {
		preset, err := scene.Preset(attributes["preset"])
		b.must(err)
		changes = slices.Clone(preset.Changes)
	}
	for _, setting := range scene.Settings {
		if text, given := attributes[setting.Name]; given {
			changes = append(changes, scenes.Change{Name: setting.Name, Text: text})
		}
	}
	values, err := scene.Defaults().With(append(changes, more...)...)
	b.must(err)
	return scene, values
}

// measured returns a figure's results for a metric. The lane may name a frame rate too, as in "with@30".
func measured(b tab, id, lane, metric string, more ...scenes.Change) (found []float64) {
	b.Helper()
	scene, values := settingsOf(b, id, more...)
	report, err := scene.Measure(b.Context(), values, 0)
	b.must(err)
	for _, r := range report.Results {
		if r.Metric == metric && (r.Lane == lane || r.Lane+"@"+strconv.Itoa(int(r.FPS)) == lane) {
			found = append(found, r.Value)
		}
	}
	if found == nil {
		b.Fatalf("%s has no %s for %s", id, metric, lane)
	}
	return found
}

func TestEveryNumberOfTheCourseIsTheModels(t *testing.T) {
	b := courseText(t)
	lookUp := func(reference string) string {
		words := strings.Fields(strings.Trim(reference, "{}"))
		_, values := settingsOf(b, words[0])
		var x float64
		switch {
		case len(words) == 3:
			x = measured(b, words[0], words[1], words[2])[0]
		case words[1] == "hitch":
			x = values.Hitches("hitch")[0].Length
		default:
			x = values.Number(words[1])
		}
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	for _, data := range eachNode[[2]string](b, "data", "[n.value, n.textContent]") {
		sum, err := types.Eval(token.NewFileSet(), nil, token.NoPos, regexp.MustCompile(`\{.*?\}`).ReplaceAllStringFunc(data[0], lookUp))
		b.must(err)
		x, _ := constant.Float64Val(sum.Value)
		_, decimals, _ := strings.Cut(data[1], ".")
		if want := strconv.FormatFloat(x, 'f', len(decimals), 64); data[1] != want {
			t.Errorf("the course says %s, but %s is %s", data[1], data[0], want)
		}
	}

	// The only other numbers are the frame rates that the figures are about.
	b.run(`for (const n of document.querySelectorAll("data, code, textarea")) n.remove()`)
	for _, number := range regexp.MustCompile(`\d+(\.\d+)?`).FindAllString(valueOf[string](b, "document.body.textContent"), -1) {
		if !slices.Contains([]string{"30", "60", "144"}, number) {
			t.Errorf("nothing holds the course's %s to the model", number)
		}
	}
}

func TestTheCoursesButtonsCountEveryBeat(t *testing.T) {
	b := courseText(t)
	for _, figure := range eachNode[[2]string](b, ".beats", "[n.previousElementSibling.id, n.dataset.beats]") {
		scene, values := settingsOf(b, figure[0])
		run, err := scene.Start(values)
		b.must(err)
		if beats := strconv.Itoa(int(run.Length() / 3)); beats != figure[1] {
			t.Errorf("%s has %s beats, and not %s", figure[0], beats, figure[1])
		}
	}
}

func TestEachTaskOfTheCourseHasOneAnswer(t *testing.T) {
	b := courseText(t)
	type slider struct {
		Lab, Name, Unit, Lane, Metric string
		Min, Max, Step, Wanted        float64
	}
	for _, s := range eachNode[slider](b, "figure:has(.task) [type=range]", `{
		...n.dataset, ...n.closest("figure").querySelector(".task").dataset, name: n.name, min: +n.min, max: +n.max, step: +n.step || 1,
		wanted: +n.closest("figure").querySelector(".task").dataset.wanted }`) {
		var outcomes []bool
		for value := s.Min; value <= s.Max; value += s.Step {
			results := measured(b, s.Lab, s.Lane, s.Metric, scenes.Change{Name: s.Name, Text: strconv.Itoa(int(value)) + s.Unit})
			outcomes = append(outcomes, slices.Min(results) == s.Wanted && slices.Max(results) == s.Wanted)
		}
		if turns := len(slices.Compact(outcomes)) - 1; turns != 1 {
			t.Errorf("along its slider, %s turns between success and failure %d times", s.Lab, turns)
		}
	}
}

func TestEachHintOfTheCourseMendsTheNextCheck(t *testing.T) {
	b := courseText(t)
	order := eachNode[string](b, "[data-check]", "n.dataset.check")
	firstFailure := func(script string) string {
		verdicts, err := course.Check(t.Context(), script)
		b.must(err)
		if len(verdicts) != len(order) {
			t.Fatalf("there are %d checks, and the course lists %d", len(verdicts), len(order))
		}
		for _, name := range order {
			if !slices.ContainsFunc(verdicts, func(v scenes.Verdict) bool { return v.Check == name && v.Result == "pass" }) {
				return name
			}
		}
		return ""
	}
	script := valueOf[string](b, `document.querySelector("textarea").value`)
	for _, hint := range eachNode[[2]string](b, "[data-check] details details pre", `[n.closest("li").dataset.check, n.textContent]`) {
		if failure := firstFailure(script); failure != hint[0] {
			t.Errorf("before the hint for %s, the first check to fail is %q", hint[0], failure)
		}
		script = hint[1]
	}
	if failure := firstFailure(script); failure != "" {
		t.Errorf("the last hint's loop fails %s", failure)
	}
}
