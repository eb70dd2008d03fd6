package flat

import (
	"fmt"
	"testing"
)

func TestAnExposureCentresItsPlacesAndIgnoresAHitch(t *testing.T) {
	var e Exposure
	for _, place := range []float64{7, 5, 5.01, 200} {
		e.Add(place)
	}
	// Half of the frames let √0.02 through, and a quarter the root of that.
	if got, want := fmt.Sprintf("%.2f", e.Layers(10, 100)), "[{-9.90 0.86} {10.00 0.62}]"; got != want {
		t.Errorf("the layers are %s, want %s", got, want)
	}
}
