package themes_test

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"packbook/generator"
)

// The quests of orchardPack, by the ids that the site gives them.
const (
	seedQuest   = "orchard.00000000000000A1"
	treeQuest   = "orchard.00000000000000A2"
	appleQuest  = "orchard.00000000000000A3"
	ladderQuest = "orchard.00000000000000A4"
	secretQuest = "orchard.00000000000000A5"
	pressQuest  = "cellar.00000000000000B1"
)

// orchardPack is an FTB Quests book. A new player can do Seed, cannot read Ladder, and cannot see zzsecret or the prize.
func orchardPack(withSecrets bool) map[string]string {
	quest := func(id, title, rest string) string {
		_, id, _ = strings.Cut(id, ".")
		return `{ id: "` + id + `", title: "` + title + `", ` + rest + `, rewards: [{ id: "2` + id[1:] + `", type: "xp", xp: 7 }],
			tasks: [{ id: "1` + id[1:] + `", type: "item", item: "mod:` + strings.ToLower(title) + `" }] }`
	}
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 4)))
	var secrets, prize string
	if withSecrets {
		secrets = quest(secretQuest, "zzsecret", `x: -31.75d, y: 9.0d, dependencies: ["A1"], hide_until_deps_complete: true`)
		prize = `{ image: "mod:textures/sign.png", x: 43.25d, y: 0.0d, width: 1.0d, height: 1.0d, dependency: "A1" }`
	}
	return map[string]string{
		"kubejs/assets/mod/textures/sign.png": picture.String(),
		"config/ftbquests/quests/data.snbt":   `{ title: "Cider" }`,
		"config/ftbquests/quests/chapters/orchard.snbt": `{ id: "C1", title: "Orchard", order_index: 0, quests: [` +
			quest(seedQuest, "Seed", `x: 0.0d, y: 0.0d, size: 2.0d, shape: "gear", description: ["Plant it."]`) +
			quest(treeQuest, "Tree", `x: 3.0d, y: 0.0d, dependencies: ["A1"], hide_text_until_complete: true, description: ["It has grown."]`) +
			quest(appleQuest, "Apple", `x: 3.0d, y: -2.0d, dependencies: ["A2"], hide_dependency_lines: true`) +
			quest(ladderQuest, "Ladder", `x: 0.0d, y: 3.0d, dependencies: ["A1"], hide_details_until_startable: true, description: ["zzrungs"]`) +
			secrets + `], quest_links: [{ id: "D1", linked_quest: "B1", x: 6.0d, y: 0.0d }, { id: "D2", linked_quest: "B1", x: 6.0d, y: 3.0d }],
			images: [{ image: "mod:textures/sign.png", x: 3.0d, y: 3.0d, width: 2.0d, height: 1.0d, rotation: 90.0d, color: 16711680, hover: ["To the cellar"], click: "#C2" }` + prize + `] }`,
		"config/ftbquests/quests/chapters/cellar.snbt": `{ id: "C2", title: "Cellar", order_index: 1, quests: [` +
			quest(pressQuest, "Press", `x: 0.0d, y: 0.0d, dependencies: ["A2"], description: ["Squeeze."]`) +
			quest("cellar.00000000000000B2", "Barrel", `x: 40.0d, y: 0.0d, dependencies: ["B1"]`) +
			quest("cellar.00000000000000B3", "Bottle", `x: 20.0d, y: 30.0d, dependencies: ["B2"]`) + `] }`,
	}
}

func buildOrchard(t testing.TB, spoilers string) string {
	t.Helper()
	return buildSite(t, generator.Options{Source: writeFiles(t, orchardPack(true)), Spoilers: spoilers})
}

func (b *tab) waitForPanel(pattern string) {
	b.t.Helper()
	b.waitFor(`new RegExp(` + quote(pattern) + `, "s").test(document.querySelector(".panel:not([hidden])").innerText)`)
}

