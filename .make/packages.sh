#!/bin/sh
# Installs the system packages that are missing. Usage: packages.sh build|test [languages] [webkit] [lint]
set -eu
purpose=$1
extras=" $* "

as_root() {
	if [ "$(id -u)" = 0 ]; then
		"$@"
	elif command -v sudo >/dev/null; then
		sudo "$@"
	else
		echo "That needs root, and there is no sudo. As root, run: apt-get install$missing" >&2
		exit 1
	fi
}

debian() {
	wanted="ca-certificates gcc libc6-dev pkg-config libgl-dev libx11-dev libxrandr-dev libxi-dev libxcursor-dev
		libxinerama-dev libxxf86vm-dev libegl1 libegl-mesa0 libgl1-mesa-dri ffmpeg"
	[ "$purpose" = build ] || wanted="$wanted xvfb xdotool xclip openbox x11-utils x11-xkb-utils glslang-tools chromium g++"
	case $extras in *" languages "*) wanted="$wanted nodejs rustc mono-mcs mono-runtime" ;; esac
	case $extras in *" webkit "*) wanted="$wanted webkit2gtk-driver xauth" ;; esac
	case $extras in *" lint "*) command -v npx >/dev/null || wanted="$wanted npm" ;; esac
	missing=
	for package in $wanted; do
		dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
	done
	[ -n "$missing" ] || return 0
	echo "Installing:$missing"
	# One unreachable source among the user's should not stop the install.
	as_root apt-get update -qq || true
	# shellcheck disable=SC2086 # one word for each package
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

macos() {
	if ! xcode-select -p >/dev/null 2>&1; then
		xcode-select --install
		echo "Finish installing Xcode's command line tools, then run make again." >&2
		exit 1
	fi
	missing=
	command -v ffmpeg >/dev/null || missing=" ffmpeg"
	[ "$purpose" = build ] || command -v glslangValidator >/dev/null || missing="$missing glslang"
	if [ "${extras#* languages }" != "$extras" ]; then
		command -v node >/dev/null || missing="$missing node"
		command -v rustc >/dev/null || missing="$missing rust"
		command -v mcs >/dev/null || missing="$missing mono"
	fi
	[ -n "$missing" ] || return 0
	if command -v brew >/dev/null; then
		echo "Installing:$missing"
		# shellcheck disable=SC2086 # one word for each package
		brew install $missing
	else
		echo "Recording and the tests need:$missing. Install Homebrew (https://brew.sh), and make will fetch them." >&2
	fi
}

elsewhere() {
	cat >&2 <<-END
		dtlab cannot install packages on this system. It needs:
		  to build:  a C compiler; on Linux also pkg-config and the development files of
		             OpenGL, X11, Xrandr, Xi, Xcursor, Xinerama and Xxf86vm
		  to draw:   an OpenGL 4.1 driver; on Linux with no display, EGL and Mesa
		  to record: ffmpeg
		  to test:   a C++ compiler, glslangValidator, and Chromium or Chrome; on Linux also Xvfb, xdotool, xclip, openbox, xprop, xwininfo and setxkbmap
		  to test all languages: Node, Rust and Mono
	END
}

if [ "$(uname)" = Darwin ]; then
	macos
elif command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; then
	debian
else
	elsewhere
fi
