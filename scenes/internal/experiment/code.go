package experiment

import (
	"slices"
	"strings"

	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Code returns the loops' loops: as whole scripts or, in a scene that takes none, as the body of a frame.
// The user's own comes first, so that it is never crowded out.
func Code(loops []Loop) []scene.Code {
	var all []scene.Code
	for _, loop := range loops {
		switch {
		case loop.Script != nil:
			all = slices.Insert(all, 0, loop.Code(loop.Label, loop.Script.Source))
		case loop.Values.NameOf(setting.ScriptRole) != "":
			signature, body, _ := strings.Cut(loop.loopListing(""), "\n")
			all = append(all, loop.Code(loop.Label, signature+"\n"+loop.filterListing("")+body))
		default:
			filter, body := loop.FrameListings()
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

// FrameListings returns the two parts of the body of a frame. The first may be empty.
func (l *Loop) FrameListings() (filter, loop string) {
	return l.filterListing("frame-"), l.loopListing("frame-")
}

func (l *Loop) filterListing(prefix string) string {
	if l.Timing.DT == Measured {
		return ""
	}
	return listing.Source(prefix + "dt-" + dtModes[l.Timing.DT])
}

func (l *Loop) loopListing(prefix string) string {
	name := l.listing
	if l.Timing.MaxSteps > 0 {
		name = "max-steps"
	}
	source := listing.Source(prefix + name)
	if l.Timing.Extrapolate {
		source = strings.Replace(source, " if INTERPOLATION else 1", " + 1", 1)
	}
	return source
}
