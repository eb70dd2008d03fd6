// Package listingtest runs the listings that scenes show, exactly as they are
// shown, and compares their numbers with the scenes'. It has no other code.
//
// The listing of steer is a whole script, which the scene runs. Any
// other is the body of a frame. It is pasted into testdata/SCENE.star, which
// holds the rest of the game and none of its timing.
package listingtest

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dtlab/scenes"
)

const filteredLoops = "loops=naive:dt=smoothed,clamped:dt=snapped,fixed:dt=snapped:refresh=59.94:extrapolation=on,godot:extrapolation=on:dt=smoothed"

// sceneTests has an entry for every scene: a check, and settings to try beyond the defaults and the presets.
var sceneTests = map[string]struct {
	check    func(*testing.T, setup)
	settings []string
}{
	"balls": {checkBalls, []string{"loops=semi-fixed,fixed:interpolation=off:max-frame=0.1,clamped:max-dt=30ms jitter=70 sim-rate=90",
		filteredLoops, filteredLoops + " jitter=3 fps=12"}},
	"springs": {checkBodies, []string{"loops=semi-fixed,fixed:interpolation=off:max-frame=0.1,fixed:max-steps=3,clamped:max-dt=30ms frequency=2 sim-rate=90",
		filteredLoops + " jitter=3"}},
	"orbits": {checkBodies, []string{"integrator=verlet eccentricity=0.2 period=7s jitter=70"}},
	"pile":   {checkPile, []string{"loops=clamped:max-dt=10ms,fixed:max-steps=3,naive:dt=smoothed sim-rate=90 jitter=70 gravity=20 restitution=0.7"}},
	"lanes": {checkLanes, []string{
		"jitter=60 fps=144 sim-rate=50 max-dt=40ms",
		"jitter=30 seed=3 clamp=off interpolation=off sim-rate=25 hitch=300ms@1s",
	}},
	"pacing": {checkPacing,
		[]string{filteredLoops + " jitter=20", "loops=semi-fixed,unity,unreal,fixed:dt=snapped:refresh=75 refresh=59.94 hitch=200ms@0.5s"}},
	"camera-follow":  {checkFollow, []string{"jitter=60 sim-rate=45"}},
	"delta-time":     {checkTrick, []string{"slow-fps=7 fast-fps=500", "slow-fps=60 fast-fps=75"}},
	"fixed-timestep": {checkTrick, []string{"slow-fps=7 fast-fps=500 sim-rate=240", "slow-fps=25 fast-fps=61 sim-rate=11"}},
	"interpolation":  {checkTrick, []string{"slow-fps=7 fast-fps=240 sim-rate=50", "slow-fps=60 sim-rate=60"}},
	"clamp-dt":       {checkTrick, []string{"slow-fps=7 fast-fps=240 max-dt=20ms", "max-dt=1s hitch=200ms@0.5s"}},
	"smooth-lerp":    {checkTrick, []string{"slow-fps=7 fast-fps=500", "slow-fps=60 fast-fps=75"}},
	"tricks":         {checkGallery, []string{"slow-fps=20 fast-fps=90"}},
	"platformer": {checkPlatformer, []string{
		"delta-time=off", "interpolation=off smooth-lerp=off", "clamp-dt=off hitch=300ms@1.4s",
		"fixed-timestep=off hitch=300ms@0.5s", "hitch=33.2ms@0.5s", // the last leaves just under a step in the accumulator
	}},
	"steer": {checkSteer, []string{"jitter=40 drag=0.5 max-speed=420 acceleration=2000 max-dt=20ms"}},
	"forces": {checkForces, []string{
		"integrator=explicit wind=-200 gravity=35 mass=0.4 jitter=60",
		"integrator=rk4 damping=per-second gravity=-80 thrust=300 mass=3 fps=12",
	}},
}

