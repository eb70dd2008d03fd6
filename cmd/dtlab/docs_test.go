package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dtlab/scenes"
)

func readText(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// buildWith builds dtlab as if these files, named from the module's root, had those texts.
func buildWith(t *testing.T, files map[string]string) (binary string) {
	t.Helper()
	folder, replace := t.TempDir(), map[string]string{}
	save := func(name, text string) string {
		name = filepath.Join(folder, filepath.Base(name))
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		return name
	}
	for name, text := range files {
		replace[name] = save(name, text)
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace})
	binary = filepath.Join(folder, "dtlab.exe")
	output(t, "../..", "go", "build", "-overlay", save("overlay.json", string(overlay)), "-o", binary, "./cmd/dtlab")
	return binary
}

func TestTheDocsSmallSceneWorks(t *testing.T) {
	t.Parallel()
	register := strings.NewReplacer("import (", `import ("dtlab/scenes/internal/toss"`, "&balls.Scene,", "&balls.Scene, &toss.Scene,")
	binary := buildWith(t, map[string]string{
		"scenes/internal/toss/toss.go": readText(t, "../../docs/examples/_toss/toss.go"),
		"scenes/scenes.go":             register.Replace(readText(t, "../../scenes/scenes.go")),
	})

	folder := t.TempDir()
	var report struct{ Results []scenes.Result }
	if err := json.Unmarshal(output(t, folder, binary, strings.Fields("measure toss --jitter 0 --fps 50 --format json")...), &report); err != nil {
		t.Fatal(err)
	}
	// Each of 100 steps loses g²dt²/2 of the 50 J.
	if got, want := report.Results[0].Value, -100*(100*0.02*0.02/2)/50*100; math.Abs(got-want) > 1e-9 {
		t.Errorf("naive's error is %v, want %v", got, want)
	}
	output(t, folder, binary, strings.Fields("snapshot toss --x-ray --size 1080p -o toss.png")...)
	picture, err := readPicture(filepath.Join(folder, "toss.png"))
	if err != nil {
		t.Fatal(err)
	}
	onTheRedBall(t, picture)
}
