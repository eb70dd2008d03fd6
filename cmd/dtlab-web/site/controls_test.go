package main

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestOnAPhoneGravityIsDraggedWithTheStageInView(t *testing.T) {
	b := newTab(t, phone)
	b.open("")
	b.press("Play")
	b.expect(`named("Pause")`)
	b.press("Pause")
	x, y := b.centre(`named("Gravity")`)
	b.swipe([4]float64{x + 30, y, x - 40, y})
	b.until(`await setting("gravity") < 3`)
	b.expect(`named("Restitution") && part("canvas").getBoundingClientRect().height > 450`)
	b.expect(`all("button, input[type=range]").every((node) => node.offsetWidth >= 44 && node.offsetHeight >= (node.type == "range" ? 30 : 44))`)

	// A tap on the number types, and does not slide.
	b.press("Restitution, exactly")
	b.expect(`await setting("restitution") == 0.8`)
	b.do(chromedp.KeyEvent("0,5" + kb.Enter))
	b.until(`await setting("restitution") == 0.5`)

	b.press("More")
	b.expect(`part(".panel").classList.contains("goes-on") && part("canvas").getBoundingClientRect().height > 300`)
	b.press("Hide controls")
	b.press("Controls")
	b.expect(`named("Gravity")`)
}

func TestAThumbSlidesFromOneButtonOfThePadToTheOther(t *testing.T) {
	b := newTab(t, phone)
	b.open("?scene=delta-time")
	right, y := b.centre(`named("right")`)
	left, _ := b.centre(`named("left")`)
	touch := func(kind string, points ...object) {
		b.send("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": append([]object{}, points...)})
		b.run("await frames(2)")
	}
	const held = `all(".pad [aria-pressed=true]").map((button) => button.dataset.key).join()`
	touch("touchStart", object{"x": right, "y": y})
	b.until(held + ` == "right"`)
	touch("touchMove", object{"x": left, "y": y})
	b.until(held + ` == "left"`)
	touch("touchEnd")
	b.until(held + ` == ""`)
	b.run(`part("canvas").focus()`)
	b.link()
	b.until(`part(".notice").innerText.includes("cannot hold the game")`)
}

func TestEverythingIsReachedByKeysAndNamedForAScreenReader(t *testing.T) {
	b := newTab(t)
	b.open("?paused")
	const focused = `((node) => node?.ariaLabel ?? node?.innerText ?? "")(lab().shadowRoot.activeElement)`
	var reached []string
	for len(reached) < 30 && !slices.Contains(reached, "Scenes") {
		b.do(chromedp.KeyEvent(kb.Tab))
		reached = append(reached, valueOf[string](b, focused))
		if reached[len(reached)-1] == "Gravity" {
			b.do(chromedp.KeyEvent(kb.ArrowDown))
			b.until(`await setting("gravity") < 9.8 && named("Gravity").ariaValueText.endsWith("m/s²")`)
		}
	}
	if slices.Contains(reached, "") || !slices.Contains(reached, "Gravity, exactly") || !slices.Contains(reached, "Share") {
		t.Fatalf("Tab went through %q", reached)
	}
	b.do(chromedp.KeyEvent(kb.Enter))
	b.until(`part("#panel-title")?.matches(":focus")`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until(`!part("#panel-title") && ` + focused + ` == "Scenes"`)
	b.do(chromedp.KeyEvent("x"))
	b.until(`named("X-ray").ariaPressed == "true"`)

	b.run(`addEventListener("keydown", (event) => (window.kept = event.defaultPrevented))`)
	b.do(chromedp.KeyEvent("d", chromedp.KeyModifiers(chromedp.ModifierAlt)))
	b.expect(`kept === false`)
}

func TestTheAddressFollowsTheView(t *testing.T) {
	b := newTab(t)
	b.open("?gravity=3&paused&utm_source=a")
	b.press("X-ray")
	b.until(`location.search == "?scene=balls&gravity=3&x-ray=on&paused=true&at=0s"`)
	b.press("Scenes")
	b.press("lanes")
	b.until(`location.search.startsWith("?scene=lanes&fps=30")`)
	b.do(chromedp.Reload())
	b.expect(`(await lab().ready, (await lab().measure()).scene == "lanes")`)
}

func TestBackGoesToTheSceneBefore(t *testing.T) {
	b := newTab(t)
	b.open("?gravity=3&paused")
	b.run(`await lab().set("scene", "clamp-dt")`)
	b.until(`location.search.includes("clamp-dt")`)
	b.run("history.back()")
	b.until(`await setting("gravity") == 3`)
}

func TestShareSaysCopiedOnlyIfItHas(t *testing.T) {
	b := newTab(t)
	b.open("?paused")
	b.run(`navigator.clipboard.writeText = () => Promise.reject(new Error())`)
	b.press("Share")
	b.until(`named("The link")?.value.endsWith("paused=true&at=0s") && !part(".notice").checkVisibility()`)
}
