#!/bin/sh
# Writes an archive for this system into dist/, one of the web pages, and one for Windows where MinGW is installed.
# Usage: dist.sh VERSION LDFLAGS
set -eu
version=$1 stamp=$2

# notices prints the licence of everything that is compiled into a package.
notices() {
	# Homebrew and Debian move Go's licence out of GOROOT.
	goroot=$(go env GOROOT)
	notice "Go's runtime and standard library" "$goroot/LICENSE" "$goroot/../LICENSE" /usr/share/doc/golang-*/copyright
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$1" | sort -u |
		while read -r module folder; do
			notice "$module" "$folder"/LICEN[SC]E* "$folder"/COPYING*
			case $module in
			*/glfw) notice GLFW "$folder/glfw/LICENSE.md" ;;
			eliasnaur.com/font) notice Roboto "$folder/roboto/ttfs/LICENSE" ;;
			golang.org/x/image) notice "The Go fonts" "$folder/font/gofont/ttfs/README" ;;
			esac
		done
}

# notice prints a heading and the first of some files that exists.
notice() {
	heading=$1
	shift
	for file; do
		if [ -f "$file" ]; then
			printf '\n==== %s ====\n\n' "$heading"
			cat "$file"
			return
		fi
	done
	echo "dist: found no licence for $heading" >&2
	exit 1
}

# assemble builds for $GOOS into a folder of dist/, and sets name to the folder's.
assemble() {
	name=dtlab-$version-$(go env GOOS | sed s/darwin/macos/)-$(go env GOARCH)
	rm -rf "dist/$name" "dist/$name.zip"
	mkdir -p "dist/$name"
	go build -trimpath -ldflags "-s -w $stamp" -o "dist/$name/" ./cmd/dtlab
	cp -R README.md docs "dist/$name"
	notices ./cmd/dtlab >"dist/$name/NOTICES.txt"
}

# pack turns a folder of dist/ into an archive.
pack() {
	tar -czf "dist/$1.tar.gz" -C dist "$1"
	rm -r "dist/$1"
	echo "Wrote dist/$1.tar.gz"
}

assemble
pack "$name"

go run ./cmd/dtlab-web/site -o "dist/dtlab-$version-web" >/dev/null
(export GOOS=js GOARCH=wasm CGO_ENABLED=0 && notices ./cmd/dtlab-web) >"dist/dtlab-$version-web/NOTICES.txt"
pack "dtlab-$version-web"

if command -v x86_64-w64-mingw32-gcc >/dev/null; then
	export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
	assemble
	(notice "The MinGW-w64 runtime" /usr/share/doc/mingw-w64-common/copyright "$(dirname "$(command -v $CC)")"/../share/licenses/mingw-w64-crt/COPYING*) >>"dist/$name/NOTICES.txt" || true
	# git, unlike zip, is sure to be here.
	(
		cd "dist/$name"
		git init -q && git -c core.autocrlf=false add -A
		git archive --prefix="$name/" -o "../$name.zip" "$(git write-tree)"
	)
	rm -rf "dist/$name"
	echo "Wrote dist/$name.zip"
fi
