package experiment

import (
	"math"
	"slices"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/setting"
)

// label names a loop in plain words: by its kind, and by what sets it apart from others of that kind.
func label(specs []loopSpec, loops []Loop, index int) string {
	loop, allOfOneKind := &loops[index], true
	var differing, own []string
	for i, other := range specs {
		allOfOneKind = allOfOneKind && other.kind == specs[index].kind
		for _, change := range other.own {
			name := setting.Declaration(loop.Values, change.Name).Name
			if i == index {
				own = append(own, name)
			}
			differs := func(l Loop) bool { return l.Kind == loop.Kind && l.Values.Get(name).Text != loop.Values.Get(name).Text }
			if other.kind == specs[index].kind && slices.ContainsFunc(loops, differs) && !slices.Contains(differing, name) {
				differing = append(differing, name)
			}
		}
	}
	names := differing
	if names == nil {
		names = own
	}

	var words []string
	for _, name := range names {
		if word := describe(name, loop); word != "" {
			words = append(words, word)
		}
	}
	// A choice of the world's, such as an integrator, is a name in itself.
	if allOfOneKind && differing != nil && differing[0] != "dt" && setting.Declaration(loop.Values, differing[0]).Kind == setting.Choice {
		return strings.Join(words, ", ")
	}
	return strings.TrimSpace(loop.Kind + " " + strings.Join(words, ", "))
}

// describe puts one of a loop's settings in words. It is empty where there is nothing to say.
func describe(name string, loop *Loop) string {
	value := loop.Values.Get(name)
	off := value.Text == "off"
	switch {
	case name == "dt" && loop.Timing.DT == Measured, name == "refresh" && loop.Timing.DT != Snapped:
		return ""
	case name == "extrapolation" && off, name == "interpolation" && loop.Timing.Extrapolate:
		return ""
	case name == "extrapolation":
		return "extrapolated"
	case name == "refresh":
		return "for " + value.Shown
	case name == "interpolation" && off:
		return "not interpolated"
	case name == "interpolation":
		return "interpolated"
	case name == "max-steps" && off:
		return "with no step limit"
	case name == "max-steps":
		return value.Shown + "-step limit"
	case off:
		return "with no cap"
	case name == "max-dt" || name == "max-frame":
		return gfx.Format("%g ms cap", math.Round(10000*value.Number)/10)
	}
	return value.Shown
}
