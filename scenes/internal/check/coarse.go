package check

import (
	"fmt"
	"math"
)

// coarseness says why a program's drawn moments cannot be judged. It is empty if they can.
func coarseness(steady []*trial) string {
	const (
		enoughDecimals = 5
		small, large   = 10, 100
		advice         = ", which is too coarse to judge. Keep the position in a double, and print nine digits or more."
	)
	fewest, mostWhenSmall, mostWhenLarge := math.MaxInt, math.MinInt, math.MinInt
	var late []*frame
	for _, t := range steady {
		for i := range t.frames {
			f := &t.frames[i]
			fewest = min(fewest, f.Decimals)
			switch {
			case f.Drawn < small:
				mostWhenSmall = max(mostWhenSmall, f.Decimals)
			case f.Drawn >= large:
				mostWhenLarge, late = max(mostWhenLarge, f.Decimals), append(late, f)
			}
		}
	}
	// Few decimals may be all that there are, as with steps of 20 ms. They have been cut off if a
	// small number gets more of them, as with %g, or if no number gets fewer, as with %.3f.
	cut := mostWhenLarge < mostWhenSmall || mostWhenLarge == fewest
	switch {
	case late == nil:
	case mostWhenLarge < enoughDecimals && cut:
		return fmt.Sprintf("It prints where it draws only to %g", math.Pow10(-mostWhenLarge)) + advice
	case mostWhenLarge >= enoughDecimals && singlePrecision(late):
		return "Where it draws is in single precision" + advice
	}
	return ""
}

// singlePrecision reports whether each drawn moment is a float32, to the last digit printed, and is the worse
// for it. The sum of steps of 1/64 s is a float32 too, but is exact.
func singlePrecision(frames []*frame) bool {
	exact := true
	for _, f := range frames {
		halfADigit := 0.51*math.Pow10(-f.Decimals) + 1e-12
		if math.Abs(f.Drawn-float64(float32(f.Drawn))) > halfADigit {
			return false
		}
		exact = exact && math.Abs(f.Drawn-f.stepped) <= sameLength
	}
	return !exact
}
