package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dtlab/scenes"
)

func TestEverySceneIsAsOnTheDesktop(t *testing.T) {
	b := newTab(t)
	b.open("?paused")
	for _, scene := range scenes.All() {
		t.Run(scene.Name, func(t *testing.T) {
			b := tab{t, b.ctx}
			var flags []string
			attributes := `controls="off" paused at="1.9s" style="height: 100vh"`
			if scene.Name == "pile" {
				flags, attributes = []string{"--count=400"}, attributes+` count="400"`
			}
			b.run(fmt.Sprintf("document.body.style.margin = 0; document.body.innerHTML = `<dt-lab scene=%q %s></dt-lab>`; await lab().ready", scene.Name, attributes))
			want := b.snapshot(append(flags, scene.Name, "--size=960x540", "--at=1.9s")...)
			if off := difference(b.picture(), want); off > tolerance {
				t.Errorf("the picture is off by %v", off)
			}

			var got, printed struct {
				Scene    string
				Settings map[string]any
				Results  []scenes.Result
			}
			b.must(json.Unmarshal([]byte(valueOf[string](b, "JSON.stringify(await lab().measure())")), &got))
			b.must(json.Unmarshal(b.desktop(append(flags, "measure", scene.Name, "--format=json")...), &printed))
			// The last digits of exp and pow, which only the 2D scenes use, differ by processor.
			for i := range min(len(got.Results), len(printed.Results)) {
				is3D := slices.ContainsFunc(scene.Settings, func(s scenes.Setting) bool { return s.Name == "future" })
				if want := printed.Results[i].Value; !is3D && math.Abs(got.Results[i].Value-want) < 1e-9 {
					got.Results[i].Value = want
				}
			}
			if len(got.Results) == 0 || !reflect.DeepEqual(got, printed) {
				t.Errorf("measure gives %v, and on the desktop %v", got, printed)
			}
		})
	}
	b.expect(`performance.getEntriesByType("resource").filter((r) => r.name.includes("wasm")).length == 1`)
	b.expect(`performance.getEntriesByType("resource").every((r) => r.name.startsWith(location.origin))`)
}

func TestItPlaysAndALinkBringsTheViewBack(t *testing.T) {
	b := newTab(t)
	b.open("?gravity=3&theme=light&controls=off")
	b.expect(`part("#title").textContent == "One dt stream, three game loops"`)
	b.until(`part("#caption").textContent.startsWith("One frame takes 216")`)
	b.do(chromedp.KeyEvent(" x"))
	b.run("await frames(3)")
	shown, link := b.picture(), b.link()
	want := regexp.QuoteMeta(site) + `\?scene=balls&gravity=3&x-ray=on&theme=light&controls=false&at=[\d.]+s&paused=true$`
	if !regexp.MustCompile(want).MatchString(link) {
		t.Errorf("the link is %s", link)
	}
	b.open(strings.TrimPrefix(link, site))
	if off := difference(b.picture(), shown); off > tolerance {
		t.Errorf("the link's picture is off by %v", off)
	}
}

func TestABadValueIsNamedAsTextAndLeftOut(t *testing.T) {
	b := newTab(t)
	b.open("?gravity=<img src=x onerror=alert(1)>&jiter=3&hide=plot&onclick=alert(1)&fps=30&paused&utm_source=a")
	text := valueOf[string](b, `part(".problems ul").innerText`)
	for _, want := range []string{`"<img src=x onerror=alert(1)>"`, "did you mean jitter?", "did you mean plots?"} {
		if !strings.Contains(text, want) {
			t.Errorf("%s is not in %s", want, text)
		}
	}
	b.expect(`!part(".problems").innerText.includes("utm_")`)
	b.expect(`!part("img") && !lab().onclick && part(".problems").checkVisibility()`)
	if link := b.link(); link != site+"?scene=balls&fps=30&paused=true&at=0s" {
		t.Errorf("the link is %s", link)
	}

	b.open("?runs=5000")
	b.expect(`part(".problems ul").innerText.includes("50") && !part(".problems ul").innerText.includes("--")`)
	b.open("?at=999s&paused")
	b.expect(`part(".problems ul").innerText.includes("loops after")`)
}

