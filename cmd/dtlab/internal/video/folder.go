package video

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
)

// Seven digits keep four hours at the highest rate in order.
const frameName = "frame-%07d.png"

var frameNameSyntax = regexp.MustCompile(`^frame-\d{7}\.png$`)

// maxPNGWorkers bounds memory, since each worker holds a whole picture.
const maxPNGWorkers = 4

func encodePNGs(ctx context.Context, j job) (int, error) {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return j.relay(ctx, min(runtime.GOMAXPROCS(0), maxPNGWorkers), func(k int, img *image.NRGBA) error {
		if j.Transparent {
			bleed(img)
		} else {
			makeOpaque(img)
		}
		var file bytes.Buffer
		if err := encoder.Encode(&file, img); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(j.draft, fmt.Sprintf(frameName, k)), file.Bytes(), 0o666)
	})
}

// newFolderDraft makes an empty folder: beside a new target, or inside one that
// exists, whose parent may be read-only or on another disk.
func newFolderDraft(target string) (draft, error) {
	target = filepath.Clean(target)
	stem, publish := target, os.Rename
	if _, err := os.Lstat(target); err == nil {
		stem, publish = filepath.Join(target, "frames"), replaceFrames
	}
	path, err := claim(stem, "", func(path string) error { return os.Mkdir(path, 0o777) })
	return draft{path, func() error { return publish(path, target) }}, err
}

// replaceFrames moves the frames of one folder into another. It removes those
// left over from a longer clip, and touches nothing else.
func replaceFrames(from, to string) error {
	fresh, err := listFrames(from)
	if err != nil {
		return err
	}
	for _, name := range fresh {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	all, err := listFrames(to)
	if err != nil {
		return err
	}
	for _, name := range all {
		if name >= fmt.Sprintf(frameName, len(fresh)) {
			if err := os.Remove(filepath.Join(to, name)); err != nil {
				return err
			}
		}
	}
	return os.RemoveAll(from)
}

func listFrames(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && frameNameSyntax.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}
