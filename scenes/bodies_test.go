package scenes_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"
)

func TestSprings(t *testing.T) {
	const peak = "peak_energy_error"
	expect(t, "springs", 0, "naive."+peak, 0.5, 625)
	expect(t, "springs", 0, "clamped."+peak, 0.05, 13.4)
	expect(t, "springs", 0, "fixed."+peak, 0.005, 0.99)
	expect(t, "springs frequency=1.5", 0, "blew_up", 0, 1, 0, 0)
	expect(t, "springs frequency=1.5 loops=clamped,fixed", 0, peak, 0.05, 31.9, 2.0)
	// The limit at 60 fps is 60/π, or 19.1 Hz.
	expect(t, "springs jitter=0 integrator=verlet frequency=19", 0, "naive.blew_up", 0, 0)
	expect(t, "springs jitter=0 integrator=verlet frequency=19.2", 0, "naive.blew_up", 0, 1)
}

func TestOrbits(t *testing.T) {
	const peak = "peak_energy_error"
	expect(t, "orbits", 0, "naive."+peak, 0.5, 131)
	expect(t, "orbits", 0, "clamped."+peak, 0.05, 6.7)
	expect(t, "orbits", 0, "fixed."+peak, 0.005, 0.92)
	expect(t, "orbits", 0, "escaped", 0, 1, 0, 0)
	expect(t, "orbits jitter=0", 0, peak, 0.005, 3.74, 3.74, 0.92)
	for _, laps := range []float64{1, 2, 3} {
		expect(t, "orbits jitter=0", 4*laps, "final_energy_error", 0.02, 0, 0, 0)
	}
}

// finalColumn returns a column of the scene's last row.
func finalColumn(t *testing.T, call string, duration float64, column string) (value float64) {
	t.Helper()
	s, values := setUp(t, call)
	index := -1
	_, err := s.Frames(context.Background(), values, duration, func(row []string) (err error) {
		if index < 0 {
			index = slices.Index(row, column)
			return nil
		}
		value, err = strconv.ParseFloat(row[index], 64)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestBodiesNearTheirClosedFormsAtEachIntegratorsOrder(t *testing.T) {
	const duration = 1.5
	// Kepler's equation, by fixed-point iteration, for a period of 4 s and a start at the far end.
	const a, e = 3, 0.5
	anomaly := 0.0
	for range 200 {
		anomaly = 2*math.Pi*duration/4 - e*math.Sin(anomaly)
	}
	exact := map[string]map[string]float64{
		"springs": {"x": -0.5 * math.Cos(2*math.Pi*0.75*duration)},
		"orbits":  {"x": a * (math.Cos(anomaly) + e), "y": a * math.Sqrt(1-e*e) * math.Sin(anomaly)},
	}
	for scene, columns := range exact {
		for integrator, order := range map[string]float64{"explicit": 1, "semi-implicit": 1, "verlet": 2, "rk4": 4} {
			miss := func(fps int) (distance float64) {
				call := fmt.Sprintf("%s loops=naive jitter=0 fps=%d integrator=%s", scene, fps, integrator)
				for column, want := range columns {
					distance = math.Hypot(distance, finalColumn(t, call, duration, "naive_"+column)-want)
				}
				return distance
			}
			if got := math.Log2(miss(120) / miss(240)); !(math.Abs(got-order) < 0.15) {
				t.Errorf("%s with %s converges at order %.2f, want %v", scene, integrator, got, order)
			}
		}
	}
}
