package check_test

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestMain lets the test binary be a user's program, with the traits that follow "loop".
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "loop" {
		(&planted{traits: os.Args[2:]}).run()
		return
	}
	os.Exit(m.Run())
}

// A planted loop is a right one, but for its traits.
type planted struct {
	traits []string
	out    *bufio.Writer

	lastNow, accumulator, previous, position float64
	recent                                   []float64
	held                                     int
}

func (p *planted) has(trait string) bool { return slices.Contains(p.traits, trait) }

func (p *planted) text(name, usual string) string {
	for _, trait := range p.traits {
		if text, found := strings.CutPrefix(trait, name+"="); found {
			return text
		}
	}
	return usual
}

func (p *planted) number(name, usual string) float64 {
	x, _ := strconv.ParseFloat(p.text(name, usual), 64)
	return x
}

func (p *planted) run() {
	p.out = bufio.NewWriter(os.Stdout)
	defer func() { _ = p.out.Flush() }()
	fmt.Fprintln(p.out, "Engine 1.0: step 1 of 3, draw calls: 0")
	h, limit, format := 1/p.number("rate", "60"), p.number("cap", "0.25"), "draw "+p.text("draw", "%.9g")+"\n"
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	for first := true; lines.Scan(); first = false {
		words := strings.Fields(lines.Text())
		now, _ := strconv.ParseFloat(words[1], 64)
		dt, _ := strconv.ParseFloat(words[2], 64)
		presses, _ := strconv.Atoi(words[3])
		if first && !p.has("clock-from-0") {
			p.lastNow = now - dt
		}
		if first && p.has("misses-first") {
			dt = 0
		}
		drawn := p.frame(min(p.measure(now, dt), limit), h, presses)
		if p.has("single-position") {
			fmt.Fprintf(p.out, format, float32(drawn))
		} else {
			fmt.Fprintf(p.out, format, drawn)
		}
		p.lastNow = now
	}
}

func (p *planted) measure(now, dt float64) float64 {
	switch {
	case p.has("no-dt"):
		return 1.0 / 60
	case p.has("dt-in-ms"):
		return math.Floor(1000*dt) / 1000
	case p.has("clock-in-ms"):
		return (math.Floor(1000*now) - math.Floor(1000*p.lastNow)) / 1000
	case p.has("single-clock"):
		return float64(float32(now) - float32(p.lastNow))
	case p.has("own-clock"), p.has("clock-from-0"):
		return now - p.lastNow
	case p.has("snaps") && math.Abs(dt-1.0/60) < 0.0002:
		return 1.0 / 60
	case p.has("half-speed"):
		return dt / 2
	case p.has("smoothed"):
		p.recent = append(p.recent[max(0, len(p.recent)-7):], min(dt, 0.1))
		sum := 0.0
		for _, each := range p.recent {
			sum += each
		}
		return sum / float64(len(p.recent))
	}
	return dt
}

func (p *planted) step(length float64) {
	if !p.has("saves-each-frame") && !p.has("saves-before-steps") {
		p.previous = p.position
	}
	p.position += length
	if !p.has("silent") {
		fmt.Fprintf(p.out, "step "+p.text("step", "%.9g")+" %d\r\n", length, p.held)
	}
	if !p.has("reads-each-frame") && !p.has("never-clears") {
		p.held = 0
	}
}

func (p *planted) frame(dt, h float64, presses int) (drawn float64) {
	switch {
	case p.has("no-input"):
	case p.has("reads-each-frame"), p.has("overwrites"):
		p.held = presses
	default:
		p.held += presses
	}
	switch {
	case p.has("by-dt"):
		p.step(dt)
		return p.position
	case p.has("semi-fixed"):
		for ; dt > 1e-9; dt -= h {
			p.step(min(dt, h))
		}
		return p.position
	}

	p.accumulator += dt
	if p.has("single") {
		p.accumulator, h = float64(float32(p.accumulator)), float64(float32(h))
	}
	if p.has("saves-each-frame") || p.has("saves-before-steps") && p.accumulator >= h {
		p.previous = p.position
	}
	taken, most := h, p.number("steps", "1e9")
	if p.has("step-in-ms") {
		taken = math.Floor(1000*h) / 1000
	}
	steps := 0.0
	for ; p.accumulator >= taken && steps < most; steps++ {
		p.step(h)
		p.accumulator -= taken
	}
	if p.has("drops-remainder") && steps > 0 {
		p.accumulator = 0
	}
	if p.has("drops-backlog") {
		p.accumulator = math.Mod(p.accumulator, h)
	}

	blend := min(1, p.accumulator/taken)
	switch {
	case p.has("latest"):
		blend = 1
	case p.has("backwards"):
		blend = 1 - blend
	case p.has("extrapolates"):
		blend++
	case p.has("late"):
		blend--
	case p.has("stays"):
		return 0
	}
	return p.previous + (p.position-p.previous)*blend
}
