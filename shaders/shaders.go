// Package shaders holds dtlab's GLSL 4.10 programs.
//
// Each file is compiled after prelude.glsl. Positions arrive in pixels, with y
// down; colours leave in sRGB, multiplied by their alpha. What the attributes
// a, b and c mean is told at the top of each fragment shader.
package shaders

import "embed"

//go:embed *.glsl *.vert *.frag
var files embed.FS

// Source returns the named shader, such as "sphere.frag", ready to compile.
func Source(name string) (string, error) {
	prelude, err := files.ReadFile("prelude.glsl")
	if err != nil {
		return "", err
	}
	body, err := files.ReadFile(name)
	return string(prelude) + "#line 1\n" + string(body), err
}
