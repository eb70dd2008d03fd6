package talk

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for DecodeConfig
	_ "image/png"
	"path/filepath"
	"slices"
	"strings"

	"github.com/disintegration/imaging"

	"dtlab/cmd/internal/files"
	"dtlab/gfx"
)

// Assets are the pictures and the fonts that bodies and themes name.

const (
	mostPixels = 64_000_000
	// A picture is kept no larger than a 4K screen could show it.
	keptWidth, keptHeight = 3840, 2160
	mostKeptPixels        = 256_000_000 // 1 GB, in all of a talk's pictures
)

// assets is what the readers of a talk and of its themes share.
type assets struct {
	// held are those that a take holds, in the order of their lines.
	held []heldAsset
	// heldOn has the line of each script or theme that it holds.
	heldOn map[string]int
	// paths are of the files that were read from disk, themes included.
	paths    []string
	pictures map[*gfx.Image]bool
	pixels   int
}

type heldAsset struct {
	files.Named
	line    int
	decoded any
}

// pathOf returns where a file is that the reader's text names. A talk written on Windows opens anywhere.
func (r *reader) pathOf(name string) string {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(r.folder, path)
}

// readAsset decodes a file from disk, unless the talk holds one of that name above the line. It adds the file to a list.
func readAsset[T any](r *reader, line int, name string, decode func([]byte) (T, error), list *[]files.Named) (T, error) {
	for i := range slices.Backward(r.held) {
		if held := &r.held[i]; held.Name == name && held.line < line {
			*list = append(*list, held.Named)
			if value, decoded := held.decoded.(T); decoded {
				return value, nil
			}
			value, err := decode(held.Data)
			if err == nil {
				held.decoded = value
			}
			return value, err
		}
	}
	r.paths = append(r.paths, r.pathOf(name))
	value, data, err := files.Decode(r.loader.Files, r.pathOf(name), decode)
	*list = append(*list, files.Named{Name: name, Data: data})
	return value, err
}

func (r *reader) readPicture(line int, name string, list *[]files.Named) (*gfx.Image, error) {
	if r.pixels > mostKeptPixels {
		return nil, fmt.Errorf("the pictures before this one already hold %d megapixels, which is all that a talk may", mostKeptPixels/1_000_000)
	}
	picture, err := readAsset(r, line, name, decodePicture, list)
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture %q: %w", name, err)
	}
	if !r.pictures[picture] {
		r.pictures[picture] = true
		r.pixels += picture.Size().X * picture.Size().Y
	}
	return picture, nil
}

func decodePicture(data []byte) (*gfx.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case format != "png" && format != "jpeg":
		return nil, errors.New("it is not a PNG or a JPEG: export it as one")
	case err != nil:
		return nil, fmt.Errorf("it is damaged (%w)", err)
	case config.Width*config.Height > mostPixels || config.Width*config.Height == 0:
		return nil, fmt.Errorf("it is %dx%d, and the limit is %d megapixels", config.Width, config.Height, mostPixels/1_000_000)
	}
	// A phone stores a photograph on its side, with a note of which way is up.
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	if size := picture.Bounds().Size(); size.X > keptWidth || size.Y > keptHeight {
		scale := min(keptWidth/float64(size.X), keptHeight/float64(size.Y))
		picture = imaging.Resize(picture, max(1, int(scale*float64(size.X))), max(1, int(scale*float64(size.Y))), imaging.Linear)
	}
	return gfx.NewImage(picture), nil
}

func decodeFont(data []byte) (*gfx.Font, error) {
	font, err := gfx.ParseFont(data)
	if err != nil {
		return nil, fmt.Errorf("it must be a .ttf, .otf or .ttc file (%w)", err)
	}
	return font, nil
}
