package logreport

import (
	"cmp"
	"fmt"
	"slices"
)

// SideBySide returns the rows of a table with a column for each log.
func SideBySide(reports []*Report) (rows [][]string) {
	for _, r := range reports {
		figures := slices.Concat([]figure{{"", r.log.Name}, {"Verdict", r.verdict()}, {"Findings", r.outcome()}, {"When", r.when()}, {"Stretches",
			r.stretches()}},
			r.figures(), []figure{{"Hitches", r.hitchCount()}})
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

// when is that of the worst finding.
func (r *Report) when() string {
	if len(r.Findings) == 0 {
		return ""
	}
	return r.Findings[0].When
}

func (r *Report) stretches() string {
	switch rates := r.Rates; {
	case len(rates) < 2:
		return ""
	case len(rates) == 2:
		return fmt.Sprintf("%.0f fps, then %.0f from %.1f s", rates[0].FPS, rates[1].FPS, rates[1].From)
	}
	return fmt.Sprintf("%d, at different rates", len(r.Rates))
}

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
