package shaders

import (
	"strings"
	"testing"
)

func TestReleasedNamesResolve(t *testing.T) {
	const released = `band.frag blob.frag box.frag flat.frag floor.frag glyph.frag line.frag line.vert pane.frag
		prelude.glsl quad.vert sheet.frag sphere.frag thread.frag thread.vert veil.frag`
	for _, name := range strings.Fields(released) {
		source, err := Source(name)
		if err != nil || !strings.HasPrefix(source, "#version 410 core\n") {
			t.Errorf("%s: %v, in %.40q", name, err, source)
		}
	}
	if _, err := Source("no-such.frag"); err == nil {
		t.Error("an unknown name resolves")
	}
}
