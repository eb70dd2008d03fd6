package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// visit opens a page of somebody else's, which has the site's files beside it. Serve, if set, has the first go at each request.
func (b tab) visit(body string, serve func(http.ResponseWriter, *http.Request) bool) {
	b.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case serve != nil && serve(w, r):
		case r.URL.Path == "/":
			_, _ = io.WriteString(w, `<!doctype html><meta charset="utf-8"><link rel="icon" href="/dtlab.js">`+body)
		default:
			http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
		}
	}))
	b.Cleanup(server.Close)
	b.do(chromedp.Navigate(server.URL))
}

const loader = `<script src="dtlab.js" defer></script>`

func TestTwentyElementsShareOneContextAndLeaveNothingBehind(t *testing.T) {
	b := newTab(t, chromedp.EmulateViewport(320, 240))
	b.beforeEachPage(`let contexts = new Set();
		const { getContext } = HTMLCanvasElement.prototype;
		HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
			if (kind == "webgl2") contexts.add(this);
			return getContext.call(this, kind, ...rest);
		};`)
	b.visit(loader+strings.Repeat(`<dt-lab paused at="1s" controls="off"></dt-lab><dt-lab scene="clamp-dt" paused></dt-lab>`, 10), nil)
	b.run(`await Promise.all([...document.querySelectorAll("dt-lab")].map((lab) => lab.ready)); await lab(0).set("theme", "light")`)
	b.expect(`contexts.size == 1 && part("canvas", 0).getContext("2d").getImageData(0, 0, 1, 1).data[0] > 200 && part("canvas", 19).pictures`)

	b.run(`window.gone = [...document.querySelectorAll("dt-lab")].slice(1).map((lab) => (lab.remove(), new WeakRef(lab.shadowRoot.querySelector("canvas"))))`)
	b.expect("gone.every((canvas) => !canvas.deref()?.width)")
	// Go lets go of a browser's value when it next collects, which computing runs brings about. It may keep the odd one.
	for attempt := 1; valueOf[int](b, "gone.filter((canvas) => canvas.deref()).length") > 4; attempt++ {
		if attempt == 40 {
			t.Fatalf("these removed elements are still held: %v", valueOf[[]int](b, "[...gone.keys()].filter((i) => gone[i].deref())"))
		}
		b.run(`await lab().set("runs", 20); await lab().set("seed", Date.now())`)
		b.send("HeapProfiler.collectGarbage", object{})
	}
}

func TestAnElementIsAGoodGuest(t *testing.T) {
	b := newTab(t)
	// It is a module in a flex row, under a strict policy, on a host that unpacks the program on its way.
	b.visit(`<link rel="stylesheet" href="row.css"><script type="module" src="dtlab.js"></script>
		<div><dt-lab id="a" paused v-cloak width="640" height="360"></dt-lab><p>Beside it</p></div>
		<input data-lab="a" name="gravity" type="range" min="1" max="20" step="0.1"><output data-lab="a" name="gravity"></output>
		<button data-lab="a" name="x-ray" value="on">Open</button><button data-lab="a" data-press="Hitch">Hitch</button>`,
		func(w http.ResponseWriter, r *http.Request) bool {
			w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'")
			if strings.HasSuffix(r.URL.Path, ".gzip") {
				w.Header().Set("Content-Encoding", "gzip")
			}
			if r.URL.Path == "/row.css" {
				http.ServeContent(w, r, "row.css", time.Time{}, strings.NewReader("div { display: flex }"))
			}
			return r.URL.Path == "/row.css"
		})
	b.run(`await lab().ready; window.before = part("canvas").width; await lab().set("at", "1s"); lab().removeAttribute("v-cloak"); await lab().ready`)
	b.expect(`before > 600 && part("canvas").width == before && !part(".problems").checkVisibility() && named("Time").value > 0.1`)

	b.expect(`document.querySelector("output").value == "9.8 m/s²" && document.querySelector("input").value == 9.8`)
	b.run(`document.querySelector("input").focus()`)
	b.do(chromedp.KeyEvent(kb.End))
	b.run(`for (const button of document.querySelectorAll("button")) button.click()`)
	b.until(`await setting("gravity") == 20 && await setting("x-ray") && await setting("hitch") == "200ms@1s"`)
	b.expect(`await lab().set("gravity", 99).catch((error) => error.message.includes("0.1 to 50"))`)

	b.expect(`(lab().setAttribute("scene", "orbits"), await lab().ready, part("#title").textContent.includes("planet"))`)
	b.expect(`(lab().setAttribute("scene", "orbit"), await lab().measure().catch((error) => error.message.includes("did you mean orbits?"))) === true`)
}

func TestKeysAndTheWheelGoBackToTheArticle(t *testing.T) {
	b := newTab(t)
	b.visit(loader+`<dt-lab paused></dt-lab><dt-lab scene="lanes" paused></dt-lab>`, nil)
	b.run(`await lab().ready; named("Gravity").focus({preventScroll: true})`)
	b.do(chromedp.KeyEvent(kb.ArrowDown + kb.PageDown))
	b.run(`await lab().ready; named("Gravity, exactly").focus({preventScroll: true})`)
	b.do(chromedp.KeyEvent("5" + kb.Tab))
	b.until(`await setting("gravity") == 5`)
	b.expect(`scrollY == 0 && document.activeElement == lab()`)
	b.do(chromedp.MouseClickXY(300, 300), chromedp.KeyEvent(kb.Escape))
	b.send("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": 300, "y": 300, "deltaX": 0, "deltaY": 40})
	b.until("scrollY == 40")
}

func TestABadDownloadAndAnOldBrowserAreNamed(t *testing.T) {
	var page bytes.Buffer
	packer := gzip.NewWriter(&page)
	_, _ = packer.Write([]byte("<html>Sign in to this network</html>"))
	_ = packer.Close()
	for want, body := range map[string][]byte{"download is damaged": page.Bytes(), "could not be downloaded whole": page.Bytes()[:20]} {
		b := newTab(t)
		b.visit(loader+"<dt-lab></dt-lab>", func(w http.ResponseWriter, r *http.Request) bool {
			if !strings.HasSuffix(r.URL.Path, ".gzip") {
				return false
			}
			_, _ = w.Write(body)
			return true
		})
		b.until(`part(".status").innerText.includes("` + want + `")`)
	}
	b := newTab(t)
	b.beforeEachPage("delete window.DecompressionStream")
	b.visit(loader+"<dt-lab></dt-lab>", nil)
	b.until(`part(".status").innerText.includes("too old")`)
}

func TestTheSiteIsUnderFourAndAHalfMegabytes(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	var size int64
	for _, name := range files {
		if info, err := os.Stat(name); err == nil && filepath.Ext(name) != ".exe" {
			size += info.Size()
		}
	}
	if size < 1e6 || size > 4.5e6 {
		t.Errorf("it has %d bytes", size)
	}
}
