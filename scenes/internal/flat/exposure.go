package flat

import (
	"iter"
	"math"
	"slices"
)

// An Exposure lays a thing's places in the latest frames over each other, as an
// eye does. So a still picture can show shake: as blur, or as a double image.
type Exposure struct {
	places [32]float64
	count  int
}

// Full reports whether it takes no more places.
func (e *Exposure) Full() bool { return e.count == len(e.places) }

// Add takes the place in one frame.
func (e *Exposure) Add(place float64) {
	e.places[e.count] = place
	e.count++
}

// Layers yields where to draw the thing, from the middle of its places, and how
// opaque. Scale turns a place into logical units. A place that would be further
// out than reach is left out, so that a hitch does not pull the rest aside.
func (e *Exposure) Layers(scale, reach float64) iter.Seq2[float64, float64] {
	const (
		grain       = 0.6  // places closer than this are one layer
		showThrough = 0.02 // of the background, where all the layers overlap
	)
	return func(yield func(offset, opacity float64) bool) {
		places := e.places[:e.count]
		if len(places) == 0 {
			return
		}
		slices.Sort(places)
		median, total := places[len(places)/2], float64(len(places))
		first, _ := slices.BinarySearch(places, median-1.5*reach/scale)
		end, _ := slices.BinarySearch(places, median+1.5*reach/scale)
		places = places[first:max(end, len(places)/2+1)]

		middle := (places[0] + places[len(places)-1]) / 2
		for len(places) > 0 {
			n := 1
			for n < len(places) && (places[n]-places[0])*scale < grain {
				n++
			}
			if !yield((places[n/2]-middle)*scale, 1-math.Pow(showThrough, float64(n)/total)) {
				return
			}
			places = places[n:]
		}
	}
}
