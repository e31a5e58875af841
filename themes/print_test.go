package themes_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"packbook/generator"
)

func TestThePrintedBookHasContentsTheAccentAndWholeLines(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("word ", 80)
	dir := writeFiles(t, map[string]string{
		"site/site.toml":       "source = \"../book\"\naccent = \"#003366\"",
		"site/pages/notes.md":  "# Notes\n\n    " + long + "\n\n" + strings.Repeat("| Heading ", 14) + "|\n" + strings.Repeat("|---", 14) + "|\n",
		"book/en_US/index.txt": "Book\n[text]\nHello.", "book/en_US/c.txt": "Category\n[text]\nHello.",
		"book/en_US/c/a.txt": "First\n[items]\nmod:first\n[text]\nHello.", "book/en_US/c/b.txt": "Second\n[after]\n.a\n[items]\nmod:second\n[text]\nHello.",
		"book/en_US/c/a.tml": "dimensions=1,70,5\nrule1=0,100,dirt\nlayer\n" + strings.Repeat("1,1,1,1,1\n", 70) + "endlayer\n",
	})
	b := openTab(t)
	run(b, chromedp.EmulateViewport(642, 970)) // A4 within its margins
	b.emulate("print", "dark")
	for spoilers, listed := range map[string][]string{"show": {"Category", "First", "Second"}, "omit": {"Category", "First"}} {
		buildSite(t, generator.Options{Config: filepath.Join(dir, "site/site.toml"), Out: filepath.Join(dir, spoilers+".html"), Spoilers: spoilers})
		b.visit(fileURL(dir, spoilers+".html"))
		b.checkTexts(".printed-contents a", listed...)
	}
	b.waitFor(`getComputedStyle(document.querySelector(".printed-contents h2")).color === "rgb(0, 51, 102)"`)
	if cut := eval[[]string](b, `[...document.querySelectorAll("main, pre, .table")].filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 60))`); len(cut) > 0 {
		t.Errorf("cut off: %q", cut)
	}
	b.waitFor(`[".structure h2", ".structure .size"].every((above) => getComputedStyle(document.querySelector(above)).breakAfter === "avoid")`)
}
