package orbits

import (
	"math"
	"testing"
)

func TestTheAnomalySolvesKeplersEquationAtEveryEccentricity(t *testing.T) {
	for tenths := range 10 {
		orbit := ellipse{period: 1, eccentricity: float64(tenths) / 10}
		for time := 0.0; time < 1; time += 0.0001 {
			anomaly := orbit.anomaly(time)
			if miss := anomaly + orbit.eccentricity*math.Sin(anomaly) - 2*math.Pi*time; !(math.Abs(miss) < 1e-9) {
				t.Fatalf("%+v at %v s misses by %v", orbit, time, miss)
			}
		}
	}
}
