package main

import (
	"os"
	"slices"
	"syscall"
	"testing"
	"time"
)

// BenchmarkLaunch opens the window, and watches the screen for the red ball.
func BenchmarkLaunch(b *testing.B) {
	for name, noCache := range map[string]string{"shaders cached": "false", "no shader cache": "true"} {
		b.Run(name, func(b *testing.B) {
			b.Setenv("MESA_SHADER_CACHE_DISABLE", noCache)
			folder := b.TempDir()
			d := newDesktop(b, "-fbdir", folder)
			for b.Loop() {
				d.start()
				d.until("the red ball shows", func() bool { return shows(b, folder, isRed) })
				b.StopTimer()
				d.do("windowfocus --sync WINDOW")
				d.quit()
				b.StartTimer()
			}
		})
	}
}

func isRed(r, g, b int) bool { return r > max(g, b)+60 }

// BenchmarkLaunchPile opens the window, and watches the screen for the rehearsal and then for painted balls.
func BenchmarkLaunchPile(b *testing.B) {
	for _, count := range []string{"500", "1000", "5000"} {
		b.Run(count, func(b *testing.B) {
			folder := b.TempDir()
			d := newDesktop(b, "-fbdir", folder)
			var rehearsing, pouring, work time.Duration
			var peakKiB int64
			for b.Loop() {
				began := time.Now()
				d.start("pile", "--count", count)
				d.until("the red bin shows", func() bool { return shows(b, folder, isRed) })
				rehearsing += time.Since(began)
				d.until("green balls show", func() bool { return shows(b, folder, func(r, g, b int) bool { return g > max(r, b)+40 }) })
				pouring += time.Since(began)
				d.do("windowfocus --sync WINDOW")
				d.quit()
				work += d.dtlab.ProcessState.UserTime() + d.dtlab.ProcessState.SystemTime()
				peakKiB = max(peakKiB, d.dtlab.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(rehearsing.Seconds()/float64(b.N), "s-to-rehearsal")
			b.ReportMetric(pouring.Seconds()/float64(b.N), "s-to-pour")
			b.ReportMetric(work.Seconds()/float64(b.N), "cpu-s")
			b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
		})
	}
}

// shows reports whether a colour is on the screen, in a patch of some size. It reads Xvfb's
// own file, since a screenshot would take time from what is being timed.
func shows(b *testing.B, folder string, is func(r, g, b int) bool) bool {
	dump, err := os.ReadFile(folder + "/Xvfb_screen0")
	if err != nil {
		b.Fatal(err)
	}
	for pixels := range slices.Chunk(dump[len(dump)-4*1280*800:], 4*101) {
		if is(int(pixels[2]), int(pixels[1]), int(pixels[0])) {
			return true
		}
	}
	return false
}
