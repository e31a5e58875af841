package themes_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"packbook/generator"
)

const (
	storedRecord = `JSON.parse(localStorage.getItem("packbook:1:book:Ladder"))`
	undoButton   = ".news .actions button:nth-last-child(2)"
)

func (b *tab) waitForItems(items string) {
	b.t.Helper()
	b.waitFor(`String(` + storedRecord + `?.save?.items ?? "") === ` + quote(items))
}

func TestProgressIsSharedAndCanBeUndone(t *testing.T) {
	t.Parallel()
	site, b := buildLadder(t, "hide"), openTab(t)
	b.visit(fileURL(site, "de-de/start/planks.html"))
	other := b.another()
	other.visit(fileURL(site, "en-us/start/wood.html"))
	other.click(`[data-action="have"]`)
	other.waitForItems("mod:log:1")
	b.waitForText("zzbrettertext")

	// Undoing takes back one change, and not what another tab has done since. That tab's news is masked again.
	eval[bool](b, `document.querySelector("[data-action=have]").click(), true`)
	b.waitFor(`document.querySelector(".news").innerText.includes("zziron")`)
	other.waitFor(`document.querySelector("main [data-entry='start.planks']").dataset.state === "completed"`)
	other.click(undoButton)
	other.waitForItems("mod:plank:0")
	b.waitFor(`"masked" in document.documentElement.dataset && !document.body.innerText.includes("zziron")`)
}

func TestUntickingAnItemLeavesItsOtherVariants(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.beforeEachPage(`localStorage.setItem("packbook:1:book:Ladder", '{"version":1,"changed":1,"touched":1,"seen":[],"save":{"items":["mod:log:0-6","mod:log:2"],"ticks":[]}}')`)
	b.visit(fileURL(buildLadder(t, "hide"), "en-us/start/wood.html"))
	b.click(`[data-action="have"]`)
	b.waitForItems("mod:log:0,4-6")
	b.press(kb.Escape)
	b.waitFor(`document.querySelector(".news:empty")`)
}

func TestCatchingUpCompletesEverythingBefore(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildLadder(t, "show"), "en-us/metal/iron.html"))
	b.click(`[data-action="catch-up"]`)
	b.waitForItems("mod:log:1,mod:plank:0,mod:iron:0")
	b.waitForText("Read spoiler-free from here")
	b.checkAccessibility()
	b.click(".news .actions button")
	b.waitFor(`document.documentElement.dataset.reached === "completed"`)
}

