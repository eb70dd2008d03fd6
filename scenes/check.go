package scenes

import (
	"context"

	"dtlab/scenes/internal/check"
)

// A Verdict is what one check found of one game loop: its Loop, Check, Result, Text and Command.
type Verdict = check.Verdict

// Checker returns the settings of [Check], as a scene that has nothing else.
func Checker() *Scene { return &Scene{Name: "check", Settings: check.Settings()} }

// Check tests the game loops that some values of [Checker] name: built-in ones, a script, and a program that came with their [Files].
func Check(ctx context.Context, values Values) ([]Verdict, error) { return check.Run(ctx, values) }
