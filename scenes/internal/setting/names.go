package setting

import (
	"fmt"
	"slices"
	"strings"
)

// Pick returns the index of the name that was typed, in any letter case and
// with spaces or underscores for hyphens. An error offers the nearest name.
func Pick(typed string, names []string) (int, error) {
	wanted := fold(typed)
	if index := slices.IndexFunc(names, func(name string) bool { return fold(name) == wanted }); index >= 0 {
		return index, nil
	}
	nearest, least := "", 1+max(1, min(3, len(wanted)/2))
	for _, name := range names {
		distance := editDistance(wanted[:min(len(wanted), 64)], fold(name))
		if len(wanted) > 2 && strings.Contains(fold(name), wanted) {
			distance = 1
		}
		if distance < least && distance < len(name) {
			nearest, least = name, distance
		}
	}
	if nearest == "" {
		return 0, fmt.Errorf("%q is unknown", typed)
	}
	return 0, fmt.Errorf("%q is unknown: did you mean %s?", typed, nearest)
}

// OneOf lists names as "a, b or c".
func OneOf(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

var hyphens = strings.NewReplacer("_", "-", " ", "-")

func fold(name string) string { return hyphens.Replace(strings.ToLower(strings.TrimSpace(name))) }

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
