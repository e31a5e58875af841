package themes_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"packbook/generator"
)

const (
	treeFrame = `document.querySelector(".tree-frame")`
	treeZoom  = `new DOMMatrix(document.querySelector(".sheet > div").style.transform).a`
)

// forestBook has two categories that need each other.
func forestBook() map[string]string {
	entry := func(title, after string) string {
		return title + "\n[items]\nmod:" + strings.ToLower(title) + "\n[after]\n" + after + "\n[text]\nHello."
	}
	return map[string]string{
		"en_US/index.txt":      "Book\n[text]\nHello.",
		"en_US/wood.txt":       "Wood\n[text]\nHello.",
		"en_US/wood/log.txt":   entry("Log", ""),
		"en_US/wood/plank.txt": entry("Plank", ".log"),
		"en_US/wood/ash.txt":   entry("Ash", ".log"),
		"en_US/wood/stick.txt": entry("Stick", ".plank"),
		"en_US/wood/bow.txt":   entry("Bow", ".stick"),
		"en_US/wood/säge.txt":  entry("Saw", ".stick\nmetal.iron"),
		"en_US/metal.txt":      "Metal\n[text]\nHello.",
		"en_US/metal/iron.txt": entry("Iron", "wood.bow"),
		"en_US/metal/tin.txt":  entry("Tin", "wood.bow"),
	}
}

func buildForest(t *testing.T, spoilers string) string {
	return buildSite(t, generator.Options{Source: writeFiles(t, forestBook()), Spoilers: spoilers})
}

func nodeOf(id string) string { return `.sheet [data-entry="` + id + `"]` }

func (b *tab) waitUntilDrawn() {
	b.t.Helper()
	b.waitFor(`document.querySelector(".sheet ul:not([aria-busy]) .tile")`)
}

// waitForNodes waits until the nodes that match show these names, each after one of its data attributes.
func (b *tab) waitForNodes(attribute, want string) {
	b.t.Helper()
	b.waitFor(`[...document.querySelectorAll(".sheet [data-` + attribute + `]")].map((node) =>
		(node.firstChild.ariaLabel?.split(",")[0] ?? (node.querySelector(".name").checkVisibility() ? node.querySelector(".name").textContent : "???")) + ":" + node.dataset.` + attribute + `
	).sort().join(" ") === ` + quote(want))
}

func (b *tab) waitUntilCentred(selector string) {
	b.t.Helper()
	b.waitFor(`(([node, frame]) => Math.hypot(node.x + node.width / 2 - frame.x - frame.width / 2, node.y + node.height / 2 - frame.y - frame.height / 2) < 12)(
		[document.querySelector(` + quote(selector) + `), ` + treeFrame + `].map((element) => element.getBoundingClientRect()))`)
}

func TestTreeLightsWhatIsPointedAtAndOpensWhatIsClicked(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildForest(t, "show"), "en-us/wood/index.tree.html"))
	x, y := b.middleOf(nodeOf("wood.stick"))
	run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.waitForNodes("lit", "Bow:opens Log:needs Plank:needs Saw:opens Stick:self")
	run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 1, 1))
	b.waitForNodes("lit", "")

	b.follow(nodeOf("wood.stick") + " a")
	b.waitFor(`document.documentElement.dataset.id === "wood.stick"`)
	run(b, chromedp.NavigateBack())
	b.waitFor(`document.querySelector('[data-lit="self"]')?.dataset.entry === "wood.stick"`)
}

func TestTreeIsReachedFromAnEntryAndItsStubsLeadOn(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildForest(t, "show"), "en-us/wood/index.html"))
	b.follow(`main [data-entry="wood.säge"] a`)
	b.follow("main a.glyph-tree")
	b.waitForNodes("lit", "Iron:needs Log:needs Plank:needs Saw:self Stick:needs")
	b.waitUntilCentred(nodeOf("wood.säge"))
	b.waitFor(`document.querySelector('.stub[data-category="metal"]').innerText.includes("Entries: 2")`)

	b.follow(nodeOf("metal.iron") + " a")
	b.waitForNodes("lit", "Bow:needs Iron:self Saw:opens")
	b.waitUntilCentred(nodeOf("metal.iron"))
	eval[string](b, `location.hash = "%E0"`)
	b.waitForNodes("lit", "")
}

func TestADashedBoxLightsWhatItStandsFor(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildForest(t, "show"), "en-us/wood/index.tree.html"))
	b.follow(`.stub[data-category="metal"] a`)
	b.waitForNodes("lit", "Iron:self Tin:self")
}

