//go:build unix

package window

import (
	"fmt"
	"io"
	"os"
	"syscall"
	"testing"
)

func TestAMacIsKeptAwakeUntilReleased(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	// The stand-in holds a pipe open for as long as it lives.
	script := fmt.Sprintf("#!/bin/sh\nexec >'%s/pipe'\necho \"$@\"\nexec sleep 600\n", folder)
	if err := os.WriteFile(folder+"/caffeinate", []byte(script), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Mkfifo(folder+"/pipe", 0o666); err != nil {
		t.Fatal(err)
	}

	release := keepAwake("darwin")
	pipe, err := os.Open(folder + "/pipe")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = pipe.Close() }()
	var pid int
	if _, err := fmt.Fscanf(pipe, "-d -w %d\n", &pid); err != nil || pid != os.Getpid() {
		t.Errorf("caffeinate waits for process %d: %v", pid, err)
	}
	release()
	if _, err := io.ReadAll(pipe); err != nil {
		t.Error(err)
	}
}
