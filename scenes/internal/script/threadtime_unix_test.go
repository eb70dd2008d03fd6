//go:build linux || darwin || freebsd

package script_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"dtlab/scenes/internal/script"
)

const shortTime = 100 * time.Millisecond

// frameAround runs a frame that has little processor time, with pause in its middle.
func frameAround(t *testing.T, pause func()) {
	script.LimitTime(t, shortTime)
	ball := newBall(t, inFrame("step(ball, dt)\n  for i in range(1000): pass"), defaultBall, ballConstants)
	ball.AfterStep = func(float64) { pause() }
	check(t, ball.Frame(0.01))
}

func TestASuspendedScriptGoesOn(t *testing.T) {
	const inChild = "SCRIPT_TEST_CHILD"
	if os.Getenv(inChild) != "" {
		frameAround(t, func() {
			fmt.Println("in a frame")
			_, _ = os.Stdin.Read(make([]byte, 1)) // until the parent closes it
		})
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inChild+"=1")
	resume, err := child.StdinPipe()
	check(t, err)
	pipe, err := child.StdoutPipe()
	check(t, err)
	check(t, child.Start())
	output := bufio.NewReader(pipe)
	if line, _ := output.ReadString('\n'); line != "in a frame\n" {
		t.Fatalf("the child said %q", line)
	}

	check(t, child.Process.Signal(syscall.SIGSTOP))
	time.Sleep(5 * shortTime)
	check(t, child.Process.Signal(syscall.SIGCONT))
	check(t, resume.Close())

	var rest strings.Builder
	_, _ = output.WriteTo(&rest)
	if err := child.Wait(); err != nil {
		t.Errorf("%v\n%s", err, &rest)
	}
}

func TestOtherGoroutinesDoNotUseUpAScriptsTime(t *testing.T) {
	processTime := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	frameAround(t, func() {
		done := make(chan struct{})
		go func() {
			defer close(done)
			for start := processTime(); processTime()-start < 2*shortTime; {
				continue
			}
		}()
		<-done
	})
}
