// Package shaders holds dtlab's GLSL 4.10 programs.
//
// Each file is compiled after prelude.glsl. Positions arrive in pixels, with y
// down; colours leave in sRGB, multiplied by their alpha. What the attributes
// coords, shape and style hold is told at the top of each fragment shader.
package shaders

import (
	"cmp"
	"embed"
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
	return string(prelude) + "#line 1\n" + string(body), err
}
