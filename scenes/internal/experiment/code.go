package experiment

import (
	"slices"

	"dtlab/scenes/internal/scene"
)

// Code returns the body of each loop's frame. The user's script comes first, so that it is never crowded out.
func Code(loops []Loop) []scene.Code {
	var all []scene.Code
	for _, loop := range loops {
		if loop.Script != nil {
			all = slices.Insert(all, 0, loop.Code(loop.Label, loop.Script.Source))
		} else if filter, body := loop.FrameListings(); body != "" {
			all = append(all, loop.Code(loop.Label, filter+body))
		}
	}
	return all
}

// Code returns a listing with the loop's colour and settings.
func (l *Loop) Code(name, source string) scene.Code {
	code := scene.NewCode(name, source, l.Values)
	code.Series = l.Series
	return code
}

// FrameListings returns the two parts of the body of a frame. The first may be empty, and both are for the user's own loop.
func (l *Loop) FrameListings() (filter, body string) {
	if l.Own() {
		return "", ""
	}
	return dtFilters[l.Timing.DT].listing, l.scheme.listing(l.Timing)
}
