package video

import "testing"

func TestPlanPicksFormatAndRate(t *testing.T) {
	for path, want := range map[string]*format{
		"a.mp4": mp4Format, "a.gif.MP4": mp4Format, "a.WebM": webmFormat, "a.mov": movFormat,
		"a.GIF": gifFormat, "a/": folderFormat, "a.mp4/": folderFormat,
	} {
		wantRate := Rate{60, 1}
		if want == gifFormat {
			wantRate = Rate{50, 1}
		}
		if c := clipAt(path); c.format != want || c.Rate() != wantRate || c.IsGIF() != (want == gifFormat) {
			t.Errorf("%s is %s at %v fps, want %s at %v", path, c.format.name, c.Rate(), want.name, wantRate)
		}
	}
}

func TestPlanRefuses(t *testing.T) {
	const all = ".mp4, .webm, .mov, .gif or a folder"
	for _, c := range []struct {
		options Options
		phrase  string
	}{
		{Options{"a.avi", 64, 64, Rate{}, false}, all},
		{Options{"frames", 64, 64, Rate{}, false}, all},
		{Options{"", 64, 64, Rate{}, false}, all},
		{Options{"a.mp4", 64, 64, Rate{}, true}, "transparent: use .webm, .mov or a folder"},
		{Options{"a.gif", 64, 64, Rate{}, true}, "transparent: use .webm, .mov or a folder"},
		{Options{"a.mp4", 65, 64, Rate{}, false}, "try 66x64"},
		{Options{"a.webm", 64, 65, Rate{}, false}, "try 64x66"},
		{Options{"a/", 0, 64, Rate{}, false}, "empty"},
		{Options{"a.mp4", 64, 64, Rate{241, 1}, false}, "at most 240"},
		{Options{"a.mp4", 64, 64, Rate{60, 0}, false}, "positive"},
		{Options{"a.gif", 64, 64, Rate{60, 1}, false}, "50 fps or less"},
		{Options{"a.gif", 64, 64, Rate{100, 1}, false}, "50 fps or less"},
		{Options{"a.gif", 64, 64, Rate{30, 1}, false}, "hundredths"},
	} {
		_, err := Plan(c.options)
		wantError(t, err, c.options.Path, c.phrase)
	}
}
