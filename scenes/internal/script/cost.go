package script

import (
	"math"

	"go.starlark.net/starlark"
)

// A cost is what one operator, method or built-in is about to use.
type cost struct {
	// work is the least time that it takes, in nanoseconds on a fast machine.
	// Erring low refuses no quick script, and processor time makes up the rest.
	work float64
	// bytes is what it allocates, on average, and room is the most that it
	// needs at once. They differ for a list that grows by a copy now and then.
	bytes, room float64
}

// Prices are in nanoseconds. Most are a third to a half of what a 2 GHz Xeon takes.
const (
	copyByte     = 0.1
	scanByte     = 0.02
	convertByte  = 0.5
	quoteByte    = 8
	copyWord     = 1
	copyItem     = 8
	copyLongItem = 20 // in a list too long for the processor's cache
	moveItem     = 0.15
	visitItem    = 3
	compareItem  = 10
	hashItem     = 5
	makeItem     = 80
	insertEntry  = 15
	writeItem    = 20
	writeFloat   = 60
)

// Sizes are in bytes.
const (
	wordBytes  = 8
	itemBytes  = 16
	listBytes  = 32
	entryBytes = 130
	dictBytes  = 512
)

const (
	shortString = 64
	longList    = 500_000
)

func (c cost) plus(d cost) cost { return cost{c.work + d.work, c.bytes + d.bytes, c.room + d.room} }

func allocating(work, bytes float64) cost { return cost{work, bytes, bytes} }

func stringCopy(bytes float64) cost { return allocating(bytes*copyByte, bytes) }

func intCopy(words float64) cost { return allocating(words*copyWord, words*wordBytes) }

func listCopy(items float64) cost {
	if items > longList {
		return allocating(items*copyLongItem, items*itemBytes)
	}
	return allocating(items*copyItem, items*itemBytes)
}

// Go grows a full slice by a quarter, so it allocates five times the final size in all.
const growthRoom, growthGarbage = 1.25, 5

// growing is the cost of adding items to a list.
func growing(had, added float64) cost {
	return cost{added * copyItem, growthGarbage * added * itemBytes, growthRoom * (had + added) * itemBytes}
}

// building is the cost of making a string piece by piece. Its last two copies
// exist at once, beside the garbage of the earlier ones.
func building(work, bytes float64) cost { return cost{work, growthGarbage * bytes, 4 * bytes} }

// product returns the work of multiplying two integers, by the schoolbook's
// method or by Karatsuba's.
func product(xWords, yWords float64) float64 {
	short, long := min(xWords, yWords), max(xWords, yWords)
	return long * min(0.3*short, 2*math.Pow(short, 0.585))
}

func slicing(x starlark.Value, items float64, step int) cost {
	switch x.(type) {
	case *starlark.List, starlark.Tuple:
		if step != 1 {
			return growing(0, items).plus(cost{room: 2 * items * itemBytes})
		}
		if _, copied := x.(*starlark.List); copied {
			return listCopy(items)
		}
	case starlark.String, starlark.Bytes:
		if step != 1 {
			return building(items*convertByte, items)
		}
	}
	return cost{} // the slice shares what it was cut from
}

// isSmall reports whether x is too small for any operation on it alone to matter.
func isSmall(x starlark.Value) bool {
	switch x := x.(type) {
	case starlark.Float, starlark.Bool, starlark.NoneType:
		return true
	case starlark.Int:
		_, fits := x.Int64()
		return fits
	case starlark.String:
		return len(x) <= shortString
	}
	return false
}

// length is 0 for a value that has none.
func length(x starlark.Value) float64 { return float64(max(0, starlark.Len(x))) }

// intWords returns an integer's size in 64-bit words, and 0 for any other value.
func intWords(x starlark.Value) float64 {
	n, ok := x.(starlark.Int)
	switch {
	case !ok:
		return 0
	case isSmall(n):
		return 1
	}
	return float64(n.BigInt().BitLen()/64 + 1)
}

// count returns the value of an integer, and otherwise the fallback.
func count(x starlark.Value, fallback float64) float64 {
	if n, ok := x.(starlark.Int); ok {
		return float64(n.Float())
	}
	return fallback
}
