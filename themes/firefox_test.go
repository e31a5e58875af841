package themes_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// firefox is driven by Marionette, its own protocol: JSON messages, each after its length and a colon.
type firefox struct {
	t      *testing.T
	socket net.Conn
	reader *bufio.Reader
}

func openFirefox(t *testing.T) *firefox {
	path := findProgram(t, "PACKBOOK_FIREFOX", "firefox-esr", "firefox")
	// The automation defaults would switch off the very isolation of files that is under test.
	profile := writeFiles(t, map[string]string{"user.js": `user_pref("marionette.port", 0);
		user_pref("security.fileuri.strict_origin_policy", true);`})
	process := exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile)
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t}
	t.Cleanup(func() {
		if f.socket != nil {
			f.send("Marionette:Quit", struct{}{})
			f.socket.Close()
		}
		defer time.AfterFunc(patience, func() { _ = process.Process.Kill() }).Stop()
		_ = process.Wait()
	})
	for start := time.Now(); f.socket == nil; time.Sleep(100 * time.Millisecond) {
		if port, err := os.ReadFile(profile + "/MarionetteActivePort"); err == nil {
			f.socket, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		if time.Since(start) > 3*patience {
			t.Fatal("Firefox did not start")
		}
	}
	f.reader = bufio.NewReader(f.socket)
	f.receive()
	f.send("WebDriver:NewSession", struct{}{})
	return f
}

func (f *firefox) receive() []byte {
	var length int
	_ = f.socket.SetDeadline(time.Now().Add(3 * patience))
	_, err := fmt.Fscanf(f.reader, "%d:", &length)
	message := make([]byte, length)
	if _, readErr := io.ReadFull(f.reader, message); err != nil || readErr != nil {
		f.t.Fatal(err, readErr)
	}
	return message
}

// send returns the command's value, or nil if it failed.
func (f *firefox) send(command string, parameters any) any {
	message := quote([]any{0, 1, command, parameters})
	fmt.Fprintf(f.socket, "%d:%s", len(message), message)
	var result struct{ Value any }
	_ = json.Unmarshal(f.receive(), &[]any{nil, nil, nil, &result})
	return result.Value
}

// until runs an expression until it is truthy.
func (f *firefox) until(expression string) {
	f.t.Helper()
	script := func(expression string) any {
		return f.send("WebDriver:ExecuteScript", map[string]any{"script": "return " + expression, "args": []any{}})
	}
	for start := time.Now(); script("Boolean("+expression+")") != true; time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			f.t.Fatalf("never true: %s\nthe page shows: %v", expression, script("document.body.innerText"))
		}
	}
}

func (f *firefox) click(selector string) {
	f.t.Helper()
	element := "document.querySelector(" + quote(selector) + ")"
	f.until(`document.querySelector("#contents li") && !("pending" in document.documentElement.dataset) && ` + element + ` && !` + element + `.click()`)
}

func TestProgressSurvivesNavigationFromDiskInFirefox(t *testing.T) {
	t.Parallel()
	site, f := buildLadder(t, "hide"), openFirefox(t)
	f.send("WebDriver:Navigate", map[string]string{"url": fileURL(site, "en-us/start/wood.html")})
	f.click(`[data-action="have"]`)
	f.click(`.news [data-entry="start.planks"] a[href]`)
	f.until(`document.body.innerText.includes("zzplankstext") && location.hash === ""`)
	f.until(`localStorage.getItem("packbook:probe") !== "shared"`)
	f.click(`[data-action="have"]`)
	f.click(`.news [data-entry="metal.iron"] a[href]`)
	f.until(`document.body.innerText.includes("zzirontext")`)

	// Going back must not undo what was done since.
	f.send("WebDriver:Back", struct{}{})
	f.send("WebDriver:Back", struct{}{})
	f.click(`[data-id="start.wood"] .brand`)
	f.until(`document.querySelector("main [data-category=start] .count")?.textContent === "2/4"`)

	// Nor must opening a page by itself, with no link to carry anything.
	f.send("WebDriver:Navigate", map[string]string{"url": "about:blank"})
	f.send("WebDriver:Navigate", map[string]string{"url": fileURL(site, "de-de/metal/iron.html")})
	f.until(`document.body.innerText.includes("zzirontext")`)
}
