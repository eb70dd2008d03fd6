// Package shell writes the words of commands that a user is to paste.
package shell

import (
	"regexp"
	"runtime"
	"strings"
)

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Quote returns a word as the system's shell must be given it.
func Quote(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case runtime.GOOS == "windows":
		return `"` + word + `"` // a file name cannot hold a quote there
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
