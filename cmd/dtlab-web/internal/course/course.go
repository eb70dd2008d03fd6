// Package course checks the loop that a reader of learn.html has written.
package course

import (
	"context"

	"dtlab/cmd/internal/files"
	"dtlab/scenes"
)

// scriptName starts the script's errors, as in "loop.star:3: …".
const scriptName = "loop.star"

// shortTrials keeps the wait to seconds, where the usual length would take a browser most of a minute.
var shortTrials = scenes.Change{Name: "length", Text: "10s"}

// Check does what dtlab check does, to a script's text.
func Check(ctx context.Context, text string) ([]scenes.Verdict, error) {
	var store files.Store
	store.AddScript(scriptName, text)
	values, err := scenes.Checker().Defaults().Parse(scenes.Change{Name: "script", Text: scriptName}, shortTrials)
	if err != nil {
		return nil, err
	}
	if values, err = values.Load(ctx, &store); err != nil {
		return nil, err
	}
	return scenes.Check(ctx, values)
}