// linesOf counts the lines of a kind on a map. An arrow's head has three points, and a line two.
func linesOf(kinds string) string {
	return `[...document.querySelectorAll(".sheet path:is(` + kinds + `)")].flatMap((path) => (path.getAttribute("d") ?? "").split("M")).filter((part) => part.split(",").length === 4).length`
}

const allLines = ".waiting, .ready, .done"

func TestTheMapIsAsItsAuthorLaidItOut(t *testing.T) {
	t.Parallel()
	site, b := buildOrchard(t, "show"), openTab(t)
	b.visit(fileURL(site, "en-us/orchard/index.html"))
	b.waitForNodes("standing", "Apple:waiting Ladder:waiting Press:waiting Press:waiting Seed:ready Tree:waiting zzsecret:waiting")
	// In the game's units: a step of the grid is 7/6 of a usual quest's width.
	places := eval[string](b, `((seed, tree) => [...document.querySelectorAll(".sheet .tile, .backdrop > div")].map((element) => {
		const box = element.getBoundingClientRect(), middle = (of) => [of.x + of.width / 2, of.y + of.height / 2];
		return [...middle(box).map((at, axis) => (at - middle(seed)[axis]) / tree.width * 6 / 7), box.width / tree.width, box.height / tree.width].map((value) => +value.toFixed(2) + 0).join();
	}).sort().join(" "))(...`+quote([]string{nodeOf(seedQuest), nodeOf(treeQuest)})+`.map((node) => document.querySelector(node).getBoundingClientRect()))`)
	if want := "-31.75,9,1,1 0,0,2,2 0,3,1,1 3,-2,1,1 3,0,1,1 3,3,1,2 43.25,0,1,1 6,0,1,1 6,3,1,1"; places != want {
		t.Errorf("drawn at %s, want %s", places, want)
	}
	b.waitFor(`new Set([...document.querySelectorAll(".sheet .tile path")].map((path) => path.getAttribute("d"))).size === 2`)
	b.waitFor(linesOf(allLines) + " === 5")
	b.waitFor(`((sign) => sign.naturalWidth === 4 && sign.style.filter.includes("ff0000"))(document.querySelector(".backdrop img"))`)

	x, y := b.middleOf(nodeOf(appleQuest))
	run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.waitForNodes("lit", "Apple:self Tree:needs")
	b.waitFor(linesOf(".needs") + ` === 1 && document.querySelector(".tooltip").innerText === "Apple"`)

	b.follow(".backdrop a")
	b.follow(`#entries [data-entry="` + pressQuest + `"] a`)
	b.follow("main a.glyph-tree")
	b.waitForPanel("Press.*Squeeze")
	b.waitUntilCentred(nodeOf(pressQuest))
}

func TestAMapOpensOnWhatCanBeDoneNext(t *testing.T) {
	t.Parallel()
	site, b := buildOrchard(t, "hide"), openTab(t)
	b.visit(fileURL(site, "en-us/cellar/00000000000000b1.html"))
	b.waitFor(`document.querySelector(".waiting .tile")`) // it moves the buttons
	b.click(`[data-action="catch-up"]`)
	b.waitFor(`document.documentElement.dataset.reached === "completed"`)
	b.visit(fileURL(site, "en-us/cellar/index.html"))
	b.waitForNodes("standing", "Barrel:ready Bottle:waiting Press:done")
	b.waitFor(isInFrame(`document.querySelector('.sheet [data-standing="ready"]')`) + ` && document.querySelector(".sheet .tile").getBoundingClientRect().width > 30`)
}

func isInFrame(element string) string {
	return `(([node, frame]) => node.left >= frame.left && node.right <= frame.right && node.top >= Math.max(0, frame.top) && node.bottom <= Math.min(innerHeight, frame.bottom))(
		[` + element + `, ` + treeFrame + `].map((element) => element.getBoundingClientRect()))`
}

