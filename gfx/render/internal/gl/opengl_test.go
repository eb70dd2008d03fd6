//go:build !js

package gl

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The binding also exposes later functions, which are nil on macOS but stubs on
// Linux. Those of 4.1 are the ones that its Init refuses to go without.
func TestEveryCallIsInOpenGL41(t *testing.T) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/go-gl/gl/v4.1-core/gl").Output()
	if err != nil {
		t.Fatal(err)
	}
	binding := read(t, filepath.Join(strings.TrimSpace(string(folder)), "package.go"))
	if strings.Contains(binding, `errors.New("glBufferStorage")`) {
		t.Fatal("the binding requires a function of OpenGL 4.4, so this test proves nothing")
	}
	calls := 0
	for _, call := range regexp.MustCompile(`\bnative\.([A-Z][a-z]\w*?)(?:WithOffset)?\b`).FindAllStringSubmatch(read(t, "opengl.go")+read(t, "shared.go"), -1) {
		name := "gl" + call[1]
		calls++
		if strings.Contains(binding, `"`+name+`"`) && !strings.Contains(binding, `errors.New("`+name+`")`) {
			t.Errorf("%s is called", name)
		}
	}
	if calls < 50 {
		t.Errorf("found only %d calls", calls)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
