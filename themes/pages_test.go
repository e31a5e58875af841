package themes_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"packbook/generator"
)

func TestPagesAreAccessibleAndFit(t *testing.T) {
	t.Parallel()
	sites := map[string][]string{
		buildSample(t, "show"): {"en-us/index.html", "en-us/fire/index.html", "en-us/fire/kiln.html", "zh-cn/deep/wreck.html", "en-us/progress.html", "404.html"},
		buildSample(t, "hide"): {"en-us/index.html", "en-us/shore/index.html", "en-us/light/lamp.html"},
	}
	b := openTab(t)
	for _, scheme := range []string{"light", "dark"} {
		if b.emulate("", scheme); scheme == "dark" {
			b.phone()
		}
		for site, paths := range sites {
			for _, path := range paths {
				b.visit(fileURL(site, path))
				b.checkAccessibility()
				b.checkFits()
			}
		}
	}
}

// smallBook has one entry with the given text.
func smallBook(t *testing.T, text string) string {
	return buildSite(t, generator.Options{Source: writeFiles(t, map[string]string{
		"en_US/index.txt": "Book\n[text]\nHello.",
		"en_US/c.txt":     "Category\n[text]\nHello.",
		"en_US/c/a.txt":   "First\n[items]\nmod:first\n[text]\n" + text,
		"en_US/c/b.txt":   "Second\n[items]\nmod:second:2-4\n[text]\nHello.",
	})})
}

func TestLongWordsAndRowsFitAPhone(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(smallBook(t, strings.Repeat("W", 300)+"\n\n"+strings.Repeat("<|>mod:a:0x64<|>", 13)), "en-us/c/a.html"))
	b.checkFits()
	if names := strings.Count(eval[string](b, `document.querySelector(".slots").innerText`), "A"); names != 13 {
		t.Errorf("the row shows %d names", names)
	}
	b.waitFor(`[...document.querySelectorAll(".slots .tip")].every((name) => name.offsetWidth > 4 && name.offsetHeight > 4)`)
}

func TestTooltipsByHoverKeyboardAndTap(t *testing.T) {
	t.Parallel()
	site := smallBook(t, `<|>mod:second:3+{display:{Name:"§6Old Gear",Lore:["Rusty"]}}<|>`)
	const shown = `document.querySelector(".tooltip:not([hidden])")`
	const isWhole = shown + `?.innerText.match(/Old Gear\nRusty\nmod:second:3/) &&
		(({left, right, top}) => left >= 0 && top >= 0 && right <= innerWidth)(` + shown + `.getBoundingClientRect())`
	b := openTab(t)
	b.visit(fileURL(site, "en-us/c/a.html"))

	x, y := b.middleOf(".text .slot")
	run(b, chromedp.MouseEvent("mouseMoved", x, y))
	b.waitFor(isWhole)
	b.press(kb.Escape)
	b.waitFor("!" + shown)

	run(b, chromedp.Focus(chromedp.CSS(".crumbs a:last-child")))
	b.press(kb.Tab)
	b.waitFor(isWhole)

	b.phone()
	b.visit(fileURL(site, "en-us/c/a.html"))
	run(b, chromedp.TapXY(b.middleOf(".text .slot")))
	b.waitFor(isWhole + ` && location.pathname.endsWith("/a.html")`)
	run(b, chromedp.TapXY(b.middleOf(".text .slot")))
	b.waitFor(`location.pathname.endsWith("/b.html")`)
}

func TestLanguageSwitchStaysOnThePageAndIsRemembered(t *testing.T) {
	t.Parallel()
	site := buildSample(t, "show")
	b := openTab(t)
	b.visit(fileURL(site, "en-us/fire/kiln.html"))
	b.click(".languages summary")
	b.follow(`.languages [hreflang="de-DE"]`)
	b.waitFor(`location.pathname.endsWith("/de-de/fire/kiln.html") && document.documentElement.lang === "de-DE"`)
	b.visit(fileURL(site, "index.html"))
	b.waitFor(`location.pathname.endsWith("/de-de/index.html")`)
}

func TestToolsShowTheirNamesOnADesktop(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildSample(t, "show"), "en-us/index.html"))
	whole := eval[string](b, `[...document.querySelectorAll(".tool span")]
		.filter((name) => name.offsetHeight && name.scrollHeight <= name.offsetHeight && name.scrollWidth <= name.offsetWidth)
		.map((name) => name.textContent).join()`)
	if whole != "Search,Spoiler-free,Language" {
		t.Errorf("only these can be read: %q", whole)
	}
}

func TestContentsOpenOnAPhone(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(buildSample(t, "show"), "en-us/fire/kiln.html"))
	b.click(`[data-action="contents"]`)
	b.checkFits()
	b.follow(`#contents [data-entry="fire.salt"] a`)
	b.waitFor(`document.documentElement.dataset.id === "fire.salt"`)
}

func TestTheBookCanBeReadWithoutScripts(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.disableScripts()
	b.visit(fileURL(buildSample(t, "show"), "index.html"))
	b.follow(`[hreflang="en-US"]`)
	b.follow(`[data-category="fire"] a`)
	b.follow(`[data-entry="fire.kiln"] a`)
	b.waitForText("Everybody fills in the middle.")
	b.follow(".pager > div + div a")
	b.waitFor(`document.documentElement.dataset.id === "fire.soda"`)
}

func TestNothingShiftsAsAPageLoads(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"show", "hide"} {
		site, b := buildSample(t, mode), openTab(t)
		if mode == "hide" {
			b.phone()
		}
		for _, path := range []string{"shore/index.html", "fire/kiln.html", "works/grinder.html", "index.html", "progress.html"} {
			b.visit(fileURL(site, "en-us/"+path))
			shifted := eval[[]string](b, `new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => {
				const observer = new PerformanceObserver(() => {});
				observer.observe({type: "layout-shift", buffered: true});
				resolve(observer.takeRecords().flatMap((shift) => shift.sources.map((source) => source.node?.outerHTML?.slice(0, 80))));
			})))`)
			if len(shifted) > 0 {
				t.Errorf("%s, %s: %q moved", mode, path, shifted)
			}
		}
	}
}
