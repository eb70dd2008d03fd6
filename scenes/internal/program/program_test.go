package program

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// behaviours are what the test binary does as a program, by its first argument.
var behaviours = map[string]func(){
	"echoes": func() {
		fmt.Print("\ufeffstep 0.5\r\nEngine 1.0\nstep 1 of 3\ndraw calls: 0\n\n  step\t2.5e-1 2\ndraw -1.25e-2\n")
		input, _ := io.ReadAll(os.Stdin)
		if string(input) == "refresh 59.94\nframe 144000.5 0.00001 0\nframe 144001 0.5 3\n" {
			fmt.Print("draw 7")
		}
	},
	"crashes": func() {
		fmt.Println("draw 0")
		fmt.Fprintln(os.Stderr, "index \x1b[2Jout of range")
		os.Exit(3)
	},
	"stops early": func() { fmt.Println("draw 0") },
	"is silent":   func() {},
	"hangs":       func() { fmt.Println("loading"); time.Sleep(time.Hour) },
	"lingers":     func() { fmt.Print("draw 0\ndraw 1\n"); time.Sleep(time.Hour) },
	"closes":      func() { _ = os.Stdout.Close(); time.Sleep(time.Hour) },
	"steps":       func() { forEver("step 0.01\n") },
	"draws":       func() { forEver("draw 1\n") },
	"chatters":    func() { forEver(strings.Repeat("chatter ", 100) + "\n") },
	"never ends":  func() { forEver("x") },
	"says":        func() { fmt.Println(os.Args[2]) },
	"has a child": func() { _ = exec.Command(os.Args[0], "calls", os.Args[2]).Run() },
	"calls": func() {
		if connection, err := net.Dial("tcp", os.Args[2]); err == nil {
			_, _ = connection.Read(make([]byte, 1)) // until the test ends
		}
	},
}

func forEver(text string) {
	for out := bufio.NewWriter(os.Stdout); ; {
		_, _ = out.WriteString(text)
	}
}

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && behaviours[os.Args[1]] != nil {
		behaviours[os.Args[1]]()
		return
	}
	os.Exit(m.Run())
}

func run(ctx context.Context, arguments ...string) ([]Answer, error) {
	frames := []Input{{Now: 144000.5, DT: 1e-5}, {Now: 144001, DT: 0.5, Presses: 3}}
	return Run(ctx, append([]string{os.Args[0]}, arguments...), 59.94, slices.Values(frames))
}

func wantError(t *testing.T, err error, pattern string) {
	t.Helper()
	if err == nil || !regexp.MustCompile("(?s)"+pattern).MatchString(err.Error()) {
		t.Errorf("error = %v, want %s", err, pattern)
	}
}

func TestTheLinesEachWay(t *testing.T) {
	got, err := run(t.Context(), "echoes")
	want := []Answer{{Steps: []float64{0.5, 0.25}, Presses: 2, Drawn: -0.0125, Decimals: 4}, {Drawn: 7}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestFaultyPrograms(t *testing.T) {
	for behaviour, want := range map[string]string{
		"crashes":     `failed after 1 of 2 frames: exit status 3\nIts output ends:\n    draw 0\nIts error output ends:\n    index  ?\[2Jout of range$`,
		"stops early": `answered only 1 of 2 frames`,
		"is silent":   `answered only 0 of 2 frames: each needs a line "draw X"$`,
		"steps":       `over 100000 steps in frame 1.*step 0.01$`,
		"draws":       `goes on after the last of its 2 frames`,
		"chatters":    `floods its output with lines that are neither`,
		"never ends":  `a line that never ends`,
	} {
		_, err := run(t.Context(), behaviour)
		wantError(t, err, want)
	}
	for line, want := range map[string]string{
		"draw NaN": `"NaN" in frame 1 for the place to draw, which must be a number`, "draw inf": "must be from", "draw x": "must be a number",
		"step 0,016": "decimal point", "step -1": "length, which must be from 0", "step 1 yes": "presses, which must be a whole number",
	} {
		_, err := run(t.Context(), "says", line)
		wantError(t, err, want+".*\n    "+line+"$")
	}
}

func TestAProgramThatCannotStart(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("my-loop", nil, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"my-loop": `in this folder, write \..my-loop`, "./no-loop": `cannot start "./no-loop": `} {
		_, err := Run(t.Context(), []string{name}, 60, slices.Values([]Input{{}}))
		wantError(t, err, want)
	}
}

func TestAProgramThatDoesNotExitIsNoFault(t *testing.T) {
	if answers, err := run(t.Context(), "lingers"); err != nil || len(answers) != 2 {
		t.Errorf("got %+v and %v", answers, err)
	}
}

func TestAHang(t *testing.T) {
	usual := patience
	patience = 300 * time.Millisecond
	t.Cleanup(func() { patience = usual })
	for _, behaviour := range []string{"hangs", "closes"} {
		_, err := run(t.Context(), behaviour)
		wantError(t, err, `answered 0 of 2 frames: it hangs`)
	}
}

// The program's child holds a connection to the test, which ends only when the child does.
func TestNoProcessIsLeftBehind(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close() //nolint:errcheck // the test is over
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	ended := make(chan error, 1)
	go func() {
		_, err := run(ctx, "has a child", listener.Addr().String())
		ended <- err
		_ = listener.Close() // in case the child never called
	}()
	child, err := listener.Accept()
	if err != nil {
		t.Fatal(<-ended)
	}
	defer child.Close() //nolint:errcheck // the test is over
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
	_ = child.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := child.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the child is still there")
	}
}
