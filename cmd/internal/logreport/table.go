package logreport

import (
	"cmp"
	"fmt"
	"slices"
)

// SideBySide returns the rows of a table with a column for each log.
func SideBySide(reports []*Report) (rows [][]string) {
	for _, r := range reports {
		figures := slices.Concat([]figure{{"", r.log.Name}}, r.figures(), []figure{{"Hitches", r.hitchCount()}, {"Findings", r.outcome()}})
		for i, f := range figures {
			if i == len(rows) {
				rows = append(rows, []string{f.label})
			}
			rows[i] = append(rows[i], cmp.Or(f.value, none))
		}
	}
	return slices.DeleteFunc(rows, func(row []string) bool {
		return !slices.ContainsFunc(row[1:], func(value string) bool { return value != none })
	})
}

const none = "-"

// hitchCount names the threshold, which differs from log to log.
func (r *Report) hitchCount() string {
	count := fmt.Sprintf("%d of %.1f ms or more", len(r.log.Hitches(r.Summary)), r.HitchMS())
	switch {
	case r.log.Stall > 0:
		return count + ", and a stall"
	case r.log.Sampled:
		return count + " among the samples"
	}
	return count
}
