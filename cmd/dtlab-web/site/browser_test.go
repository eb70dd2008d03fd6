package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"log"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

var (
	// folder holds the site, and the desktop program to compare it with.
	folder string
	// site is its address, which is not the server's root.
	site    string
	browser context.Context
)

func TestMain(m *testing.M) {
	status, err := runInBrowser(m)
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

func runInBrowser(m *testing.M) (status int, err error) {
	folder, err = os.MkdirTemp("", "dtlab-site")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // it is temporary
	if err := write(folder); err != nil {
		return 0, err
	}
	if out, err := exec.Command("go", "build", "-o", filepath.Join(folder, "dtlab.exe"), "dtlab/cmd/dtlab").CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%w: %s", err, out)
	}
	server := httptest.NewServer(http.StripPrefix("/some/path", http.FileServer(http.Dir(folder))))
	defer server.Close()
	site = server.URL + "/some/path/"

	// SwiftShader needs no display, and is another rasteriser than the desktop's.
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browser, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(browser); err != nil {
		return 0, fmt.Errorf("these tests need Chromium or Chrome: %w", err)
	}
	return m.Run(), nil
}

// A tab fails its test if anything is logged to the console, as every WebGL error is.
type tab struct {
	testing.TB
	ctx context.Context
}

type object = map[string]any

// helpers run before each page. They count each element's pictures, and stand in for the clipboard.
const helpers = `
	const lab = (i = 0) => document.querySelectorAll("dt-lab")[i], part = (selector, i) => lab(i).shadowRoot.querySelector(selector);
	const frames = async (n) => { while (n--) await new Promise(requestAnimationFrame); };
	let copied = "";
	navigator.clipboard.writeText = async (text) => { copied = text; };
	// The element that fills a page draws on its canvas, and the others copy to theirs.
	for (const [{ prototype }, name] of [[WebGL2RenderingContext, "clearColor"], [CanvasRenderingContext2D, "drawImage"]]) {
		const real = prototype[name];
		prototype[name] = function (...given) {
			this.canvas.pictures = (this.canvas.pictures ?? 0) + 1;
			real.apply(this, given);
		};
	}
	const all = (selector, i) => [...lab(i).shadowRoot.querySelectorAll(selector)].filter((node) => node.checkVisibility());
	const named = (name, i) => all("button, input, select", i).find((node) => (node.ariaLabel ?? node.firstChild?.textContent ?? "").startsWith(name));
	const setting = async (name, i) => (await lab(i).measure()).settings[name];`

func newTab(t testing.TB, screen ...chromedp.Action[chromedp.Void]) tab {
	ctx, closeTab := chromedp.NewContext(browser)
	b := tab{t, ctx}
	b.do(append([]chromedp.Action[chromedp.Void]{chromedp.EmulateViewport(960, 540)}, screen...)...)
	b.beforeEachPage(helpers)
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err == nil && !expectedMessage.MatchString(message.Text) {
				t.Errorf("the console says: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-read
	})
	return b
}

var (
	expectedMessage = regexp.MustCompile(`loseContext: context lost|GPU stall due to ReadPixels`)
	phone           = chromedp.EmulateViewport(375, 667, chromedp.EmulateScale(2), chromedp.EmulatePortrait, chromedp.EmulateMobile, chromedp.EmulateTouch)
)

func (b tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, actions...))
}

// send gives the browser a command of its DevTools protocol.
func (b tab) send(method string, parameters object) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, cdp.Command[object, object]{Method: method}, parameters)
	b.must(err)
}

func (b tab) beforeEachPage(script string) {
	b.send("Page.addScriptToEvaluateOnNewDocument", object{"source": script})
}

func (b tab) open(page string) {
	b.Helper()
	b.do(chromedp.Navigate(site + page))
	b.run("await lab().ready")
}

