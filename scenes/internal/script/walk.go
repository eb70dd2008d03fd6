package script

import (
	"math"
	"slices"

	"go.starlark.net/starlark"
)

// deepestValue keeps Starlark's own recursion into a value to a modest stack.
const deepestValue = 200_000

// A walk adds up the cost of a nested value. Parts can be shared, so a value of
// sixty tuples can have 2⁶⁰ leaves: a walk gives up once it passes its limits.
type walk struct {
	work, bytes         float64
	mostWork, mostBytes float64
	depth               int
	// path holds the lists and dicts that are being written, and seen all that
	// have been counted.
	path []starlark.Value
	seen map[starlark.Value]bool
}

func (b *budget) newWalk() walk { return walk{mostWork: b.work.left, mostBytes: mostMemory} }

func (w *walk) over() bool { return w.work > w.mostWork || w.bytes > w.mostBytes }

func (w *walk) descend() {
	w.depth++
	if w.depth > deepestValue {
		w.work = math.Inf(1)
	}
}

// parts visits the values that x holds directly.
func (w *walk) parts(x starlark.Value, visit func(*walk, starlark.Value)) {
	w.descend()
	switch x := x.(type) {
	case starlark.Tuple:
		for i := 0; i < len(x) && !w.over(); i++ {
			visit(w, x[i])
		}
	case *starlark.List:
		for i := 0; i < x.Len() && !w.over(); i++ {
			visit(w, x.Index(i))
		}
	default:
		w.otherParts(x, visit)
	}
	w.depth--
}

func (w *walk) otherParts(x starlark.Value, visit func(*walk, starlark.Value)) {
	more := func(part starlark.Value) bool {
		if part != nil && !w.over() {
			visit(w, part)
		}
		return !w.over()
	}
	switch x := x.(type) {
	case *starlark.Dict:
		x.Entries()(func(key, value starlark.Value) bool { return more(key) && more(value) })
	case *starlark.Set:
		x.Elements()(more)
	case *starlark.Builtin:
		more(x.Receiver())
	case *starlark.Function:
		for i := range x.NumParams() {
			more(x.ParamDefault(i))
		}
		for i := range x.NumFreeVars() {
			_, captured := x.FreeVar(i)
			more(captured)
		}
	}
}

// hash adds the cost of using x as a key. Its bytes are those of the error that
// would quote it.
func (w *walk) hash(x starlark.Value) {
	w.work += hashItem
	w.bytes += 3
	switch tuple := x.(type) {
	case starlark.String, starlark.Bytes:
		w.work += length(x) * scanByte
		w.bytes += length(x)
	case starlark.Tuple:
		// This is parts, spelt out so as to be no slower than the hashing itself.
		w.descend()
		for i := 0; i < len(tuple) && w.work <= w.mostWork; i++ {
			w.hash(tuple[i])
		}
		w.depth--
	}
}

func (b *budget) hashing(key starlark.Value) cost {
	if isSmall(key) {
		return cost{}
	}
	w := walk{mostWork: b.work.left}
	w.hash(key)
	if w.work > w.mostWork {
		return cost{work: w.work}
	}
	return cost{work: w.work, room: building(0, w.bytes).room}
}

// inserting is the cost of putting all the keys of a dict or a set into another.
func (b *budget) inserting(table starlark.Value) cost {
	var c cost
	iterable, ok := table.(starlark.Iterable)
	if !ok {
		return c
	}
	for key := range starlark.Elements(iterable) {
		c.work += insertEntry + b.hashing(key).work
		if c.work > b.work.left {
			break
		}
	}
	return allocating(c.work, dictBytes+length(table)*entryBytes)
}

// repr adds the cost of writing x out.
func (w *walk) repr(x starlark.Value) {
	w.work += writeItem
	w.bytes += 4
	switch x := x.(type) {
	case starlark.Float:
		w.work += writeFloat
		w.bytes += 8
	case starlark.Int:
		words := intWords(x)
		if words > 1 {
			w.work += product(words, words)
			w.bytes += 20 * words
		}
	case starlark.String:
		w.quote(string(x))
	case starlark.Bytes:
		w.quote(string(x))
	case starlark.Tuple, *starlark.Set:
		w.parts(x, (*walk).repr)
	case *starlark.List, *starlark.Dict:
		// Starlark searches the path like this, to write a cycle as "...".
		w.work += float64(len(w.path)) * visitItem
		if !slices.Contains(w.path, x) {
			w.path = append(w.path, x)
			w.parts(x, (*walk).repr)
			w.path = w.path[:len(w.path)-1]
		}
	case starlark.Iterable: // "abc".elems() is written with its string
		w.str(starlark.String(x.String()))
	}
}

func (w *walk) quote(text string) {
	w.work += float64(len(text)) * quoteByte
	if w.over() {
		return
	}
	escaped := 0
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' {
			escaped++
		}
	}
	w.bytes += float64(len(text) + escaped*len("x00"))
}

// str is repr, except that a string is not quoted.
func (w *walk) str(x starlark.Value) {
	switch x.(type) {
	case starlark.String, starlark.Bytes:
		w.work += length(x) * copyByte
		w.bytes += length(x)
	default:
		w.repr(x)
	}
}

// hold adds the memory that x takes. It goes where Freeze does: once into a
// list, a dict or a set, and into anything else each time that it is reached.
func (w *walk) hold(x starlark.Value) {
	w.work += visitItem
	switch x := x.(type) {
	case starlark.Float:
		w.bytes += wordBytes
	case starlark.Int:
		if !isSmall(x) {
			w.bytes += intWords(x) * wordBytes
		}
	case starlark.String, starlark.Bytes:
		w.bytes += itemBytes + length(x)
	case starlark.Tuple, *starlark.Function, *starlark.Builtin:
		w.bytes += listBytes + length(x)*itemBytes
		w.parts(x, (*walk).hold)
	case *starlark.List:
		w.holdOnce(x, listBytes+length(x)*itemBytes)
	case *starlark.Dict, *starlark.Set:
		w.holdOnce(x, dictBytes+length(x)*entryBytes)
	}
}

func (w *walk) holdOnce(x starlark.Value, bytes float64) {
	if w.seen[x] {
		return
	}
	if w.seen == nil {
		w.seen = map[starlark.Value]bool{}
	}
	w.seen[x] = true
	w.bytes += bytes
	w.parts(x, (*walk).hold)
}

// heldBytes returns the most memory that the values can take, or +Inf if that
// is over the limit.
func heldBytes(values starlark.Tuple, limit float64) float64 {
	w := walk{mostWork: math.MaxFloat64, mostBytes: limit}
	w.hold(values)
	if w.over() {
		return math.Inf(1)
	}
	return w.bytes
}
