package video

import "testing"

func TestParseRate(t *testing.T) {
	for _, c := range []struct {
		text  string
		want  Rate
		shown string
	}{
		{"60", Rate{60, 1}, "60"},
		{"60fps", Rate{60, 1}, "60"},
		{" 240 FPS ", Rate{240, 1}, "240"},
		{"060", Rate{60, 1}, "60"},
		{"29.97", Rate{2997, 100}, "29.97"},
		{"29,97", Rate{2997, 100}, "29.97"},
		{".5", Rate{1, 2}, "0.5"},
		{"24000/1001", Rate{24000, 1001}, "24000/1001"},
		{"600 / 010", Rate{60, 1}, "60"},
	} {
		got, err := ParseRate(c.text)
		if got != c.want || err != nil || got.String() != c.shown {
			t.Errorf("ParseRate(%q) = %#v (%v), %v; want %#v (%s)", c.text, got, got, err, c.want, c.shown)
		}
		if again, err := ParseRate(c.shown); again != c.want || err != nil {
			t.Errorf("%s reads back as %#v, %v", c.shown, again, err)
		}
	}
}

func TestParseRateRefuses(t *testing.T) {
	for phrase, texts := range map[string][]string{
		"not a frame rate": {"", "fast", "-60", "NaN", "1e2", "0x3c", "60/", "1.2.3"},
		"at most 240":      {"0", "0/5", "240.001", "481/2", "99999999999999999999999"},
		"divides by zero":  {"60/0"},
		"too many digits":  {"29.97002997", "1/99999999999999999999999"},
	} {
		for _, text := range texts {
			_, err := ParseRate(text)
			wantError(t, err, phrase, text)
		}
	}
}

func TestCount(t *testing.T) {
	for duration, want := range map[float64]int{-1: 0, 0: 0, 0.001: 1, 5: 300, 5 + 1e-10: 300, 5 + 1e-8: 301, 4.15: 249} {
		if got := (Rate{60, 1}).Count(duration); got != want {
			t.Errorf("%v s holds %d frames, want %d", duration, got, want)
		}
	}
}

func TestCountUndoesTimeForFourHours(t *testing.T) {
	for _, r := range []Rate{{240, 1}, {24000, 1001}, {2997, 100}} {
		for k := range r.Count(4 * 3600) {
			if got := r.Count(r.Time(k)); got != k {
				t.Fatalf("at %v fps, %d frames come before frame %d", r, got, k)
			}
		}
	}
	if got := (Rate{24000, 1001}).Time(24000); got != 1001 {
		t.Errorf("frame 24000 begins at %v s, want 1001", got)
	}
}
