package address

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// show returns a player for a query, and the problems that it has.
func show(t *testing.T, query string) (*player.Player, []string) {
	t.Helper()
	var flags []scenes.Change
	for pair := range strings.SplitSeq(strings.TrimPrefix(query, "?"), "&") {
		name, escaped, _ := strings.Cut(pair, "=")
		text, err := url.QueryUnescape(escaped)
		if err != nil {
			t.Fatal(err)
		}
		flags = append(flags, scenes.Change{Name: name, Text: text})
	}
	v := Read(flags)
	p := player.NewEmpty(player.NewLoader(context.Background()), v.Load.Scene)
	if err := p.Apply(slices.Concat(v.Look, []player.Event{v.Load}, v.Then)...); err != nil {
		t.Fatal(err)
	}
	return p, append(v.Problems, v.Misspelt...)
}

func TestAQueryComesBackInItsUsualSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"gravity=3&at=2.2s&paused&controls=off": "?scene=balls&gravity=3&controls=false&at=2.2s&paused=true",
		"paused":                                "?scene=balls&paused=true&at=0s",
		"Frequency=2&PRESET=stiff&x-ray&Scene=Springs":                                   "?scene=springs&frequency=2&x-ray=on",
		"hitch=0.2s@1s&hitch=100ms@2s&jitter=10%25&fbclid=abc&si=1&t=3&v-cloak&mc_cid=7": "?scene=balls&jitter=10%25&hitch=200ms@1s,100ms@2s",

		"loops=naive,fixed:name=R%26D+1&follow=R%26D+1&hide=title,lag&camera=10,20,9&speed=0.5&theme=light": "" +
			"?scene=balls&loops=naive,fixed:name=R%26D+1&camera=10,20,9&follow=R%26D+1&theme=light&hide=title,lag&speed=0.5",
	} {
		for _, query := range []string{typed, want} {
			p, problems := show(t, query)
			if got := LinkTo(p, true).Query; got != want || problems != nil {
				t.Errorf("%s gives %s, with %q", query, got, problems)
			}
		}
	}
}

func TestEachMistakeIsNamedAndLeftOut(t *testing.T) {
	for mistake, want := range map[string]string{
		"scene=bals": "did you mean balls?", "preset=engine": "did you mean engines?", "gravty=3": "did you mean gravity?",
		"gravity=99": "0.1 to 50", "camera=1,2": "camera takes", "theme=mine.toml": "dark or light", "at": "at takes",
		"trace=game.csv": "drop the file", "script=https://example.org/a.star": "drop the file",
	} {
		p, problems := show(t, mistake+"&fps=30")
		if got := LinkTo(p, true).Query; len(problems) != 1 || !strings.Contains(problems[0], want) || got != "?scene=balls&fps=30" {
			t.Errorf("%s gives %s, with %q", mistake, got, problems)
		}
	}
}