func TestAMapLeaksNothing(t *testing.T) {
	t.Parallel()
	const shape = `[...document.querySelectorAll(".sheet, .sheet > div, .sheet .tile, .sheet path, .backdrop > div")].map((element) =>
		["style", "d"].map((name) => element.getAttribute(name))).join("\n")`
	b := openTab(t)
	b.visit(fileURL(buildSite(t, generator.Options{Source: writeFiles(t, orchardPack(false))}), "en-us/orchard/index.html"))
	b.waitUntilDrawn()
	want := eval[string](b, shape)

	for _, spoilers := range []string{"hide", "omit"} {
		site := buildOrchard(t, spoilers)
		b.visit(fileURL(site, "en-us/orchard/index.html#"+secretQuest))
		b.waitUntilDrawn()
		if got := eval[string](b, shape); got != want {
			t.Errorf("%s draws\n%s\nbut a book without the secrets draws\n%s", spoilers, got, want)
		}
		b.click(".locator input")
		b.press("zzs")
		b.waitForText("Nothing here has that name.")
		b.click(nodeOf(ladderQuest) + " a")
		b.waitForPanel("Ladder.*Seed")
		b.click(nodeOf(treeQuest) + " a")
		b.waitForPanel("Tree.*Tasks")
		b.checkLacks("It has grown.")
		b.click(`[data-action="tree-list"]`)
		b.waitFor(`document.querySelector(".tree-list li")`)
		if told := secret.FindString(b.text() + b.heard()); told != "" {
			t.Errorf("%s gave away %s", spoilers, told)
		}
		if spoilers == "omit" {
			checkNoFileHas(t, site, regexp.MustCompile(`zz[sr]|"x":(-889|1211)`))
		} else if data, _ := os.ReadFile(site + "/en-us/orchard/map.js"); !bytes.Contains(data, []byte(`"x":-889`)) || !bytes.Contains(data, []byte(`"x":1211`)) {
			t.Errorf("the secret coordinates are written in another way: %s", data)
		}
	}
}

func checkNoFileHas(t *testing.T, site string, secrets *regexp.Regexp) {
	t.Helper()
	files := os.DirFS(site + "/en-us")
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if content, _ := fs.ReadFile(files, name); secrets.Match(content) {
			t.Errorf("%s holds %s", name, secrets.Find(content))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// hostAsNetlify serves a site under the Content-Security-Policy that packbook recommends.
func hostAsNetlify(t testing.TB, site string) string {
	settings, err := os.ReadFile("../netlify.toml")
	if err != nil {
		t.Fatal(err)
	}
	policy := regexp.MustCompile(`(?m)^Content-Security-Policy = "(.*)"`).FindSubmatch(settings)[1]
	return host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", string(policy))
		http.FileServer(http.Dir(site)).ServeHTTP(w, r)
	}))
}

func TestAQuestIsReadAndTickedBesideTheMap(t *testing.T) {
	t.Parallel()
	site, b := buildOrchard(t, "hide"), openTab(t)
	for _, top := range []string{fileURL(site, ""), hostAsNetlify(t, site)} {
		b.visit(top + "en-us/orchard/index.html")
		b.click(nodeOf(seedQuest) + " a")
		b.waitForPanel("Seed.*Plant it.*Tasks.*Rewards.*Unlocks")
		b.checkLacks("zzsecret")
		const place = `(({x, y, width}) => [x, y, width].map(Math.round).join())(document.querySelector('[data-lit="self"]').getBoundingClientRect())`
		before := eval[string](b, place)
		b.waitFor(`!document.querySelector(` + quote(nodeOf(seedQuest)) + `).hasAttribute("data-new")`)
		eval[bool](b, `document.querySelector('.panel [data-action="tick"]').click(), true`)
		b.waitForNodes("standing", "Apple:waiting Ladder:ready Press:waiting Press:waiting Seed:done Tree:ready zzsecret:ready")
		b.waitFor(`document.querySelectorAll(".backdrop img").length === 2 && ` + place + " === " + quote(before))
		b.press(kb.Escape)

		b.click(nodeOf(seedQuest) + " a")
		b.click(`.panel-body [data-entry="` + treeQuest + `"] a`)
		b.waitForPanel("Tree.*more to read")
		b.click(`.panel [data-action="tick"]`)
		b.waitForPanel("It has grown")
		b.follow(".panel > .actions a")
		b.waitFor("document.documentElement.dataset.id === " + quote(treeQuest))
	}
}

