package trace

import (
	"fmt"
	"math"
	"slices"
)

// These checks name the ways in which a log's figures can mislead. They run on lengths in seconds,
// before any is skipped.

// checkSampling compares the frames with the time that passed. The first frame ends where elapsed starts.
func (s *series) checkSampling() {
	var logged float64
	for i, length := range s.values {
		if i > 0 && isPositive(length) {
			logged += length
		}
	}
	switch {
	case logged < 0.75*s.elapsed:
		s.log.Sampled = true
		s.warn("the log is sampled: its frames cover %.2g%% of %.3g s, so it can miss hitches; %s", 100*logged/s.elapsed, s.elapsed, s.resample)
	case s.log.Sampled:
		s.warn("the log is sampled: each value stands for many frames, so it can miss hitches; %s", s.resample)
	case s.unit == frameRate && !(s.elapsed > 0):
		s.log.Sampled = true // nothing shows that there is a rate for each frame, and there seldom is
	}
	if s.log.Sampled {
		s.log.Caution = "these are samples, not every frame"
	}
}

// checkTimer looks for a timer that ticks about as seldom as frames come.
func (s *series) checkTimer() {
	var zeros, runs, frames int
	var total float64
	wholeMS, varied := true, false
	for i, length := range s.values {
		switch {
		case length == 0:
			zeros++
			if i == 0 || s.values[i-1] != 0 {
				runs++
			}
		case skipReason(length) == "":
			wholeMS = wholeMS && isWholeMS(length)
			varied = varied || frames > 0 && math.Abs(length-total/float64(frames)) > 1e-4
			frames, total = frames+1, total+length
		}
	}
	const fewestRuns, fewestFrames, coarseBelow = 3, 20, 0.004
	rows := zeros + frames
	switch {
	case s.log.Sampled:
	case runs >= fewestRuns && 20*zeros >= rows && frames > 0:
		share := fmt.Sprintf("%d of the %d rows are 0", zeros, rows)
		if 2*zeros > rows {
			share = fmt.Sprintf("most rows are 0 (%d of %d)", zeros, rows)
		}
		s.log.CoarseTimer, s.log.Caution = true, "the timer is too coarse, so these are not the game's frames"
		s.warn("%s: the timer is too coarse for the frame rate, so the figures are not the frame rate, which is about %.0f fps; log with a finer timer",
			share, float64(rows)/total)
	case wholeMS && varied && frames >= fewestFrames && total/float64(frames) < coarseBelow:
		s.log.Caution = "the timer is too coarse to time single frames"
		s.warn("the timer counts whole milliseconds, which is too coarse for frames of %.2g ms; log with a finer timer", 1000*total/float64(frames))
	}
}

func isWholeMS(length float64) bool { return math.Abs(1000*length-math.Round(1000*length)) < 1e-6 }

// InWholeMS reports whether the log's timer seems to count whole milliseconds.
func (l *Log) InWholeMS() bool {
	return !slices.ContainsFunc(l.Frames, func(length float64) bool { return !isWholeMS(length) })
}

// checkBursts looks for the mark of frame generation: one long interval and a few very short ones, over and over.
func (s *series) checkBursts() {
	const (
		longestShort = 0.002
		mostPresents = 6
		fewestBursts = 8
	)
	var bursts [mostPresents + 1]int // by the presents in each
	run, before, longest := 0, 0, 0.0
	for _, length := range s.values {
		if length >= shortestFrame && length < longestShort {
			run, longest = run+1, max(longest, length)
			continue
		}
		if run > 0 && run == before && run < mostPresents && length > 4*longest {
			bursts[run+1]++
		}
		run, before, longest = 0, run, 0
	}
	count := slices.Max(bursts[:])
	presents := slices.Index(bursts[:], count)
	if count >= fewestBursts && 5*count*presents >= len(s.values) && s.log.Caution == "" {
		s.log.Caution = "these look like generated frames as well as the game's"
		s.warn("the frames come in bursts of %d, so some look generated, though the log does not mark them: the figures count presents, not the game's "+
			"frames; capture again with frame generation off", presents)
	}
}

// checkStalls names what is too long to keep.
func (s *series) checkStalls() {
	var count int
	var time, at float64
	for _, length := range s.values {
		switch skipReason(length) {
		case "":
			time += length
		case tooLong:
			count++
			if length > s.log.Stall {
				s.log.Stall, at = length, time
			}
		}
	}
	if count > 0 {
		s.warn("left out %s of over %d s, which the figures do not show; the longest lasts %.4g s, at %.3f s",
			counted(count, "stall"), longestFrame, s.log.Stall, at)
	}
}

// checkPlausible runs last, on the frames that were kept. Three decimals and a thousands separator look alike.
func (s *series) checkPlausible() {
	const shortest, longest = 1.0 / 20_000, 2
	var short, long int
	for _, length := range s.log.Frames {
		switch {
		case length < shortest:
			short++
		case length > longest:
			long++
		}
	}
	advice := "check --unit, and that the numbers have no thousands separators"
	if s.mark == ',' {
		advice = "the comma was read as a decimal mark, so if it sets thousands apart, save the log with no thousands separators"
	}
	switch frames := s.log.Frames; {
	case 2*short > len(frames), 2*long > len(frames)+1:
		s.log.Misread, s.log.Caution = true, "no game has such frames, so the log is misread"
		s.warn("no game has frames of %.3g ms: %s", 1000*median(slices.Clone(frames)), advice)
	case short > 0:
		s.warn("the shortest frame is only %.3g ms: %s", 1000*slices.Min(frames), advice)
	}
}
