package script

import "go.starlark.net/starlark"

// A metered iterable charges for each item as it is taken. It serves where the
// number of items is not known, or where only some of them may be needed.
type metered struct {
	starlark.Iterable
	budget *budget
	price  func(item starlark.Value) cost
}

func (m metered) Iterate() starlark.Iterator {
	return &meteredIterator{items: m.Iterable.Iterate(), of: m}
}

type meteredIterator struct {
	items starlark.Iterator
	of    metered
	owed  cost
}

// largestDebt, in nanoseconds, lets small items be paid for together.
const largestDebt = 2000

// Next ends early when the budget does, which has then stopped the thread.
func (it *meteredIterator) Next(item *starlark.Value) bool {
	if !it.items.Next(item) {
		return false
	}
	it.owed = it.owed.plus(it.of.price(*item))
	return it.owed.work < largestDebt || it.pay()
}

func (it *meteredIterator) Done() {
	it.items.Done()
	it.pay()
}

func (it *meteredIterator) pay() bool {
	owed := it.owed
	it.owed = cost{}
	it.of.budget.checkTime()
	return it.of.budget.spend(owed) == nil
}

// meter returns x as it is, if it is not iterable.
func (b *budget) meter(x starlark.Value, price func(starlark.Value) cost) starlark.Value {
	if iterable, ok := x.(starlark.Iterable); ok {
		return metered{iterable, b, price}
	}
	return x
}

// meterUnsized meters x if it has no length, as "abc".codepoints() has none.
func (b *budget) meterUnsized(x starlark.Value) starlark.Value {
	if _, sized := x.(starlark.Sequence); sized {
		return x
	}
	return b.meter(x, b.collectItem)
}

func (*budget) collectItem(starlark.Value) cost {
	return cost{work: 2 * visitItem, bytes: (growthGarbage + 1) * itemBytes}
}

func (b *budget) lookUpItem(key starlark.Value) cost {
	return cost{work: compareItem + b.hashing(key).work}
}

func (b *budget) insertItem(key starlark.Value) cost {
	return cost{work: compareItem + b.hashing(key).work, bytes: entryBytes}
}

func (c *call) meter(price func(starlark.Value) cost) {
	for i, arg := range c.args {
		c.args[i] = c.budget.meter(arg, price)
	}
}

func (c *call) meterUnsized() {
	for i, arg := range c.args {
		c.args[i] = c.budget.meterUnsized(arg)
	}
}
