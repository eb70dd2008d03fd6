package solver

// neighbourDistance, in radii, is how close two centres must be to count as a pair.
const neighbourDistance = 2.5

// pairsPerBall is far more than balls can have without passing through each other.
const pairsPerBall = 12

type pair struct{ a, b int32 }

// A grid finds the balls that are near each other. The bin is shallow, so its
// cells go all the way from front to back.
type grid struct {
	cellSize, left float64
	columns, rows  int
	// The balls of cell c are sorted[starts[c]:starts[c+1]].
	starts []int32
	sorted []entry
	found  []pair
}

type entry struct {
	position   Vec
	ball, cell int32
}

func newGrid(radius float64, count int) grid {
	size := float64(neighbourDistance * radius)
	// An empty column on each side and an empty row on top spare the search any test for edges.
	g := grid{cellSize: size, left: -Width/2 - size, columns: int(Width/size) + 3, rows: int(Height/size) + 4}
	g.starts = make([]int32, g.columns*g.rows+1)
	g.sorted = make([]entry, count)
	g.found = make([]pair, pairsPerBall*count)
	return g
}

func (g *grid) cellOf(p Vec) int32 {
	column := int((p.X - g.left) / g.cellSize)
	row := min(int(p.Y/g.cellSize), g.rows-2)
	return int32(row*g.columns + column)
}

// sort puts the balls in order of their cells, by counting.
func (g *grid) sort(positions []Vec) []entry {
	clear(g.starts)
	for _, p := range positions {
		g.starts[g.cellOf(p)]++
	}
	for c := 1; c < len(g.starts); c++ {
		g.starts[c] += g.starts[c-1]
	}
	for i, p := range positions {
		cell := g.cellOf(p)
		g.starts[cell]--
		g.sorted[g.starts[cell]] = entry{p, int32(i), cell}
	}
	return g.sorted[:len(positions)]
}

// pairs returns each pair of neighbours once, from the floor up. Pairs with the
// same a are together. The result is valid until the next call.
func (g *grid) pairs(positions []Vec) []pair {
	sorted, count := g.sort(positions), 0
	for i := range sorted {
		e := &sorted[i]
		above := int(e.cell) + g.columns
		count = g.addNear(count, e, sorted[i+1:g.starts[e.cell+2]])
		count = g.addNear(count, e, sorted[g.starts[above-1]:g.starts[above+2]])
	}
	return g.found[:count]
}

func (g *grid) addNear(count int, e *entry, others []entry) int {
	found, limit := g.found, g.cellSize*g.cellSize
	others = others[:min(len(others), len(found)-count)]
	for i := range others {
		apart := others[i].position.minus(e.position)
		// Written first and kept only if near, which needs no branch.
		found[count] = pair{e.ball, others[i].ball}
		near := 0
		if apart.dot(apart) < limit {
			near = 1
		}
		count += near
	}
	return count
}
