package pacing

import (
	"slices"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// code returns the body of each lane's frame, after the user's own script. A lane
// that only adds a filter to an earlier one shows just that, so that all fit in the panel.
func code(v setting.Values) (all []scene.Code) {
	lanes, _ := lanesOf(v) // settings that cannot run have no code to show
	var unfiltered []scene.Code
	for _, lane := range slices.DeleteFunc(lanes, cannotSnap) {
		if lane.Script != nil {
			all = slices.Insert(all, 0, lane.Code(lane.Label, lane.Script.Source))
			continue
		}
		if lane.Own() {
			continue
		}
		filter, loop := lane.FrameListings()
		bare := lane.Code(lane.Label, loop)
		same := slices.IndexFunc(unfiltered, func(other scene.Code) bool { return slices.EqualFunc(other.Lines, bare.Lines, slices.Equal) })
		switch {
		case filter == "":
			all, unfiltered = append(all, bare), append(unfiltered, bare)
		case same >= 0:
			all = append(all, lane.Code(lane.Label+", then as "+unfiltered[same].Name, filter))
		default:
			all = append(all, lane.Code(lane.Label, filter+loop))
		}
	}
	return all
}
