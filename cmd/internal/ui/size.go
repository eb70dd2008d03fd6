package ui

import (
	"fmt"
	"image"
	"regexp"
	"strconv"

	"dtlab/scenes"
)

var (
	// SizeNames are the names that [ParseSize] takes.
	SizeNames   = []string{"480p", "720p", "1080p", "1440p", "2160p", "4k", "8k"}
	namedSizes  = []image.Point{{854, 480}, {1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}, {3840, 2160}, {7680, 4320}}
	sizePattern = regexp.MustCompile(`^\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*$`)
)

// ParseSize reads the size of a picture, in pixels or by name.
func ParseSize(typed string) (image.Point, error) {
	parts := sizePattern.FindStringSubmatch(typed)
	if parts == nil {
		i, err := scenes.Pick(typed, SizeNames)
		if err != nil {
			return image.Point{}, fmt.Errorf("size takes WIDTHxHEIGHT, 720p, 1080p or 4k, but %w", err)
		}
		return namedSizes[i], nil
	}
	width, _ := strconv.Atoi(parts[1]) // the pattern has checked both
	height, _ := strconv.Atoi(parts[2])
	if short, long := min(width, height), max(width, height); short < 64 || short > 4320 || long > 7680 {
		return image.Point{}, fmt.Errorf("size takes 64 pixels a side up to 7680x4320 in either orientation, but %q is out of range", typed)
	}
	return image.Pt(width, height), nil
}