// valueOf returns the value of a JavaScript expression, which may await.
func valueOf[T any](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T]("(async () => "+expression+")()", chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

func (b tab) run(statements string) {
	b.Helper()
	valueOf[bool](b, "{"+statements+"; return true }")
}

func (b tab) expect(condition string) {
	b.Helper()
	if !valueOf[bool](b, "!!("+condition+")") {
		b.Errorf("this is false: %s", condition)
	}
}

// until waits for a condition. The limit is only there so that a broken page does not hang the tests.
func (b tab) until(condition string) {
	b.Helper()
	for limit := time.Now().Add(2 * time.Minute); !valueOf[bool](b, "(await frames(1), !!("+condition+"))"); {
		if time.Now().After(limit) {
			b.Fatalf("gave up waiting until %s", condition)
		}
	}
}

// link returns what Share copies.
func (b tab) link() string {
	b.Helper()
	b.run(`copied = ""`)
	b.do(chromedp.KeyEvent("c", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.until("copied")
	return valueOf[string](b, "copied")
}

// swipe moves fingers in a straight line. Each is four numbers: where it starts, and where it ends.
func (b tab) swipe(fingers ...[4]float64) {
	b.Helper()
	const steps = 4
	for step := range steps + 1 {
		kind, share, points := "touchMove", float64(step)/steps, []object{}
		if step == 0 {
			kind = "touchStart"
		}
		for id, f := range fingers {
			points = append(points, object{"id": id, "x": f[0] + share*(f[2]-f[0]), "y": f[1] + share*(f[3]-f[1])})
		}
		b.send("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": points})
	}
	b.send("Input.dispatchTouchEvent", object{"type": "touchEnd", "touchPoints": []object{}})
}

// centre scrolls a node into view, and returns its middle.
func (b tab) centre(node string) (x, y float64) {
	b.Helper()
	b.until(node)
	at := valueOf[[]float64](b, "{ const node = "+node+`; node.scrollIntoView({block: "center"}); await frames(1);
		const box = node.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2] }`)
	return at[0], at[1]
}

// press clicks or, on a phone, taps the control whose name starts so.
func (b tab) press(name string) {
	b.Helper()
	x, y := b.centre(fmt.Sprintf("named(%q)", name))
	if valueOf[bool](b, `matchMedia("(pointer: coarse)").matches`) {
		b.do(chromedp.TapXY(x, y))
	} else {
		b.do(chromedp.MouseClickXY(x, y))
	}
	b.run("await frames(2); await lab().ready")
}

func (b tab) drop(name, text string) (path string) {
	b.Helper()
	path = filepath.Join(b.TempDir(), name)
	b.must(os.WriteFile(path, []byte(text), 0o666))
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		b.send("Input.dispatchDragEvent",
			object{"type": kind, "x": 200, "y": 300, "data": object{"items": []object{}, "files": []string{path}, "dragOperationsMask": 1}})
	}
	return path
}

func (b tab) decode(encoded []byte, err error) image.Image {
	b.Helper()
	b.must(err)
	picture, err := png.Decode(bytes.NewReader(encoded))
	b.must(err)
	return picture
}

func (b tab) picture() image.Image {
	return b.decode(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))
}

// desktop returns what the desktop program prints.
func (b tab) desktop(args ...string) []byte {
	b.Helper()
	out, err := exec.Command(filepath.Join(folder, "dtlab.exe"), args...).Output()
	b.must(err)
	return out
}

func (b tab) snapshot(args ...string) image.Image {
	b.Helper()
	name := filepath.Join(b.TempDir(), "want.png")
	b.desktop(append([]string{"snapshot", "-o", name}, args...)...)
	return b.decode(os.ReadFile(name))
}

// difference returns, out of 255, the most by which the mean of a channel differs in any block of 6x6 pixels.
func difference(a, b image.Image) (most float64) {
	const side = 6
	if a.Bounds() != b.Bounds() {
		return math.Inf(1)
	}
	blocks := a.Bounds().Size().Div(side)
	for block := range blocks.X * blocks.Y {
		var sums [3]float64
		for i := range side * side {
			x, y := block%blocks.X*side+i%side, block/blocks.X*side+i/side
			r0, g0, b0, _ := a.At(x, y).RGBA()
			r1, g1, b1, _ := b.At(x, y).RGBA()
			sums = [3]float64{sums[0] + float64(r0) - float64(r1), sums[1] + float64(g0) - float64(g1), sums[2] + float64(b0) - float64(b1)}
		}
		for _, sum := range sums {
			most = max(most, math.Abs(sum)/(257*side*side))
		}
	}
	return most
}

// tolerance is for [difference]. A missing bead is more.
const tolerance = 16
