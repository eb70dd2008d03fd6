//go:build unix

package shutdown

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Each program runs in a process of its own, and is stuck for good after it returns.
var programs = map[string]struct {
	run    func(ctx context.Context)
	status int
	output string
}{
	"stuck": {func(ctx context.Context) {
		guard("older")
		release := guard("released")
		guard("newer")
		release()
		SetMessage(errors.New("stopped"))
		interrupt(ctx)
	}, Interrupted, "newer\nolder\ndtlab: stopped\n"},

	"exits by itself": {func(context.Context) {
		guard("cleaned")
		SetMessage(errors.New("only for a forced exit"))
		Exit(3)
	}, 3, "cleaned\n"},

	"postponed": {func(ctx context.Context) {
		Postpone(time.Hour)
		interrupt(ctx)
		time.Sleep(2 * gracePeriod)
		fmt.Println("saved")
		Postpone(0)
	}, Interrupted, "saved\n"},

	"interrupted twice": {func(ctx context.Context) {
		guard("cleaned")
		Postpone(time.Hour)
		interrupt(ctx)
		interrupt(ctx)
	}, Interrupted, "cleaned\n"},

	"in a step that must not be cut": {func(ctx context.Context) {
		_ = Uninterrupted(func() error {
			interrupt(ctx)
			time.Sleep(2 * gracePeriod)
			fmt.Println("finished")
			return nil
		})
	}, Interrupted, "finished\n"},
}

func guard(name string) (release func()) {
	release, _ = Guard(func() error { return nil }, func() { fmt.Println(name) })
	return release
}

func interrupt(ctx context.Context) {
	_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
	<-ctx.Done()
}

func TestMain(m *testing.M) {
	if name := os.Getenv("SHUTDOWN_TEST_PROGRAM"); name != "" {
		programs[name].run(Listen())
		time.Sleep(30 * time.Second) // only there to end a test that has failed
		return
	}
	m.Run()
}

func TestPrograms(t *testing.T) {
	for name, program := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := exec.Command(os.Args[0])
			cmd.Env = append(os.Environ(), "SHUTDOWN_TEST_PROGRAM="+name)
			output, _ := cmd.CombinedOutput()
			// Whether the notice comes depends on timing.
			got := strings.Replace(string(output), postponedNotice+"\n", "", 1)
			if status := cmd.ProcessState.ExitCode(); status != program.status || got != program.output {
				t.Errorf("got status %d and %q, want %d and %q", status, got, program.status, program.output)
			}
		})
	}
}
