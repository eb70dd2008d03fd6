//go:build !linux

package window

// headless has nothing to offer here, where a hidden window always can be had.
func headless() (*Context, error) { return nil, nil }
