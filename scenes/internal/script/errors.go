package script

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"dtlab/gfx"
)

// maxMessage keeps a message that quotes a script's values within a window.
const maxMessage = 240

// ErrRunaway is wrapped by the error of a script that sets a field to a number
// that is not finite, or too large.
var ErrRunaway = errors.New("the script's numbers ran away")

// A runaway keeps an error's words, and marks it as an [ErrRunaway].
type runaway struct{ error }

func (runaway) Unwrap() error { return ErrRunaway }

// report words any error about a script as "file:line: message".
func report(file string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", gfx.Printable(file), e.Err)
	}
	if e, ok := errors.AsType[syntax.Error](err); ok {
		if e.Pos.Col == 1 && strings.HasPrefix(e.Msg, "got newline") { // the parser has moved on to the next line
			e.Pos.Line--
		}
		return errorAt(file, e.Pos.Line, e.Msg)
	}
	if e, ok := errors.AsType[resolve.ErrorList](err); ok {
		return errorAt(file, e[0].Pos.Line, e[0].Msg)
	}
	if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		worded := errorAt(file, innermostLine(e.CallStack), strings.TrimPrefix(e.Msg, "Starlark computation cancelled: "))
		if errors.Is(err, ErrRunaway) {
			return runaway{worded}
		}
		return worded
	}
	return errorAt(file, 0, err.Error())
}

// innermostLine skips built-ins, which have no line.
func innermostLine(stack starlark.CallStack) int32 {
	for _, call := range slices.Backward(stack) {
		if call.Pos.Line > 0 {
			return call.Pos.Line
		}
	}
	return 0
}

func errorAt(file string, line int32, message string) error {
	if line > 0 {
		file = fmt.Sprintf("%s:%d", file, line)
	}
	return errors.New(gfx.Printable(fmt.Sprintf("%s: %.*s", file, maxMessage, message)))
}
