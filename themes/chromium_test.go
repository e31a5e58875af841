package themes_test

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// Starting Chromium costs more than most tests do, so they share one.
var (
	sharedChromium, closeSharedChromium = newChromium()
	startSharedChromium                 = sync.OnceValue(func() error { return chromedp.Do(sharedChromium) })
)

func TestMain(m *testing.M) {
	defer closeSharedChromium()
	m.Run()
}

// openTab opens a tab that shares no storage, cache or history with any other test's.
func openTab(t testing.TB) *tab {
	t.Helper()
	needChromium(t)
	if err := startSharedChromium(); err != nil {
		t.Fatal(err)
	}
	return newTab(sharedChromium, t, chromedp.WithNewBrowserContext())
}

// openTabWith opens a tab in a Chromium of its own, which has more flags.
func openTabWith(t testing.TB, flags ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	needChromium(t)
	browser, stop := newChromium(flags...)
	t.Cleanup(stop)
	return newTab(browser, t)
}

func chromiumPath() string {
	return programPath("PACKBOOK_CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome")
}

func needChromium(t testing.TB) {
	t.Helper()
	if chromiumPath() == "" {
		missing(t, "chromium on PATH, or its path in PACKBOOK_CHROMIUM")
	}
}

// newChromium returns a browser that starts when it is first used.
func newChromium(flags ...chromedp.ExecAllocatorOption) (browser context.Context, stop func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromiumPath()), chromedp.WindowSize(1280, 900), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(2*patience),
		// A scroll that is still gliding is cancelled by the next thing that a test does.
		chromedp.Flag("disable-smooth-scrolling", true),
		// The browser draws parts of its own window as pages, which is much of the cost of opening one.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root otherwise
	}
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	return browser, func() { stopBrowser(); stopProcess() }
}
