// Package assets reads the pictures, fonts and logs that talks and themes name, from disk or from a take.
package assets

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

const (
	mostPixels = 64_000_000
	// A picture is kept no larger than a 4K screen could show it.
	keptWidth, keptHeight = 3840, 2160
	mostKeptPixels        = 256_000_000 // 1 GB, in all of a talk's pictures
)

// A Store is shared by a talk and its themes.
type Store struct {
	// Paths are of the files that were read from disk.
	Paths []string

	disk *files.Store
	// held are those that a take holds, in the order of their lines.
	held     []heldAsset
	pictures map[*gfx.Image]bool
	pixels   int
}

type heldAsset struct {
	files.Named
	line    int
	decoded any
}

// NewStore returns a store that holds nothing.
func NewStore(disk *files.Store) *Store { return &Store{disk: disk, pictures: map[*gfx.Image]bool{}} }

// Hold has a name stand for some data, from a line of the talk on.
func (s *Store) Hold(file files.Named, line int) {
	s.held = append(s.held, heldAsset{Named: file, line: line})
}

// A Reader reads what one text names.
type Reader struct {
	*Store
	// Folder is where its paths start, and Line where it stands in the talk.
	Folder string
	Line   int
	// Files are those that it has read, for a take to hold.
	Files []files.Named
}

// Path returns where a file is. A talk written on Windows opens anywhere.
func Path(folder, name string) string {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// Read decodes a file from disk, unless the talk holds one of that name above the reader's line.
func Read[T any](r *Reader, name string, decode func([]byte) (T, error)) (T, error) {
	for i := range slices.Backward(r.held) {
		if held := &r.held[i]; held.Name == name && held.line < r.Line {
			r.Files = append(r.Files, held.Named)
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
	path := Path(r.Folder, name)
	value, data, err := files.Decode(r.disk, path, decode)
	r.Paths, r.Files = append(r.Paths, path), append(r.Files, files.Named{Name: name, Data: data})
	return value, err
}

// Picture reads a PNG or a JPEG.
func (r *Reader) Picture(name string) (*gfx.Image, error) {
	if r.pixels > mostKeptPixels {
		return nil, fmt.Errorf("the pictures before this one already hold %d megapixels, which is all that a talk may", mostKeptPixels/1_000_000)
	}
	picture, err := Read(r, name, decodePicture)
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture %q: %w", name, err)
	}
	if !r.pictures[picture] {
		r.pictures[picture] = true
		r.pixels += picture.Size().X * picture.Size().Y
	}
	return picture, nil
}

// Font reads a font file.
func (r *Reader) Font(name string) (*gfx.Font, error) {
	font, err := Read(r, name, decodeFont)
	if err != nil {
		return nil, fmt.Errorf("cannot read the font %q: %w", name, err)
	}
	return font, nil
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
