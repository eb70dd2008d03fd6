package talk

import (
	"fmt"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
)

func pagesOf(t *testing.T, text string) []Page {
	pages, err := parse(t, text).Slides[0].Pages(func(m Moment) (*player.Player, error) {
		show, p := start(t, text, false)
		return p, show.StopAt(m)
	})
	must(t, err)
	return pages
}

func TestAWaitGetsAPageOnlyIfItShowsSomethingElse(t *testing.T) {
	for text, want := range map[string]string{
		balls + "notes = 'a'\nposter = 1.5\ncue = [{at = 1, wait = true}, {at = 2, wait = true, notes = 'b'}, {at = 3, notes = 'c'}]": "1[a] 0[] 2[b c]",
		balls + "notes = 'a'\nposter = 1\ncue = [{at = 1, wait = true, notes = 'b'}]":                                                 "0[a b]",
		balls + "duration = 4\nposter = 3\ncue = [{at = 1, pause = true, wait = true}, {at = 2, wait = true, caption = 'x'}]":         "0[]",
		balls + "duration = 4\nposter = 3\ncue = [{at = 1, pause = true, wait = true}, {at = 2, spotlight = 'fixed'}]":                "1[] 0[]",
		listCard + "reveal = true\nnotes = 'a'": "0[a]",
		"[[slide]]\nnotes = 'a'\nbody = '- x'\ncue = [{at = 1, wait = true}, {at = 1.1, body = \"- x\\n- y\"}]":      "0[a]",
		"[[slide]]\nbody = 'A question'\ncue = [{at = 1, wait = true}, {at = 1.1, body = 'Its answer'}]":             "1[] 0[]",
		codeCard + "cue = [{at = 1, wait = true, highlight = 1}, {at = 2, wait = true, highlight = 2, notes = 'a'}]": "0[a]",
	} {
		var got []string
		for _, page := range pagesOf(t, text) {
			got = append(got, fmt.Sprintf("%d%v", page.Wait, page.Notes))
			equal(t, "the points left out", page.Player.Look().Unrevealed, 0)
		}
		equal(t, text, strings.Join(got, " "), want)
	}
}

func TestCodeIsPrintedOnceAndAWaitsCameraHasArrived(t *testing.T) {
	pages := pagesOf(t, balls+"poster = 1\ncode = true\nbody = \"```\\nif a:\\n  b\\n```\"\ncue = [{when = 2, wait = true, camera = 'top', over = 3}]")
	equal(t, "the body's code", pages[0].Code[0], "if a:\n  b")
	equal(t, "the first listing", pages[0].Code[1], "# naive\nstep(dt)")
	equal(t, "the code on the second page", len(pages[1].Code), 0)
	p := pages[1].Player
	near(t, "the playhead", p.Time(), 2)
	equal(t, "the camera", p.Pose(), p.Run().Cameras().Top)
}
