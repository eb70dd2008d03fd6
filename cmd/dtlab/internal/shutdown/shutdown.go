// Package shutdown ends the program soon after Ctrl-C, whatever it is doing.
//
// Ctrl-C cancels a context, and most commands then return by themselves. One
// that has not returned a second later is ended by force. Deferred calls do not
// run then, so whatever must not be left behind is made through [Guard].
package shutdown

import (
	"container/list"
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// Interrupted is the exit status after Ctrl-C.
const Interrupted = 130

// gracePeriod is how long a command has to return by itself.
const gracePeriod = time.Second

const postponedNotice = "dtlab: saving what is recorded so far; Ctrl-C again gives it up"

var (
	// exiting is never unlocked by Exit, so nothing new starts during the cleanup.
	exiting  sync.Mutex
	cleanups list.List // of func(), the newest first

	started = time.Now()
	// notBefore is the earliest time for a forced exit, counted from started.
	notBefore atomic.Int64
	message   atomic.Pointer[error]
)

// Listen returns a context that Ctrl-C or SIGTERM cancels, and sees to it that
// the program then ends. A second signal ends it without waiting.
func Listen() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		cancel()
		waitForCommand(signals)
		signal.Stop(signals) // if even the cleanup hangs, one more Ctrl-C kills
		exit(Interrupted, printMessage)
	}()
	return ctx
}

// waitForCommand returns when the command's time is up, or at another signal.
func waitForCommand(signals <-chan os.Signal) {
	explain := sync.OnceFunc(func() { fmt.Fprintln(os.Stderr, postponedNotice) })
	for wait := gracePeriod; ; wait = gracePeriod / 10 {
		select {
		case <-signals:
			return
		case <-time.After(wait):
		}
		if time.Since(started) >= time.Duration(notBefore.Load()) {
			return
		}
		go explain() // writing to a stalled terminal would block
	}
}

// Postpone holds off a forced exit for d from now, in place of any earlier
// call. Work that has something to save calls it each time it makes progress,
// so it gets the time that it needs only for as long as it is not stuck.
func Postpone(d time.Duration) { notBefore.Store(int64(time.Since(started) + d)) }

// SetMessage sets what a forced exit tells the user. Nil means nothing.
func SetMessage(err error) { message.Store(&err) }

func printMessage() {
	if err := message.Load(); err != nil && *err != nil {
		fmt.Fprintln(os.Stderr, "dtlab:", *err)
	}
}

// Guard calls create. If that succeeds, and the program exits before release
// is called, cleanup runs first, on any goroutine. Neither create nor cleanup
// may call Guard, a release or Uninterrupted.
func Guard(create func() error, cleanup func()) (release func(), err error) {
	exiting.Lock()
	defer exiting.Unlock()
	if err := create(); err != nil {
		return nil, err
	}
	entry := cleanups.PushFront(cleanup)
	return func() {
		exiting.Lock()
		defer exiting.Unlock()
		cleanups.Remove(entry)
	}, nil
}

// Uninterrupted runs a short step that an exit must not cut in half.
func Uninterrupted(step func() error) error {
	exiting.Lock()
	defer exiting.Unlock()
	return step()
}

// Exit runs the cleanups that were not released, and ends the program.
func Exit(status int) { exit(status, func() {}) }

func exit(status int, afterCleanup func()) {
	exiting.Lock()
	for entry := cleanups.Front(); entry != nil; entry = entry.Next() {
		entry.Value.(func())()
	}
	time.AfterFunc(gracePeriod/10, func() { os.Exit(status) }) // in case the terminal is stalled
	afterCleanup()
	os.Exit(status)
}