func TestImportExportAndReset(t *testing.T) {
	t.Parallel()
	saves := writeFiles(t, map[string]string{
		"Steve_obtained.txt": "\xff\xfe" + strings.Join(strings.Split("mod:log:0,2\r\nnonsense\r\nold:thing:0\r\n", ""), "\x00") + "\x00",
		"options.txt":        "fov:70\nlang:en_US\n",
		"Alex_obtained.txt":  "",
	})
	b := openTab(t)
	b.visit(fileURL(buildLadder(t, "hide"), "en-us/progress.html"))
	run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), []string{saves + "/Steve_obtained.txt"}))
	b.waitFor(`document.querySelector(".news").innerText.match(/imported: 2[^]*not be read: 1\.\s+nonsense/)`)
	b.waitFor(`document.querySelector("#now [data-entry='start.planks']")`)
	if got := b.tiles("#now .tiles"); got != "Planks Ready to do, New|start.zuntold Ready to do, New" {
		t.Errorf("what to do now: %q", got)
	}

	run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), []string{saves + "/options.txt"}))
	b.waitForText("Nothing was changed.")
	run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), []string{saves + "/Alex_obtained.txt"}))
	b.waitForText("imported: 0")
	b.waitForItems("mod:log:0,2,old:thing:0")

	eval[bool](b, `HTMLAnchorElement.prototype.click = () => {}; URL.createObjectURL = (blob) => { window.exported = blob }; true`)
	b.click(`[data-action="export"]`)
	if got := eval[string](b, "exported.text()"); got != "mod:log:0,2\nold:thing:0\n" {
		t.Errorf("exported %q", got)
	}

	eval[bool](b, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["mod:plank:0"], "save.txt"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`)

	for _, answer := range []bool{false, true} {
		b.waitForItems("mod:log:0,2,old:thing:0,mod:plank:0")
		eval[bool](b, `window.confirm = () => `+quote(answer)+`; document.querySelector("[data-action=reset]").click(); true`)
	}
	b.waitForItems("")
}

func TestTypingWhatWasFoundOpensAHiddenEntry(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildLadder(t, "hide"), "en-us/progress.html"))
	b.click("#found input")
	b.press(" boss DROP\r")
	b.waitForText("It counts once you have done what comes before it.")
	b.press("MOD:log:2\r")
	b.waitForItems("mod:boss_drop:0,mod:log:2")
	b.waitForText("zzboss")
	b.press("mod:log:9\r")
	b.waitForText("Nothing in this guide is completed by that item.")
}

// This is a reader's record as version 1 was released. Later versions must still read it.
func TestRecordVersion1(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.beforeEachPage(`localStorage.getItem("packbook:1:book:Ladder") ?? localStorage.setItem("packbook:1:book:Ladder",
		'{"version":1,"changed":5,"touched":6,"save":{"items":["mod:log:2","gone:item:0"],"ticks":["gone.entry"]},' +
		'"seen":["start.wood","start.planks"],"spoilerFree":true,"theme":"dark","last":{"category":"start","entry":"start.planks"}}')`)
	b.visit(fileURL(buildLadder(t, "show"), "en-us/index.html"))
	if got := b.tiles(".resume .tiles"); got != "Planks Continue reading Ready to do" {
		t.Errorf("got %q", got)
	}
	b.waitFor(`document.documentElement.dataset.theme === "dark"`)
}

func TestProgressSurvivesNavigationWithoutStorage(t *testing.T) {
	t.Parallel()
	host := httptest.NewServer(http.StripPrefix("/pack", http.FileServer(http.Dir(buildLadder(t, "hide")))))
	defer host.Close()
	b := openTab(t)
	b.beforeEachPage(`window.name = ""; for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {get() { throw new Error("blocked") }})`)
	b.visit(host.URL + "/pack/en-us/start/wood.html")
	b.click(`[data-action="have"]`)
	b.follow(`.news [data-entry="start.planks"] a`)
	b.waitForText("zzplankstext")
	b.click(".languages summary")
	b.follow(`[hreflang="de-DE"]`)
	b.waitFor(`document.body.innerText.includes("zzbrettertext") && location.hash === ""`)
}

// BenchmarkChangeOfProgress times a click on "I have this", up to the new layout, for a reader who has done most of the real book.
func BenchmarkChangeOfProgress(b *testing.B) {
	source := realBook(b)
	site, page := buildSite(b, generator.Options{Source: source, Spoilers: "hide", Locales: []string{"en_US"}}), openTab(b)
	var items []string
	for _, entry := range inspect(b, source, nil).Entries {
		items = append(items, entry.Items[0])
	}
	page.beforeEachPage(`localStorage.setItem("packbook:1:book:GT New Horizons", JSON.stringify({version: 1, changed: 1, touched: 1, seen: [], save: {items: ` + quote(items) + `, ticks: []}}))`)
	page.visit(fileURL(site, "en-us/tier_1_lv/alloy_smelter.html"))
	total := 0.0
	for b.Loop() {
		total += eval[float64](page, `new Promise((resolve) => {
			const start = performance.now();
			new MutationObserver(() => resolve(document.body.offsetHeight && performance.now() - start)).observe(document.querySelector(".news"), {childList: true});
			document.querySelector("[data-action=have]").click();
		})`)
	}
	b.ReportMetric(total/float64(b.N), "ms/change")
}
