package video

import "fmt"

// Options say what clip to make.
type Options struct {
	Path          string // its extension, or a trailing slash, picks the format
	Width, Height int
	Rate          Rate // zero means 60, or 50 for a GIF
	Transparent   bool // keep the frames' alpha, which is otherwise ignored
}

// A Clip is a set of options that Plan has accepted.
type Clip struct {
	options Options
	format  *format
}

// Plan picks the format and refuses what it cannot hold. It looks at neither
// the disk nor ffmpeg, so each of its errors is a mistake in the options.
func Plan(o Options) (Clip, error) {
	f := formatOf(o.Path)
	if f == nil {
		return Clip{}, fmt.Errorf("cannot tell a format from the name %q: use %s",
			o.Path, listFormats(func(*format) bool { return true }))
	}
	if o.Rate == (Rate{}) {
		o.Rate = f.defaultRate
	}
	if err := f.check(o); err != nil {
		return Clip{}, fmt.Errorf("%s: %w", o.Path, err)
	}
	return Clip{o, f}, nil
}

func (f *format) check(o Options) error {
	switch {
	case o.Width < 1 || o.Height < 1:
		return fmt.Errorf("a picture of %dx%d is empty", o.Width, o.Height)
	case f.evenSides && (o.Width%2 != 0 || o.Height%2 != 0):
		return fmt.Errorf("%s needs even sides, not %dx%d: try %dx%d",
			f.name, o.Width, o.Height, o.Width+o.Width%2, o.Height+o.Height%2)
	case o.Transparent && !f.hasAlpha:
		return fmt.Errorf("%s cannot be transparent: use %s",
			f.name, listFormats(func(f *format) bool { return f.hasAlpha }))
	}
	if err := o.Rate.check(); err != nil {
		return err
	}
	if f == gifFormat {
		return checkGIFRate(o.Rate)
	}
	return nil
}

// Rate is the rate that was asked for, or else the format's default.
func (c Clip) Rate() Rate { return c.options.Rate }

// IsGIF reports whether the clip is a GIF, which cannot show 60 frames a second.
func (c Clip) IsGIF() bool { return c.format == gifFormat }
