package diagnosis

import (
	"cmp"
	goflag "flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"

	"dtlab/sim"
)

var (
	firstSeed = goflag.Uint64("seed", 1, "the first seed of the generated logs")
	seeds     = goflag.Uint64("seeds", 6, "how many logs of each kind to generate")
)

// A made log is one whose cause is known. Its parts are played one after the other.
type made struct {
	*rand.Rand
	refresh, seconds float64
	frames           []madeFrame
	// hidden is whether the fault cannot show in bare dt.
	hidden bool
}

type madeFrame struct {
	dt, work, shown float64
	sync            sim.Sync
}

func (m *made) between(low, high float64) float64 { return low + (high-low)*m.Float64() }

func (m *made) oneOf(values ...float64) float64 { return values[m.IntN(len(values))] }

// light is work that fits well within a refresh.
func (m *made) light() func(float64) float64 {
	usual := m.between(0.3, 0.6) / m.refresh
	return func(float64) float64 { return usual * m.between(0.9, 1.1) }
}

// spiked puts one frame of some length into other work, at each of some times.
func spiked(usual func(float64) float64, length float64, times ...float64) func(float64) float64 {
	return func(time float64) float64 {
		if len(times) > 0 && time >= times[0] {
			times = times[1:]
			return length
		}
		return usual(time)
	}
}

func (m *made) every(period float64) (times []float64) {
	for time := m.between(0.5, 1); time < m.seconds; time += period {
		times = append(times, time)
	}
	return times
}

// play adds frames whose work depends on about when they begin.
func (m *made) play(o sim.DisplayOptions, seconds float64, workAt func(time float64) float64) {
	const warmUp = 10
	o.Refresh, o.ReplayIsWork = cmp.Or(o.Refresh, m.refresh), true
	o.ClockNoise = cmp.Or(o.ClockNoise, m.between(0, 0.0004))
	var works []float64
	for time := 0.0; time < seconds || len(works) < 2*warmUp; {
		work := workAt(time)
		works = append(works, work)
		if o.Sync == sim.VSync {
			work = math.Ceil(work*o.Refresh) / o.Refresh
		}
		time += max(work, 1/cmp.Or(o.Cap, math.Inf(1)))
	}
	display := sim.NewDisplay(o, sim.StreamOptions{Replay: works, ReplayFrom: len(works) - warmUp, Seed: m.Uint64()})
	frames := make([]sim.DisplayFrame, warmUp+len(works)+1)
	for k := range frames {
		frames[k] = display.Next()
	}
	before := 0.0
	for k, f := range frames[:len(frames)-1] {
		if k >= warmUp {
			m.frames = append(m.frames, madeFrame{frames[k+1].DT, works[k-warmUp], f.Shown - before, o.Sync})
		}
		if !math.IsNaN(f.Shown) {
			before = f.Shown
		}
	}
}

func (m *made) bare() string {
	var text strings.Builder
	text.WriteString("dt_ms\n")
	for _, f := range m.frames {
		fmt.Fprintf(&text, "%.4f\n", 1000*f.dt)
	}
	return text.String()
}

// presentMon has real jitter in its display times, and only sometimes the busy time.
func (m *made) presentMon() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Application,SyncInterval,AllowsTearing,PresentMode,MsBetweenAppStart,MsBetweenDisplayChange,%s\n", []string{"MsCPUBusy",
		"Other"}[m.IntN(2)])
	jitter, before := m.oneOf(0.02, 0.05, 0.15), 0.0
	for _, f := range m.frames {
		late := m.between(-jitter, jitter)
		mode := "1,0,Hardware: Independent Flip"
		if f.sync == sim.NoSync {
			mode = "0,0,Composed: Flip"
		}
		fmt.Fprintf(&text, "g.exe,%s,%.4f,%.4f,%.4f\n", mode, 1000*f.dt, 1000*f.shown+late-before, 1000*f.work)
		if !math.IsNaN(f.shown) {
			before = late
		}
	}
	return text.String()
}

