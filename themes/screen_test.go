package themes_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"packbook/generator"
	"packbook/internal/realdata"
)

const grinderPage = "en-us/works/grinder.html"

// screenBook has the entry c/a with files beside it, and the entry c/b with none.
func screenBook(t *testing.T, files map[string]string) string {
	files["en_US/index.txt"], files["en_US/c.txt"] = "Book\n[text]\nHello.", "Category\n[text]\nHello."
	files["en_US/c/a.txt"], files["en_US/c/b.txt"] = "First\n[items]\nmod:a\n[text]\nHello.", "Second\n[items]\nmod:b\n[text]\nHello."
	return writeFiles(t, files)
}

func screenOf(widgets ...string) string {
	return `{"canvas": {"width": 384, "height": 256}, "widgets": [` + strings.Join(widgets, ",") + `]}`
}

// inScreen lists the titles of the controls that are drawn and match a selector.
func (b *tab) inScreen(selector string) []string {
	b.t.Helper()
	return eval[[]string](b, `[...document.querySelectorAll(`+quote(".gui "+selector)+`)].filter((e) => e.checkVisibility()).map((e) => e.title)`)
}

func (b *tab) expectInScreen(selector string, want ...string) {
	b.t.Helper()
	if got := b.inScreen(selector); !slices.Equal(got, want) {
		b.t.Errorf("%s: got %q, want %q", selector, got, want)
	}
}

// screenInput is the script for the panel's input that has this label.
func screenInput(label string) string {
	return `[...document.querySelectorAll(".screen-panel label")].find((l) => (l.querySelector("span") ?? l).textContent === ` + quote(label) + `)?.control`
}

func (b *tab) pressInPanel(label, keys string) {
	b.t.Helper()
	eval[bool](b, screenInput(label)+".focus(), true")
	b.press(keys)
}

func TestScreenResponds(t *testing.T) {
	t.Parallel()
	site, b := buildSample(t, "show"), openTab(t)
	b.visit(fileURL(site, grinderPage))
	b.checkAccessibility()
	b.expectInScreen(".gui-image", "", "", "", "")
	b.expectInScreen(".gui-button")

	b.pressInPanel("Water", kb.ArrowRight+kb.ArrowRight)
	b.waitForText("The trough is 75% full")
	b.expectInScreen(".up", "The trough is 75% full")
	b.expectInScreen(".gui-image", "", "", "", "")

	b.click(".gui-toggle[title=Lever]")
	b.expectInScreen(".gui-toggle.on", "Lever")
	b.expectInScreen(".disabled", "Tray")
	b.expectInScreen(".gui-image", "", "", "")
	b.waitForText("take out only not now")

	eval[bool](b, `document.querySelectorAll(".screen button")[1].focus(), true`)
	b.press(kb.Enter)
	b.expectInScreen(".disabled", "Drive belt", "Drain the trough")
	b.waitForText("Works when “Lever” is off and “Trough dry” is off.")
	b.pressInPanel("Speed", kb.End)
	b.waitFor(screenInput("Speed") + `.value === "60"`)
	b.click(".gui-slider")
	b.waitFor(screenInput("Speed") + `.value === "30"`)

	b.emulate("", "dark")
	b.phone()
	b.checkAccessibility()
	b.checkFits()
	b.pressInPanel("Show everything", " ")
	b.expectInScreen(".disabled")
}

func TestScreenWithoutScripts(t *testing.T) {
	t.Parallel()
	site := buildSample(t, "show")
	volume := buildSite(t, generator.Options{Source: "../content", Config: "../site/site.toml", Spoilers: "show", Out: filepath.Join(t.TempDir(), "book.html")})
	b := openTab(t)
	b.phone()
	b.disableScripts()
	for _, address := range []string{fileURL(site, grinderPage), fileURL(filepath.Dir(volume), "book.html#works/grinder")} {
		b.visit(address)
		b.waitForText("On every tab")
		b.checkFits()
		b.expectInScreen(".gui-toggle", "Lever", "Drive belt", "Lever")
		b.waitFor(`!document.querySelector(".screen-panel").checkVisibility()`)
		b.waitFor(`((gui) => gui.right <= 360 && gui.width > 280)(document.querySelector(".gui").getBoundingClientRect())`)
		b.waitFor(`/figures\/|data:image/.test(getComputedStyle(document.querySelector(".gui > div")).backgroundImage)`)
	}
}

