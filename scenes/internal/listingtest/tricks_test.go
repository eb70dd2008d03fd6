package listingtest

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

var sides = []string{"without", "with"}

// checkTrick runs a trick's listings, and then the one-line summaries that stand over its lanes.
func checkTrick(t *testing.T, s setup) {
	listings := s.listings(t)
	if len(listings) != len(sides) {
		t.Fatalf("there are %d listings, want %q", len(listings), sides)
	}
	summaries := map[string]string{}
	for _, side := range sides {
		summaries[side] = completed(s.scene.Name, summary(t, s, side), listings[side], listings["without"])
	}
	for _, duration := range durations {
		want := s.measure(t, duration)
		expectSame(t, duration, runTrick(t, s, listings, duration), want)
		expectSame(t, duration, runTrick(t, s, summaries, duration), want)
	}
}

func runTrick(t *testing.T, s setup, listings map[string]string, duration float64) numbers {
	t.Helper()
	all := numbers{}
	for _, side := range sides {
		for _, rate := range []string{"slow-fps", "fast-fps"} {
			h := harness{setup: s, lane: side, stream: s.streamAt(s.values.Number(rate)), duration: duration}
			h.listings = map[string]string{"lane": listings[side]}
			maps.Copy(all, h.run(t))
		}
	}
	return all
}

// summary returns the line that is drawn after a side's heading.
func summary(t *testing.T, s setup, side string) string {
	t.Helper()
	texts := labels(s.start(t), 0)
	heading := slices.IndexFunc(texts, func(text string) bool { return strings.EqualFold(text, side) })
	if heading < 0 {
		t.Fatalf("there is no heading %q in %q", side, texts)
	}
	return texts[heading+1]
}

// completed adds to a summary what it takes for granted, mostly from the listings.
func completed(trick, summary, ownListing, plainListing string) string {
	switch trick {
	case "delta-time":
		return "dt = frame_dt()\n" + summary
	case "fixed-timestep", "clamp-dt": // step is the listing without the trick
		body := "    " + strings.ReplaceAll(plainListing, "\n", "\n    ")
		return "steps = []\nstep = steps.append\nacc += dt\n" + summary + "\nfor dt in steps:\n" + body
	case "interpolation":
		loop, _, _ := strings.Cut(ownListing, "draw(")
		return loop + "blend = acc / h\n" + summary
	case "smooth-lerp":
		return "gap = target - x\n" + summary
	}
	return summary
}

// checkGallery holds each excerpt to its trick's listing, and runs the listings for the gallery's numbers.
func checkGallery(t *testing.T, s setup) {
	const duration = 3
	got := numbers{}
	for name, excerpt := range s.listings(t) {
		trick := setUp(t, name, s.values.Changes()...)
		listings := trick.listings(t)
		holds := func(side string) bool { return strings.Contains("\n"+listings[side], "\n"+excerpt) }
		if excerpt == "" || !holds("with") || holds("without") {
			t.Errorf("%q must be lines that only the second of %q has", excerpt, listings)
		}
		for k, value := range runTrick(t, trick, listings, duration) {
			k.lane = name + "/" + k.lane
			got[k] = value
		}
	}
	expectSame(t, duration, got, s.measure(t, duration))
}
