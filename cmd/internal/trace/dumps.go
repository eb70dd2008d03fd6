package trace

import "math"

// dumps joins the timestamps that Android prints. Each dump holds only the last 120 frames or so,
// so people take many, which overlap or leave gaps.
type dumps struct {
	latest float64
	// fresh is whether a dump has begun, and has yet to show that it overlaps the one before.
	fresh bool
	gaps  int
}

func (d *dumps) begin() { d.fresh = true }

// add passes a timestamp to keep if it is new, after a NaN if frames may be missing before it.
func (d *dumps) add(stamp float64, keep func(float64) error) error {
	const pending = 9e18 // the largest int64 stands for a frame that is still on its way
	if !(stamp > 0 && stamp < pending) {
		return nil
	}
	afterGap := d.fresh && d.latest > 0
	d.fresh = false
	if stamp <= d.latest {
		return nil
	}
	d.latest = stamp
	if afterGap {
		d.gaps++
		if err := keep(math.NaN()); err != nil {
			return err
		}
	}
	return keep(stamp)
}

func (d *dumps) warnOfGaps(s *series) {
	if d.gaps > 0 {
		s.warn("left out %s between dumps that do not overlap, where hitches may hide; dump more often", counted(d.gaps, "gap"))
	}
}
