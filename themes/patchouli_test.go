package themes_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"packbook/generator"
)

func buildManual(t *testing.T, spoilers, save string) string {
	t.Helper()
	const book, entries = "patchouli_books/guide/", "patchouli_books/guide/en_us/entries/"
	return buildSite(t, generator.Options{Spoilers: spoilers, Progress: save, Source: writeFiles(t, map[string]string{
		book + "book.json":                    `{"name": "Kilnwork", "landing_text": "Hello."}`,
		book + "en_us/categories/basics.json": `{"name": "Basics"}`,
		entries + "clay.json": `{"name": "Clay", "category": "basics", "turnin": "kiln:brick", "pages": [
			"Dry it $(t:For two days)well$() for $(l:oven)the oven$().", {"advancement": "kiln:pot", "title": "zzglaze", "text": "zzpagetext"}]}`,
		entries + "oven.json":   `{"name": "zzoven", "category": "basics", "advancement": "kiln:brick", "pages": ["zzoventext"]}`,
		entries + "legend.json": `{"name": "zzlegend", "category": "basics", "advancement": "kiln:last", "secret": true, "pages": ["zzlegendtext"]}`,
		entries + "sweep.json":  `{"name": "Sweep", "category": "basics", "pages": [{"type": "quest", "text": "Sweep up."}]}`,
	})})
}

func TestAdvancementsOpenEntriesAndPages(t *testing.T) {
	t.Parallel()
	site, b := buildManual(t, "hide", ""), openTab(t)
	finds := func(word string) bool {
		b.visit(fileURL(site, "en-us/search.html") + "?q=" + word)
		b.waitFor(`document.querySelector("main [role=status]")?.innerText.match(/Results|Nothing/)`)
		return eval[bool](b, `Boolean(document.querySelector("main .found [data-entry]"))`)
	}
	b.phone()
	b.visit(fileURL(site, "en-us/basics/index.html"))
	if got := b.tiles(".tiles"); got != "Clay Ready to do, New|Sweep Ready to do, New|Discovered" || secret.MatchString(b.heard()) {
		t.Errorf("a new player's list: %q", got)
	}
	if finds("zzoventext") || finds("zzpagetext") {
		t.Error("search finds what is locked")
	}

	b.visit(fileURL(site, "en-us/basics/clay.html"))
	if got := b.text(); !strings.Contains(got, "Dry it well for the oven.") || secret.MatchString(got+b.heard()) {
		t.Errorf("a new player reads %q", got)
	}
	b.click(".hover")
	b.waitFor(`document.querySelector(".tooltip").innerText === "For two days"`)
	b.checkFits()
	b.checkAccessibility()
	b.click(`[data-earn="kiln:brick"] button`)
	b.waitForText("zzoven")
	if !finds("zzoventext") || finds("zzpagetext") {
		t.Error("search does not follow the tick")
	}

	saves := writeFiles(t, map[string]string{
		"uuid.json":           `{"kiln:pot": {"done": true}, "kiln:last": {"done": false}, "minecraft:story/root": {"done": true}, "DataVersion": 3955}`,
		"patchouli_data.json": `{"bookData": {"patchouli:guide": {"completedManualQuests": ["patchouli:sweep"]}}}`,
	})
	b.visit(fileURL(site, "en-us/progress.html"))
	b.waitForText("your UUID")
	run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), []string{saves + "/uuid.json", saves + "/patchouli_data.json"}))
	b.waitForText("imported: 2")
	if !finds("zzpagetext") || finds("zzlegendtext") {
		t.Error("search does not follow the save")
	}
	b.visit(fileURL(site, "en-us/basics/clay.html"))
	b.waitForText("zzpagetext")
	b.visit(fileURL(site, "en-us/basics/index.html"))
	b.waitFor(`document.querySelector("main [data-entry='basics.sweep']").dataset.state === "completed"`)
}

func TestALockedPageShowsUntilSpoilersAreHidden(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildManual(t, "show", ""), "en-us/basics/clay.html"))
	b.waitForText("zzpagetext")
	b.click(`[data-action="spoilers"]`)
	b.waitFor(`document.body.innerText.includes("Dry it") && !document.body.innerText.includes("zz")`)
}

func TestASnapshotHasThePagesThatItsSaveEarned(t *testing.T) {
	t.Parallel()
	save := writeFiles(t, map[string]string{"uuid.json": `{"kiln:pot": {"done": true}}`}) + "/uuid.json"
	b := openTab(t)
	b.visit(fileURL(buildManual(t, "omit", save), "en-us/search.html") + "?q=zzpagetext")
	b.waitForText("Results: 1")
	b.follow("main .found a")
	b.waitForText("zzglaze")
}
