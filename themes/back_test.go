package themes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"packbook/generator"
)

// back goes back, and reports whether the page came from the browser's back/forward cache.
func (b *tab) back() (wasCached bool) {
	b.t.Helper()
	eval[bool](b, "window.left = true")
	b.leaveBy("history.back()")
	b.waitFor("!window.left || window.isFromCache")
	b.waitUntilShown()
	return eval[bool](b, "((was) => (window.isFromCache = window.left = false, Boolean(was)))(window.isFromCache)")
}

// withEveryKindOfBack runs a test on a host with the back/forward cache on and off, and from disk.
// Its goBack fails unless the page has come back in the way that is being tested.
func withEveryKindOfBack(t *testing.T, site string, test func(b *tab, top string, goBack func())) {
	hosted := host(t, http.FileServer(http.Dir(site)))
	for _, c := range []struct {
		name, top string
		caches    bool
	}{{"cached", hosted, true}, {"loaded again", hosted, false}, {"from disk", fileURL(site, ""), false}} {
		t.Run(c.name, func(t *testing.T) {
			b := openTabWith(t, chromedp.Flag("disable-back-forward-cache", !c.caches))
			b.phone()
			b.beforeEachPage(`addEventListener("pageshow", (event) => window.isFromCache = event.persisted);
				addEventListener("pagehide", () => window.left = false)`)
			test(b, c.top, func() {
				t.Helper()
				if wasCached := b.back(); wasCached != c.caches {
					t.Errorf("from the cache: %v", wasCached)
				}
			})
		})
	}
}

func TestBackReturnsToTheSameViewOfADrawing(t *testing.T) {
	t.Parallel()
	const view = `JSON.stringify([...document.querySelectorAll(".sheet .tile")].map((tile) => ((box, frame) =>
		[box.x - frame.x, box.y - frame.y, box.width])(tile.getBoundingClientRect(), ` + treeFrame + `.getBoundingClientRect())).flat())`
	for name, c := range map[string]struct{ site, page, entry string }{
		"map":  {buildOrchard(t, "show"), "en-us/orchard/index.html", treeQuest},
		"tree": {buildForest(t, "show"), "en-us/wood/index.tree.html", "wood.stick"},
	} {
		t.Run(name, func(t *testing.T) {
			withEveryKindOfBack(t, c.site, func(b *tab, top string, goBack func()) {
				b.visit(top + c.page)
				b.click(`[data-action="zoom-in"]`)
				run(b, chromedp.TapXY(b.middleOf(nodeOf(c.entry))))
				b.waitFor("location.hash")
				x, y := b.middleOf(nodeOf(c.entry))
				eval[bool](b, treeFrame+".scrollBy(25, 10), new Promise((done) => requestAnimationFrame(() => done(true)))")
				before := eval[string](b, view)
				run(b, chromedp.TapXY(x-12, y-5))
				b.waitFor("document.documentElement.dataset.id === " + quote(c.entry))
				goBack()
				b.waitFor(`JSON.parse(` + view + `).every((value, i) => Math.abs(value - ` + before + `[i]) < 2) &&
					document.querySelector('[data-lit="self"]').dataset.entry === ` + quote(c.entry))

				b.click(`[data-action="tree-list"]`)
				b.follow(".tree-list a[href]")
				goBack()
				b.waitFor(`document.querySelector(".tree-list a").checkVisibility() && document.querySelector('[data-action="tree-list"]').ariaPressed === "true"`)
				b.click(`[data-action="tree-list"]`)
				b.waitFor(`JSON.parse(` + view + `).every((value, i) => Math.abs(value - ` + before + `[i]) < 2)`)
			})
		})
	}
}

func TestNothingCoversThePageAfterBack(t *testing.T) {
	t.Parallel()
	const isCovered = `document.querySelector("[data-contents-open], dialog[open], .languages[open]")`
	withEveryKindOfBack(t, buildSample(t, "show"), func(b *tab, top string, goBack func()) {
		b.visit(top + "en-us/fire/kiln.html")
		for opener, link := range map[string]string{
			`[data-action="contents"]`: `#contents a[href$="progress.html"]`, ".languages summary": `.languages a[lang^="de"]`,
		} {
			b.click(opener)
			b.waitFor(isCovered)
			b.follow(link)
			goBack()
			b.waitFor("!" + isCovered)
		}
		const ownRow = "#contents [data-entry] > [aria-current]"
		b.click(`[data-action="contents"]`)
		b.follow(ownRow)
		b.waitFor("!" + isCovered)
		b.click(`[data-action="contents"]`)
		// With a fragment, the link does not load the page again.
		eval[string](b, `document.querySelector(`+quote(ownRow)+`).hash = "main"`)
		b.click(ownRow)
		b.waitFor("!" + isCovered)
		b.click(`[data-action="search"]`)
		b.press("kiln")
		b.click(`dialog a[href$="kiln.html"]`)
		b.waitFor("!" + isCovered)

		b.click(`[data-action="search"]`)
		b.lookFor("driftwood")
		b.follow(`dialog .found:not([aria-busy]) a[href$="driftwood.html"]`)
		goBack()
		if eval[bool](b, "new Promise((done) => setTimeout(() => done(Boolean("+isCovered+")), 300))") {
			t.Error("search covers the page after Back")
		}
	})
}

