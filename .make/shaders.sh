#!/bin/sh
# Validates every shader as GLSL 4.10, and as the GLSL ES 3.00 of WebGL2.
set -eu
cd shaders

# body prints what shaders.Source returns for a file, without the version.
body() {
	tail -n +2 prelude.glsl
	awk -F'"' '/^#include / { while ((getline line <$2) > 0) print line; next } { print }' "$1"
}

for shader in *.vert *.frag; do
	echo "glslangValidator shaders/$shader"
	for header in '#version 410 core' '#version 300 es\nprecision highp float;\nprecision highp int;'; do
		report=$({ printf '%b\n' "$header"; body "$shader"; } | glslangValidator --stdin -S "${shader##*.}") || { echo "$report"; exit 1; }
	done
done
