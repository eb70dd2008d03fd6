//go:build unix

package session

import (
	"os/exec"
	"syscall"
)

// startInBackground starts a process that outlives the terminal and gives way to the window.
func startInBackground(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, 15) // it renders just as well without
	return nil
}
