package session

import "dtlab/cmd/internal/files"

// A watch notices when one of some files has been saved.
type watch struct {
	// paths returns the files. An empty name stands for none.
	paths  func() []string
	reload func() error

	stamps   map[string]stamps
	nextLook float64
}

type stamps struct{ loaded, seen files.Stamp }

// saved reports a change once a file has been the same for two looks, as an
// editor may empty a file, or move it away, before it writes.
func (w *watch) saved(clock float64) (saved bool) {
	if clock < w.nextLook {
		return false
	}
	w.nextLook = clock + 0.2
	before := w.stamps
	w.stamps = map[string]stamps{}
	for _, path := range w.paths() {
		known, watched := before[path]
		now, found := files.StampOf(path)
		switch {
		case !watched:
			known = stamps{now, now}
		case !found:
		case now == known.seen && now != known.loaded:
			known.loaded, saved = now, true
		default:
			known.seen = now
		}
		w.stamps[path] = known
	}
	return saved
}
