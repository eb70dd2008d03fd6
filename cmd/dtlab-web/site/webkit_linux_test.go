//go:build webkit

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// WebKit is Safari's engine, though here it has other graphics. It is driven by WebDriver, under Xvfb.
func TestThePageWorksInWebKit(t *testing.T) {
	command := startWebKit(t)
	command("/url", object{"url": site + "?gravity=3&paused&at=2s"})
	script := func(body string) any {
		return command("/execute/async", object{"args": []any{}, "script": `const done = arguments[0], lab = document.querySelector("dt-lab");
			const named = (name) => [...lab.shadowRoot.querySelectorAll("button")].find((node) => node.textContent.startsWith(name));
			(async () => { await customElements.whenDefined("dt-lab"); await lab.ready; ` + body + ` })().then(done, (error) => done(String(error)))`})
	}
	for _, step := range [][2]string{
		{`return lab.shadowRoot.querySelector("#caption").textContent.length > 20 && lab.shadowRoot.querySelector(".bar").offsetHeight > 40`, "true"},
		{`named("X-ray").click(); await lab.ready; return (await lab.measure()).settings["x-ray"]`, "1"},
		{`named("Scenes").click(); await lab.ready; named("lanes").click(); await lab.ready; return (await lab.measure()).scene`, "lanes"},
		{`await lab.open(new File(["dt_ms\n" + "16.7\n".repeat(200) + "300\n" + "16.7\n".repeat(200)], "a.csv"));
			return lab.shadowRoot.querySelector(".verdict").textContent`, "It stutters"},
		{`const guest = document.body.appendChild(document.createElement("dt-lab")); guest.setAttribute("theme", "light"); await guest.ready;
			return guest.shadowRoot.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data[0] > 200`, "true"},
	} {
		if got := fmt.Sprint(script(step[0])); got != step[1] {
			t.Errorf("%s\ngives %s, want %s", step[0], got, step[1])
		}
	}
}

// startWebKit opens a session, and returns the function that posts its commands.
func startWebKit(t *testing.T) func(path string, parameters object) any {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := free.Addr().(*net.TCPAddr).Port
	_ = free.Close()
	driver := exec.Command("xvfb-run", "-a", "-s", "-screen 0 1024x768x24", "WebKitWebDriver", fmt.Sprint("--port=", port))
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-driver.Process.Pid, syscall.SIGTERM)
		_ = driver.Wait()
	})

	address := fmt.Sprintf("http://127.0.0.1:%d/session", port)
	post := func(path string, parameters object) any {
		body, _ := json.Marshal(parameters)
		response, err := http.Post(address+path, "application/json", bytes.NewReader(body))
		for tries := 0; err != nil && tries < 300; tries++ { // until the driver listens
			time.Sleep(100 * time.Millisecond)
			response, err = http.Post(address+path, "application/json", bytes.NewReader(body))
		}
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close() //nolint:errcheck // it is only read
		var answer struct{ Value any }
		if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %v %v", path, answer.Value, err)
		}
		return answer.Value
	}
	session := post("", object{"capabilities": object{"alwaysMatch": object{"timeouts": object{"script": 240_000}}}})
	address += "/" + session.(object)["sessionId"].(string)
	return post
}