func TestFingersOrbitAndPinchOnAPhoneThatIsTurned(t *testing.T) {
	b := newTab(t, phone)
	b.open("?paused&controls=off")
	camera := func() (numbers []float64) {
		for _, text := range strings.Split(regexp.MustCompile(`camera=([^&]*)`).FindStringSubmatch(b.link())[1], ",") {
			x, _ := strconv.ParseFloat(text, 64)
			numbers = append(numbers, x)
		}
		return numbers
	}
	b.swipe([4]float64{150, 250, 200, 250})
	turned := camera()
	if turned[0] < 50 || turned[1] != 12 || turned[2] != 17 {
		t.Errorf("after one finger the camera is at %v", turned)
	}
	b.swipe([4]float64{150, 250, 110, 250}, [4]float64{230, 250, 270, 250})
	if pinched := camera(); pinched[0] != turned[0] || math.Abs(pinched[2]-17.0/2) > 0.1 {
		t.Errorf("after two the camera is at %v", pinched)
	}

	b.expect(`part("canvas").width == 750 && part("canvas").height == 1334`)
	b.do(chromedp.EmulateViewport(667, 375, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.until(`part("canvas").width == 2001 && part("canvas").height == 1125`)
}

func TestADroppedLogIsPlayedAndDiagnosedAndAScriptRuns(t *testing.T) {
	b := newTab(t)
	b.open("?paused")
	steady := strings.Repeat("16.67\n", 100)
	b.drop("R&amp;D.csv", "frametime_ms\n"+steady+"300\n"+steady)
	b.until(`part(".report").checkVisibility() && (await lab().measure()).settings.trace == "R&amp;D.csv"`)
	b.expect(`part(".logs h3").textContent == "R&amp;D.csv" && /300\.00.ms/.test(part(".report").innerText)`)
	b.expect(`(await lab().measure()).results.some((r) => r.lane == "clamped" && r.metric == "lag" && r.value > 0.249)`)
	b.do(chromedp.KeyEvent(kb.Escape))
	if link := b.link(); strings.Contains(link, "trace") {
		t.Errorf("the link is %s", link)
	}

	b.drop("mine.star", "def frame(ball, dt):\n    step(ball, dt)\n")
	b.until(`(await lab().measure()).results.some((r) => r.lane == "mine")`)
	b.drop("notes.txt", "no numbers here\n")
	b.until(`part(".report .error")?.innerText.includes("notes.txt")`)
}

func TestASavedPictureIsTheSnapshot(t *testing.T) {
	b := newTab(t)
	b.open("?paused&at=2s&controls=off")
	downloads := t.TempDir()
	b.send("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": downloads})
	b.do(chromedp.KeyEvent("p"))
	var saved []byte
	for i := 0; saved == nil && i < 2000; i++ {
		b.run("await frames(2)")
		saved, _ = os.ReadFile(filepath.Join(downloads, "dtlab-balls.png"))
	}
	if off := difference(b.decode(saved, nil), b.snapshot("--at=2s", "--size=960x540")); off > tolerance {
		t.Errorf("it is off by %v", off)
	}
}

func TestAnArticleScrollsUntilASceneIsClickedAndRunsOnlyWhatIsInView(t *testing.T) {
	b := newTab(t)
	b.open("article.html")
	b.expect(`[...document.querySelectorAll("dt-lab")].every((e) => !e.shadowRoot.querySelector(".problems").checkVisibility())`)
	b.run(`lab().scrollIntoView(); await frames(5); window.before = scrollY`)
	b.expect(`part("canvas", 0).pictures > 1 && !part("canvas", 3).pictures`)
	wheel := object{"type": "mouseWheel", "x": 300, "y": 200, "deltaX": 0, "deltaY": 40}
	b.send("Input.dispatchMouseEvent", wheel)
	b.until("scrollY == before + 40")
	b.do(chromedp.MouseClickXY(300, 200))
	b.send("Input.dispatchMouseEvent", wheel)
	b.run("await frames(3)")
	if link := b.link(); !strings.HasPrefix(link, site+"index.html?scene=balls&camera=38,12,17.7") {
		t.Errorf("the link is %s", link)
	}
	b.expect("scrollY == before + 40")

	b.run(`lab(5).scrollIntoView(); await lab(5).ready; await frames(2); window.before = part("canvas").pictures; await frames(3)`)
	b.expect(`part("canvas").pictures == before`)
	b.run(`lab().scrollIntoView()`)
	b.until(`part("canvas").pictures > before && !part(".status").checkVisibility()`)

	b.run(`lab().setAttribute("scene", "orbits")`)
	b.until(`part("#caption").textContent.startsWith("Each planet")`)
}

func TestASwipeScrollsAnArticleUntilASceneIsTapped(t *testing.T) {
	b := newTab(t, phone)
	b.beforeEachPage(`addEventListener("DOMContentLoaded", () => lab().setAttribute("paused", ""))`)
	b.open("article.html")
	b.run(`lab().scrollIntoView({block: "center"}); await frames(2); window.before = scrollY`)
	b.swipe([4]float64{150, 300, 150, 270})
	b.until("scrollY > before")
	b.until("(before = scrollY, await frames(10), scrollY == before)") // the page glides on
	b.run(`lab().scrollIntoView({block: "center"}); await frames(2); before = scrollY`)
	b.do(chromedp.TapXY(150, 200))
	b.until("document.activeElement == lab()")
	b.swipe([4]float64{250, 240, 250, 200})
	if link := b.link(); !strings.Contains(link, "camera=38,-") {
		t.Errorf("the link is %s", link)
	}
	b.expect("scrollY == before")
}

func TestItComesBackFromALostContext(t *testing.T) {
	b := newTab(t)
	b.open("?scene=springs&paused&at=2s")
	want := b.picture()
	b.run(`window.loser = part("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"); loser.loseContext()`)
	b.until(`part(".status").innerText.includes("Waiting")`)
	b.run(`loser.restoreContext()`)
	b.until(`!part(".status").checkVisibility()`)
	if off := difference(b.picture(), want); off > 0 {
		t.Errorf("the picture is off by %v", off)
	}
}

func TestWithoutWebGL2ItSaysSoAndStillMeasures(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage("HTMLCanvasElement.prototype.getContext = () => null")
	b.do(chromedp.Navigate(site))
	b.expect(`await lab().ready.catch((error) => error.message == part(".status").innerText && error.message.includes("needs WebGL2"))`)
	b.expect(`(await lab().measure()).scene == "balls"`)
}

func TestReducedMotionStartsPausedOnATellingMoment(t *testing.T) {
	b := newTab(t)
	b.send("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-reduced-motion", "value": "reduce"}}})
	b.open("")
	b.expect(`part("#caption").textContent.includes("is lifted out")`)
	b.run(`await frames(3); window.before = part("canvas").pictures; await frames(5)`)
	b.expect(`part("canvas").pictures == before`)
}

func TestThePageDrawsWhileThePileIsComputed(t *testing.T) {
	b := newTab(t, chromedp.EmulateViewport(400, 300))
	b.open("?scene=pile&count=500&paused")
	b.expect(`part("canvas").pictures > 5`)
}
