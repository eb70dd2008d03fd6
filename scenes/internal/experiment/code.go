package experiment

import (
	"slices"
	"strings"

	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Code returns the lanes' loops: as whole scripts or, in a scene that takes none, as the body of a frame.
// The user's own comes first, so that it is never crowded out.
func Code(lanes []Lane) []scene.Code {
	var all []scene.Code
	for _, lane := range lanes {
		switch {
		case lane.Script != nil:
			all = slices.Insert(all, 0, lane.Code(lane.Label, lane.Script.Source))
		case lane.Values.NameOf(setting.ScriptRole) != "":
			signature, loop, _ := strings.Cut(lane.loopListing(""), "\n")
			all = append(all, lane.Code(lane.Label, signature+"\n"+lane.filterListing("")+loop))
		default:
			filter, loop := lane.FrameListings()
			all = append(all, lane.Code(lane.Label, filter+loop))
		}
	}
	return all
}

// Code returns a listing with the lane's colour and settings.
func (l *Lane) Code(name, source string) scene.Code {
	code := scene.NewCode(name, source, l.Values)
	code.Series = l.Series
	return code
}

// FrameListings returns the two parts of the body of a frame. The first may be empty.
func (l *Lane) FrameListings() (filter, loop string) {
	return l.filterListing("frame-"), l.loopListing("frame-")
}

func (l *Lane) filterListing(prefix string) string {
	if l.Timing.DT == Measured {
		return ""
	}
	return listing.Source(prefix + "dt-" + dtModes[l.Timing.DT])
}

func (l *Lane) loopListing(prefix string) string {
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
