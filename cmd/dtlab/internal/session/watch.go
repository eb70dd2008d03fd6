package session

import "dtlab/cmd/internal/files"

// A watch notices when a file has been saved.
type watch struct {
	// path returns the file, or "" while there is none.
	path   func() string
	reload func() error

	loaded, seen stamp
	nextLook     float64
}

type stamp struct {
	path string
	files.Stamp
}

// saved reports a change once the file has been the same for two looks, as an
// editor may empty a file, or move it away, before it writes.
func (w *watch) saved(clock float64) bool {
	if clock < w.nextLook || w.path() == "" {
		return false
	}
	w.nextLook = clock + 0.2
	latest, found := files.StampOf(w.path())
	if !found {
		return false
	}
	now, before := stamp{w.path(), latest}, w.seen
	w.seen = now
	if now.path != w.loaded.path {
		w.loaded = now
	}
	if now != before || now == w.loaded {
		return false
	}
	w.loaded = now
	return true
}
