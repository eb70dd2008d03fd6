package video

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
)

// installMethods are by operating system or, for Linux, by the ID in os-release.
var installMethods = map[string]string{
	"darwin":  "with Homebrew: brew install ffmpeg",
	"windows": "winget install Gyan.FFmpeg, then open a new terminal",
	"debian":  "sudo apt install ffmpeg",
	"ubuntu":  "sudo apt install ffmpeg",
	"fedora":  "from RPM Fusion: sudo dnf install --allowerasing ffmpeg",
	"suse":    "from Packman: sudo zypper install ffmpeg",
	"arch":    "sudo pacman -S ffmpeg",
	"alpine":  "apk add ffmpeg, as root",
	"nixos":   "nix-shell -p ffmpeg",
}

func installAdvice() string {
	osRelease, _ := os.ReadFile("/etc/os-release") // without it the advice is general
	return "Install a full build of ffmpeg (" + installMethod(runtime.GOOS, string(osRelease)) +
		"), put one beside dtlab, or record to a folder of PNG files (NAME/), which needs none"
}

func installMethod(goos, osRelease string) string {
	fields := map[string]string{}
	for line := range strings.Lines(osRelease) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		fields[key] = strings.Trim(value, `"'`)
	}
	for _, system := range strings.Fields(goos + " " + fields["ID"] + " " + fields["ID_LIKE"]) {
		if method, known := installMethods[system]; known {
			return method
		}
	}
	return "with your package manager"
}

// missingEncoders says what ffmpeg lacks, and what to do about it.
func missingEncoders(missing, present []string) error {
	instead := ""
	if slices.Contains(missing, h264Encoder) && slices.Contains(present, vp9Encoder) {
		instead = ": record to .webm instead of .mp4"
	}
	return fmt.Errorf("this ffmpeg lacks %s%s\n%s", strings.Join(missing, ", "), instead, installAdvice())
}
