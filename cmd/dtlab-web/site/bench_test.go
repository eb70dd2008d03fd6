package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

func BenchmarkDownload(b *testing.B) {
	var size int64
	for _, name := range []string{"index.html", "dtlab.js", "dtlab.wasm.gzip"} {
		info, err := os.Stat(filepath.Join(folder, name))
		if err != nil {
			b.Fatal(err)
		}
		size += info.Size()
	}
	b.ReportMetric(float64(size)/1e6, "MB")
	b.ReportMetric(0, "ns/op")
}

func BenchmarkBallsAt720p(b *testing.B) {
	page := newTab(b, chromedp.EmulateViewport(1280, 720))
	page.open("?camera=orbit")
	page.run("await frames(60)") // until the shaders have been compiled
	const frames = 60
	for b.Loop() {
		page.run(fmt.Sprintf("await frames(%d)", frames))
	}
	b.ReportMetric(float64(frames*b.N)/b.Elapsed().Seconds(), "fps")
}

// BenchmarkMemory reports the memory after the balls have played twice, and again at the end. Run it with -benchtime 10m.
func BenchmarkMemory(b *testing.B) {
	page := newTab(b, chromedp.EmulateViewport(480, 270))
	page.beforeEachPage(`const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...given) => (window.program = await instantiate(...given));`)
	megabytes := func() float64 {
		page.send("HeapProfiler.collectGarbage", object{})
		heap, err := chromedp.Call(page.ctx, cdp.Command[object, struct{ UsedSize float64 }]{Method: "Runtime.getHeapUsage"}, object{})
		page.must(err)
		return (heap.UsedSize + valueOf[float64](page, "program.instance.exports.mem.buffer.byteLength")) / 1e6
	}
	page.open("?camera=orbit")
	page.run("await new Promise((resolve) => setTimeout(resolve, 25000))")
	first := megabytes()
	for b.Loop() {
		page.run("await frames(60)")
	}
	b.ReportMetric(first, "first-MB")
	b.ReportMetric(megabytes(), "last-MB")
}
