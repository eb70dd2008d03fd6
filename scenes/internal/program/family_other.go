//go:build !unix

package program

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func startFamily(*exec.Cmd) {}

// endFamily ends a program on Windows with all that it has started, as "go run" does. A browser starts none.
func endFamily(p *os.Process) error {
	// Once a program has been waited for, its number may be another's. Signalling it then fails in this way.
	if err := p.Signal(os.Interrupt); errors.Is(err, os.ErrProcessDone) || errors.Is(err, syscall.EINVAL) {
		return os.ErrProcessDone
	}
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run() // Kill reports whether it is gone
	return p.Kill()
}
