package main

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"dtlab/cmd/internal/takehome"
)

// courseHelpers are for a test to find its way about the course.
const courseHelpers = `
	const one = (selector) => document.querySelector(selector), shown = (selector) => one(selector).checkVisibility();
	const caption = (id) => one(id).shadowRoot.getElementById("caption").textContent;
	const passing = () => document.querySelectorAll("[data-result=pass]").length;
	const slide = (selector, value) => Object.assign(one(selector), { value }).dispatchEvent(new Event("input", { bubbles: true }));`

// openCourse opens it on a phone. With reduced motion its figures draw only what is asked of them, which is much quicker.
func openCourse(t *testing.T) tab {
	b := newTab(t, chromedp.EmulateViewport(390, 664, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.send("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-reduced-motion", "value": "reduce"}}})
	b.beforeEachPage(courseHelpers)
	b.do(chromedp.Navigate(site + "learn.html"))
	t.Cleanup(func() { b.run("localStorage.clear()") })
	return b
}

// choose scrolls to the first node that a selector finds, and clicks on it as a reader would.
func (b tab) choose(selector string) {
	b.Helper()
	b.run(fmt.Sprintf(`if (!shown(%q)) throw new Error("it is hidden"); one(%[1]q).scrollIntoView({ block: "center" })`, selector))
	at := valueOf[struct{ X, Y, Width, Height float64 }](b, fmt.Sprintf("one(%q).getBoundingClientRect().toJSON()", selector))
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.send("Input.dispatchMouseEvent", object{"type": kind, "x": at.X + at.Width/2, "y": at.Y + at.Height/2, "button": "left", "clickCount": 1})
	}
}

// rewrite types a text in place of the editor's.
func (b tab) rewrite(text string) {
	b.run(`one("#code").focus(); one("#code").select()`)
	b.send("Input.insertText", object{"text": text})
}

func (b tab) runChecks() {
	b.Helper()
	b.choose("#run")
	b.until(`!one("#score").textContent.includes("…")`)
}

func TestAReaderGoesThroughTheCourse(t *testing.T) {
	b := openCourse(t)
	b.choose("#sums + .beats .main")
	b.choose("#sums + .beats .main")
	b.until(`caption("#sums") === "Gravity changes the speed."`)

	for _, chapter := range eachNode[string](b, "section:has(.question)", `"#" + n.id`) {
		b.expect(fmt.Sprintf(`!shown("%s > :last-child")`, chapter))
		b.choose(chapter + " .question div:not(.right) input")
		b.expect(fmt.Sprintf(`shown("%s > :last-child") && shown("%[1]s .question :has(:checked) > p") && !shown("%[1]s .right p")`, chapter))
		b.expect(`one("#spoken").textContent.startsWith("No.")`)
		b.choose(chapter + " .right input")
		b.expect(fmt.Sprintf(`[...document.querySelectorAll("%s .question p")].every((why) => why.checkVisibility())`, chapter))
	}
	b.choose(`.switch [data-lab=race]:not(:checked)`)
	b.choose(`.switch [data-lab=roll]:not(:checked)`)
	b.expect(`document.querySelectorAll(".switch [value$=without]:checked").length === 2`)

	for _, try := range []struct {
		lab   string
		value int
		mark  string
	}{{"jump", 33, "fails"}, {"jump", 35, "spare"}, {"jump", 34, "right"}, {"wall", 240, "fails"}, {"wall", 220, "spare"}, {"wall", 230, "right"}} {
		b.run(fmt.Sprintf(`slide("[data-lab=%s][type=range]", %d)`, try.lab, try.value))
		b.choose("#task-" + try.lab + " button")
		b.until(fmt.Sprintf(`one("#task-%s [data-mark]:not([hidden])")`, try.lab))
		b.expect(fmt.Sprintf(`shown("#task-%s [data-mark=%s]")`, try.lab, try.mark))
	}
	b.expect(`[...document.querySelectorAll("dt-lab")].every((lab) => lab.shadowRoot.querySelector(".problems").hidden)`)
	b.expect(`document.documentElement.scrollWidth === 390`)

	b.runChecks()
	b.expect(`passing() === 3 && one("#score").textContent.includes("No step is too long")`)
	b.choose("[data-check=clock-noise] summary")
	b.choose("[data-check=clock-noise] details details summary")
	b.choose("[data-check=clock-noise] button")
	b.runChecks()
	b.expect(`passing() === 8`)

	b.run(`one("#word").select()`)
	b.send("Input.insertText", object{"text": "<b>"})
	b.choose("#pour button")
	b.until(`!one("#poured").textContent.includes("…")`)
	b.run(`await one("#pile").set("at", "9s")`)
	b.expect(`caption("#pile") === "Only the homemade loop played the same game twice." && one("#poured").children.length === 0`)

	b.do(chromedp.Reload())
	b.expect(`document.querySelectorAll(".right :checked").length === document.querySelectorAll(".question").length`)
	b.expect(`shown("#task-wall [data-mark=right]") && one("[data-lab=wall][type=range]").value === "230"`)
	b.expect(`passing() === 8 && one("#code").value.includes("owed") && one("#word").value === "<b>"`)

	for _, language := range takehome.Languages {
		name := "loop" + language.Extensions[0]
		b.expect(fmt.Sprintf(`await (await fetch(one('[href="%s"]').href)).text() === %s`, name, strconv.Quote(language.Source())))
	}
}

func TestTheCoursesEditorLosesNothing(t *testing.T) {
	b := openCourse(t)
	for script, want := range map[string]string{
		"def frame(ball, dt):\n    step(bal, dt)\n":                "Line 2: undefined: bal",
		"def frame(ball, dt):\n    x = 0\n    while True: x = 1\n": "Line 3: too much work: is there an endless loop",
		"def frame(ball, dt):\n    fail(“<img src=x>”)\n":          "Line 2: fail: <img src=x>",
		"def frame(ball, dt)\n    step(ball, dt)\n":                "Line 1: got newline, want ':'\nA line that starts with def",
	} {
		b.rewrite(script)
		b.runChecks()
		b.expect(fmt.Sprintf(`one("#code-error").textContent.startsWith(%q) && one(".lines .wrong").textContent === %q`, want, want[5:6]))
	}

	b.rewrite("if x:")
	b.do(chromedp.KeyEvent("\ry\r"))
	b.choose(`[data-indent="-1"]`)
	b.choose(".keys button:last-child")
	const typed = `one("#code").value === "if x:\n    y\n:"`
	b.expect(typed)
	b.choose("#restart")
	b.do(chromedp.Reload())
	b.expect(`one("#code").value.startsWith("def frame")`)
	b.choose("#bring-back")
	b.expect(typed + ` && !shown("#bring-back")`)

	b.run(`Storage.prototype.setItem = () => { throw new Error("full"); }`)
	b.rewrite("x")
	b.expect(`shown("#code-unsaved")`)
}
