// Dtlab shows why a game loop's timestep matters. Run it with no arguments for
// the main scene, or with --help for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/shutdown"
	"dtlab/scenes"
)

// The exit statuses.
const (
	failed      = 1
	wrongCall   = 2
	interrupted = shutdown.Interrupted
)

func main() { shutdown.Exit(run()) }

func run() (status int) {
	defer func() {
		if problem := recover(); problem != nil {
			fmt.Fprintf(os.Stderr, "dtlab: this is a bug: %v\nSet DTLAB_DEBUG=1 for details to report it with.\n", problem)
			if os.Getenv("DTLAB_DEBUG") != "" {
				debug.PrintStack()
			}
			status = failed
		}
	}()
	// Whatever cobra refuses before a command is at work is a wrong call.
	root, atWork := rootCommand(), false
	root.PersistentPreRun = func(*cobra.Command, []string) { atWork = true }
	err := root.ExecuteContext(shutdown.Listen())
	if err != nil && err.Error() != context.Canceled.Error() {
		fmt.Fprintln(os.Stderr, "dtlab:", err)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return interrupted
	case !atWork, errors.As(err, new(callError)), errors.As(err, new(scenes.LimitError)), errors.As(err, new(outfile.InputError)):
		return wrongCall
	}
	return failed
}

// A callError is a mistake of the caller that came to light once a command was at work.
type callError struct{ error }

func (e callError) Unwrap() error { return e.error }

// wrong marks an error, if there is one, as the caller's, unless it lies in a file.
func wrong(err error) error {
	if err == nil || errors.As(err, new(scenes.FileError)) {
		return err
	}
	return callError{err}
}

func warn(cmd *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "dtlab: warning:", warning)
	}
}
