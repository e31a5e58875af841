package themes_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// webKit is WebKitGTK, the nearest to an iPhone's Safari that runs here. It is driven by WebDriver.
type webKit struct {
	t       *testing.T
	session string // its address
}

// keepRunning starts a program for the length of a test.
func keepRunning(t *testing.T, process *exec.Cmd) {
	t.Helper()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Process.Signal(os.Interrupt)
		defer time.AfterFunc(patience, func() { _ = process.Process.Kill() }).Stop()
		_ = process.Wait()
	})
}

// openDisplay gives WebKitGTK the screen that it cannot do without.
func openDisplay(t *testing.T) string {
	server := exec.Command(findProgram(t, "PACKBOOK_XVFB", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	keepRunning(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	return ":" + strings.TrimSpace(number)
}

func openWebKit(t *testing.T) *webKit {
	path := findProgram(t, "PACKBOOK_WEBKIT", "WebKitWebDriver")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	free.Close()
	driver := exec.Command(path, "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	driver.Env = append(os.Environ(), "DISPLAY="+openDisplay(t), "LIBGL_ALWAYS_SOFTWARE=1", "NO_AT_BRIDGE=1")
	keepRunning(t, driver)

	w := &webKit{t, "http://" + free.Addr().String()}
	for start := time.Now(); w.send("GET", "/status", nil, nil) != nil; time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatal("WebKitWebDriver did not start")
		}
	}
	var session struct{ SessionID string }
	w.must(w.send("POST", "/session", map[string]any{"capabilities": struct{}{}}, &session))
	w.session += "/session/" + session.SessionID
	t.Cleanup(func() { _ = w.send("DELETE", "", nil, nil) })
	return w
}

func (w *webKit) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *webKit) send(method, path string, parameters, value any) error {
	request, err := http.NewRequest(method, w.session+path, strings.NewReader(quote(parameters)))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s %s", path, response.Status, answer.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, value)
}

func (w *webKit) evaluate(expression string, value any) error {
	return w.send("POST", "/execute/sync", map[string]any{"script": "return " + expression, "args": []any{}}, value)
}

// until runs an expression until it is truthy on a page that is ready.
func (w *webKit) until(expression string) {
	w.t.Helper()
	for start, holds := time.Now(), false; !holds; time.Sleep(20 * time.Millisecond) {
		err := w.evaluate(`Boolean("ready" in document.documentElement.dataset && (`+expression+`))`, &holds)
		if !holds && time.Since(start) > patience {
			var shown string
			_ = w.evaluate("location.href + document.body.innerText", &shown)
			w.t.Fatalf("never true: %s (%v)\nthe page shows: %.2000s", expression, err, shown)
		}
	}
}

func (w *webKit) untilText(words string) {
	w.t.Helper()
	w.until("document.body.innerText.includes(" + quote(words) + ")")
}

// act does something to an element as a reader would, such as "click".
func (w *webKit) act(selector, action string, parameters map[string]string) {
	w.t.Helper()
	element := "document.querySelector(" + quote(selector) + ")"
	w.until(element + "?.getClientRects().length")
	var found map[string]string
	w.must(w.evaluate(element, &found))
	for _, id := range found {
		w.must(w.send("POST", "/element/"+id+"/"+action, parameters, nil))
	}
}

func (w *webKit) click(selector string) {
	w.t.Helper()
	w.act(selector, "click", map[string]string{})
}

func TestReadingSearchTickingAndTheMapInWebKit(t *testing.T) {
	t.Parallel()
	site, w := buildOrchard(t, "hide"), openWebKit(t)
	for _, top := range []string{host(t, http.FileServer(http.Dir(site))), fileURL(site, "")} {
		w.must(w.send("POST", "/url", map[string]string{"url": top + "en-us/index.html"}, nil))
		w.click(`main [data-category="orchard"] a`)
		w.until(`document.querySelectorAll(".sheet .tile").length === 6 && document.querySelector(".backdrop img").naturalWidth && !document.body.innerText.includes("zzsecret")`)
		w.click(nodeOf(seedQuest) + " a")
		w.untilText("Plant it.")
		w.click(`.panel [data-action="tick"]`)
		w.until(`document.querySelector(` + quote(nodeOf(secretQuest)) + `).dataset.standing === "ready"`)

		var zoom float64
		w.click(`[data-action="zoom-in"]`)
		w.must(w.evaluate(treeZoom, &zoom))
		w.click(`[data-action="search"]`)
		w.act("dialog input", "value", map[string]string{"text": "ladder"})
		w.click(`dialog .found:not([aria-busy]) a[href*="a4.html"]`)
		w.until(`document.documentElement.dataset.id && document.querySelector("article").innerText.includes("zzrungs")`)

		w.must(w.send("POST", "/back", struct{}{}, nil))
		w.until(treeZoom + " === " + quote(zoom) + ` && document.querySelector('.sheet [data-standing="done"]') && document.querySelector(".panel").innerText.includes("Plant it.")`)
	}
}
