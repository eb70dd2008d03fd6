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

	"dtlab/cmd/dtlab/internal/outfile"
)

// Seven digits keep four hours at the highest rate in order.
const frameName = "frame-%07d.png"

var frameNameSyntax = regexp.MustCompile(`^frame-\d{7}\.png$`)

func encodePNGs(ctx context.Context, j job) (int, error) {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	convert := func(img *image.NRGBA, earlier []byte) []byte {
		if j.Transparent {
			bleedColours(img)
		} else {
			makeOpaque(img)
		}
		file := bytes.NewBuffer(earlier[:0])
		_ = encoder.Encode(file, img) // a Buffer takes everything, and Plan has checked the size
		return file.Bytes()
	}
	return j.pipeline(ctx, convert, func(k int, file []byte) error {
		return os.WriteFile(filepath.Join(j.draft, fmt.Sprintf(frameName, k)), file, 0o666)
	})
}

// newFolderDraft makes an empty folder: beside a new target, or inside one that
// exists, whose parent may be read-only or on another disk.
func newFolderDraft(name string) (*outfile.Draft, error) {
	target := filepath.Clean(name)
	stem, move := target, os.Rename
	if _, err := os.Lstat(target); err == nil {
		stem, move = filepath.Join(target, "frames"), replaceFrames
	}
	return outfile.NewFolderDraft(name, stem, func(draft string) error { return move(draft, target) })
}

// existingFrames returns the paths of the files that a clip in that folder replaces or removes.
func existingFrames(folder string) []string {
	paths, _ := listFrames(filepath.Clean(folder)) // Write reports a folder that it cannot use
	for i, name := range paths {
		paths[i] = filepath.Join(folder, name)
	}
	return paths
}

// replaceFrames moves the frames of one folder into another. It removes those
// left over from a longer clip, and touches nothing else.
func replaceFrames(from, to string) error {
	newFrames, err := listFrames(from)
	if err != nil {
		return err
	}
	for _, name := range newFrames {
		if err := outfile.Move(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	all, err := listFrames(to)
	if err != nil {
		return err
	}
	for _, name := range all {
		if name >= fmt.Sprintf(frameName, len(newFrames)) {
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
