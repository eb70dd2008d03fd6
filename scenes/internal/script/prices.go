package script

import "go.starlark.net/starlark"

// functionPrices come on top of the operations that a function costs for each
// item, so they need only cover memory and what is nested.
var functionPrices = map[string]price{
	"abs":  func(c *call) cost { return intCopy(intWords(c.arg(0))) },
	"dict": updatingDict,
	"int":  parsing,
	"set":  updatingSet,

	"all": collecting, "any": collecting, "bytes": collecting, "enumerate": collecting,
	"list": collecting, "reversed": collecting, "tuple": collecting, "zip": collecting,
	"max": ordering, "min": ordering, "sorted": ordering,
	"fail": printing, "print": printing, "repr": printing, "str": printing,
}

// methodPrices are by the receiver's type and the method's name.
var methodPrices = map[string]map[string]price{
	"list": {
		"append": func(c *call) cost { return growing(length(c.receiver), 1) },
		"clear":  func(c *call) cost { return moving(c, 0) },
		"extend": func(c *call) cost {
			added := length(c.arg(0))
			c.meterUnsized()
			return growing(length(c.receiver), added)
		},
		"index":  searching,
		"insert": func(c *call) cost { return moving(c, c.position(0, 0)).plus(growing(length(c.receiver), 1)) },
		"pop":    func(c *call) cost { return moving(c, c.position(0, -1)) },
		"remove": searching,
	},
	"dict": {
		"get": lookingUp, "pop": lookingUp, "setdefault": lookingUp, "popitem": lookingUpFirst,
		"items":  func(c *call) cost { return listing(c, 5) },
		"keys":   func(c *call) cost { return listing(c, 1) },
		"values": func(c *call) cost { return listing(c, 5) },
		"update": updatingDict,
	},
	"set": {
		"add": lookingUp, "discard": lookingUp, "remove": lookingUp, "pop": lookingUpFirst,
		"difference": copyingSet, "symmetric_difference": copyingSet, "union": copyingSet,
		"intersection": updatingSet, "issubset": searchingSet, "issuperset": searchingSet, "update": updatingSet,
	},
	"string": {
		"capitalize": converting, "lower": converting, "title": converting, "upper": converting,
		"count":   scanning,
		"format":  formatting,
		"join":    joining,
		"replace": replacing,
		"rsplit":  splitting, "split": splitting, "splitlines": splitting,
		"lstrip": stripping, "rstrip": stripping, "strip": stripping,
	},
}

func parsing(c *call) cost {
	const digitsPerWord = 19
	words := length(c.arg(0)) / digitsPerWord
	return allocating(0.15*words*words, words*wordBytes)
}

func collecting(c *call) (total cost) {
	for _, arg := range c.args {
		total.bytes += length(arg) * 4 * itemBytes
	}
	c.meterUnsized()
	return total
}

// ordering has the comparisons charged, unless they are all of small values.
func ordering(c *call) cost {
	key := c.keyword("key")
	items := starlark.Value(c.args)
	switch {
	case c.name == "sorted" && len(c.args) > 1:
		c.args[1] = c.budget.sortKeys(c.args[1])
		return collecting(c)
	case len(c.args) == 1:
		items = c.args[0]
	case len(c.args) == 0:
		// Given by name, the items have not been paid for in operations.
		items = c.keyword("iterable")
		if items != nil {
			c.setKeyword("iterable", c.budget.meter(items, c.budget.collectItem))
		}
	}
	indexable, ok := items.(starlark.Indexable)
	if key != nil || len(c.args) == 0 || !ok || !allSmall(indexable) {
		c.setKeyword("key", c.budget.sortKeys(key))
	}
	return collecting(c)
}

func allSmall[Items starlark.Indexable](items Items) bool {
	for i := range items.Len() {
		if !isSmall(items.Index(i)) {
			return false
		}
	}
	return true
}

// position returns an argument as an index into the receiver.
func (c *call) position(arg int, fallback float64) int {
	index, n := count(c.arg(arg), fallback), length(c.receiver)
	if index < 0 {
		index += n
	}
	return int(min(max(0, index), n))
}

// moving is the cost of shifting a list's items from an index on.
func moving(c *call, from int) cost {
	return cost{work: (length(c.receiver) - float64(from)) * moveItem}
}

func searching(c *call) cost {
	if len(c.args) == 0 {
		return cost{}
	}
	list := c.receiver.(*starlark.List)
	// A limit that is passed stays in the budget, and Starlark finds any other error again.
	index, _ := c.budget.find(c.arg(0), list, c.position(1, 0), c.position(2, length(list)))
	if c.name == "remove" {
		return moving(c, index)
	}
	return cost{}
}

func lookingUp(c *call) cost { return cost{work: c.budget.hashing(c.arg(0)).work} }

func lookingUpFirst(c *call) cost {
	for key := range starlark.Elements(c.receiver.(starlark.Iterable)) {
		return cost{work: c.budget.hashing(key).work}
	}
	return cost{}
}

// listing is the cost of a list that takes some items' room for each entry of a dict.
func listing(c *call, itemsPerEntry float64) cost {
	entries := length(c.receiver)
	return allocating(entries*itemsPerEntry*visitItem, entries*itemsPerEntry*itemBytes)
}

func updatingDict(c *call) cost {
	b := c.budget
	total := allocating(0, dictBytes+float64(len(c.kwargs))*entryBytes)
	if _, isDict := c.arg(0).(*starlark.Dict); isDict {
		return total.plus(b.inserting(c.arg(0)))
	}
	c.meter(func(pair starlark.Value) cost {
		// Starlark keeps an iterator for each pair until the end.
		if iterable, ok := pair.(starlark.Iterable); ok {
			for key := range starlark.Elements(iterable) {
				return b.insertItem(key).plus(allocating(makeItem, entryBytes))
			}
		}
		return cost{}
	})
	return total
}

func updatingSet(c *call) cost {
	c.meter(c.budget.insertItem)
	return allocating(0, dictBytes)
}

func searchingSet(c *call) cost {
	c.meter(c.budget.lookUpItem)
	return cost{}
}

func copyingSet(c *call) cost { return updatingSet(c).plus(c.budget.inserting(c.receiver)) }
