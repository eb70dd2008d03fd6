package check

import "fmt"

const (
	accumulate  = "Add dt to an accumulator, and take steps of one length while it holds one."
	holdPresses = "Keep a press until a step has taken it, and then clear it."
	keepDouble  = "Keep the clock in a double or in whole nanoseconds, and narrow only the difference."
	capDT       = "Cap dt before anything else uses it, as in dt = min(dt, 0.25)."
	blend       = "Draw previous + (current - previous) * accumulator / step."
)

// The causes of keeps-time.
var (
	noDT = cause{"It uses no dt: each frame adds the same game time, so the speed follows the frame rate.", accumulate}

	ifForWhile = cause{
		"It has if for while: a frame takes one step at most, however much time is owed.",
		"Go on stepping while the accumulator holds a step.",
	}
	dropsRemainder = cause{
		"The remainder is dropped: what is left after a frame's steps never reaches the next frame.",
		"Subtract each step from the accumulator, and never set it to 0.",
	}
	wholeMilliseconds = cause{"dt is rounded to whole milliseconds, and the rest is lost.", keepDouble}
	snapsWithNoDebt   = cause{
		"It snaps dt with no debt: a frame is taken for that of a round rate, and the difference is forgotten.",
		"Keep what snapping adds or takes away, and pay it back over the next frames.",
	}
	drawnApart = cause{
		"What is drawn does not follow from the steps: it has a clock of its own, or the steps are not of the length reported.",
		"Draw between the last two states, and report each step's length in seconds, with nine digits.",
	}
	unknownDrift = cause{"Its steps do not add up to the frames' time, in a way that fits no usual bug.", accumulate}
)

func wholeMillisecondStep(step, taken float64) cause {
	return cause{
		fmt.Sprintf("The accumulator counts a step in whole milliseconds: one of %s takes %s from it.", span(step), span(taken)),
		"Keep the accumulator and the step in seconds, as doubles.",
	}
}

func wrongSpeed(speed float64) cause {
	return cause{
		fmt.Sprintf("It runs at %.4g times real time, at every rate.", speed),
		"See that dt is in seconds, and that a step takes its own length from the accumulator.",
	}
}

func lowCap(limit float64) cause {
	return cause{
		fmt.Sprintf("A cap lets a frame add only %s, which cuts ordinary frames short.", span(limit)),
		"Raise the cap on dt or on steps, so that only a hitch reaches it.",
	}
}

// The causes of smooth, long-uptime and clock-noise.
var (
	noInterpolation = cause{"There is no interpolation: it draws its latest step, and frames get different numbers of steps.", blend}
	blendsBackwards = cause{"It blends backwards: the fuller the accumulator, the nearer it draws to the previous state.", blend}
	savesOnceAFrame = cause{
		"The previous state is saved once a frame, so it is not always one step old.",
		"Save it inside the loop, just before each step.",
	}
	millisecondClock = cause{"Its clock is in whole milliseconds, and a frame is not.", keepDouble}
	followsFromDrift = cause{"It moves at the wrong speed.", "Mend keeps-time first."}
	unknownJudder    = cause{"What it draws moves unevenly, in a way that fits no usual bug.", blend}

	singleClock    = cause{"It has a single-precision clock, which at 40 hours counts in steps of 15.6 ms.", keepDouble}
	breaksWhenAged = cause{"It has a single-precision clock, or takes the clock to start at 0.", keepDouble + " Use DT for the first frame."}

	rawDT = cause{
		"dt is neither snapped nor smoothed, so the clock's noise reaches the screen.",
		"Snap dt to whole refreshes and carry the difference, or average the last few.",
	}
	roughAnyway = cause{"It is uneven at 60 Hz with an exact clock too.", "Mend smooth first."}
)

// The causes of same-steps, short-steps and survives-stall.
var (
	stepsByDT = cause{"It is stepping by dt, so no two runs are the same.", accumulate}
	splitsDT  = cause{"It is stepping by dt, in parts, so the steps still follow the frames.", "Take only whole steps, and keep the rest for the next frame."}

	stepFollowsScreen = cause{"The step follows the screen's rate, so the game differs from screen to screen.", accumulate}

	uncappedStep = cause{"There is no cap, so a long frame is a long step.", "Take fixed steps, or cap dt, as in dt = min(dt, 0.05)."}
	slowSteps    = cause{"The fixed step itself is that long.", "Step at 10 Hz or more."}

	noCap        = cause{"There is no cap, so the game leaps, and the work can make the next frame longer still.", capDT}
	keepsBacklog = cause{
		"It keeps the backlog: one frame's steps are limited, but the rest of its time is spent later, at a rush.",
		capDT + " Or drop what a limit on steps leaves over.",
	}
)

func highCap(limit float64, most string) cause {
	return cause{fmt.Sprintf("Its cap lets %s through.", span(limit)), "Lower the cap to " + most + " or less."}
}