func (m *made) queued() sim.DisplayOptions { return sim.DisplayOptions{Queue: 1 + m.IntN(3)} }

func (m *made) steadily(length, wobble float64) func(float64) float64 {
	return func(float64) float64 { return length * m.between(1-wobble, 1+wobble) }
}

var variable = sim.DisplayOptions{Sync: sim.VRR, Refresh: 500}

var kinds = []struct {
	name  string
	cause Cause
	make  func(m *made)
}{
	{"vsync", "", func(m *made) { m.play(m.queued(), m.seconds, m.light()) }},
	{"a cap that divides", "", func(m *made) { m.play(sim.DisplayOptions{Cap: m.refresh / 2}, m.seconds, m.light()) }},
	{"a menu at half the rate", "", func(m *made) {
		for part := range 2 + m.IntN(2) {
			m.play(sim.DisplayOptions{Cap: m.refresh / float64(2-part%2)}, m.between(3, 8), m.light())
		}
	}},
	{"variable refresh", "", func(m *made) { m.play(variable, m.seconds, m.steadily(1/m.between(35, 170), 0.03)) }},
	{"a slow swell of load", "", func(m *made) {
		usual := 1 / m.between(50, 120)
		m.play(variable, m.seconds, func(time float64) float64 { return usual * (1 + 0.3*math.Sin(time/2)) * m.between(0.98, 1.02) })
	}},
	{"a cutscene", "", func(m *made) {
		m.play(variable, m.seconds, m.steadily(1/m.between(60, 140), 0.02))
		m.play(variable, m.between(3, 8), m.steadily(1.0/24, 0.01))
	}},

	{"one hitch", Hitches, func(m *made) { m.play(m.queued(), m.seconds, spiked(m.light(), m.between(0.06, 0.6), m.seconds/2)) }},
	{"garbage collection", Hitches, func(m *made) {
		m.play(sim.DisplayOptions{}, m.seconds, spiked(m.light(), m.between(3.1, 5)/m.refresh, m.every(m.between(0.5, 2))...))
	}},
	{"spikes with no refresh", Hitches, func(m *made) {
		usual := 1 / m.between(50, 400)
		m.play(variable, m.seconds, spiked(m.steadily(usual, 0.04), usual*m.between(4, 7), m.every(m.between(0.5, 4))...))
	}},
	{"a late frame now and then", MissedRefreshes, func(m *made) {
		m.play(sim.DisplayOptions{}, m.seconds, spiked(m.light(), 1.3/m.refresh, m.every(m.between(0.3, m.seconds/4))...))
	}},
	{"work about a refresh long", MissedRefreshes, func(m *made) {
		m.play(sim.DisplayOptions{}, m.seconds, m.steadily(m.between(0.85, 1.1)/m.refresh, 0.25))
	}},
	{"a few bad seconds", MissedRefreshes, func(m *made) {
		m.play(sim.DisplayOptions{}, 3*m.seconds, m.light())
		m.play(sim.DisplayOptions{}, m.between(1, 4), m.steadily(1/m.refresh, 0.2))
		m.play(sim.DisplayOptions{}, m.seconds, m.light())
	}},
	{"too slow, with a queue", MissedRefreshes, func(m *made) {
		m.hidden = true
		m.play(sim.DisplayOptions{Queue: 2}, m.seconds, m.steadily(m.between(1.05, 1.8)/m.refresh, 0.02))
	}},
	{"a cap that does not divide", MissedRefreshes, func(m *made) {
		m.hidden = true
		m.play(sim.DisplayOptions{Cap: math.Round(m.refresh / m.oneOf(1.2, 1.5, 2.4, 2.7)), Queue: 2}, m.seconds, m.steadily(0.2/m.refresh, 0.1))
	}},
	{"no vsync", UnseenFrames, func(m *made) {
		m.hidden = true
		m.refresh = min(m.refresh, 144) // on a faster screen, the jumps are too small to see
		m.play(sim.DisplayOptions{Sync: sim.NoSync}, m.seconds, m.steadily(1/(m.refresh*m.oneOf(1.04, 1.3, 1.5, 2.4)), 0.02))
	}},
	{"a noisy clock", ClockNoise, func(m *made) {
		o := m.queued()
		o.ClockNoise = m.between(0.001, max(0.0011, 0.3/m.refresh))
		m.play(o, m.seconds, m.light())
	}},
	{"a few noisy seconds", ClockNoise, func(m *made) {
		m.refresh = min(m.refresh, 120)
		m.play(sim.DisplayOptions{}, 2*m.seconds, m.light())
		m.play(sim.DisplayOptions{ClockNoise: 0.0026}, 3, m.light())
	}},
	{"alternating frames", UnevenFrames, func(m *made) {
		short, times, k := m.between(0.005, 0.015), m.between(1.5, 3.3), 0
		m.play(variable, m.seconds, func(float64) float64 {
			k++
			return short * math.Pow(times, float64(k%2)) * m.between(0.95, 1.05)
		})
	}},
	{"ragged frames", UnevenFrames, func(m *made) { m.play(variable, m.seconds, m.steadily(1/m.between(25, 100), m.between(0.25, 0.5))) }},
	{"a coarse sleep", CoarseSleep, func(m *made) {
		o := sim.DisplayOptions{Sync: sim.NoSync, Cap: m.oneOf(30, 50, 60, 120), Limiter: sim.SleepLimiter, SleepTick: 1.0 / 64,
			ClockNoise: m.between(0.0001, 0.001)}
		m.play(o, m.seconds, m.steadily(0.003, 0.3))
	}},
	{"a coarse clock", CoarseClock, func(m *made) {
		m.play(sim.DisplayOptions{Timer: m.oneOf(1.0/64, 1.0/128, 1.0/256)}, m.seconds, m.light())
	}},
}

