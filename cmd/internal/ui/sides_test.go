package ui

import (
	"image"
	"testing"

	"dtlab/cmd/internal/player"
)

func TestOneSideOfATrickKeepsItsFiguresOnAnyPhone(t *testing.T) {
	r := ballsRig(t)
	r.load("clamp-dt")
	for hidden, figures := range map[string][2]string{"with": {"108.0 px", "21.6 px"}, "without": {"21.6 px", "108.0 px"}} {
		r.apply(player.Focus(true), player.Controls(false), player.Hide{"caption", hidden}, player.Seek(2.5))
		for width := 340; width <= 420; width += 4 {
			r.size = image.Pt(width, 306)
			if r.checkPicture(); !r.says(figures[0]) || r.says(figures[1]) || r.says("With") {
				t.Errorf("at %d px, with %q hidden, the labels are %v", width, hidden, r.Labels())
			}
		}
	}
}
