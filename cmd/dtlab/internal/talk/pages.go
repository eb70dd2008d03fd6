package talk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
	"dtlab/sim"
)

// A Page is one moment of a slide, on paper.
type Page struct {
	Moment
	Player *player.Player
	// Notes and Code are what no earlier page of the slide has.
	Notes, Code []string

	picture, words string
}

// Pages returns the slide's poster and each wait that shows something else, in order. Open makes a player at a moment.
func (s *Slide) Pages(open func(Moment) (*player.Player, error)) ([]Page, error) {
	// Of two that are alike the one that comes first here is kept: the poster, or else the later.
	moments := []Moment{s.PosterMoment()}
	for number := s.Waits(); number > 0; number-- {
		moments = append(moments, s.waitMoment(number, s.Points))
	}
	var pages []Page
	for _, moment := range moments {
		p, err := open(moment)
		if err != nil {
			return nil, err
		}
		page := Page{Moment: moment, Player: p, picture: pictureOf(p), words: wordsOf(p.Look())}
		if blank := p.Look().Blank && moment.Wait > 0; !blank && !slices.ContainsFunc(pages, page.addsNothingTo) {
			pages = append(slices.DeleteFunc(pages, func(other Page) bool { return other.addsNothingTo(page) }), page)
		}
	}
	slices.Reverse(pages)
	slices.SortStableFunc(pages, func(a, b Page) int { return cmp.Compare(a.Time, b.Time) })
	s.shareOut(pages)
	return pages, nil
}

func (p Page) addsNothingTo(other Page) bool {
	return p.picture == other.picture && strings.Contains(other.words, p.words)
}

// pictureOf spells out what decides the picture of a player's scene or chart.
func pictureOf(p *player.Player) string {
	look := p.Look()
	if look.Card {
		return writeLogs(player.Logs{Chart: look.Chart})
	}
	shown, _ := p.Run().FrameAt(p.Time())
	if run, compares := p.Run().(scenes.Comparison); compares {
		shown, _ = run.BeatAt(p.Time())
	}
	return fmt.Sprint(shown, p.Values().Changes(), p.Shot(), p.Followed(), look.Focus, look.Hidden, look.Shown, look.Spotlight, look.Labels)
}

func wordsOf(look player.Look) string {
	if look.Body == nil {
		return ""
	}
	return strings.TrimSpace(look.Body.Source)
}

// shareOut puts each note on the first page that is not before it, and each piece of code on the first that shows it.
func (s *Slide) shareOut(pages []Page) {
	for _, note := range s.notes {
		i := 0
		for i < len(pages)-1 && pages[i].Time < note.time-sim.Slack {
			i++
		}
		if note.text != "" {
			pages[i].Notes = append(pages[i].Notes, note.text)
		}
	}
	printed := map[string]bool{}
	for i := range pages {
		for _, code := range codeOf(pages[i].Player) {
			if !printed[code] {
				printed[code], pages[i].Code = true, append(pages[i].Code, code)
			}
		}
	}
}

// codeOf returns each block of code that a player shows.
func codeOf(p *player.Player) (blocks []string) {
	for _, lines := range p.Look().Body.Code() {
		blocks = append(blocks, strings.Join(lines, "\n"))
	}
	for _, listing := range listingsOf(p) {
		text := "# " + listing.Name
		for _, line := range listing.Lines {
			text += "\n"
			for _, token := range line {
				text += token.Text
			}
		}
		blocks = append(blocks, text)
	}
	return blocks
}

// listingsOf returns those that a player shows.
func listingsOf(p *player.Player) []scenes.Code {
	if look := p.Look(); !look.Code || look.Card {
		return nil
	}
	return p.Scene().Code(p.Values())
}
