package themes_test

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"packbook/generator"
)

// buildSmithy builds a book in which a player who has a log finds Wood Completed, Furnace Completable,
// Iron Unlocked, Anvil Discovered, and Dragon Hidden.
func buildSmithy(t *testing.T, spoilers string, more map[string]string) string {
	t.Helper()
	files := map[string]string{
		"book/en_US/index.txt":         "Smithy\n[text]\nWelcome, apprentice.",
		"book/en_US/start.txt":         "Beginnings\n[text]\nA chapter about humble things.",
		"book/en_US/start/wood.txt":    "Wood\n[items]\nbase:log\n[text]\nBurn it in a furnace.\n<|>base:wool:3<|>",
		"book/en_US/start/furnace.txt": "§6Fur§lnace\nHot and square\n[items]\nbase:stove:0\nbase:wool:2-4\n[after]\n.wood\n[text]\nFeed it.\n<|>base:log:1<|>",
		"book/en_US/metal.txt":         "Metalwork\n[text]\nClang.",
		"book/en_US/metal/iron.txt":    "Iron\nA secret subtitle\n[items]\nforge:ingot:0\n[after]\nstart.furnace\n[text]\nSmelt secret ore.\n<|>base:log:7<|>",
		"book/en_US/metal/anvil.txt":   "Secret Anvil\n[items]\nforge:anvil:0\n[after]\n.iron\n[text]\nHeavy.\n<|>base:log:1<|>",
		"book/en_US/metal/dragon.txt":  "Secret Dragon\n[items]\nforge:scale:0\n[after]\n.anvil\n[text]\nRun.",
		"book/en_US/metal/hoard.txt":   "Secret Hoard\n[items]\nforge:gold:0\n[after]\n.dragon\n[text]\nRich.",
		"site/site.toml":               "version = 1",
		"site/pages/rules.md":          "# House Rules\n\nNo *griefing* here.",
		"site/icons/icons.toml":        "version = 1\n[\"base:stove\"]\nname = { en_US = \"Potbelly Heater\", zh_CN = \"暖炉\" }",
		"save.txt":                     "base:log:0",
	}
	maps.Copy(files, more)
	dir := writeFiles(t, files)
	options := generator.Options{Source: filepath.Join(dir, "book"), Config: filepath.Join(dir, "site", "site.toml"), Spoilers: spoilers}
	if spoilers != "show" {
		options.Progress = filepath.Join(dir, "save.txt")
	}
	return buildSite(t, options)
}

// checkTexts compares what is shown of each element that matches.
func (b *tab) checkTexts(selector string, want ...string) {
	b.t.Helper()
	got := eval[[]string](b, `[...document.querySelectorAll(`+quote(selector)+`)].filter((e) => e.checkVisibility()).map((e) => e.innerText)`)
	if !slices.Equal(got, want) {
		b.t.Errorf("%s, looking for %q: got %q, want %q", selector, eval[string](b, `document.querySelector(".finder input")?.value ?? ""`), got, want)
	}
}

func (b *tab) waitForFinder() { b.waitFor(`document.querySelector(".found:not([aria-busy]) > *")`) }

// lookFor replaces the query of the search box or the item filter.
func (b *tab) lookFor(query string) {
	b.waitForFinder()
	b.typeQuery(query)
}

func (b *tab) typeQuery(query string) {
	eval[bool](b, `((input) => (input.value = `+quote(query)+`, input.dispatchEvent(new Event("input"))))(document.querySelector(".finder input"))`)
}

func (b *tab) checkFinds(query string, titles ...string) {
	b.t.Helper()
	b.lookFor(query)
	b.checkTexts(".found .name", titles...)
}

