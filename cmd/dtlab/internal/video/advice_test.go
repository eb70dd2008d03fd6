package video

import (
	"strings"
	"testing"
)

func TestInstallAdviceFitsTheSystem(t *testing.T) {
	for _, c := range []struct{ goos, osRelease, want string }{
		{"darwin", "", "brew install"},
		{"windows", "", "winget install"},
		{"linux", "NAME=\"Debian GNU/Linux\"\nID=debian\n", "apt install"},
		{"linux", "ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n", "apt install"},
		{"linux", "VERSION_ID=41\nID=fedora", "dnf install"},
		{"linux", "ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n", "dnf install"},
		{"linux", "ID=manjaro\nID_LIKE=arch\n", "pacman"},
		{"linux", "ID=\"opensuse-tumbleweed\"\nID_LIKE=\"opensuse suse\"\n", "zypper"},
		{"linux", "ID=void\n", "your package manager"},
		{"freebsd", "", "your package manager"},
	} {
		if got := installMethod(c.goos, c.osRelease); !strings.Contains(got, c.want) {
			t.Errorf("%s %q: got %q, want %q", c.goos, c.osRelease, got, c.want)
		}
	}
}

func TestWebMIsSuggestedOnlyWhereItWorks(t *testing.T) {
	if err := missingEncoders([]string{h264Encoder}, []string{"gif"}); strings.Contains(err.Error(), ".webm") {
		t.Error(err)
	}
	wantError(t, missingEncoders([]string{h264Encoder}, []string{vp9Encoder}), "lacks libx264", "record to .webm")
}
