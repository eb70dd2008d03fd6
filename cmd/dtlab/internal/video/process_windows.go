package video

import (
	"os"
	"syscall"
)

func ownProcessGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// killProcessGroup ends the leader alone: Windows has no call that kills a group.
func killProcessGroup(leader *os.Process) error { return leader.Kill() }
