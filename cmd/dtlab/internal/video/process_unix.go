//go:build unix

package video

import (
	"os"
	"syscall"
)

func ownProcessGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true}
}

// killProcessGroup also ends the real ffmpeg behind a wrapper script.
func killProcessGroup(leader *os.Process) error { return syscall.Kill(-leader.Pid, syscall.SIGKILL) }
