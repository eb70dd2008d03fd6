package trace

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// The same cases on every run, unless -rapid.seed asks for others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// shapes are tables whose last row is repeated, with DT for a frame time in ms.
var shapes = [][]string{
	{"DT"},
	{"dt", "DT"},
	{"frame|Frame time, ms|note", "7|DT|a; b"},
	{"//GameName=g.exe", "Application|ProcessID|Empty|TimeInSeconds|MsBetweenPresents|Board", "my, game.exe|12||1.5|DT"},
	{"os|cpu", "Linux|Some CPU", "fps|frametime|elapsed", "59.9|DT|1000"},
	{"EVENTS|FrameTime|MaxFrameTime", "|DT|99.5"},
}

// A dialect is one of the ways in which a spreadsheet saves a table.
type dialect struct {
	separator, mark, ending string
	quoteAll, pad           bool
}

func (d dialect) write(rows [][]string) string {
	var text strings.Builder
	width := len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
	for _, cells := range rows {
		cells = slices.Clone(cells)
		for d.pad && len(cells) < width {
			cells = append(cells, "")
		}
		for i, cell := range cells {
			if strings.Trim(cell, "0123456789") == "." {
				cell = strings.Replace(cell, ".", d.mark, 1)
			}
			if d.quoteAll || strings.Contains(cell, d.separator) {
				cell = `"` + cell + `"`
			}
			cells[i] = cell
		}
		text.WriteString(strings.Join(cells, d.separator) + d.ending)
	}
	return text.String()
}

func TestResavingKeepsTheFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape := rapid.SampledFrom(shapes).Draw(t, "shape")
		// Too few to be taken for a clock, and too long to be seconds.
		micros := rapid.SliceOfN(rapid.IntRange(2000, 400_000), 1, 9).Draw(t, "frames")
		d := dialect{
			separator: rapid.SampledFrom([]string{",", ";", "\t"}).Draw(t, "separator"),
			mark:      rapid.SampledFrom([]string{".", ","}).Draw(t, "decimal mark"),
			ending:    rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line ending"),
			quoteAll:  rapid.Bool().Draw(t, "quote all"),
			pad:       rapid.Bool().Draw(t, "pad rows"),
		}

		var rows [][]string
		if rapid.Bool().Draw(t, "title") {
			rows = append(rows, []string{"Tuesday's run"}, nil)
		}
		for _, line := range shape[:len(shape)-1] {
			rows = append(rows, strings.Split(line, "|"))
		}
		var want []float64
		for _, us := range micros {
			ms := float64(us) / 1000
			want = append(want, ms/1000)
			rows = append(rows, strings.Split(strings.Replace(shape[len(shape)-1], "DT", fmt.Sprint(ms), 1), "|"))
			if rapid.Bool().Draw(t, "empty row") {
				rows = append(rows, nil)
			}
		}

		text := d.write(rows)
		log, err := read(t.Context(), iotest.OneByteReader(strings.NewReader(text)), Options{})
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if !slices.Equal(log.Frames, want) || len(log.Skipped) > 0 {
			t.Fatalf("%q gave %v and skipped %v, want %v", text, log.Frames, log.Skipped, want)
		}
	})
}
