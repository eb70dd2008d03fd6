package trace

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A swapChain is one window of one process. A log that names no processes has
// a single one, with empty names.
type swapChain struct{ process, id, address string }

// matches reports whether --process asks for this swap chain.
func (c swapChain) matches(asked string) bool {
	return asked == "" || slices.ContainsFunc([]string{c.process, c.id, c.address}, func(name string) bool {
		return strings.EqualFold(name, asked) || strings.EqualFold(name, asked+".exe")
	})
}

// A group is the rows of one swap chain.
type group struct {
	swapChain
	generation
	wanted bool
	rows   int
	values []float64
	// displayed is whether the log has display times, for intervals.
	displayed bool
	intervals intervals
	// detailed is whether the log has anything for details.
	detailed bool
	details  []Detail
	averages averages
}

// processes sorts interleaved rows into groups.
type processes struct {
	latest                               *group // most rows belong to the group of the row before
	asked                                string
	display                              *displayColumns // nil without display times
	details                              *detailColumns
	processColumn, idColumn, chainColumn int
	typeColumn, multiplierColumn         int

	groups          []*group // in order of appearance
	byChain         map[swapChain]*group
	kept, namesSize int
}

func newProcesses(h header, asked string) processes {
	return processes{
		asked:            asked,
		processColumn:    h.index("Application"),
		idColumn:         h.index("ProcessID"),
		chainColumn:      h.index("SwapChainAddress"),
		typeColumn:       h.index("FrameType"),
		multiplierColumn: h.index("Frame Gen Multiplier"),
		byChain:          map[swapChain]*group{},
	}
}

// add takes a row of a table, whose frame time is value.
func (p *processes) add(cells row, value float64) error {
	g, err := p.groupOf(swapChain{cells.cell(p.processColumn), cells.cell(p.idColumn), cells.cell(p.chainColumn)})
	if err != nil {
		return err
	}
	row := present{value: value, showing: p.display.read(cells), generated: isGenerated(cells.cell(p.typeColumn))}
	if g.wanted {
		row.detail = p.details.read(cells, &g.averages)
	}
	if p.multiplierColumn >= 0 {
		const most = 16
		if multiplier, _ := parseNumber(strings.Trim(cells.cell(p.multiplierColumn), "xX")); multiplier.value <= most {
			row.multiplier = int(max(0, multiplier.value))
		}
	}
	return p.addTo(g, row)
}

func (p *processes) groupOf(chain swapChain) (*group, error) {
	if p.latest == nil || p.latest.swapChain != chain {
		p.latest = p.byChain[chain]
	}
	if p.latest != nil {
		return p.latest, nil
	}
	p.namesSize += len(chain.process) + len(chain.id) + len(chain.address)
	if p.namesSize > maxNamesSize {
		return nil, errNamesSize
	}
	// A cell shares its memory with the whole line.
	chain = swapChain{strings.Clone(chain.process), strings.Clone(chain.id), strings.Clone(chain.address)}
	p.latest = &group{swapChain: chain, wanted: chain.matches(p.asked), displayed: p.display != nil, detailed: p.details.any()}
	p.byChain[chain], p.groups = p.latest, append(p.groups, p.latest)
	return p.latest, nil
}

func (p *processes) addTo(g *group, row present) error {
	g.rows++
	if !g.wanted {
		return nil
	}
	before := len(g.values)
	g.fold(row)
	p.kept += len(g.values) - before
	if p.kept > maxFrames {
		return errFrames
	}
	return nil
}

// choose gives s the frames of the group most likely to be the game.
func (p *processes) choose(s *series) error {
	if len(p.groups) == 0 {
		return nil
	}
	slices.SortStableFunc(p.groups, func(a, b *group) int {
		return cmp.Or(cmp.Compare(b.rank(), a.rank()), cmp.Compare(b.rows, a.rows))
	})
	game, names := p.groups[0], p.describe()
	switch {
	case !game.wanted && game.swapChain == swapChain{}:
		return errNoProcesses
	case !game.wanted:
		return fmt.Errorf("--process %q is not in the log, which has %s", p.asked, listOf(names))
	case len(names) > 1:
		s.warn("read %s; --process chooses from the others: %s", excerpt(names[0]), listOf(names[1:]))
		s.log.Processes = p.choices()
	}

	game.endGeneration(s)
	s.log.Process, s.values, s.intervals = excerpt(game.process), game.values, game.intervals.values
	s.log.Details, s.log.GPUFromPresent = game.details, p.details != nil && p.details.gpuFromPresent
	game.averages.describe(&s.log)
	return nil
}

// describe gives each group what --process needs to tell it from the others.
func (p *processes) describe() (names []string) {
	byName, byID := map[string]int{}, map[string]int{}
	for _, g := range p.groups {
		byName[g.process]++
		byID[g.id]++
	}
	for _, g := range p.groups {
		name := g.process
		if byID[g.id] > 1 && g.address != "" {
			name += " " + g.address
		} else if byName[g.process] > 1 {
			name += " " + g.id
		}
		names = append(names, fmt.Sprintf("%s (%s)", name, counted(g.rows, "row")))
	}
	return names
}

// choices returns the shortest --process for each of the first groups.
func (p *processes) choices() (choices []string) {
	const most = 12
	for _, g := range p.groups[:min(most, len(p.groups))] {
		for _, name := range []string{g.process, g.id, g.address} {
			if !slices.ContainsFunc(p.groups, func(other *group) bool { return other != g && other.matches(name) }) {
				choices = append(choices, excerpt(name))
				break
			}
		}
	}
	return choices
}

var errNoProcesses = errors.New("the log names no processes: leave out --process")

// rank puts the Windows compositor below any other process: it often presents
// more than the game does.
func (g *group) rank() int {
	switch {
	case !g.wanted:
		return 0
	case strings.EqualFold(g.process, "dwm.exe"):
		return 1
	}
	return 2
}

func isPositive(value float64) bool { return value > 0 && !math.IsInf(value, 1) }
