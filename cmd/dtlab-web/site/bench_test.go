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

// watchProgram keeps the program, and the time at which it starts.
const watchProgram = `const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...given) => (window.program = { ...(await instantiate(...given)), start: performance.now() });`

// stubDraws leaves the page's own work, which a software renderer would crowd out. It counts the balls of the latest picture.
const stubDraws = `const webgl = WebGL2RenderingContext.prototype;
	let balls = 0;
	webgl.drawElements = () => {};
	webgl.clear = () => { balls = 0; };
	webgl.drawArrays = (mode, first, count) => { balls += count; };
	webgl.drawArraysInstanced = (mode, first, corners, count) => { balls += count; };`

// BenchmarkOwnThread reports the mean time that the page's thread spends on a picture of the balls at 720p.
func BenchmarkOwnThread(b *testing.B) {
	page := newTab(b, chromedp.EmulateViewport(1280, 720))
	page.beforeEachPage(stubDraws + `const spent = [], request = requestAnimationFrame;
		window.requestAnimationFrame = (draw) => request((now) => {
			const start = performance.now(), before = part("canvas").pictures;
			draw(now);
			if (part("canvas").pictures !== before) spent.push(performance.now() - start);
		});`)
	page.open("?camera=orbit")
	page.run("await frames(180); spent.length = 0") // until the browser has optimised the program
	for b.Loop() {
		page.run("await frames(300)")
	}
	b.ReportMetric(valueOf[float64](page, "spent.reduce((a, b) => a + b) / spent.length"), "ms/picture")
}

// BenchmarkPileStart reports the seconds from the program's start until the pile shows balls and until it is computed,
// and how long input would wait in between.
func BenchmarkPileStart(b *testing.B) {
	page := newTab(b, chromedp.EmulateViewport(1280, 720))
	page.beforeEachPage(watchProgram + stubDraws + `const waits = [];
		let shown, last;
		setInterval(() => {
			const now = performance.now();
			if (shown) waits.push(now - last);
			if (balls > 30) shown ??= now;
			last = now;
		});`)
	for b.Loop() {
		page.open("?scene=pile")
	}
	b.ReportMetric(valueOf[float64](page, "performance.now() - program.start")/1000, "s-to-computed")
	b.ReportMetric(valueOf[float64](page, "shown - program.start")/1000, "s-to-balls")
	b.ReportMetric(valueOf[float64](page, "waits.sort((a, b) => a - b)[Math.floor(0.95 * waits.length)]"), "p95-wait-ms")
	b.ReportMetric(valueOf[float64](page, "Math.max(...waits)"), "longest-wait-ms")
}

// BenchmarkMemory reports the memory after the balls have played twice, and again at the end. Run it with -benchtime 10m.
func BenchmarkMemory(b *testing.B) {
	page := newTab(b, chromedp.EmulateViewport(480, 270))
	page.beforeEachPage(watchProgram)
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