func TestBackKeepsTheChapterOfTheOneFileEdition(t *testing.T) {
	t.Parallel()
	files := map[string]string{"en_US/index.txt": "Long\n[text]\nHello."}
	for chapter := range 12 {
		files[fmt.Sprintf("en_US/c%02d.txt", chapter)] = fmt.Sprintf("Chapter %d\n[text]\nHello.", chapter)
		for entry := range 20 {
			files[fmt.Sprintf("en_US/c%02d/e%02d.txt", chapter, entry)] = "Entry\n[items]\nmod:thing\n[text]\n" + strings.Repeat("A line.\n\n", 1+entry*chapter%40)
		}
	}
	site := writeFiles(t, map[string]string{"other.html": "<title>Other</title>"})
	buildSite(t, generator.Options{Source: writeFiles(t, files), Out: site + "/guide.html"})
	withEveryKindOfBack(t, site, func(b *tab, top string, goBack func()) {
		const link = `[id="c08/index"] [data-entry="c08.e15"] a`
		place := `document.querySelector(` + quote(link) + `).getBoundingClientRect().top`
		settled := func(condition string) {
			b.t.Helper()
			b.waitFor(condition)
			eval[bool](b, `new Promise((done) => setTimeout(done, 200, true))`)
			b.waitFor(condition)
		}
		b.visit(top + "guide.html")
		b.click(`[data-category="c08"] a`)
		settled(`location.hash === "#c08/index"`)
		b.middleOf(link)
		isAsBefore := "Math.abs(" + place + " - " + quote(eval[float64](b, place)) + ") < 40"
		b.click(link)
		settled(`Math.abs(document.querySelector(":target").getBoundingClientRect().top) < 100 && location.hash === "#c08/e15"`)
		eval[bool](b, "history.back(), true")
		settled(isAsBefore)

		b.leaveBy(`location.href = "other.html"`)
		b.waitFor(`document.title === "Other"`)
		goBack()
		settled(isAsBefore)
	})
}

func TestAPageThatWasLeftChangesNoHistory(t *testing.T) {
	t.Parallel()
	site := buildSample(t, "show")
	buildSite(t, generator.Options{Source: "../content", Config: "../site/site.toml", Out: site + "/guide.html"})
	b := openTab(t)
	b.phone()
	const entry = `JSON.stringify([history.state, location.href])`
	for page, act := range map[string]func(){
		"guide.html":           func() { eval[bool](b, "scrollBy(0, 900), true") },
		"en-us/fire/kiln.html": func() { eval[bool](b, "scrollBy(0, 20), true") },
		"en-us/search.html":    func() { b.lookFor("kiln") },
	} {
		b.visit(fileURL(site, page))
		before := eval[string](b, `dispatchEvent(new Event("pagehide")), `+entry)
		act()
		if after := eval[string](b, "new Promise((done) => setTimeout(() => done("+entry+"), 600))"); after != before {
			t.Errorf("%s went from %s to %s", page, before, after)
		}
		eval[bool](b, `dispatchEvent(new Event("pageshow"))`)
		act()
		b.waitFor(entry + " !== " + quote(before))
	}
}

func TestAQueryIsInTheAddressBeforeALinkIsFollowed(t *testing.T) {
	t.Parallel()
	site := buildSample(t, "show")
	b := openTab(t)
	b.visit(fileURL(site, "en-us/search.html"))
	b.waitForFinder()
	const typeAndClick = `Object.assign(document.querySelector(".finder input"), {value: "kiln"}).dispatchEvent(new Event("input")), document.body.click()`
	if got := eval[string](b, typeAndClick+", location.search"); got != "?q=kiln" {
		t.Errorf("the address ends in %q", got)
	}
}
