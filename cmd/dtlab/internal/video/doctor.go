package video

import "slices"

// A Report says which clips this computer can make.
type Report struct {
	Path    string // ffmpeg's; empty if it was not found
	Version string // ffmpeg's; empty if it does not run
	Formats []Support
	Problem error  // what is missing and how to get it; nil if every format is ready
	Warning string // a known fault of this version, if it has one
}

// Support says whether one format can be written.
type Support struct {
	Name    string // such as ".mp4"
	Encoder string // ffmpeg's name for it; empty if the format needs no ffmpeg
	Ready   bool
}

// Doctor asks ffmpeg what it can do, for dtlab doctor.
func Doctor() Report {
	path, _ := findFFmpeg() // the query reports the same error
	version, err := queryVersion()
	var encoders, missing []string
	if err == nil {
		encoders, err = queryEncoders()
	}
	report := Report{Path: path, Version: version.name, Problem: err, Warning: version.proResAlphaWarning()}
	for _, f := range formats {
		ready := f.encoder == "" || slices.Contains(encoders, f.encoder)
		report.Formats = append(report.Formats, Support{f.name, f.encoder, ready})
		if !ready {
			missing = append(missing, f.encoder)
		}
	}
	if err == nil && missing != nil {
		report.Problem = missingEncoders(missing, encoders)
	}
	return report
}

// Warning names a known fault of this computer's ffmpeg that the clip may show, or is empty.
func (c Clip) Warning() string {
	if c.format != movFormat || !c.options.Transparent {
		return ""
	}
	version, _ := queryVersion() // Write reports an ffmpeg that does not run
	return version.proResAlphaWarning()
}