func TestAMapOnAPhone(t *testing.T) {
	t.Parallel()
	site, b := buildOrchard(t, "hide"), openTab(t)
	b.phone()
	b.beforeEachPage(`window.shifted = 0;
		new PerformanceObserver((list) => list.getEntries().forEach(({value}) => shifted += value)).observe({type: "layout-shift"})`)
	for _, scheme := range []string{"light", "dark"} {
		b.emulate("", scheme)
		b.visit(fileURL(site, "en-us/index.html"))
		b.visit(fileURL(site, "en-us/orchard/index.html"))
		b.waitUntilDrawn()
		b.waitFor(`shifted < 0.005 && ` + treeFrame + `.offsetWidth === innerWidth`)
		b.checkAccessibility()
		run(b, chromedp.TapXY(b.middleOf(nodeOf(seedQuest))))
		b.waitForPanel("Plant it")
		b.waitFor(isInFrame("document.querySelector("+quote(nodeOf(seedQuest))+")") + ` && Math.abs(document.querySelector(".panel").getBoundingClientRect().bottom - innerHeight) < 8`)
		b.checkAccessibility()
		b.checkFits()
	}
	x, y := b.middleOf(nodeOf(seedQuest))
	zoom := eval[float64](b, treeZoom)
	b.touch([]float64{x - 30, y, x + 30, y}, []float64{x - 60, y, x + 60, y})
	b.waitFor(treeZoom + " > " + quote(1.5*zoom) + " && visualViewport.scale === 1")
	run(b, chromedp.TapXY(b.middleOf(nodeOf(seedQuest))))
	b.waitFor("document.documentElement.dataset.id === " + quote(seedQuest))
}

func TestAMapByKeys(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildOrchard(t, "hide"), "en-us/orchard/index.html"))
	b.waitUntilDrawn()
	for quest, text := range map[string]string{seedQuest: "Plant it", ladderQuest: "Ladder.*Seed"} {
		run(b, chromedp.Focus(chromedp.CSS(nodeOf(quest)+" a")))
		b.press(kb.Enter)
		b.waitForPanel(text)
		b.waitFor(`document.activeElement.matches(".panel")`)
		b.press(kb.Escape)
		b.waitFor(`document.querySelector(".panel").hidden && document.activeElement.matches(` + quote(nodeOf(quest)+" a") + `)`)
	}
}

func TestBothDrawingsFindAnEntryAndKeepTheFocusInView(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.phone()
	for address, c := range map[string]struct{ typed, found, chosen string }{
		fileURL(buildOrchard(t, "show"), "en-us/cellar/index.html"):   {"b", "Barrel:self Bottle:self", "cellar.00000000000000B2"},
		fileURL(buildForest(t, "show"), "en-us/wood/index.tree.html"): {"s", "Saw:self Stick:self", "wood.säge"},
	} {
		b.visit(address)
		b.waitUntilDrawn()
		b.click(".locator input")
		b.press(strings.ToUpper(c.typed))
		b.waitForNodes("lit", c.found)
		b.checkAccessibility()
		b.press(kb.Enter)
		b.waitUntilCentred(nodeOf(c.chosen))
		b.waitFor("decodeURIComponent(location.hash) === " + quote("#"+c.chosen))

		run(b, chromedp.Focus(chromedp.CSS(".tree-frame")))
		b.press("++")
		for range eval[int](b, `document.querySelectorAll(".sheet .tile").length`) {
			b.press(kb.Tab)
			b.waitFor(`document.activeElement.matches(".sheet a") && ` + isInFrame("document.activeElement"))
		}
	}
}
