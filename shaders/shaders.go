// Package shaders holds dtlab's GLSL 4.10 programs. They keep to what GLSL ES
// 3.00 also has.
//
// Each file is compiled after prelude.glsl, and a line `#include "name"` stands
// for that file. Positions arrive in pixels, with y down, or in the world of
// view.glsl. Colours leave in sRGB, multiplied by their alpha. Each fragment
// shader says what its inputs hold.
package shaders

import (
	"cmp"
	"embed"
	"strings"
)

//go:embed *.glsl *.vert *.frag
var files embed.FS

// renamed maps the names that shaders were released under to their files.
var renamed = map[string]string{
	"veil.frag":   "blended.frag",
	"thread.vert": "thin_line.vert",
	"thread.frag": "thin_line.frag",
	"sheet.frag":  "blended_texture.frag",
	"pane.frag":   "opaque_texture.frag",
}

// Source returns the named shader, such as "sphere.frag", ready to compile.
func Source(name string) (string, error) {
	prelude, err := files.ReadFile("prelude.glsl")
	if err != nil {
		return "", err
	}
	body, err := files.ReadFile(cmp.Or(renamed[name], name))
	if err != nil {
		return "", err
	}
	var source strings.Builder
	source.Write(prelude)
	for line := range strings.Lines(string(body)) {
		quoted, isInclude := strings.CutPrefix(line, "#include ")
		if !isInclude {
			source.WriteString(line)
			continue
		}
		included, err := files.ReadFile(strings.Trim(quoted, "\"\r\n"))
		if err != nil {
			return "", err
		}
		source.Write(included)
	}
	return source.String(), nil
}
