package main

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
)

// fakeScreen draws only when the test calls refresh, and rounds the time down to whole ticks.
const fakeScreen = `
	let waiting = [], now = 1000;
	const takeOverScreen = async () => {
		const real = requestAnimationFrame;
		requestAnimationFrame = (callback) => waiting.push(callback);
		while (!waiting.length) await new Promise(real);
	};
	const refresh = (rate, tick) => {
		now = Math.max(now, window.began ??= performance.now()) + 1000 / rate;
		for (const callback of waiting.splice(0)) callback(tick * Math.floor(now / tick));
	};
	// Only promises are waited for, so no real time passes for the page.
	const playhead = async () => {
		copied = "";
		part("canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "c", ctrlKey: true, bubbles: true, composed: true }));
		while (!copied) await null;
		return copied;
	};`

func TestASteadySceneAdvancesOneFrameAPictureHoweverTimeIsRounded(t *testing.T) {
	b := newTab(t, chromedp.EmulateViewport(120, 80))
	b.beforeEachPage(fakeScreen)
	b.open("?scene=lanes&controls=off&speed=0.25") // so that the loop does not end
	b.run("await takeOverScreen()")
	at := regexp.MustCompile(`at=([\d.]+)s`)
	for _, screen := range []struct{ rate, tick float64 }{{60, 1}, {59.94, 0.1}, {143.86, 1}} {
		b.run(fmt.Sprintf("for (let i = 0; i < 200; i++) refresh(%v, %v)", screen.rate, screen.tick))
		links := valueOf[[]string](b, fmt.Sprintf(
			"{ const links = []; for (let i = 0; i < 40; i++) { refresh(%v, %v); links.push(await playhead()) }; return links }", screen.rate, screen.tick))
		var times []float64
		for _, link := range links {
			time, _ := strconv.ParseFloat(at.FindStringSubmatch(link)[1], 64)
			times = append(times, time)
		}
		for i := 1; i < len(times); i++ {
			frames := (times[i] - times[i-1]) / 0.25 * math.Round(screen.rate)
			if math.Abs(frames-1)/math.Round(screen.rate) > 0.0001/0.25 { // a link has four decimals
				t.Fatalf("%+v: a picture advances %v frames, in %v", screen, frames, times)
			}
		}
	}
}

func TestFlatVaryingsAreFastAndNoShaderIsLinkedInMidScene(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`
		let links = 0, provoking;
		const { linkProgram, getExtension } = WebGL2RenderingContext.prototype;
		Object.assign(WebGL2RenderingContext.prototype, {
			linkProgram(program) { links++; linkProgram.call(this, program); },
			// Browsers offer it only where it helps.
			getExtension(name) {
				const offered = { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL: (rule) => { provoking = rule; } };
				return name == "WEBGL_provoking_vertex" ? offered : getExtension.call(this, name);
			},
		});`)
	b.open("?scene=lanes&paused")
	b.run(`window.before = links; lab().setAttribute("scene", "springs"); history.replaceState(null, "", "?"); lab().setAttribute("at", "2s")`)
	b.until(`part("#caption").textContent.includes("spring")`)
	b.expect(`provoking == "first" && before > 0 && links == before`)
}

func TestAKeyThatIsLetGoStopsTheRunner(t *testing.T) {
	b := newTab(t, chromedp.EmulateViewport(960, 540))
	b.open("?scene=camera-follow&controls=off")
	key := func(kind string) {
		b.send("Input.dispatchKeyEvent", object{"type": kind, "key": "ArrowRight", "code": "ArrowRight", "windowsVirtualKeyCode": 39})
	}
	moves := func() bool {
		before := b.picture()
		b.run("await frames(7)")
		return difference(before, b.picture()) > tolerance
	}
	key("keyDown")
	b.until(`part("#caption").textContent.startsWith("Run with")`)
	for tries := 0; !moves(); tries++ {
		if tries == 30 {
			t.Fatal("the runner does not start")
		}
	}
	key("keyUp")
	for tries := 0; moves(); tries++ {
		if tries == 30 {
			t.Fatal("the runner does not stop")
		}
	}
}

func TestALeftDragOrbitsAndARightOnePans(t *testing.T) {
	b := newTab(t)
	for button, want := range map[string]string{"left": `camera=[5-9][\d.]+,12,17&`, "right": `camera=38,12,17(,[-\d.]+){3}&`} {
		b.open("?paused&controls=off")
		for i, kind := range []string{"mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"} {
			b.send("Input.dispatchMouseEvent", object{"type": kind, "button": button, "clickCount": 1, "x": 200 + 40*min(i, 2), "y": 300})
		}
		if link := b.link(); !regexp.MustCompile(want).MatchString(link) {
			t.Errorf("after a %s drag the link is %s", button, link)
		}
	}
}
