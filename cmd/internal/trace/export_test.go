package trace

import "slices"

// These are for the fuzz test, which stands outside the package so that it can follow a log into its report.
var (
	CheckAdvice = checkAdvice
	HasControls = hasControls
)

// Seeds yields every sample and refusal.
func Seeds(yield func(string, Options) bool) {
	all := slices.Clone(samples)
	for _, r := range refusals {
		all = append(all, sample{text: r.text, options: r.options})
	}
	for _, s := range append(all, sample{text: gzipped(desktop)}) {
		if !yield(s.text, s.options) {
			return
		}
	}
}
