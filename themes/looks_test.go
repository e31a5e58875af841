package themes_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"packbook/generator"
)

// siteWith builds a book of one entry with these settings. The site's folder holds a picture, art.png.
func siteWith(t *testing.T, settings, text string) string {
	var art bytes.Buffer
	if err := png.Encode(&art, image.NewGray(image.Rect(0, 0, 600, 200))); err != nil {
		t.Fatal(err)
	}
	dir := writeFiles(t, map[string]string{
		"site/site.toml": "source = \"../book\"\n" + settings, "site/art.png": art.String(),
		"book/en_US/index.txt": "Book\n[text]\nHello.", "book/en_US/c.txt": "Category\n[text]\nHello.",
		"book/en_US/c/a.txt": "First\n[items]\nmod:first\n[text]\n" + text,
	})
	return buildSite(t, generator.Options{Config: filepath.Join(dir, "site/site.toml")})
}

func TestEveryPaletteMeetsContrastOnEverySurface(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	for _, code := range "0123456789abcdef" {
		text.WriteString("§" + string(code) + "word ")
	}
	palettes, papers := []string{"parchment"}, map[string]bool{}
	sheets, _ := os.ReadDir("default/css/palettes")
	for _, sheet := range sheets {
		palettes = append(palettes, strings.TrimSuffix(sheet.Name(), ".css"))
	}
	b := openTab(t)
	for _, palette := range palettes {
		b.visit(fileURL(siteWith(t, "palette = "+quote(palette), text.String()), "en-us/c/a.html"))
		eval[bool](b, `(line => {
			for (const ink of ["ink-soft", "accent", "done"]) line.insertAdjacentHTML("beforeend", '<span style="color: var(--' + ink + ')">word </span>');
			for (const surface of ["shade", "hover"]) line.parentNode.appendChild(line.cloneNode(true)).style.background = "var(--paper-" + surface + ")";
			return true;
		})(document.querySelector(".text p"))`)
		for _, scheme := range []string{"light", "dark"} {
			b.emulate("", scheme)
			b.checkAccessibility()
			papers[eval[string](b, `getComputedStyle(document.querySelector(".book")).backgroundColor`)] = true
		}
	}
	if len(papers) != 2*len(palettes) {
		t.Errorf("%d palettes have %d papers", len(palettes), len(papers))
	}
}

func TestABannerAndABackgroundAreShown(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(siteWith(t, "banner = \"art.png\"\nbackground = \"art.png\"", "Hello."), "en-us/index.html"))
	b.waitFor(`document.querySelector(".banner").naturalWidth === 600`)
	b.follow(`main [data-category="c"] a`)
	width := eval[int](b, `new Promise((resolve) => Object.assign(new Image(), {
		src: getComputedStyle(document.documentElement, "::before").backgroundImage.slice(5, -2),
		onload() { resolve(this.width) }, onerror() { resolve(0) },
	}))`)
	if width != 600 {
		t.Errorf("the background is %d pixels wide", width)
	}
}

func TestTheHeadingFontHasEveryWesternCharacter(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(siteWith(t, "", "Hello."), "en-us/index.html"))
	// One that the font lacks is as wide as the fallback makes it.
	lacking := eval[string](b, `document.fonts.ready.then(() => {
		const [own] = getComputedStyle(document.querySelector("h1")).fontFamily.split(",");
		const pen = document.createElement("canvas").getContext("2d");
		const width = (letter, fallback) => (pen.font = "100px " + own + "," + fallback, pen.measureText(letter).width);
		const ascii = Array.from({length: 94}, (_, i) => String.fromCharCode(33 + i));
		return [...ascii, ..."äöüßéèêçñ¿¡ãõœ«»„“”’–…łęčřğış"].filter((letter) => width(letter, "serif") !== width(letter, "monospace")).join("");
	})`)
	if lacking != "" {
		t.Errorf("it lacks %s", lacking)
	}
}

func TestTheContentsNameEveryCategory(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(buildSample(t, "show"), "en-us/fire/kiln.html"))
	b.click(`[data-action="contents"]`)
	b.checkTexts("#contents [data-category] .name", "Washed Ashore", "Clay and Cinders", "Brass and Brine", "Below the Tideline", "Top of the Tower")
	b.checkTexts("#contents [aria-current] .name", "Raising the Kiln")
	b.checkTexts("#contents .pages a", "Questions from the Supply Boat")
	b.checkAccessibility()
	b.click(`#contents [data-category="fire"] button`)
	b.waitFor(`!document.querySelector("#contents [data-entry]") && document.activeElement.ariaExpanded === "false"`)
}

