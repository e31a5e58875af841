package themes_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"packbook/generator"
)

// bookWithStructure writes one entry with a file beside it, and returns the book's folder.
func bookWithStructure(t *testing.T, extension, content string) string {
	return writeFiles(t, map[string]string{
		"en_US/index.txt": "Book\n[text]\nHello.", "en_US/c.txt": "Category\n[text]\nHello.",
		"en_US/c/a.txt": "First\n[items]\nmod:first\n[text]\nHello.", "en_US/c/a" + extension: content,
	})
}

func pageWithStructure(t *testing.T, extension, content string) string {
	return buildSite(t, generator.Options{Source: bookWithStructure(t, extension, content)})
}

func TestTheKilnCanBeBuiltFromItsPage(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildSample(t, "show"), "en-us/fire/kiln.html"))
	const marks = `[...document.querySelectorAll(".board i:not(.below, .cursor)")].map(cell => cell.textContent).join("")`
	for layer, want := range []string{"AAAAAAACA", "AAAAAADA", "AAAABAAAA", "B"} {
		b.waitFor(marks + " === " + quote(want))
		if ghosts := eval[int](b, `document.querySelectorAll(".board .below").length`); ghosts != []int{0, 1, 0, 8}[layer] {
			t.Errorf("layer %d shows %d blocks of the one below", layer+1, ghosts)
		}
		b.click(`[data-step="1"]`)
	}
	b.click(`[data-step="-1"]`)
	b.click(`[data-step="-1"]`)
	b.waitForText("Layer 2 of 4")
	b.click(".board .south")
	b.waitFor(`document.querySelector(".plan output").textContent === "Kiln Hatch, facing southcolumn 2, row 3"`)
	b.press(kb.ArrowUp)
	b.waitFor(`document.querySelector(".plan output").textContent === "Emptycolumn 2, row 2"`)
	b.checkAccessibility()
}

func TestWithoutScriptsAStructureTurnsAndListsItsLayers(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.disableScripts()
	b.emulate("", "dark")
	b.visit(fileURL(buildSample(t, "show"), "en-us/fire/kiln.html"))
	b.click(`.views [value="2"]`)
	shown := eval[string](b, `[...document.querySelectorAll(".views img")].filter(view => view.checkVisibility()).map(view => view.alt).join()`)
	if shown != "The structure, seen from the north-west" {
		t.Errorf("the views that show: %q", shown)
	}
	if text := b.text(); !strings.Contains(text, "Layer 4 of 4") || !strings.Contains(text, "Firebox, facing south") || strings.Contains(text, "Point at") {
		t.Errorf("the page reads: %s", text)
	}
}

func TestMaterialsFollowTheNumberOfSlices(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.emulate("", "dark")
	b.visit(fileURL(pageWithStructure(t, ".json", `{"id": "a", "type": "slice", "minCount": 2, "maxCount": 99, "pattern": [
		{"pos": {"x": 1}, "blockId": "mod:casing"}, {"pos": {"x": 2}, "blockId": "mod:casing"}, {"pos": {"x": 3}, "blockId": "air"},
		{"pos": {"z": 1}, "blockId": "stone", "alternatives": [{"blockId": "dirt"}]}]}`), "en-us/c/a.html"))
	b.waitFor(`document.querySelector(".board .repeats, .board .north")`)
	eval[bool](b, `(input => { input.value = 70; return input.dispatchEvent(new Event("input")) })(document.querySelector(".structure [type=number]"))`)
	if counts := eval[string](b, `[...document.querySelectorAll(".bill > li > b")].map(count => count.innerText).join()`); counts != "1,140\n2×64 + 12,70\n1×64 + 6" {
		t.Errorf("the counts are %q", counts)
	}
	eval[bool](b, `(input => { input.value = 0; return input.dispatchEvent(new Event("change")) })(document.querySelector(".structure [type=number]"))`)
	b.checkTexts(".bill > li > b", "1", "4", "2")
	b.checkFits()
	b.checkAccessibility()
}

func TestALargeStructureMakesASmallPage(t *testing.T) {
	t.Parallel()
	layer := func(rule string) string {
		return "layer\n" + strings.Repeat(strings.Repeat(rule+",", 40)+"\n", 40) + "endlayer\n"
	}
	source := bookWithStructure(t, ".tml", "dimensions=30,40,40\nrule1=0,100,dirt\nrule2=0,50,ice\n"+layer("1")+strings.Repeat(layer("2"), 29))
	site := buildSite(t, generator.Options{Source: source})
	if page, err := os.Stat(filepath.Join(site, "en-us/c/a.html")); err != nil || page.Size() > 16<<10 {
		t.Fatal(page, err)
	}
	b := openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/c/a.html"))
	b.waitFor(`document.querySelectorAll(".board i").length === 1600`)
	eval[bool](b, `(document.querySelector('[data-step="1"]').click(), true)`)
	b.waitFor(`document.querySelectorAll(".board .random").length === 1600`)
	b.checkFits()
	listed, err := os.ReadFile(filepath.Join(site, "en-us/c", eval[string](b, `document.querySelector(".whole-plan a").getAttribute("href")`)))
	if err != nil || strings.Count(string(listed), "B?") != 29*1600 {
		t.Errorf("the text file is not whole: %v", err)
	}
	volume, err := os.ReadFile(buildSite(t, generator.Options{Source: source, Out: filepath.Join(t.TempDir(), "guide.html")}))
	if err != nil || strings.Count(string(volume), "B?") < 29*1600 {
		t.Errorf("the one-file edition does not list the layers: %v", err)
	}
}

func TestBackKeepsTheLayerAndTheNumberOfSlices(t *testing.T) {
	t.Parallel()
	site := pageWithStructure(t, ".json", `{"id": "a", "type": "slice", "minCount": 3, "maxCount": 9,
		"pattern": [{"pos": {"x": 1}, "blockId": "mod:casing"}]}`)
	withEveryKindOfBack(t, site, func(b *tab, top string, goBack func()) {
		b.visit(top + "en-us/c/a.html")
		b.checkTexts(".bill > li > b", "1", "3")
		b.click(`[data-step="1"]`)
		eval[bool](b, `(input => { input.value = 7; return input.dispatchEvent(new Event("change")) })(document.querySelector(".structure [type=number]"))`)
		b.follow(".crumbs a")
		goBack()
		b.waitForText("Layer 2 of 3")
		b.waitFor(`document.querySelector(".slider input").value === "2"`)
		b.checkTexts(".bill > li > b", "1", "7")
	})
}

func TestAPlanLargerThanAPhoneSaysThatItScrollsAndNamesACellInView(t *testing.T) {
	t.Parallel()
	rows := strings.Repeat(strings.Repeat("1,", 90)+"\n", 40)
	b := openTab(t)
	b.phone()
	b.visit(fileURL(pageWithStructure(t, ".tml", "dimensions=1,40,90\nrule1=0,100,dirt\nlayer\n"+rows+"endlayer\n"), "en-us/c/a.html"))
	b.waitForText("scrolls sideways")
	run(b, chromedp.TapXY(b.middleOf(".board i")))
	b.waitFor(`((output) => output.textContent === "Dirtcolumn 1, row 1" && output.getBoundingClientRect().bottom <= innerHeight + 1)(document.querySelector(".plan output"))`)
	eval[int](b, `document.querySelector(".board").scrollLeft = 9999`)
	b.waitFor(`document.querySelector(".plan.more-west:not(.more-east)")`)
}