func TestSearchFindsAndRanks(t *testing.T) {
	t.Parallel()
	site := buildSmithy(t, "show", map[string]string{
		"book/en_US/start/blast.txt": "Blast Furnace\n[items]\nbase:blast\n[text]\nA furnace, furnace, furnace.",
		"book/en_US/start/cafe.txt":  "Crème Brûlée\n[items]\nbase:dish\n[text]\nDon’t cross the Straße before dusk. Der Schmelzofen glüht.",
		"book/en_US/start/zh.txt":    "烧炼矿石\n[items]\nbase:zh\n[text]\n用熔炉烧炼铁矿石",
		"book/en_US/start/ja.txt":    "Japanese\n[items]\nbase:ja\n[text]\nかまどでガラスを作る",
		"book/en_US/start/ko.txt":    "Korean\n[items]\nbase:ko\n[text]\n화로에서 철을 녹이세요",
		"book/en_US/start/ru.txt":    "Печь\n[items]\nbase:ru\n[text]\nЖжёт <b>уголь</b>.",
		"book/en_US/start/coal.txt":  "(Char)coal\n[items]\nbase:coal\n[text]\nBlack.",
	})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/search.html"))
	for query, want := range map[string][]string{
		"furnace":        {"Furnace", "Blast Furnace", "Wood"},
		"§aFURNACE ":     {"Furnace", "Blast Furnace", "Wood"},
		"furnace blast":  {"Blast Furnace"},
		"furnce":         {"Furnace", "Blast Furnace", "Wood"},
		"blsat furnace":  {"Blast Furnace"},
		"secret dragoon": {"Secret Dragon"},
		"anvyl":          {"Secret Anvil"},
		"charcoal":       {"(Char)coal"},
		"square":         {"Furnace"},
		"potbelly":       {"Furnace"},
		"forge:ingot":    {"Iron"},
		"base:wool:4":    {"Furnace"},
		"base:wool:3":    {"Furnace", "Wood"},
		"base:wool:5":    nil,
		"humble":         {"Beginnings"},
		"apprentice":     {"Smithy"},
		"griefing":       {"House Rules"},
		"creme brulee":   {"Crème Brûlée"},
		"dont strasse":   {"Crème Brûlée"},
		"ofen":           {"Crème Brûlée"},
		"ore":            {"Iron"},
		"熔炉":             {"烧炼矿石"},
		"铁":              {"烧炼矿石"},
		"烧练矿石":           {"烧炼矿石"},
		"ｶﾞﾗｽ":           {"Japanese"},
		"철":              {"Korean"},
		"처":              nil,
		"печь":           {"Печь"},
		"жжет":           {"Печь"},
		`[.*\`:           nil,
		"":               nil,
	} {
		b.checkFinds(query, want...)
	}
	for query, marked := range map[string][]string{
		"strasse gluht": {"Straße", "glüht"},
		"brulee":        {"Brûlée"},
		"熔炉 铁":          {"熔炉", "铁"},
		"anvyl":         {"Anvil"},
		"potbelly":      {"Potbelly"},
	} {
		b.lookFor(query)
		b.checkTexts(".found mark", marked...)
	}
	b.lookFor("griefing")
	b.waitFor(`document.querySelector(".found a").href === ` + quote(fileURL(site, "en-us/rules.html")))
	b.lookFor("уголь")
	b.checkTexts(".found .label", "Печь\nBeginnings\nЖжёт <b>уголь</b>.")

	// Each keystroke builds on the last, and must find what the last could not.
	b.lookFor("")
	b.click("#search input")
	b.press("chmelz")
	b.checkTexts(".found .name", "Crème Brûlée")
}

// pressSlash types as a keyboard does: press would enter the character even after a script has taken the key.
func (b *tab) pressSlash() {
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "/", Text: "/"})
	b.check(err)
}

func TestSearchByKeyboardLoadsLateAndCanBeLinked(t *testing.T) {
	t.Parallel()
	site := buildSmithy(t, "show", nil)
	b := openTab(t)
	b.beforeEachPage(`window.loaded = []; document.addEventListener("load", ({target}) => loaded.push(target.src), true)`)
	b.visit(fileURL(site, "en-us/metal/anvil.html"))
	const isLoaded = `loaded.some((src) => /(words|items|en-us\/cards)\.js$/.test(src))`
	if eval[bool](b, isLoaded) {
		t.Error("an entry's page loads an index unasked")
	}
	b.pressSlash()
	b.waitFor(isLoaded + ` && document.activeElement.matches("dialog input") && !document.activeElement.value`)
	b.press("wood" + kb.Escape)
	b.waitFor(`!document.querySelector("dialog[open]")`)

	run(b, chromedp.KeyEvent("k", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.waitForFinder()
	b.press("furnace" + kb.ArrowDown + kb.ArrowDown + kb.Enter)
	b.waitFor(`document.documentElement.dataset.id === "start.wood"`)
	b.waitUntilShown()
	b.pressSlash()
	b.press("iron" + kb.Enter)
	b.waitFor(`document.documentElement.dataset.id === "metal.iron"`)
	b.waitUntilShown()

	b.click(`[data-action="search"]`)
	b.press("hot & square")
	b.follow("dialog .tally a")
	b.waitForFinder()
	b.checkTexts(".found .name", "Furnace")
	b.pressSlash()
	b.press("clang")
	b.waitFor(`location.search === "?q=clang" && !document.querySelector("dialog")`)
}

func TestAQuerySurvivesGoingBackAndSwitchingLanguage(t *testing.T) {
	t.Parallel()
	site := buildSmithy(t, "show", map[string]string{"book/de_DE/index.txt": "Schmiede"})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/index.html"))
	b.press("/")
	b.checkFinds("furnace", "Furnace", "Wood")
	b.follow(".found li a")
	b.back()
	b.pressSlash()
	b.waitFor(`document.querySelectorAll("dialog[open] .found .name").length === 2`)

	b.follow(".tally a")
	b.click(".languages summary")
	b.follow(".languages a[lang=de-DE]")
	b.waitForFinder()
	b.checkTexts(".found .name", "Furnace", "Wood")
}

func TestSearchKeepsSecrets(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	for _, spoilers := range []string{"omit", "hide"} {
		b.visit(fileURL(buildSmithy(t, spoilers, nil), "en-us/search.html"))
		for _, query := range []string{"secret", "anvil", "anvyl", "dragon", "smelt", "forge:ingot", "metal.anvil", "???"} {
			b.checkFinds(query)
			b.checkTexts(".tally", "Nothing found. Try fewer or other words.")
		}
		b.checkFinds("potbelly", "Furnace")
		b.checkFinds("iron", "Iron")
		b.checkTexts(".found a[href], .found .snippet")
		b.waitForText("You cannot open this yet.")
		b.checkAccessibility()
	}
	b.lookFor("secret")
	b.click(`[data-action="spoilers"]`)
	b.waitForText("Results: 4")
}

func TestSearchRespectsCoversAndOlderData(t *testing.T) {
	t.Parallel()
	site := buildSmithy(t, "hide", nil)
	veiled := []string{"Plain words.", "The ending.", "Solution: dig north.", "Epilogue answer."}
	writeData(t, site, "words.js", []map[string]any{
		{"page": "entry:start.wood", "text": veiled}, {"page": "entry:start.furnace", "text": veiled}, {"page": "entry:since.removed", "text": veiled},
	})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/search.html"))
	b.checkFinds("ending", "Wood")
	b.checkTexts(".snippet", "The ending.")
	for query, want := range map[string][]string{"solution": {"Wood", "Furnace"}, "epilogue": {"Wood"}} {
		b.checkFinds(query, want...)
		b.checkTexts(".snippet")
		b.waitForText("folded away")
	}
	b.checkFinds("furnace plain", "Furnace")
	b.checkTexts(".snippet", "Plain words.")
	b.click(`[data-action="spoilers"]`)
	b.waitFor(`!document.querySelector(".found .aside")`)
	b.checkFinds("ending", "Wood", "Furnace")
}

// buildKilns builds a book of quests in which the first is done, the next two are visible, and "Dragon" is hidden.
func buildKilns(t *testing.T, spoilers string) string {
	t.Helper()
	link := func(words, to string) string {
		return `{"text": "` + words + `", "clickEvent": {"action": "change_page", "value": "` + to + `"}}`
	}
	dir := writeFiles(t, map[string]string{
		"quests/chapters/one.json5": `{id: "C1", title: "One", quests: [
			{id: "A1", title: "Warmth", tasks: [{id: "B1", type: "checkmark"}], rewards: [{id: "D1", item: "a:clay_kiln"}],
				description: ['["Go from ", ` + link("the firing", "A2") + `, " to ", ` + link("the basilisk", "A4") + `, " at last."]']},
			{id: "A2", title: "Pots", dependencies: ["A1"], tasks: [{id: "B2", item: "a:clay_kiln"}]},
			{id: "A3", title: "Better Clay Kiln", dependencies: ["A2"], tasks: [{id: "B3", item: "a:better_clay_kiln"}]},
			{id: "A4", title: "Dragon", invisible: true, tasks: [{id: "B4", item: "a:clay_kiln"}, {id: "B5", item: "a:scale"}], dependencies: ["A3"]}]}`,
		"save.txt": "@00000000000000A1",
	})
	options := generator.Options{Source: filepath.Join(dir, "quests"), Spoilers: spoilers}
	if spoilers != "show" {
		options.Progress = filepath.Join(dir, "save.txt")
	}
	return buildSite(t, options)
}

func TestTheQuestThatAsksForAnItemComesFirst(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildKilns(t, "show"), "en-us/search.html"))
	b.checkFinds("clay kiln", "Pots", "Dragon", "Better Clay Kiln", "Warmth")
	b.checkFinds("claykilns", "Pots", "Dragon", "Better Clay Kiln", "Warmth")
}

func TestSnippetsKeepTheWordsOfLinksThatAreNotMasked(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	for _, spoilers := range []string{"omit", "hide"} {
		b.visit(fileURL(buildKilns(t, spoilers), "en-us/search.html"))
		b.checkFinds("basilisk")
		b.checkFinds("scale")
		b.checkFinds("firing", "Warmth")
		b.checkTexts(".snippet", "Go from the firing to … at last.")
	}
	b.click(`[data-action="spoilers"]`)
	b.waitForText("Go from the firing to the basilisk at last.")

	b.visit(fileURL(buildSmithy(t, "show", map[string]string{"site/pages/more.md": "# More\n\nConsult [](rules.md) first."}), "en-us/search.html"))
	b.checkFinds("consult", "More")
	b.checkTexts(".snippet", "Consult House Rules first.")
}

func TestBackKeepsThePlaceInSearch(t *testing.T) {
	t.Parallel()
	parts := map[string]string{}
	for i := range 50 {
		parts[fmt.Sprintf("book/en_US/start/p%d.txt", i)] = fmt.Sprintf("Part %d\n[items]\nbase:p%[1]d\n[text]\nA sprocket.", i)
	}
	const link = ".found li:nth-child(17) a"
	const place = `JSON.stringify([document.querySelectorAll(".found li").length, Math.round(document.querySelector("` + link + `")?.getBoundingClientRect().top)])`
	withEveryKindOfBack(t, buildSmithy(t, "show", parts), func(b *tab, top string, goBack func()) {
		for _, page := range []string{"search.html", "metal/iron.html"} {
			b.visit(top + "en-us/" + page)
			b.pressSlash()
			b.lookFor("sprocket")
			b.click(".found .more")
			b.middleOf(link)
			before := eval[string](b, place)
			b.follow(link)
			goBack()
			if page != "search.html" {
				b.pressSlash()
			}
			b.waitFor(place + "===" + quote(before))
		}
	})
}

func TestSearchTriesAgainWhenItsDataDidNotLoad(t *testing.T) {
	t.Parallel()
	site := buildSmithy(t, "show", nil)
	path := filepath.Join(site, "en-us", "words.js")
	b := openTab(t)
	words, err := os.ReadFile(path)
	b.check(err)
	b.check(os.WriteFile(path, nil, 0o666))
	b.visit(fileURL(site, "en-us/search.html"))
	b.waitForText("could not be loaded")
	b.check(os.WriteFile(path, words, 0o666))
	b.press("clang")
	b.waitForText("Results: 1")
}

func TestSearchResultsCarryProgressInFirefox(t *testing.T) {
	t.Parallel()
	site, f := buildSmithy(t, "hide", nil), openFirefox(t)
	f.send("WebDriver:Navigate", map[string]string{"url": fileURL(site, "en-us/start/furnace.html")})
	f.click(`[data-action="have"]`)
	f.until(`document.documentElement.dataset.reached === "completed"`)
	f.click(`[data-action="search"]`)
	f.until(`((input) => (input.value = "smelt", input.dispatchEvent(new Event("input"))))(document.querySelector("dialog input"))`)
	f.click(`.found [data-entry="metal.iron"] a[href]`)
	f.until(`document.documentElement.dataset.id === "metal.iron" && document.body.innerText.includes("Smelt secret ore")`)
}

func TestFindingIsAccessibleAndFits(t *testing.T) {
	t.Parallel()
	site := buildSample(t, "show")
	b := openTab(t)
	check := func() {
		b.checkAccessibility()
		b.checkFits()
	}
	for _, scheme := range []string{"light", "dark"} {
		if b.emulate("", scheme); scheme == "dark" {
			b.phone()
		}
		b.visit(fileURL(site, "en-us/items.html?q=brass+gear"))
		b.waitFor(`document.querySelector(".item[open] .tile")`)
		check()
		b.visit(fileURL(site, "zh-cn/search.html?q="+url.QueryEscape("窑")))
		b.waitFor(`document.querySelector(".found mark")`)
		check()
		b.visit(fileURL(site, "en-us/light/lamp.html"))
		b.openPath()
		check()
		b.click(`[data-action="search"]`)
		b.lookFor("the")
		check()
	}
}

// BenchmarkKeystroke types into the real book's search, and times each letter until its results are laid out.
// cpu-ms/key is the browser thread's own time, which a busy machine disturbs less.
func BenchmarkKeystroke(b *testing.B) {
	site := buildSite(b, generator.Options{Source: realBook(b), Locales: []string{"en_US", "zh_CN"}})
	for _, typed := range [][]string{
		{"en-us", "coke oven", "electric blast furnce", "gregtech:gt.blockmachines:236", "the steam age"},
		{"zh-cn", "焦炉", "用熔炉烧炼铁矿石", "工业高炉", "蒸汽的锅炉", "iron"},
	} {
		b.Run(typed[0], func(b *testing.B) {
			tab := openTab(b)
			var times []float64
			var busy time.Duration
			for b.Loop() {
				tab.visit(fileURL(site, typed[0]+"/search.html")) // so that no term is remembered
				tab.waitForFinder()
				busy += tab.threadTime(func() { times = append(times, eval[[]float64](tab, typeEachLetter+"("+quote(typed[1:])+")")...) })
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms/key")
			b.ReportMetric(times[len(times)*95/100], "p95-ms/key")
			b.ReportMetric(busy.Seconds()*1000/float64(len(times)), "cpu-ms/key")
		})
	}
}

const typeEachLetter = `((queries) => queries.flatMap((query) => [...query].map((_, last) => {
	const input = document.querySelector("#search input");
	const start = performance.now();
	input.value = query.slice(0, last + 1);
	input.dispatchEvent(new Event("input"));
	document.body.getBoundingClientRect();
	return performance.now() - start;
})))`

// threadTime is how long the page's thread works during an action.
func (b *tab) threadTime(action func()) time.Duration {
	_, err := chromedp.Call(b.ctx, performance.Enable, performance.EnableParams{})
	b.check(err)
	read := func() float64 {
		result, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
		b.check(err)
		return result.Metrics[slices.IndexFunc(result.Metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })].Value
	}
	start := read()
	action()
	return time.Duration((read() - start) * float64(time.Second))
}