func TestTouchTargetsAreLargeEnough(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	check := func(where string) {
		// A link within a sentence is as high as its line, and a slot's target reaches 2 pixels past its edge.
		small := eval[[]string](b, `[...document.querySelectorAll("a[href], button, summary, select, input:not(label *), label")]
			.filter((target) => target.checkVisibility({visibilityProperty: true}) && !target.matches(".skip, .text p > a:not(.slot), .reference a, .permalink, footer p > a"))
			.filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < (target.matches(".slot") ? 40 : 44))
			.map((target) => target.outerHTML.slice(0, 70))`)
		if len(small) > 0 {
			t.Errorf("%s: %q", where, small)
		}
	}
	for _, path := range []string{"index.html", "fire/index.html", "progress.html", "works/grinder.html", "fire/kiln.html"} {
		b.visit(fileURL(buildSample(t, "show"), "en-us/"+path))
		check(path)
	}
	b.click(`[data-action="contents"]`)
	b.click(".languages summary")
	check("the drawer")
}

func TestTheSpoilerSwitchHasALabelAndSaysWhatItDid(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(buildSample(t, "show"), "en-us/index.html"))
	b.waitFor(`document.querySelector(".bar .glyph-eye span").offsetWidth > 40`)
	b.click(`[data-action="spoilers"]`)
	b.waitForText("Spoiler-free is on.")
	b.checkFits()
	b.click(`[data-action="spoilers"]`)
	b.waitForText("Spoiler-free is off.")
}

func TestATappedTooltipKeepsOffTheBarAndClosesOutOfSight(t *testing.T) {
	t.Parallel()
	filler := strings.Repeat("Line.\n\n", 40)
	b := openTab(t)
	b.phone()
	b.visit(fileURL(siteWith(t, "", filler+"See <|>mod:gear<|> here.\n\n"+filler), "en-us/c/a.html"))
	run(b, chromedp.TapXY(b.middleOf(".text .slot")))
	const box = `document.querySelector(".tooltip:not([hidden])")?.getBoundingClientRect()`
	b.waitFor(box)
	eval[any](b, `scrollBy(0, document.querySelector(".text .slot").getBoundingClientRect().top - 70) ?? null`)
	b.waitFor(box + `?.top >= 110 && ` + box + `.top < 130`)
	eval[any](b, `scrollBy(0, 100) ?? null`)
	b.waitFor("!" + box)
}

func TestTheDrawerListsEntriesOnceItIsSeen(t *testing.T) {
	t.Parallel()
	site, b := buildSample(t, "show"), openTab(t)
	for _, uncover := range []func(){
		func() { b.click(`[data-action="contents"]`) },
		func() { run(b, chromedp.EmulateViewport(1280, 900)) },
	} {
		b.phone()
		b.visit(fileURL(site, "en-us/fire/kiln.html"))
		b.checkTexts("#contents [data-entry]")
		uncover()
		b.checkTexts("#contents [data-entry] > [aria-current] .name", "Raising the Kiln")
	}
}

func TestARowOfItemsShowsTheirNames(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(buildSample(t, "show"), "en-us/fire/kiln.html"))
	b.waitFor(`((names) => names.length === 4 && names.every((name) => name.offsetWidth > 20))([...document.querySelector(".text .slots").querySelectorAll(".tip")])`)
	b.checkFits()
}

func TestAWideTableOfFiguresFitsAPhone(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	b.visit(fileURL(siteWith(t, "markdown = true", "| Sublevel | 1 | 2 | 3 | 4 | 5 |\n|---|--:|--:|--:|--:|--:|\n"+
		"| Government power | 187,500 | 218,750 | 250,000 | 281,250 | 312,500 |"), "en-us/c/a.html"))
	b.waitFor(`((frame) => frame.scrollWidth === frame.clientWidth)(document.querySelector(".table"))`)
	b.waitFor(`new Set([...document.querySelectorAll("tr > :nth-child(4)")].map((cell) => cell.offsetLeft)).size === 1`)
	b.checkAccessibility()
}
