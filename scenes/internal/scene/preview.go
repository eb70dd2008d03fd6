package scene

import "context"

// A Preview is what a slow scene offers to show while its run is computed.
type Preview struct {
	// Run is drawn at time 0, and shows how far the work has got. That is safe while the work goes on.
	Run Run
	// Covers is how many seconds of the finished run's start someone has seen who watched the preview to its end.
	Covers float64
}

type previewKey struct{}

// WithPreview returns a context under which a scene's Compute may call show, once and from any goroutine.
func WithPreview(ctx context.Context, show func(Preview)) context.Context {
	return context.WithValue(ctx, previewKey{}, show)
}

// PreviewWanted returns the function that [WithPreview] was given, or nil.
func PreviewWanted(ctx context.Context) func(Preview) {
	show, _ := ctx.Value(previewKey{}).(func(Preview))
	return show
}
