package diagnosis

import (
	"fmt"

	"dtlab/cmd/internal/trace"
)

// busyShare is the share of a frame from which a processor is the limit.
const busyShare = 0.9

// busyIn returns the mean times for which the CPU and the GPU are busy, hitches aside. Either is 0 if the log does not have it.
func (e *evidence) busyIn(s *stretch) (cpu, gpu float64) {
	if e.log.Details == nil || e.rests || e.log.GPUFromPresent {
		return 0, 0
	}
	var cpus, gpus mean
	for k, hitch := s.first, hitchFrom(s.long); k < s.end; k++ {
		if e.frames[k] < hitch {
			cpus.add(float64(e.log.Details[k].CPU))
			gpus.add(float64(e.log.Details[k].GPU))
		}
	}
	return cpus.value(), gpus.value()
}

// isBusy reports whether the GPU fills the frames, so that they wait for nothing. The CPU's time may include a limiter's wait.
func (e *evidence) isBusy(s *stretch) bool {
	cpu, gpu := e.busyIn(s)
	return gpu >= 0.95*s.typical || e.log.Shown == nil && cpu >= 0.95*s.typical
}

func cpuName(log *trace.Log, detail trace.Detail) string {
	switch {
	case detail.RenderThread:
		return "the render thread"
	case log.HasThreads():
		return "the game thread"
	}
	return "the CPU"
}

// limitNote says what keeps the frame rate from being higher, if the log shows it.
func (e *evidence) limitNote() string {
	s := e.main()
	cpu, gpu := e.busyIn(s)
	of := func(busy float64) string {
		return fmt.Sprintf("it is busy for %s of the average frame's %s.", ms(busy), ms(s.typical))
	}
	switch load := e.log.GPULoad; {
	case gpu >= busyShare*s.typical:
		return "The GPU is the limit: " + of(gpu)
	case cpu >= busyShare*s.typical && e.capOf(s) > 0:
		return "The limit is the CPU, or a cap whose wait counts as its work: " + of(cpu)
	case cpu >= busyShare*s.typical:
		return "The limit is " + cpuName(e.log, e.log.Details[(s.first+s.end)/2]) + ": " + of(cpu)
	case cpu > 0 && gpu > 0:
		return fmt.Sprintf("Neither processor is the limit: of the average frame's %s, the CPU is busy for %s and the GPU for %s.",
			ms(s.typical), ms(cpu), ms(gpu))
	case cpu > 0:
		return "The CPU is not the limit: " + of(cpu)
	case gpu > 0:
		return "The GPU is not the limit: " + of(gpu)
	case load >= 0.95:
		return fmt.Sprintf("The GPU is the limit: its load averages %.0f%%.", 100*load)
	case load > 0 && load < 0.8:
		return fmt.Sprintf("The GPU is not the limit: its load averages %.0f%%.", 100*load)
	}
	return ""
}

// Culprit says what made a long frame long, or returns "" if the log does not show it.
func Culprit(log *trace.Log, frame int) string {
	culprit, _ := culpritOf(log, frame)
	return culprit
}

// culpritOf also says where to look, unless that is in the game's own code.
func culpritOf(log *trace.Log, frame int) (culprit, advice string) {
	const onGPU = "take a GPU trace of that moment, and look first at uploads, video memory and changes of settings"
	if log.Details == nil {
		return "", ""
	}
	length, own := log.Frames[frame], log.Details[frame]
	if log.Composited && own.CPU > 0 {
		if !own.Late && float64(own.CPU) < length/2 {
			return "a rest between frames", ""
		}
		return "the frame took " + ms(float64(own.CPU)), ""
	}
	// The game stalls once the GPU is a few frames behind.
	slowest, half := max(0, frame-2), float32(length/2)
	for k := slowest; k <= frame; k++ {
		// A wait that counts from the frame's own present begins after it, so an earlier one explains it better.
		explained := k == frame && log.GPUFromPresent && log.Details[slowest].GPU >= half
		if log.Details[k].GPU > log.Details[slowest].GPU && !explained {
			slowest = k
		}
	}
	gpu := log.Details[slowest].GPU
	switch {
	case gpu >= half && log.GPUFromPresent:
		return fmt.Sprintf("the GPU finished frame %d a full %s after its present", log.First+slowest+1, ms(float64(gpu))), onGPU
	case gpu >= half && gpu >= 0.8*own.CPU:
		return "the GPU was busy for " + ms(float64(gpu)), onGPU
	case frame > 0 && own.Mode != log.Details[frame-1].Mode:
		return "the present mode changed", "look for an overlay, a notification or a change of focus, and otherwise profile that moment"
	case own.CPU >= half:
		return cpuName(log, own) + " was busy for " + ms(float64(own.CPU)), ""
	case gpu == 0:
		return "", ""
	case own.CPU > 0:
		return "both processors were mostly waiting", ""
	}
	return "the GPU was not far behind, so it was the CPU or a wait", ""
}
