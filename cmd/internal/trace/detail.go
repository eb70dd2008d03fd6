package trace

import (
	"slices"
	"strconv"
	"strings"
)

// A Detail is what a log's other columns say of one frame. Times are in seconds, and 0 where they are not logged.
type Detail struct {
	// CPU and GPU are how long each was busy, but see [Log.GPUFromPresent].
	CPU, GPU float32
	Mode     Mode
	// SyncInterval is the number of refreshes that the game asked the frame to stay up for.
	SyncInterval uint8
	// RenderThread is whether CPU is the time of Unreal's render thread, and not of its game thread.
	RenderThread bool
	// Late is whether the frame missed Android's deadline.
	Late bool
}

// A Mode is how a frame was handed to the screen.
type Mode uint8

// The modes.
const (
	UnknownMode Mode = iota
	// VSync makes the game wait for the screen.
	VSync
	// Composed frames wait for a refresh, but the game does not.
	Composed
	// VSyncOff leaves it to the driver whether frames wait.
	VSyncOff
	// Tearing frames are shown at once.
	Tearing
)

// A Latency is the mean of a column that times a frame's way to the screen.
type Latency struct {
	// From is where that way starts.
	From    string
	Seconds float64
	// Frames counts those that have one.
	Frames int
}

// averaged are the columns of which only the mean is kept: the GPU's load in percent, and then latencies in ms, fullest first.
var averaged = [...]struct{ names, from string }{
	{names: "GPU0Util(%)|GPUUtilization|gpu_load"},
	{"MsAllInputToPhotonLatency|AllInputToPhotonLatency|MsPCLatency", "input"},
	{"DisplayLatency", "the start of a frame"},
	{"MsUntilDisplayed", "a frame's present"},
}

// averages holds the sum and the count of each of those.
type averages [len(averaged)]struct{ sum, count float64 }

func (a *averages) describe(log *Log) {
	for i, mean := range a {
		switch {
		case mean.count == 0:
		case i == 0:
			log.GPULoad = mean.sum / mean.count / 100
		case log.Latency.From == "":
			log.Latency = Latency{averaged[i].from, milliseconds.toSeconds(mean.sum / mean.count), int(mean.count)}
		}
	}
}

// detailColumns are where a table keeps its details, or -1.
type detailColumns struct {
	cpu, renderThread, gpu             int
	gpuFromPresent                     bool
	syncInterval, tearing, presentMode int
	averaged                           [len(averaged)]int
}

func newDetailColumns(h header) *detailColumns {
	find := func(names string) int {
		for name := range strings.SplitSeq(names, "|") {
			if i := h.index(name); i >= 0 {
				return i
			}
		}
		return -1
	}
	d := &detailColumns{
		cpu: find("CPUBusy|GameThreadTime|GT (ms)"), renderThread: find("RenderThreadTime|RT (ms)"),
		gpu:          find("GPUBusy|GPUActive"),
		syncInterval: find("SyncInterval"), tearing: find("AllowsTearing"), presentMode: find("PresentMode"),
	}
	// PresentMon's column of this name counts the GPU's waits too.
	if d.renderThread >= 0 {
		d.gpu = find("GPUTime|GPU (ms)")
	}
	if d.gpu < 0 && d.cpu < 0 {
		d.gpu, d.gpuFromPresent = find("MsUntilRenderComplete|MsRenderPresentLatency"), true
	}
	for i, column := range averaged {
		d.averaged[i] = find(column.names)
	}
	return d
}

// any reports whether there is a [Detail] to read.
func (d *detailColumns) any() bool {
	return d != nil && slices.Max([]int{d.cpu, d.gpu, d.syncInterval, d.presentMode}) >= 0
}

func (d *detailColumns) read(cells row, means *averages) (detail Detail) {
	if d == nil {
		return detail
	}
	for i, column := range d.averaged {
		if value := positiveIn(cells.cell(column)); value > 0 {
			means[i].sum += value
			means[i].count++
		}
	}
	time := func(column int) float32 {
		return float32(min(longestFrame, milliseconds.toSeconds(positiveIn(cells.cell(column)))))
	}
	detail.CPU, detail.GPU = time(d.cpu), time(d.gpu)
	if render := time(d.renderThread); render > detail.CPU {
		detail.CPU, detail.RenderThread = render, true
	}

	const longestInterval, composed = 4, "Composed"
	interval, mode := cells.cell(d.syncInterval), cells.cell(d.presentMode)
	detail.SyncInterval = uint8(min(longestInterval, positiveIn(interval)))
	switch {
	case detail.SyncInterval > 0:
		detail.Mode = VSync
	case strings.EqualFold(mode[:min(len(mode), len(composed))], composed):
		detail.Mode = Composed
	case isTrue(cells.cell(d.tearing)):
		detail.Mode = Tearing
	case interval == "0":
		detail.Mode = VSyncOff
	}
	return detail
}

// positiveIn returns 0 for a cell that holds no positive number.
func positiveIn(cell string) float64 {
	if !looksNumeric(cell) || cell == "0" {
		return 0
	}
	value, err := strconv.ParseFloat(cell, 64) // far quicker, where it works
	if err != nil {
		n, _ := parseNumber(cell)
		value = n.value
	}
	if !isPositive(value) {
		return 0
	}
	return value
}

// Work returns how long each frame kept the CPU or the GPU busy, whichever is longer. It is nil unless the log has the CPU's time.
// A frame without it is taken to be busy throughout.
func (l *Log) Work() []float64 {
	if !l.HasWork() {
		return nil
	}
	const leastWork = 0.0001 // or a game with no cap would make frames without end
	work := slices.Clone(l.Frames)
	for k, detail := range l.Details {
		if detail.CPU > 0 {
			work[k] = max(leastWork, float64(detail.CPU), float64(detail.GPU))
		}
	}
	return work
}

// HasWork reports whether [Log.Work] is known.
func (l *Log) HasWork() bool {
	return slices.ContainsFunc(l.Details, func(d Detail) bool { return d.CPU > 0 })
}
