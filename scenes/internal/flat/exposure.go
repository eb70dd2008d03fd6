package flat

import (
	"math"
	"slices"
)

const exposedFrames = 32

// An Exposure lays a thing's places in several frames over each other, as an
// eye does. So a still picture can show shake: as blur, or as a double image.
type Exposure struct {
	places [exposedFrames]float64
	count  int
	layers [exposedFrames]Layer
}

// A Layer is one drawing of the thing.
type Layer struct {
	// Offset is from the middle of all the places, in logical units.
	Offset, Opacity float64
}

// Full reports whether it takes no more places.
func (e *Exposure) Full() bool { return e.count == len(e.places) }

// Add takes the place in one frame.
func (e *Exposure) Add(place float64) {
	e.places[e.count] = place
	e.count++
}

// Layers returns what to draw, for at least one place. Scale turns a place into logical units.
// One that is further than reach from the median is left out, so that a hitch does not pull the rest aside.
func (e *Exposure) Layers(scale, reach float64) []Layer {
	const (
		grain       = 0.6  // places closer than this are one layer
		showThrough = 0.02 // of the background, where all the layers overlap
	)
	places := e.places[:e.count]
	slices.Sort(places)
	median := places[e.count/2]
	for (median-places[0])*scale > reach {
		places = places[1:]
	}
	for (places[len(places)-1]-median)*scale > reach {
		places = places[:len(places)-1]
	}

	middle, count := (places[0]+places[len(places)-1])/2, 0
	for ; len(places) > 0; count++ {
		n := 1
		for n < len(places) && (places[n]-places[0])*scale < grain {
			n++
		}
		e.layers[count] = Layer{(places[n/2] - middle) * scale, 1 - math.Pow(showThrough, float64(n)/float64(e.count))}
		places = places[n:]
	}
	return e.layers[:count]
}
