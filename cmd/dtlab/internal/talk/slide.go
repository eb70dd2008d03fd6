package talk

import (
	"cmp"
	"slices"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
	"dtlab/sim"
)

const cardDuration = 3 // seconds

var (
	slideKeys = []string{
		"scene", "preset", "title", "text", "caption", "body", "reveal", "logs", "notes", "duration", "poster", "settings", "layout", "hide", "show",
		"camera", "follow", "x-ray", "speed", "theme", "code", "highlight", "spotlight", "labels", "cue",
	}
	durationSetting = scenes.Setting{Name: "duration", Kind: scenes.Duration, Min: shortestSlide, Max: scenes.LongestRun}
	posterSetting   = player.TimeSetting("poster", "")

	// resetEvents undoes what a slide before, or the speaker, has left behind.
	resetEvents = []player.Event{
		player.Speed(1), player.Pause(false), player.Move{To: player.Home}, player.Follow{}, player.Focus(false), player.Hide(nil), player.Show(nil),
		player.Title(""), player.Caption(""), player.Body{}, player.Highlight(nil), player.Spotlight(""), player.Labels(nil),
	}
)

// readSlide fills in the reader's slide, which opens with the file's look.
func (r *reader) readSlide(n *tomlfile.Node, look []action) {
	s, f := r.slide, r.fields(n, slideKeys)
	s.line, s.Title = n.Line, r.Words(f["title"])
	sceneFound := r.readScene(f)

	if text := f["text"]; text != nil {
		if f["caption"] != nil {
			r.Fail(text.Line, "text and caption are the same line under the title: give one of them")
		}
		f["caption"] = text
	}
	var opening cue
	for _, event := range resetEvents {
		opening.actions = append(opening.actions, always(n.Line, event))
	}
	opening.actions = append(opening.actions, look...)
	reveal := f["reveal"]
	delete(f, "reveal") // a cue's key of that name takes a number
	r.readKeys(f, &opening)
	if r.On(reveal) {
		opening.add(reveal, player.Reveal(0))
	}
	s.opening, s.notes = opening.actions, []note{{text: opening.notes}}

	for _, n := range r.Tables(f["cue"], "[[slide.cue]]") {
		r.readCue(n)
	}
	for _, cues := range [][]cue{s.at, s.when} {
		slices.SortStableFunc(cues, func(a, b cue) int { return cmp.Compare(a.time, b.time) })
	}

	duration, timed := r.Value(f["duration"], &durationSetting)
	switch {
	case timed:
		s.Duration = duration.Number
	case r.take && len(s.at) > 0:
		s.Duration, timed = s.at[len(s.at)-1].time, true
	case r.take:
		timed = true
	}
	if sceneFound {
		r.dryRun(timed)
		r.readPoster(f["poster"])
	}
	s.repeats = s.scene != nil && s.Duration >= shortestSlide && (timed || len(s.at)+len(s.when) > 0)
}

// readPoster replaces the moment that the dry run has found.
func (r *reader) readPoster(n *tomlfile.Node) {
	poster, given := r.Value(n, &posterSetting)
	switch {
	case !given:
	case poster.Number > r.slide.Duration+sim.Slack:
		r.Fail(n.Line, "poster is a time from the slide's start, and this slide ends after %.4g s", r.slide.Duration)
	default:
		r.slide.Poster = poster.Number
	}
}

// unknownScene stands in for a misspelt scene, so that its slide is not taken for a title card.
var unknownScene = &scenes.Scene{}

// readScene reads the scene and its settings, and reports whether there is something to play.
func (r *reader) readScene(f tomlfile.Fields) bool {
	s := r.slide
	if f["scene"] == nil {
		r.needsScene(f["preset"])
		r.needsScene(f["settings"])
		return true
	}
	scene, err := scenes.Find(r.Words(f["scene"]))
	if !r.Check(f["scene"].Line, err) {
		s.scene = unknownScene
		return false
	}
	s.scene, r.defaults = scene, scene.Defaults()
	if n := f["preset"]; n != nil {
		preset, err := scene.Preset(r.Words(n))
		r.Check(n.Line, err)
		s.changes = preset.Changes
	}
	s.given = r.settings(f["settings"])
	s.changes = slices.Concat(s.changes, s.given)
	return true
}

// needsScene refuses a key on a title card, and reports whether it may stay.
func (r *reader) needsScene(n *tomlfile.Node) bool {
	if n != nil && r.slide.scene == nil {
		r.Fail(n.Line, "%s needs a scene, and a slide without one is a title card", n.Key)
	}
	return r.slide.scene != nil
}

func (r *reader) readCue(n *tomlfile.Node) {
	f, c := r.fields(n, cueKeyNames), cue{line: n.Line}
	r.readKeys(f, &c)
	if (f["at"] == nil) == (f["when"] == nil) {
		r.Fail(n.Line, "a cue needs one time: at, on the audience's clock, or when, on the scene's")
	}
	if f["over"] != nil && f["camera"] == nil && f["follow"] == nil {
		r.Fail(f["over"].Line, "over is how long the camera takes, and this cue has no camera or follow; for a speed, use ramp")
	}
	if f["ramp"] != nil && f["speed"] == nil {
		r.Fail(f["ramp"].Line, "ramp is how long a change of speed takes, and this cue has no speed")
	}
	if c.onScene {
		r.slide.when = append(r.slide.when, c)
	} else {
		r.slide.at = append(r.slide.at, c)
	}
}

// readKeys adds to a cue those of the fields that are cue keys.
func (r *reader) readKeys(f tomlfile.Fields, c *cue) {
	for _, key := range cueKeys {
		if n := f[key.name]; n != nil && (key.onCards || r.needsScene(n)) {
			key.read(r, n, c)
		}
	}
}
