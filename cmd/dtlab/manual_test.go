package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dtlab/scenes"
)

// manual returns the text of each page by its path.
func manual(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("../../docs/*.md") // the pattern is valid
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		pages[filepath.Clean(path)] = readText(t, path)
	}
	return pages
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	link := regexp.MustCompile(`[^[]\]\(([^:)]+)\)`)
	for path, text := range pages {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			file, anchor, _ := strings.Cut(found[1], "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s links to %s", path, found[1])
			}
		}
	}
}

func anchors(page string) (all []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return all
}

// A table is about the scene that the latest heading names, unless its row names another.
func TestTheManualsTablesAgreeWithTheDeclarations(t *testing.T) {
	t.Parallel()
	lists := map[string]string{}
	for _, scene := range scenes.All() {
		lists[scene.Name] = regexp.MustCompile("  +").ReplaceAllString(string(output(t, ".", "dtlab", "list", scene.Name)), " | ")
	}
	heading, rows := regexp.MustCompile("^#+ .*`(.*)`"), 0
	for path, text := range manual(t) {
		scene, header := "balls", ""
		for line := range strings.Lines(text) {
			if named := heading.FindStringSubmatch(line); named != nil && lists[named[1]] != "" {
				scene = named[1]
			}
			cells := strings.Split(strings.Trim(strings.ReplaceAll(line, "`", ""), "| \n"), " | ")
			switch {
			case !strings.HasPrefix(line, "|"):
				header = ""
			case header == "":
				header = line
			case cells[0] == "---" || cells[0] == "none":
			case strings.HasPrefix(header, "| Setting | Default | Range"):
				words := append([]string{scene}, strings.Fields(cells[0])...)
				of, flag := words[len(words)-2], words[len(words)-1]
				if want := "\n" + flag + " | " + cells[1] + " | " + cells[2] + " | "; !strings.Contains(lists[of], want) {
					t.Errorf("%s: dtlab list %s does not have %q", path, of, want)
				}
				rows++
			case strings.HasPrefix(header, "| `--preset`") && !strings.Contains(lists[scene], "\n"+cells[0]+" | "):
				t.Errorf("%s: %s has no preset %s", path, scene, cells[0])
			}
		}
	}
	if rows == 0 {
		t.Error("no table of settings was found")
	}
}

func TestTheManualNamesEverySetting(t *testing.T) {
	var all strings.Builder
	for _, text := range manual(t) {
		all.WriteString(text)
	}
	for _, scene := range scenes.All() {
		for _, setting := range scene.Settings {
			if !strings.Contains(all.String(), "--"+setting.Name) {
				t.Errorf("--%s of %s is missing", setting.Name, scene.Name)
			}
		}
	}
}
