//go:build unix

package program

import (
	"os"
	"os/exec"
	"syscall"
)

// startFamily gives a program a process group, so that it can be ended with all that it starts, as "go run" does.
func startFamily(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func endFamily(p *os.Process) error {
	if syscall.Kill(-p.Pid, syscall.SIGKILL) != nil {
		return os.ErrProcessDone
	}
	return nil
}
