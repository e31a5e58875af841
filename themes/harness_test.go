package themes_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"packbook/generator"
	"packbook/internal/realdata"
)

const patience = 30 * time.Second

// missing skips a test that lacks a tool, except in CI, where that would hide it.
func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", what)
	}
	t.Skipf("this test needs %s", what)
}

// programPath is the program that an environment variable names, or else the first of names on PATH, or "".
func programPath(variable string, names ...string) string {
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func findProgram(t testing.TB, variable string, names ...string) string {
	t.Helper()
	path := programPath(variable, names...)
	if path == "" {
		missing(t, fmt.Sprintf("%s on PATH, or its path in %s", names[0], variable))
	}
	return path
}

// buildSite builds into a new folder, and returns it.
func buildSite(t testing.TB, options generator.Options) string {
	t.Helper()
	if options.Out == "" {
		options.Out = t.TempDir()
	}
	if result, err := generator.Build(t.Context(), options); err != nil {
		t.Fatalf("%v: %+v", err, result.Diagnostics)
	}
	return options.Out
}

// buildSample builds the repository's own guide.
func buildSample(t testing.TB, spoilers string) string {
	t.Helper()
	return buildSite(t, generator.Options{Source: "../content", Config: "../site/site.toml", Out: t.TempDir(), Spoilers: spoilers})
}

// realBook is a book of 3,570 entries that cannot be part of this repository.
func realBook(t testing.TB) string {
	t.Helper()
	return realdata.Path(t, "data/books/gtnh.zip")
}

func writeFiles(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func fileURL(dir, path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}).String() + "/" + path
}

// tab is a page in Chromium, with empty storage. An error on its console fails the test.
type tab struct {
	t   testing.TB
	ctx context.Context
}

// another opens a second tab of the same browser.
func (b *tab) another() *tab { return newTab(b.ctx, b.t) }

func newTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *tab {
	ctx, stop := chromedp.NewContext(parent, options...)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			// A test may ask for a missing page on purpose.
			if (message.Type == chromedp.ConsoleException || message.Type == "error") && !strings.Contains(message.Text, "status of 404") {
				t.Errorf("console: %s (%s)", message.Text, message.URL)
			}
		}
	}()
	t.Cleanup(func() { stop(); <-done })
	return &tab{t, ctx}
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, stop := context.WithTimeout(b.ctx, 2*patience)
	defer stop()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// eval returns the value of a JavaScript expression or promise.
func eval[T any](b *tab, expression string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// quote writes a Go value as JavaScript.
func quote(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

// visit opens an address, and waits until the page shows itself.
func (b *tab) visit(address string) {
	b.t.Helper()
	run(b, chromedp.Navigate(address))
	b.waitUntilShown()
}

func (b *tab) waitUntilShown() {
	b.t.Helper()
	b.waitFor(`document.readyState === "complete" && !("pending" in document.documentElement.dataset) &&
		(!document.querySelector(".js #contents") || ("ready" in document.documentElement.dataset && document.querySelector("#contents li")))`)
}

// waitFor waits until a JavaScript expression is truthy, also across a navigation.
func (b *tab) waitFor(condition string) {
	b.t.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(10 * time.Millisecond) {
		if holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")")); err == nil && holds {
			return
		}
	}
	b.t.Fatalf("never true: %s\nthe page shows: %.2000s", condition, b.text())
}

func (b *tab) waitForText(words string) {
	b.t.Helper()
	b.waitFor("document.body.innerText.includes(" + quote(words) + ")")
}

// text is what a reader sees.
func (b *tab) text() string { return eval[string](b, "document.body.innerText") }

// click clicks with the mouse on the first element that matches, once it is visible.
func (b *tab) click(selector string) {
	b.t.Helper()
	run(b, chromedp.MouseClickXY(b.middleOf(selector)))
}

func (b *tab) middleOf(selector string) (x, y float64) {
	b.t.Helper()
	element := "document.querySelector(" + quote(selector) + ")"
	// A list that is still loading is drawn again, and the click would miss.
	b.waitFor(element + "?.checkVisibility({visibilityProperty: true}) && !" + element + `.closest("[aria-busy]")`)
	middle := eval[[2]float64](b, `((element) => {
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+element+`)`)
	return middle[0], middle[1]
}

// follow clicks a link, and waits for the page that it leads to.
func (b *tab) follow(selector string) {
	b.t.Helper()
	eval[bool](b, "window.left = true")
	b.click(selector)
	b.waitFor("!window.left")
	b.waitUntilShown()
}

// leaveBy runs a script that leaves the page. Its answer may be lost with the page, so wait for what it should bring.
func (b *tab) leaveBy(script string) {
	_, _ = chromedp.Run(b.ctx, chromedp.Evaluate[bool](script+", true"))
}

// press types keys; see chromedp's package kb for the special ones.
func (b *tab) press(keys string) { run(b, chromedp.KeyEvent(keys)) }

// phone makes the window 360 pixels wide, with a touch screen.
func (b *tab) phone() {
	run(b, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// emulate sets the medium ("" or "print") and the colour scheme ("light" or "dark").
func (b *tab) emulate(medium, scheme string) {
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: features})
	b.check(err)
}

func (b *tab) disableScripts() {
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.check(err)
}

// beforeEachPage runs a script in every later page, ahead of the page's own.
func (b *tab) beforeEachPage(script string) {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.check(err)
}

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// checkFits fails if the page scrolls sideways.
func (b *tab) checkFits() {
	b.t.Helper()
	if over := eval[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); over > 0 {
		b.t.Errorf("%s is %d pixels too wide", eval[string](b, "location.href"), over)
	}
}

// checkAccessibility fails on any violation that axe-core finds.
func (b *tab) checkAccessibility() {
	b.t.Helper()
	axe, err := os.ReadFile("../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		missing(b.t, `axe-core: run "npm ci" in .ci`)
	}
	violations := eval[[]string](b, string(axe)+`;axe.run({preload: false}).then(({violations}) =>
		violations.map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.html.slice(0, 150) + " " + n.failureSummary).join("\n")))`)
	for _, violation := range violations {
		b.t.Errorf("%s: %s", eval[string](b, "location.href"), violation)
	}
}
