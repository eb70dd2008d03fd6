package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The test binary is also put on the PATH as dtlab.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"dtlab": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARGS... runs dtlab and checks its exit status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				if exit := new(exec.ExitError); errors.As(ts.Exec("dtlab", args[1:]...), &exit) {
					status = exit.ExitCode()
				}
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d, want %s", status, args[0])
				}
			},
			// same A B checks that two pictures look alike.
			"same": func(ts *testscript.TestScript, _ bool, args []string) {
				a, errA := readPicture(ts.MkAbs(args[0]))
				b, errB := readPicture(ts.MkAbs(args[1]))
				if ts.Check(errors.Join(errA, errB)); mismatch(a, b) > 0 {
					ts.Fatalf("%s and %s differ", args[0], args[1])
				}
			},
			// picture FILE WxH checks that a file is a picture of that size.
			"picture": func(ts *testscript.TestScript, _ bool, args []string) {
				got, err := readPicture(ts.MkAbs(args[0]))
				ts.Check(err)
				if size := got.Bounds().Size(); fmt.Sprintf("%dx%d", size.X, size.Y) != args[1] {
					ts.Fatalf("%s is %v", args[0], size)
				}
			},
		},
	})
}

func readPicture(name string) (image.Image, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(file)
	return picture, errors.Join(err, file.Close())
}