func TestTreeAndOverviewAsLists(t *testing.T) {
	t.Parallel()
	site, b := buildForest(t, "show"), openTab(t)
	for path, want := range map[string]string{
		"en-us/metal/index.tree.html": "Iron Requires Bow Wood Unlocks Saw Wood Tin Requires Bow Wood",
		"en-us/tree.html":             "Wood Requires Metal Unlocks Metal Metal Requires Wood Unlocks Wood",
	} {
		checkList := func(how string) {
			b.waitFor(`!` + treeFrame + `.checkVisibility() && document.querySelector(".tree-list").checkVisibility()`)
			if got := strings.Join(strings.Fields(eval[string](b, `document.querySelector(".tree-list").innerText`)), " "); got != want {
				t.Errorf("%s lists %q %s, want %q", path, got, how, want)
			}
		}
		b.visit(fileURL(site, path))
		eval[bool](b, `dispatchEvent(new Event("beforeprint"))`)
		b.emulate("print", "light")
		checkList("on paper")
		b.emulate("", "light")
		b.checkTexts(".tree-list")
		b.click(`[data-action="tree-list"]`)
		checkList("on request")
	}
}

func TestOverviewShowsLinksBothWays(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildForest(t, "show"), "en-us/tree.html#wood"))
	b.waitForNodes("lit", "Metal:both Wood:self")
	b.follow(`.sheet [data-category="metal"] a`)
	b.waitFor(`location.pathname.endsWith("/metal/index.tree.html")`)
}

func TestHiddenEntriesLeaveNoTraceInTheTree(t *testing.T) {
	t.Parallel()
	const shape = `[...document.querySelectorAll(".sheet :is(.tile, svg, path)")].map((element) =>
		["style", "width", "height", "d"].map((name) => element.getAttribute(name))).join("\n")`
	visible := forestBook()
	for _, name := range []string{"wood/bow", "wood/säge", "metal/iron", "metal/tin", "metal"} {
		delete(visible, "en_US/"+name+".txt")
	}
	b := openTab(t)
	b.visit(fileURL(buildSite(t, generator.Options{Source: writeFiles(t, visible)}), "en-us/wood/index.tree.html"))
	want := eval[string](b, shape)

	for _, spoilers := range []string{"hide", "omit"} {
		site := buildForest(t, spoilers)
		b.visit(fileURL(site, "en-us/wood/index.tree.html#wood.bow"))
		b.waitForNodes("state", "???:discovered Ash:unlocked Log:completable Plank:unlocked")
		if got := eval[string](b, shape); got != want {
			t.Errorf("%s draws\n%s\nbut a book of just these entries draws\n%s", spoilers, got, want)
		}
		b.waitFor(`document.querySelectorAll(".sheet a[href]").length === 1`)
		b.click(`[data-action="tree-list"]`)
		b.waitForText("Unlocks")
		for _, word := range []string{"Stick", "Bow", "Saw", "Metal"} {
			if strings.Contains(b.text(), word) {
				t.Errorf("%s lists %s", spoilers, word)
			}
		}
		b.visit(fileURL(site, "en-us/tree.html"))
		b.waitForNodes("state", "Wood:unlocked")
	}
}

func TestTreeFollowsTheReader(t *testing.T) {
	t.Parallel()
	site, b := buildForest(t, "hide"), openTab(t)
	b.visit(fileURL(site, "en-us/metal/index.tree.html"))
	b.click(`[data-action="reveal"]`)
	b.waitForText("There is nothing to show here yet.")

	b.visit(fileURL(site, "en-us/wood/log.html"))
	b.click(`[data-action="catch-up"]`)
	b.follow("main a.glyph-tree")
	b.waitForNodes("state", "???:discovered Ash:completable Log:completed Plank:completable Stick:unlocked")
	b.click(`[data-action="spoilers"]`)
	b.waitFor(`document.querySelectorAll(".sheet a[href]").length === 8`)
}

