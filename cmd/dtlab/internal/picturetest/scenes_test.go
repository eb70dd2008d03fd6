package picturetest

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
)

// sceneTests has an entry for every scene: a probe, and two or more moments.
var sceneTests = map[string]struct {
	probe   func(*shot)
	moments []moment
}{
	"balls": {probeBalls, []moment{
		{time: 0.6}, {time: 2.3, look: lightWithControls}, {time: 4.4, look: withControls},
		{time: 0.98, settings: "jitter=0 fps=50 hitch=200ms@0.88s x-ray=on"},
	}},
	"springs":        {probeSprings, []moment{{time: 0.5}, {time: 4.4, settings: "energy-plot=phase", look: lightWithControls}}},
	"orbits":         {probeOrbits, []moment{{time: 3.2}, {time: 5, look: lightWithControls}}},
	"pile":           {probePile, []moment{{time: 3.2, settings: "count=300 word=A", look: lightWithControls}, {time: 10, settings: "count=1000"}}},
	"lanes":          {probeLanes, []moment{{time: 1.9}, {time: 3.5, settings: "fps=15", look: lightWithControls}}},
	"pacing":         {probePacing, []moment{{time: 3.1}, {time: 1.5, settings: "refresh=120 fps=300 clock-noise=0", look: lightWithControls}}},
	"camera-follow":  {probeFollow, []moment{{time: 4.31}, {time: 3.2, settings: "sim-rate=20", look: lightWithControls}}},
	"delta-time":     {probeTrick(probeRunner), []moment{{time: 0.4}, {time: 1}}},
	"fixed-timestep": {probeTrick(probeJumper), []moment{{time: 0.5}, {time: 2.3}}},
	"interpolation":  {probeTrick(probeRoller), []moment{{time: 0.59}, {time: 1.91}}},
	"clamp-dt":       {probeTrick(probeThrownBall), []moment{{time: 0.9}, {time: 1.85}}},
	"smooth-lerp":    {probeTrick(probeFollower), []moment{{time: 0.1}, {time: 0.3}}},
	"tricks":         {probeGallery, []moment{{time: 0.5}, {time: 1.9}}},
	"platformer":     {probePlatformer, []moment{{time: 1.5}, {time: 5.9}}},
	"steer":          {probeSteer, []moment{{time: 0.8}, {time: 1.45, look: withCode}}},
	"forces":         {probeForces, []moment{{time: 0.9}, {time: 1.6, settings: "gravity=60"}}},
}

// A moment is one picture of a scene. Its time names its reference file.
type moment struct {
	time     float64
	settings string // words of the form name=value
	look     []player.Event
}

var (
	withControls      = []player.Event{player.Controls(true)}
	lightWithControls = []player.Event{player.Controls(true), player.Theme("light")}
	withCode          = []player.Event{player.Code(true)}
)

// pictureSize has the layout of 1920x1080, in a quarter of the pixels.
var pictureSize = image.Pt(960, 540)

func (m moment) name() string { return strconv.FormatFloat(m.time, 'f', -1, 64) + "s" }

func (m moment) file(scene string) string {
	return filepath.Join("testdata", scene+"-"+m.name()+".png")
}

func (m moment) draw(t *testing.T, scene *scenes.Scene) shot {
	t.Helper()
	var changes []scenes.Change
	for word := range strings.FieldsSeq(m.settings) {
		name, text, _ := strings.Cut(word, "=")
		changes = append(changes, scenes.Change{Name: name, Text: text})
	}
	p, err := player.New(scene, changes...)
	if err != nil {
		t.Fatal(err)
	}
	if err := p.Apply(append([]player.Event{player.Seek(m.time)}, m.look...)...); err != nil {
		t.Fatal(err)
	}
	page := ui.New(p)
	pixels := picture(t, page.Draw(pictureSize, 1))
	return shot{
		pixels: pixels, scale: gfx.Scale(pictureSize.X, pictureSize.Y, 1), view: page.SceneView(), theme: p.Theme(),
		scene: scene, values: p.Values(), time: m.time,
	}
}

func TestScenes(t *testing.T) {
	for _, scene := range scenes.All() {
		test := sceneTests[scene.Name]
		if len(test.moments) < 2 {
			t.Errorf("%s needs an entry in sceneTests, with a probe and two or more moments", scene.Name)
		}
		for _, m := range test.moments {
			t.Run(scene.Name+"/"+m.name(), func(t *testing.T) {
				s := m.draw(t, scene)
				t.Run("reference", func(t *testing.T) { checkReference(t, s.pixels, m.file(scene.Name)) })
				t.Run("probes", func(t *testing.T) {
					s.T = t
					test.probe(&s)
					if s.probes == 0 {
						t.Error("the probe looked for nothing")
					}
				})
			})
		}
	}
}

func TestEveryReferenceIsInUse(t *testing.T) {
	var used []string
	for scene, test := range sceneTests {
		for _, m := range test.moments {
			used = append(used, filepath.Base(m.file(scene)))
		}
	}
	files, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if filepath.Ext(file.Name()) == ".png" && !slices.Contains(used, file.Name()) {
			t.Errorf("no moment uses testdata/%s: delete it", file.Name())
		}
	}
}
