package video

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
)

var installCommand = cmp.Or(map[string]string{
	"darwin":  "brew install ffmpeg",
	"windows": "winget install Gyan.FFmpeg",
}[runtime.GOOS], "sudo apt install ffmpeg")

var reinstallAdvice = "Install a full build of ffmpeg (for example: " + installCommand +
	"), or record to a folder of PNG files (NAME/), which needs none."

// A Report says which clips this computer can make.
type Report struct {
	Version string // ffmpeg's; empty if it does not run
	Formats []Support
	Problem error // what is missing and how to get it; nil if every format is ready
}

// Support says whether one format can be written.
type Support struct {
	Name    string // such as ".mp4"
	Encoder string // ffmpeg's name for it; empty if the format needs no ffmpeg
	Ready   bool
}

// Doctor asks ffmpeg what it can do.
func Doctor() Report {
	version, encoders, err := inspect()
	report := Report{Version: version, Problem: err}
	var missing []string
	for _, f := range formats {
		ready := f.encoder == "" || slices.Contains(encoders, f.encoder)
		report.Formats = append(report.Formats, Support{f.name, f.encoder, ready})
		if !ready {
			missing = append(missing, f.encoder)
		}
	}
	if err == nil && missing != nil {
		report.Problem = fmt.Errorf("this ffmpeg lacks %s\n%s", strings.Join(missing, ", "), reinstallAdvice)
	}
	return report
}

func inspect() (version string, encoders []string, err error) {
	about, err := ask("-version")
	if err != nil {
		return "", nil, err
	}
	if _, err := fmt.Sscanf(about, "ffmpeg version %s", &version); err != nil {
		version = "unknown"
	}
	table, err := ask("-encoders")
	for row := range strings.Lines(table) {
		if columns := strings.Fields(row); len(columns) > 1 {
			encoders = append(encoders, columns[1])
		}
	}
	return version, encoders, err
}

func ask(question string) (string, error) {
	var answer, complaints strings.Builder
	cmd := ffmpeg(question)
	cmd.Stdout, cmd.Stderr = &answer, &complaints
	if err := cmd.Start(); err != nil {
		return "", cannotRun(err)
	}
	if err := cmd.Wait(); err != nil {
		return "", fmt.Errorf("%w\n%s", failed(err, complaints.String()), reinstallAdvice)
	}
	return answer.String(), nil
}

func cannotRun(err error) error {
	return fmt.Errorf("cannot run ffmpeg: %w\n%s", err, reinstallAdvice)
}

// adviseOn says what to do after an encoder failed. Asking ffmpeg only then
// spares every good clip the wait.
func adviseOn(encoder string) string {
	_, encoders, err := inspect()
	switch {
	case err != nil:
		return reinstallAdvice
	case !slices.Contains(encoders, encoder):
		return "This ffmpeg lacks " + encoder + ". " + reinstallAdvice
	}
	return "Check that there is enough disk space and memory, or try a smaller size or another format."
}
