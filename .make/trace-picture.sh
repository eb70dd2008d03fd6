#!/bin/sh
# Draws the chart in docs/stutter.md, from two logs that the display model writes.
# Usage: trace-picture.sh DTLAB PICTURE
set -eu
logs=$(mktemp -d)
trap 'rm -r "$logs"' EXIT

# Turns the frames of `measure pacing` into PresentMon's columns.
presentmon() {
	awk -F, '
		NR == 1 { print "MsBetweenAppStart,MsBetweenDisplayChange"; next }
		NR > 2 { print 1000 * ($2 - read) "," change }
		{ read = $2; change = "NA" }
		$3 != "" { change = 1000 * ($3 - shown); shown = $3 }'
}

"$1" measure pacing --format csv --sync off --fps 100 --clock-noise 2ms --hitch 70ms@3.2s | presentmon >"$logs/before.csv"
"$1" measure pacing --format csv --clock-noise 0.3ms | presentmon >"$logs/after.csv"
"$1" trace "$logs/before.csv" "$logs/after.csv" --to 5s --size 720p -o "$2"
