package experiment

import (
	"context"
	"runtime"
	"time"
)

// sliceEnd is when long work next gives way. Only a browser's one thread uses it.
var sliceEnd time.Time

// Yield is called all through long work, and returns an error once that should be given up. In a
// browser, where nothing else can interrupt the work, it also lets the page draw and take input.
func Yield(ctx context.Context) error {
	const slice, pause = 20 * time.Millisecond, time.Millisecond
	if runtime.GOOS == "js" && time.Now().After(sliceEnd) {
		time.Sleep(pause)
		sliceEnd = time.Now().Add(slice)
	}
	return ctx.Err()
}