func TestListingsGiveTheScenesNumbers(t *testing.T) {
	for _, scene := range scenes.All() {
		test, found := sceneTests[scene.Name]
		if !found {
			t.Errorf("%s needs an entry in sceneTests, which runs its listings", scene.Name)
			continue
		}
		cases := append([]scenes.Preset{{Name: "defaults"}}, scene.Presets...)
		for _, words := range test.settings {
			cases = append(cases, scenes.Preset{Name: words, Changes: changes(words)})
		}
		for _, c := range cases {
			t.Run(scene.Name+"/"+c.Name, func(t *testing.T) {
				t.Parallel()
				test.check(t, setUp(t, scene.Name, c.Changes...))
			})
		}
	}
}

// A setup is a scene with its settings.
type setup struct {
	scene  *scenes.Scene
	values scenes.Values
}

func setUp(t testing.TB, name string, changes ...scenes.Change) setup {
	t.Helper()
	scene, err := scenes.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return setup{scene, scene.Defaults()}.with(t, changes...)
}

func (s setup) with(t testing.TB, changes ...scenes.Change) setup {
	t.Helper()
	values, err := s.values.With(changes...)
	if err != nil {
		t.Fatal(err)
	}
	return setup{s.scene, values}
}

// changes reads words of the form name=value.
func changes(words string) (all []scenes.Change) {
	for word := range strings.FieldsSeq(words) {
		name, text, _ := strings.Cut(word, "=")
		all = append(all, scenes.Change{Name: name, Text: text})
	}
	return all
}

// listings returns the text of each listing by its name, as the code panel shows it.
func (s setup) listings(t testing.TB) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, code := range s.scene.Code(s.values) {
		if _, taken := all[code.Name]; taken {
			t.Fatalf("two listings are named %q", code.Name)
		}
		var text strings.Builder
		for _, line := range code.Lines {
			for _, token := range line {
				text.WriteString(token.Text)
			}
			text.WriteString("\n")
		}
		all[code.Name] = text.String()
	}
	if len(all) == 0 {
		t.Fatal("there are no listings")
	}
	return all
}

// A key names one of a report's numbers.
type key struct {
	lane   string
	fps    float64
	metric string
}

func (k key) String() string { return fmt.Sprintf("%s of %s at %g fps", k.metric, k.lane, k.fps) }

type numbers map[key]float64

func (s setup) measure(t *testing.T, duration float64) numbers {
	t.Helper()
	report, err := s.scene.Measure(t.Context(), s.values, duration)
	if err != nil {
		t.Fatal(err)
	}
	all := numbers{}
	for _, r := range report.Results {
		all[key{r.Lane, r.FPS, r.Metric}] = r.Value
	}
	return all
}

// expectSame checks that listings gave every number that the scene did, and no other.
func expectSame(t *testing.T, duration float64, got, want numbers) {
	t.Helper()
	for k, value := range want {
		if given, found := got[k]; !found {
			t.Errorf("after %g s the listing gives no %v, and the scene %v", duration, k, value)
		} else if !(math.Abs(given-value) <= 1e-6) {
			t.Errorf("after %g s the listing gives %v for %v, and the scene %v", duration, given, k, value)
		}
	}
	if len(got) > len(want) {
		t.Errorf("after %g s the listing gives %v, and the scene only %v", duration, slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want)))
	}
}

func TestListingsAreFitToProject(t *testing.T) {
	unfit := regexp.MustCompile(`True|False|\.get\(|\de-\d|\d{6}|inf|;`)
	for _, scene := range scenes.All() {
		cases := append([]scenes.Preset{{}}, scene.Presets...)
		for _, words := range sceneTests[scene.Name].settings {
			cases = append(cases, scenes.Preset{Changes: changes(words)})
		}
		for _, c := range cases {
			for name, listing := range setUp(t, scene.Name, c.Changes...).listings(t) {
				if found := unfit.FindString(listing); found != "" {
					t.Errorf("%s with %v: the listing %q has %q", scene.Name, c.Changes, name, found)
				}
			}
		}
	}
}
