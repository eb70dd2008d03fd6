package video

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"dtlab/cmd/dtlab/internal/outfile"
)

// A format is one kind of clip.
type format struct {
	name        string // as users know it; for a file, its extension
	encoder     string // ffmpeg's name for it; empty where ffmpeg is not needed
	defaultRate Rate
	hasAlpha    bool
	evenSides   bool // 4:2:0 keeps one colour for each 2x2 block
	newDraft    func(target string) (*outfile.Draft, error)
	// encode gives the number of frames it wrote, which falls short without an
	// error only if ctx was cancelled.
	encode func(ctx context.Context, j job) (int, error)
}

const h264Encoder, vp9Encoder = "libx264", "libvpx-vp9"

var (
	mp4Format = &format{
		name: ".mp4", encoder: h264Encoder, defaultRate: Rate{60, 1}, evenSides: true,
		newDraft: outfile.NewDraft, encode: encodeMP4,
	}
	webmFormat = &format{
		name: ".webm", encoder: vp9Encoder, defaultRate: Rate{60, 1}, hasAlpha: true, evenSides: true,
		newDraft: outfile.NewDraft, encode: encodeWebM,
	}
	movFormat = &format{
		name: ".mov", encoder: "prores_ks", defaultRate: Rate{60, 1}, hasAlpha: true,
		newDraft: outfile.NewDraft, encode: encodeProRes,
	}
	gifFormat = &format{
		name: ".gif", encoder: "gif", defaultRate: Rate{50, 1},
		newDraft: outfile.NewDraft, encode: encodeGIF,
	}
	folderFormat = &format{
		name: "a folder of PNG files (NAME/)", defaultRate: Rate{60, 1}, hasAlpha: true,
		newDraft: newFolderDraft, encode: encodePNGs,
	}

	formats = []*format{mp4Format, webmFormat, movFormat, gifFormat, folderFormat}
)

// formatOf gives the format that a path asks for, or nil.
func formatOf(path string) *format {
	if path != "" && os.IsPathSeparator(path[len(path)-1]) {
		return folderFormat
	}
	for _, f := range formats {
		if strings.EqualFold(filepath.Ext(path), f.name) {
			return f
		}
	}
	return nil
}

// listFormats names the formats that pass a test, as "a, b or c".
func listFormats(passes func(*format) bool) string {
	var names []string
	for _, f := range formats {
		if passes(f) {
			names = append(names, f.name)
		}
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
