// Package program runs a user's own program as a game loop.
//
// The program is started once for each series of frames, with no shell. It reads them all from its standard input:
//
//	refresh 60
//	frame NOW DT PRESSES
//
// and answers each frame on its standard output, as it goes or at the end:
//
//	step LENGTH PRESSES
//	draw X
//
// docs/check.md is the manual of these lines.
package program

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// An Input is what a loop is told at the start of a frame.
type Input struct {
	// Now is what the clock reads, and DT the time since the last frame.
	Now, DT float64
	// Presses counts the key presses that have arrived in that time.
	Presses int
}

// An Answer is what a program did with one frame.
type Answer struct {
	// Steps are the lengths of its steps, and Presses is how many they were given between them.
	Steps   []float64
	Presses int
	// Drawn is where it drew the body, and Decimals how many digits of that it printed after the point.
	Drawn    float64
	Decimals int
}

const (
	mostFrames = 2_000_000
	// timePerFrame is what an answer earns a program. One that waits for real time or for vsync needs far more.
	timePerFrame = time.Millisecond
	// timeToExit is how long a program that has answered every frame may go on, before it is ended with no complaint.
	timeToExit = time.Second
)

// patience is the most time that a program can have in hand. It allows for an engine's start, or for a compiler's.
var patience = 10 * time.Second

// Run gives a command some frames of a screen with that refresh rate, and returns an answer to each.
// Whatever happens, the program has ended by then, and so have any that it started.
func Run(ctx context.Context, command []string, refresh float64, frames iter.Seq[Input]) ([]Answer, error) {
	input, inputs, err := write(refresh, frames)
	if err != nil {
		return nil, err
	}
	output, programsEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer output.Close() //nolint:errcheck // it is only read

	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var complaints tail
	cmd := exec.CommandContext(running, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), programsEnd, &complaints
	cmd.Cancel, cmd.WaitDelay = func() error { return endFamily(cmd.Process) }, timeToExit
	startFamily(cmd)
	err = cmd.Start()
	_ = programsEnd.Close() // the program has its own copy
	if err != nil {
		return nil, notStarted(command[0], err)
	}
	context.AfterFunc(running, func() { _ = output.Close() }) // a process that has got away may hold the other end

	r := reader{inputs: inputs, answers: make([]Answer, 0, len(inputs)), watch: startWatch(func() { stop(errOutOfTime) })}
	defer r.watch.timer.Stop()
	if err := r.read(output); err != nil {
		stop(err)
	}
	exit := cmd.Wait()
	_ = endFamily(cmd.Process) // it fails if none is left
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if problem := r.problem(context.Cause(running), exit); problem != nil {
		return nil, fmt.Errorf("%s %w%s%s", strings.Join(command, " "), problem, r.printed.quote("Its output"), complaints.quote("Its error output"))
	}
	return r.answers, nil
}

func write(refresh float64, frames iter.Seq[Input]) (text []byte, inputs []Input, err error) {
	// A number has no exponent, and all the digits that it needs to be read back exactly.
	number := func(x float64, then byte) { text = append(strconv.AppendFloat(text, x, 'f', -1, 64), then) }
	text = []byte("refresh ")
	number(refresh, '\n')
	for in := range frames {
		if len(inputs) == mostFrames {
			return nil, nil, fmt.Errorf("a program is given %d frames at most: ask for a shorter run", mostFrames)
		}
		inputs = append(inputs, in)
		text = append(text, "frame "...)
		number(in.Now, ' ')
		number(in.DT, ' ')
		number(float64(in.Presses), '\n')
	}
	return text, inputs, nil
}

func notStarted(name string, err error) error {
	if _, local := os.Stat(name); local == nil && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)) {
		return fmt.Errorf("cannot start %q: for a program in this folder, write .%c%s", name, os.PathSeparator, name)
	}
	if errors.Is(err, exec.ErrNotFound) && strings.Contains(name, " ") {
		return fmt.Errorf("cannot start %q: there is no shell, so give its words without the quotes", name)
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot start %q: %w", name, err)
}

var errOutOfTime = errors.New("out of time")

// problem says what went wrong, if anything did, given why the program was stopped and how it ended.
func (r *reader) problem(stopped, exit error) error {
	progress := fmt.Sprintf("%d of %d frames", len(r.answers), len(r.inputs))
	complete := len(r.answers) == len(r.inputs)
	switch {
	case errors.Is(stopped, errOutOfTime) && complete:
		return nil
	case errors.Is(stopped, errOutOfTime):
		return fmt.Errorf("was ended after %.0f s, when it had answered %s: it hangs, or waits for real time", time.Since(r.watch.began).Seconds(), progress)
	case stopped != nil:
		return stopped
	case exit != nil && !errors.Is(exit, exec.ErrWaitDelay):
		return fmt.Errorf("failed after %s: %w", progress, exit)
	case !complete:
		return fmt.Errorf("answered only %s: each needs a line \"draw X\"", progress)
	}
	return nil
}

// A watch rings when a program has used up its time.
type watch struct {
	timer           *time.Timer
	began, deadline time.Time
}

func startWatch(ring func()) watch {
	now := time.Now()
	return watch{time.AfterFunc(patience, ring), now, now.Add(patience)}
}

// extend adds to the time that is left, up to a limit.
func (w *watch) extend(by, limit time.Duration) {
	now := time.Now()
	left := min(w.deadline.Sub(now)+by, limit)
	w.deadline = now.Add(left)
	w.timer.Reset(left)
}
