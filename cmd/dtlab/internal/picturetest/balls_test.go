package picturetest

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"

	"dtlab/gfx"
)

// probeBalls looks for each ball at the height that the scene's rows give.
func probeBalls(s *shot) {
	if s.values.On("x-ray") {
		probeXRay(s)
		return
	}
	s.expectHeights("drawn_y", func(metres float64) float64 { return 4 * metres / s.values.Number("height") })
}

func probeSprings(s *shot) {
	s.expectHeights("drawn_x", func(metres float64) float64 { return 0.3 + 4*(metres+1.25)/2.5 })
}

var loopNames = []string{"naive", "clamped", "fixed"}

// expectHeights looks for each lane's ball at a column's value, given how high on the stage that puts its underside.
func (s *shot) expectHeights(column string, onStage func(metres float64) float64) {
	const radius = 0.4
	spots := s.landmarks(len(loopNames))
	slices.SortFunc(spots, func(a, b gfx.Rect) int { return cmp.Compare(a.X, b.X) })
	for i, name := range loopNames {
		y := onStage(s.latest(name+"_"+column)) + radius
		s.expectSphere(name, s.inLineWith(spots[i], y), radius, s.theme.Paints[i])
	}
}

// probeOrbits looks for each planet over its place in the plane, on the surface of the potential.
func probeOrbits(s *shot) {
	const radius = 0.2
	for i, name := range loopNames {
		x, y := s.latest(name+"_drawn_x"), s.latest(name+"_drawn_y")
		surface := 3.4 - 3.3/math.Sqrt(x*x+y*y+0.55*0.55)
		s.expectSphere(name, gfx.Vec3{x, surface + 1.3*radius + 0.3*float64(i), -y}, radius, s.theme.Paints[i])
	}
}

// inLineWith returns the place at a height, in the plane z = 0, that is seen straight above or below a spot.
func (s *shot) inLineWith(spot gfx.Rect, y float64) gfx.Vec3 {
	const reach, steps = 10.0, 2000
	place := func(step int) gfx.Vec3 { return gfx.Vec3{reach * (2*float64(step)/steps - 1), y, 0} }
	return place(sort.Search(steps, func(step int) bool {
		at, _ := s.view.Camera.Project(place(step))
		return at.X >= spot.At(0.5, 0.5).X
	}))
}

// latest returns a column of the frame on show, from the scene's rows.
func (s *shot) latest(column string) (value float64) {
	s.Helper()
	index := -1
	_, err := s.scene.Frames(s.Context(), s.values, s.time, func(row []string) (err error) {
		if index < 0 {
			index = slices.Index(row, column)
			return nil
		}
		value, err = strconv.ParseFloat(row[index], 64)
		return err
	})
	if err != nil || index < 0 {
		s.Fatalf("no column %s: %v", column, err)
	}
	return value
}

// probeXRay looks for the naive ball where its one long step ended, inside the floor.
func probeXRay(s *shot) {
	const radius, dt, gravity = 0.4, 0.2, 9.8
	sunk := s.latest("naive_y") + (s.latest("naive_v")-gravity*dt)*dt
	s.expectSphere("naive", s.inLineWith(s.landmarks(3)[0], sunk+radius), radius, s.theme.Paints[0])
}
