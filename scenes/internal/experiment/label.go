package experiment

import (
	"math"
	"slices"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/setting"
)

// label names a lane in plain words: by its kind, and by what sets it apart from others of that kind.
func label(specs []loopSpec, lanes []Lane, index int) string {
	lane, allOfOneKind := &lanes[index], true
	var differing, own []string
	for i, other := range specs {
		allOfOneKind = allOfOneKind && other.kind == specs[index].kind
		for _, change := range other.own {
			name := setting.Declaration(lane.Values, change.Name).Name
			if i == index {
				own = append(own, name)
			}
			differs := func(l Lane) bool { return l.Kind == lane.Kind && l.Values.Get(name).Text != lane.Values.Get(name).Text }
			if other.kind == specs[index].kind && slices.ContainsFunc(lanes, differs) && !slices.Contains(differing, name) {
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
		if word := describe(name, lane); word != "" {
			words = append(words, word)
		}
	}
	// A choice of the world's, such as an integrator, is a name in itself.
	if allOfOneKind && differing != nil && differing[0] != "dt" && setting.Declaration(lane.Values, differing[0]).Kind == setting.Choice {
		return strings.Join(words, ", ")
	}
	return strings.TrimSpace(lane.Kind + " " + strings.Join(words, ", "))
}

// describe puts one of a lane's settings in words. It is empty where there is nothing to say.
func describe(name string, lane *Lane) string {
	value := lane.Values.Get(name)
	off := value.Text == "off"
	switch {
	case name == "dt" && lane.Timing.DT == Measured, name == "refresh" && lane.Timing.DT != Snapped:
		return ""
	case name == "extrapolation" && off, name == "interpolation" && lane.Timing.Extrapolate:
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