// TestGeneratedLogs prints the table of true causes against verdicts, with -v.
func TestGeneratedLogs(t *testing.T) {
	var table strings.Builder
	out := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "\nlog\ttrue cause\twith display times\tas bare dt")
	for i, kind := range kinds {
		tallies := [2]map[string]int{{}, {}}
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			m := &made{Rand: rand.New(rand.NewPCG(seed, uint64(i)))}
			m.refresh, m.seconds = m.oneOf(59.94, 60, 60, 75, 90, 100, 119.88, 143.9, 144, 165, 240), m.between(6, 25)
			// Bare dt cannot show an uncommon refresh, so there it may get no verdict.
			uncommon := seed%2 == 0
			if uncommon {
				m.refresh = m.between(55, 300)
			}
			kind.make(m)
			for form, text := range []string{m.presentMon(), m.bare()} {
				d, bare := diagnose(t, text, Options{}), form == 1
				got := string(d.Verdict)
				if d.Verdict == Stutters {
					got = string(d.Findings[0].Cause)
				}
				tallies[form][got]++
				right := got == string(cmp.Or(kind.cause, Cause(Smooth)))
				switch {
				case bare && kind.cause == "":
					right = d.Verdict != Stutters
				case bare:
					right = d.Verdict == Stutters || m.hidden || uncommon && d.Verdict == Unknown
				}
				if !right {
					t.Errorf("%s, seed %d, at %g Hz, bare %v: %v %v", kind.name, seed, m.refresh, bare, d.Findings, d.Notes[:1])
				}
			}
		}
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", kind.name, cmp.Or(kind.cause, "none"), tallied(tallies[0]), tallied(tallies[1]))
	}
	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
	t.Log(table.String())
}

func tallied(counts map[string]int) string {
	var parts []string
	for _, verdict := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(counts[verdict], " ", verdict))
	}
	return strings.Join(parts, ", ")
}