func TestTreeByMouseAndKeys(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(drawnSite(t, gridGraph(12, 20)), "en-us/c/index.tree.html#c.125"))
	x, y := b.middleOf(nodeOf("c.125"))
	run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	for _, step := range []float64{20, 100} {
		run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x-step, y-step, chromedp.ButtonLeft))
	}
	run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x-100, y-100, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	const underPointer = `.closest(".tile")?.dataset.entry === "c.125"`
	pointed := "document.elementFromPoint(..." + quote([]float64{x - 100, y - 100}) + ")" + underPointer
	b.waitFor(pointed)

	run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, x-100, y-100, chromedp.ButtonModifiers(chromedp.ModifierCtrl),
		func(wheel *input.DispatchMouseEventParams) { wheel.DeltaX, wheel.DeltaY = 1, -100 }))
	b.waitFor(treeZoom + " > 1.2 && " + pointed)

	run(b, chromedp.Focus(chromedp.CSS(".tree-frame")))
	b.press("-")
	b.waitFor(treeZoom + " < 1.1")
	left := eval[float64](b, treeFrame+".scrollLeft")
	b.press(kb.ArrowRight)
	b.waitFor(treeFrame + ".scrollLeft > " + quote(left+20))
	b.press("0")
	b.waitFor(treeFrame + ".scrollWidth <= " + treeFrame + ".clientWidth && " + treeZoom + " < 0.6")
	b.press(kb.Tab)
	b.waitFor(`document.activeElement.parentElement.dataset.lit === "self"`)
}

// touch puts fingers down at the first spots, each an x and a y, moves them to the second, and lifts them.
func (b *tab) touch(from, to []float64) {
	send := func(kind input.DispatchTouchEventType, points []*input.TouchPoint) {
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		b.check(err)
	}
	kind := input.DispatchTouchEventTypeTouchStart
	for _, part := range []float64{0, 0.25, 0.5, 0.75, 1} {
		var points []*input.TouchPoint
		for i := 0; i < len(from); i += 2 {
			points = append(points, &input.TouchPoint{X: from[i] + part*(to[i]-from[i]), Y: from[i+1] + part*(to[i+1]-from[i+1]), ID: new(float64(i))})
		}
		send(kind, points)
		kind = input.DispatchTouchEventTypeTouchMove
	}
	send(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{})
}

func TestTreeByTouch(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(buildForest(t, "show"), "en-us/wood/index.tree.html"))
	run(b, chromedp.TapXY(b.middleOf(nodeOf("wood.plank"))))
	b.waitForNodes("lit", "Log:needs Plank:self Stick:opens")
	b.waitFor(`/Plank\s+Requires\s+Log\s+Unlocks\s+Stick/.test(document.querySelector(".tree-rows").innerText)`)
	run(b, chromedp.TapXY(b.middleOf(nodeOf("wood.plank"))))
	b.waitFor(`document.documentElement.dataset.id === "wood.plank"`)

	b.visit(fileURL(drawnSite(t, gridGraph(12, 20)), "en-us/c/index.tree.html#c.125"))
	x, y := b.middleOf(nodeOf("c.125"))
	b.touch([]float64{x - 40, y, x + 40, y}, []float64{x - 80, y, x + 80, y})
	b.waitFor(treeZoom + " > 1.5 && visualViewport.scale === 1")
	b.waitUntilCentred(nodeOf("c.125"))
	left := eval[float64](b, treeFrame+".scrollLeft")
	b.touch([]float64{x + 100, y}, []float64{x - 100, y})
	b.waitFor(treeFrame + ".scrollLeft > " + quote(left+100))
}

func TestThePageScrollsOnAtTheTreesEdge(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(buildForest(t, "show"), "en-us/tree.html"))
	b.touch([]float64{180, 550}, []float64{180, 300})
	b.waitFor("scrollY > 50")
}

func TestTreesAreAccessibleFitAndStayStill(t *testing.T) {
	t.Parallel()
	show, hide := buildSample(t, "show"), buildSample(t, "hide")
	b := openTab(t)
	b.beforeEachPage(`window.shifted = 0;
		new PerformanceObserver((list) => list.getEntries().forEach(({value}) => shifted += value)).observe({type: "layout-shift"})`)
	for _, scheme := range []string{"light", "dark"} {
		if b.emulate("", scheme); scheme == "dark" {
			b.phone()
		}
		for _, address := range []string{
			fileURL(show, "en-us/tree.html"), fileURL(show, "de-de/fire/index.tree.html#fire.kiln"), fileURL(hide, "en-us/shore/index.tree.html"),
		} {
			b.visit(address)
			b.waitFor(`document.querySelector(".sheet .tile")`)
			b.checkAccessibility()
			b.checkFits()
			if shifted := eval[float64](b, "shifted"); shifted > 0.005 { // the heading's font may arrive late
				t.Errorf("%s shifted by %g", address, shifted)
			}
		}
		b.click(`[data-action="tree-list"]`)
		b.checkAccessibility()
		b.checkFits()
	}
}
