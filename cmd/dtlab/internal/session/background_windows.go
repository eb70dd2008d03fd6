package session

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startInBackground starts a process that outlives the terminal and gives way to the window.
func startInBackground(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP | windows.BELOW_NORMAL_PRIORITY_CLASS}
	return cmd.Start()
}
