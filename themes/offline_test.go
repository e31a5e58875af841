package themes_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"packbook/generator"
)

func TestAnUnpackedZipKeepsProgress(t *testing.T) {
	t.Parallel()
	b, unpacked := openTab(t), t.TempDir()
	archive, err := zip.OpenReader(buildSite(t, generator.Options{Source: writeFiles(t, ladder), Spoilers: "hide", Out: filepath.Join(t.TempDir(), "guide.zip")}))
	b.check(err)
	defer archive.Close()
	b.check(os.CopyFS(unpacked, archive))
	b.visit(fileURL(unpacked, "en-us/start/wood.html"))
	b.click(`[data-action="have"]`)
	b.follow(`.news [data-entry="start.planks"] a`)
	b.waitForText("zzplankstext")
}

func TestOnePageHoldsTheWholeSample(t *testing.T) {
	t.Parallel()
	b, dir := openTab(t), t.TempDir()
	buildSite(t, generator.Options{Source: "../content", Config: "../site/site.toml", Out: dir + "/guide.html"})
	b.phone()
	b.visit(fileURL(dir, "guide.html"))
	b.checkFits()
	b.click(`[data-category="fire"] a`)
	b.waitFor(`document.querySelector(":target h1").textContent === "Clay and Cinders"`)
	broken := eval[[]string](b, `[
		...[...document.querySelectorAll("a[href^='#'], use")].map((e) => e.getAttribute("href").slice(1)).filter((id) => !document.getElementById(id)),
		...[...document.querySelectorAll("[id]")].filter((e) => document.getElementById(e.id) !== e).map((e) => "twice: " + e.id),
		...performance.getEntriesByType("resource").map((loaded) => loaded.name),
	]`)
	if len(broken) > 0 {
		t.Errorf("dead links, repeated ids or other files: %v", broken)
	}
}

func TestOnePageFoldsSpoilersAway(t *testing.T) {
	t.Parallel()
	b, dir := openTab(t), t.TempDir()
	buildSite(t, generator.Options{Source: writeFiles(t, ladder), Spoilers: "hide", Out: dir + "/guide.html"})
	b.visit(fileURL(dir, "guide.html"))
	b.checkAccessibility()
	b.emulate("print", "light")
	if text := b.text(); secret.MatchString(text) || !strings.Contains(text, "Wood text") {
		t.Errorf("it prints %q", text)
	}
	b.emulate("", "light")
	b.click(".whole-book > summary")
	b.emulate("print", "light")
	b.waitForText("zzsteeltext")
}
