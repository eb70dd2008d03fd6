package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestALogGetsAReportWhoseCureIsOneTapAway(t *testing.T) {
	b := newTab(t, phone)
	b.open("?paused")
	// 60 fps on 144 Hz: frames stay for two refreshes or three.
	b.drop("before.csv", "frametime_ms\n"+strings.Repeat("13.889\n20.833\n13.889\n20.833\n13.889\n", 120))
	b.until(`part(".verdict")?.innerText == "It stutters" && part(".report canvas").pictures`)
	b.drop("after.csv", "a,b\n"+strings.Repeat("13.889,5\n", 600))
	b.until(`all(".report .error").length == 1`)
	b.run(`const column = part("#column-1"); column.value = column.options[1].value; column.dispatchEvent(new Event("change"))`)
	b.until(`all(".verdict").map((node) => node.innerText).join() == "It stutters,Smooth" && await setting("trace") == "after.csv"`)
	b.expect(`part(".report table").innerText.includes("before.csv") && !all(".report p").some((node) => / --[a-z]/.test(node.innerText))`)

	b.do(chromedp.KeyEvent(kb.Escape))
	b.expect(`!part(".report").checkVisibility()`)
	b.press("More")
	b.press("Why does my game stutter?")
	b.press("Play it")
	b.until(`(await lab().measure()).scene == "pacing" && await setting("trace") == "before.csv" && named("Pause")`)
}

func TestACureIsTriedOnTheLog(t *testing.T) {
	b := newTab(t)
	b.open("?report&paused")
	b.drop("game.csv", "frametime_ms\n"+strings.Repeat("8\n25\n", 300))
	b.press("Try it")
	b.until(`await setting("screen") == "simulated" && await setting("trace") == "game.csv"`)
}

func TestAScriptThatIsSavedAfterItWasDroppedStillRuns(t *testing.T) {
	b := newTab(t)
	b.open("?paused")
	path := b.drop("mine.star", "def frame(ball, dt):\n    step(ball, dt)\n")
	b.until(`await setting("script") == "mine.star"`)
	b.must(os.WriteFile(path, []byte("saved again, and longer than it was before this\n\n\n"), 0o666))
	b.press("More")
	b.press("slow-machine")
	b.until(`await setting("fps") == 12 && await setting("script") == "mine.star"`)
}

func TestThisScreenIsRecordedAndDiagnosed(t *testing.T) {
	b := newTab(t)
	b.open("?report&paused")
	// A steady screen with one long frame, and without the wait. All who wait for a frame get the same one, or the test's own would take some.
	b.run(`const real = requestAnimationFrame;
		let frame = 0, next;
		const tick = () => new Promise((wake) => setTimeout(wake)).then(() => ((next = undefined), (1000 / 60) * (++frame + 12 * (frame > 300))));
		requestAnimationFrame = (call) => (part(".runway") ? (next ??= tick()).then(call) : real(call))`)
	b.press("Test this screen")
	b.until(`part(".logs h3")?.innerText == "this screen.csv"`)
	b.expect(`/hitch[^.]* at 5.0 s/i.test(part(".logs").innerText)`)
}
