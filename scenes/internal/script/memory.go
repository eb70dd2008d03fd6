package script

import (
	"fmt"
	"runtime/debug"
	"runtime/metrics"

	"go.starlark.net/starlark"
)

// Sizes are in bytes.
const (
	mostMemory = 400e6
	// garbageRoom is allocated between two counts, however full the memory is.
	garbageRoom = 40e6
	// bytesPerOp covers the numbers and the short lists that plain instructions make.
	bytesPerOp = 48
)

var errOutOfMemory = fmt.Errorf("too much memory: a script's values may take %.0f MB", mostMemory/1e6)

// memory is an upper bound on what a script holds. Most of what is allocated
// is soon garbage, so when the bound nears the limit the values are counted.
type memory struct {
	// roots are the values that outlive a call.
	roots []starlark.Value
	// bound is the latest count, plus all that was allocated since.
	bound float64
	// thisCall stands in for local and temporary values, which no root reaches.
	thisCall float64
}

func (m *memory) add(bytes float64) {
	m.bound += bytes
	m.thisCall += bytes
}

func (m *memory) mayBeFull(room float64) bool { return m.bound+room > mostMemory+garbageRoom }

// makeRoom counts what the script holds, and reports whether room is left.
func (b *budget) makeRoom(room float64) bool {
	m := &b.memory
	m.bound = heldBytes(m.roots, mostMemory) + m.thisCall
	if max(m.bound, heapBytes())+room < mostMemory/4 {
		return true
	}
	// Left alone, Go lets garbage grow as large as what is live. The time that
	// this takes depends on the whole program, so it is not the script's.
	b.chargeTime()
	debug.FreeOSMemory()
	b.restartClock()
	// The program's heap only ever lowers the bound, so nothing that the rest
	// of the program holds is counted against the script.
	m.bound = min(m.bound, heapBytes())
	m.thisCall = min(m.thisCall, m.bound)
	return m.bound+room <= mostMemory
}

func heapBytes() float64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return float64(sample[0].Value.Uint64())
}