func TestScreenFilesAndTheirWarnings(t *testing.T) {
	t.Parallel()
	lamp, err := os.ReadFile("../content/en_US/works/warning_lamp.png")
	if err != nil {
		t.Fatal(err)
	}
	image := func(name string) string {
		return `{"type": "image", "x": 0, "y": 0, "w": 9, "h": 9, "texture": "mod:gui/` + name + `"}`
	}
	source := screenBook(t, map[string]string{
		"site.toml":                               "version = 1",
		"textures/mod/gui/own.png":                string(lamp),
		"pack/assets/mod/textures/gui/jarred.png": string(lamp),
		"en_US/c/beside.png":                      string(lamp),
		"en_US/c/cut.png":                         string(lamp[:50]),
		"en_US/c/a.screen.json":                   screenOf(image("own"), image("jarred"), image("beside"), image("cut"), image("lost")),
		"en_US/c/a.2.screen.json":                 "{",
		"en_US/c/a.zs":                            `registerRuntimeJson("m", ` + strconv.Quote(screenOf(`{"type": "button", "x": 0, "y": 0, "text": "<i>Go"}`)) + `);`,
	})
	out := t.TempDir()
	result, err := generator.Build(t.Context(), generator.Options{Source: source, Config: filepath.Join(source, "site.toml"), Assets: []string{filepath.Join(source, "pack")}, Out: out})
	if err != nil {
		t.Fatal(err)
	}
	var warned []string
	for _, d := range result.Diagnostics {
		warned = append(warned, filepath.Base(d.File)+" "+d.Code)
	}
	if want := []string{"a.2.screen.json malformed-json", "a.screen.json missing-texture", "cut.png missing-texture"}; !slices.Equal(warned, want) {
		t.Errorf("got %q, want %q", warned, want)
	}
	for page, counts := range map[string]map[string]int{
		"a": {"<figure": 2, "assets/screen.": 2, "background-image": 3, "gui-image plain": 2, "<span>&lt;i&gt;Go": 1},
		"b": {"assets/screen.": 0},
	} {
		html, err := os.ReadFile(filepath.Join(out, "en-us/c", page+".html"))
		for part, want := range counts {
			if got := strings.Count(string(html), part); err != nil || got != want {
				t.Errorf("%s has %q %d times, want %d (%v)", page, part, got, want, err)
			}
		}
	}
}

type expressionCases struct {
	Bools        map[string]bool
	Numbers      map[string]float64
	Bool, Number []expressionCase
}

type expressionCase struct {
	Expr string
	Want any
}

func TestScreenExpressionsInTheBrowser(t *testing.T) {
	t.Parallel()
	t.Run("own", func(t *testing.T) {
		checkExpressions(t, expressionCases{
			Bools: map[string]bool{"hot": true}, Numbers: map[string]float64{"heat": 30},
			Bool:   []expressionCase{{"and(hot;not(wet))", true}, {"or(wet;not(hot))", false}, {"or(wet;hot)", true}},
			Number: []expressionCase{{"norm(heat;60;20)", 0.75}, {"norm(heat;3;3)", 0}, {"clamp(heat;-5;7.5)", 7.5}, {"clamp(-9;-2;2)", -2}},
		})
	})
	t.Run("real", func(t *testing.T) {
		data := realdata.Read(t, "data/machine-screens/derived/expression-cases.json")
		var cases expressionCases
		if err := json.Unmarshal(data, &cases); err != nil {
			t.Fatal(err)
		}
		cases.Number = slices.DeleteFunc(cases.Number, func(c expressionCase) bool { return c.Want == "error" })
		checkExpressions(t, cases)
	})
}

// checkExpressions shows each condition on a switch and each number in a text box.
func checkExpressions(t *testing.T, cases expressionCases) {
	// The keys that are set come first, so that their inputs are known by number.
	var widgets []string
	var values []any
	for key, value := range cases.Bools {
		widgets, values = append(widgets, `{"type": "row", "x": 0, "y": 0, "visibleIf": `+quote(key)+`}`), append(values, value)
	}
	for key, value := range cases.Numbers {
		widgets, values = append(widgets, `{"type": "slider", "x": 0, "y": 0, "min": -999, "max": 999, "valueKey": `+quote(key)+`}`), append(values, value)
	}
	for _, c := range cases.Bool {
		widgets = append(widgets, `{"type": "toggle", "x": 0, "y": 0, "stateKey": `+quote(c.Expr)+`}`)
	}
	for _, c := range cases.Number {
		widgets = append(widgets, `{"type": "textField", "x": 0, "y": 0, "valueKey": `+quote("str("+c.Expr+")")+`}`)
	}
	site := buildSite(t, generator.Options{Source: screenBook(t, map[string]string{"en_US/c/a.screen.json": screenOf(widgets...)}), Spoilers: "show"})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/c/a.html"))
	got := eval[[]string](b, `for (const input of document.querySelectorAll("[data-key]")) {
		input[input.type === "range" ? "value" : "checked"] = `+quote(values)+`[input.dataset.key] ?? 0;
		input.dispatchEvent(new Event("input", {bubbles: true}));
	}
	[...document.querySelectorAll(".gui-toggle, .gui-field > span")].map((e) => e.matches("span") ? e.textContent : String(e.matches(".on")))`)
	for i, c := range slices.Concat(cases.Bool, cases.Number) {
		if got[i] != fmt.Sprint(c.Want) {
			t.Errorf("%s: got %s, want %v", c.Expr, got[i], c.Want)
		}
	}
}
