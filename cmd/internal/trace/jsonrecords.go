package trace

import "strings"

// jsonRecords sorts the frames of JSON Lines, or of an array of objects, by the process that each object names.
type jsonRecords struct {
	processes processes
	// chain is that of the object being read, whose fields come in any order.
	chain swapChain
	// unnamed counts the document's values that came with no process.
	unnamed int
}

func (r *jsonRecords) set(path, text string) {
	field, inRecord := strings.CutPrefix(path, "[].")
	if !inRecord {
		return
	}
	switch strings.ToLower(field) {
	case "application", "process":
		r.chain.process = text
	case "processid", "pid":
		r.chain.id = text
	case "swapchainaddress":
		r.chain.address = text
	}
}

// restart forgets the frames so far, when a better field is found.
func (r *jsonRecords) restart() {
	r.processes, r.unnamed = newProcesses(nil, r.processes.asked), 0
}

// end moves the document's values to their processes, once any object has named one, and returns those that are left.
func (r *jsonRecords) end(values []float64) ([]float64, error) {
	chain := r.chain
	r.chain = swapChain{}
	if len(values) == r.unnamed || chain == (swapChain{}) && len(r.processes.groups) == 0 {
		r.unnamed = len(values)
		return values, nil
	}
	for i, value := range values {
		owner := chain
		if i < r.unnamed {
			owner = swapChain{}
		}
		g, err := r.processes.groupOf(owner)
		if err != nil {
			return nil, err
		}
		if err := r.processes.addTo(g, present{value: value}); err != nil {
			return nil, err
		}
	}
	r.unnamed = 0
	return values[:0], nil
}
