package script_test

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"dtlab/scenes/internal/script"
)

func load(t *testing.T, content string) (*script.Program, error) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("mine.star", []byte(content), 0o600))
	return script.Load("mine.star")
}

func TestLoadReadsFilesAsEditorsSaveThem(t *testing.T) {
	const source = "# café\ndef frame(ball, dt):\n\tball.y = 7\n\tball.v = None"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)
	check(t, err)
	for name, content := range map[string]string{
		"plain":   source,
		"BOM":     "\ufeff" + source,
		"CRLF":    strings.ReplaceAll(source, "\n", "\r\n"),
		"UTF-16":  utf16,
		"Latin-1": strings.ReplaceAll(source, "é", "\xe9"),
		"1 MiB":   source + strings.Repeat(" ", 1<<20-len(source)),
	} {
		t.Run(name, func(t *testing.T) {
			program, err := load(t, content)
			check(t, err)
			wantError(t, drop(program, defaultBall), "mine.star:4: ball.v must be a number")
		})
	}
}

func TestLoadRefusals(t *testing.T) {
	_, err := load(t, strings.Repeat("#", 1<<20+1))
	wantError(t, err, "mine.star: a script may be 1 MiB at most")
	_, err = script.Load("absent.star")
	wantError(t, err, "absent.star: ")
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v is not fs.ErrNotExist", err)
	}
}

func TestName(t *testing.T) {
	for file, want := range map[string]string{
		"loops/my loop.v2.star": "my loop.v2", "plain": "plain", ".star": ".star", "sauté\x1b\n\u202e.star": "sauté\ufffd\ufffd\ufffd",
	} {
		program, err := script.Compile(file, "")
		check(t, err)
		if program.Name != want {
			t.Errorf("%q is named %q, want %q", file, program.Name, want)
		}
	}
}
