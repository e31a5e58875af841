package themes_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"

	"packbook/generator"
)

// ladder gives a new player one entry in each state but Completed.
var ladder = map[string]string{
	"en_US/index.txt":         "Ladder\n[text]\nHello.",
	"en_US/start.txt":         "Start\n[tutorial]\n[text]\nHello.",
	"en_US/start/wood.txt":    "Wood\n[items]\nmod:log:1-3\n[text]\nWood text, with <|>mod:plank<|>.",
	"en_US/start/planks.txt":  "Planks\nzzsubtitle\n[items]\nmod:plank\n[after]\n.wood\n[text]\nzzplankstext",
	"en_US/start/boss.txt":    "zzboss\n[items]\nmod:boss_drop\n[after]\nhidden\n.wood\n[text]\nzzbosstext",
	"en_US/metal.txt":         "zzmetal\n[text]\nzzmetaltext",
	"en_US/metal/iron.txt":    "zziron\n[items]\nmod:iron\n[after]\nstart.planks\n[text]\nzzirontext",
	"en_US/metal/steel.txt":   "zzsteel\n[items]\nmod:steel\n[after]\n.iron\n[text]\nzzsteeltext",
	"de_DE/start/planks.txt":  "Bretter\n[items]\nmod:plank\n[after]\n.wood\n[text]\nzzbrettertext",
	"en_US/start/zuntold.txt": "[items]\nmod:untold\n[after]\n.wood\n[text]\nzzuntoldtext",
}

var ladderPages = []string{"index.html", "start/index.html", "start/wood.html", "start/planks.html", "start/boss.html", "metal/index.html", "metal/steel.html", "progress.html"}

func buildLadder(t testing.TB, spoilers string) string {
	t.Helper()
	return buildSite(t, generator.Options{Source: writeFiles(t, ladder), Spoilers: spoilers})
}

var secret = regexp.MustCompile(`zz\w+|zuntold`)

// heard is all that a screen reader could read out.
func (b *tab) heard() string {
	tree, err := chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	b.check(err)
	var words []string
	for _, node := range tree.Nodes {
		if !node.Ignored && node.Name != nil {
			words = append(words, string(node.Name.Value))
		}
	}
	return strings.Join(words, " ")
}

func TestNothingMaskedIsEverPaintedOrHeard(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"show", "hide"} {
		site, b := buildLadder(t, mode), openTab(t)
		if b.visit(fileURL(site, "en-us/index.html")); mode == "show" {
			b.click(`[data-action="spoilers"]`)
			b.waitFor(`"spoilerFree" in document.documentElement.dataset`)
		}
		// After every change to the document, which is more often than it can be painted.
		b.beforeEachPage(`window.painted = ""; new MutationObserver(() => {
			if (document.querySelector("link[rel=stylesheet]")?.sheet) window.painted += document.body?.innerText;
			window.painted += document.title;
		}).observe(document, {childList: true, subtree: true, attributes: true})`)
		for _, path := range ladderPages {
			b.visit(fileURL(site, "en-us/"+path))
			b.emulate("print", "light")
			printed := b.text()
			b.emulate("", "light")
			if seen := eval[string](b, "window.painted") + printed + b.heard(); secret.MatchString(seen) || !strings.Contains(seen, "Ladder") {
				t.Errorf("%s, %s: gave away %v", mode, path, secret.FindString(seen))
			}
			if links := eval[string](b, `[...document.querySelectorAll(".book a[href]")].filter((a) => a.checkVisibility()).join(" ")`); regexp.MustCompile(`planks|boss|metal`).MatchString(links) {
				t.Errorf("%s, %s links to what is masked: %s", mode, path, links)
			}
		}
	}
}

func TestHideStaysMaskedWithoutScripts(t *testing.T) {
	t.Parallel()
	site, b := buildLadder(t, "hide"), openTab(t)
	b.disableScripts()
	for _, path := range ladderPages {
		if b.visit(fileURL(site, "en-us/"+path)); secret.MatchString(b.text() + b.heard()) {
			t.Errorf("%s shows %q", path, b.text())
		}
	}
	b.visit(fileURL(site, "en-us/start/index.html"))
	if got := b.tiles("#entries"); got != "Wood Ready to do|Planks Unlocked|Unlocked" {
		t.Errorf("got %q", got)
	}
}

// tiles is what a list shows, in order.
func (b *tab) tiles(list string) string {
	return eval[string](b, `[...document.querySelectorAll(`+quote(list+" > .tile")+`)].filter((tile) => tile.checkVisibility())
		.map((tile) => tile.innerText.trim().replace(/\s+/g, " ")).join("|")`)
}

func TestRevealShowsOnePageAndTheSwitchShowsAll(t *testing.T) {
	t.Parallel()
	site, b := buildLadder(t, "hide"), openTab(t)
	b.visit(fileURL(site, "en-us/metal/iron.html"))
	b.click(`[data-action="reveal"]`)
	b.waitFor(`document.title === "zziron · Ladder"`)
	if text := b.text(); !strings.Contains(text, "zzirontext") || strings.Contains(text, "zzsteel") {
		t.Errorf("the revealed page shows %q", text)
	}
	b.visit(fileURL(site, "en-us/start/index.html"))
	b.click(`[data-action="spoilers"]`)
	b.waitForText("zzboss")
	if got := b.tiles("#entries"); got != "Wood|zzboss|Planks zzsubtitle|start.zuntold" {
		t.Errorf("with spoilers: %q", got)
	}
	b.follow(`#entries [data-entry="start.boss"] a`)
	b.waitForText("zzbosstext")
}

func TestListsSortCountAndMarkAsInTheGame(t *testing.T) {
	t.Parallel()
	site, b := buildLadder(t, "hide"), openTab(t)
	b.visit(fileURL(site, "en-us/start/wood.html"))
	b.click(`[data-action="have"]`)
	b.waitFor(`document.querySelector(".news").innerText.match(/Now open\s+Planks[^]*Completed\s+Wood/)`)
	b.visit(fileURL(site, "en-us/start/index.html"))
	if got := b.tiles("#entries"); got != "Planks zzsubtitle Ready to do, New|start.zuntold Ready to do, New|Wood Completed" {
		t.Errorf("entries: %q", got)
	}
	b.visit(fileURL(site, "en-us/index.html"))
	if got := b.tiles("section .tiles"); got != "zzmetal Unlocked|Start Tutorial 1/4 In progress, New" {
		t.Errorf("categories: %q", got)
	}
	b.waitFor(`document.querySelector("[data-tally=book]").textContent === "" && document.querySelector(".resume [data-entry='start.wood']")`)
}

func TestPlayingTheSampleFromStartToEnd(t *testing.T) {
	t.Parallel()
	site, b := buildSample(t, "hide"), openTab(t)
	var obtained []string
	for step := 0; ; step++ {
		book := inspect(t, "../content", obtained)
		b.checkShowsJust(site, book)
		entry, found := nextToDo(book)
		if !found {
			break
		}
		if step > len(book.Entries) {
			t.Fatal("the game does not end")
		}
		name, metas, _ := strings.Cut(entry.Items[0], ":")
		name += ":" + regexp.MustCompile(`^[^:]*:\d*`).FindString(strings.Replace(metas, "*", "0", 1))
		if obtained = append(obtained, name); entry.Hidden {
			b.visit(fileURL(site, "en-us/progress.html"))
			b.click("#found input")
			b.press(name + "\r")
		} else {
			b.visit(fileURL(site, entry.URL))
			b.waitFor(`document.querySelector("article .text").checkVisibility()`)
			b.click(`[data-action="have"]`)
		}
		b.waitFor(`document.querySelector(".news").innerText.includes(` + quote(plain(entry.Title[0])) + `)`)
	}
	b.visit(fileURL(site, "en-us/index.html"))
	b.waitFor(`document.querySelector("[data-tally=book]").textContent === "5/5"`)
}

func plain(title string) string { return regexp.MustCompile(`§.`).ReplaceAllString(title, "") }

func nextToDo(book *generator.BookInfo) (generator.EntryInfo, bool) {
	for _, id := range slices.Sorted(maps.Keys(book.Entries)) {
		entry := book.Entries[id]
		if entry.State != "completed" && !slices.ContainsFunc(entry.After, func(id string) bool { return book.Entries[id].State != "completed" }) {
			return entry, true
		}
	}
	return generator.EntryInfo{}, false
}

// checkShowsJust compares the titles on the open page, and on the page of what is next, with the states that Go computed.
func (b *tab) checkShowsJust(site string, book *generator.BookInfo) {
	b.t.Helper()
	text := b.text()
	next, _ := nextToDo(book)
	for _, category := range book.Categories {
		if slices.ContainsFunc(category.Order, func(id string) bool { return book.Entries[id].URL == next.URL }) {
			b.visit(fileURL(site, category.URL))
			text += b.text()
			for _, id := range category.Order {
				if entry := book.Entries[id]; entry.State != "hidden" && entry.State != "discovered" && !strings.Contains(text, plain(entry.Title[0])) {
					b.t.Errorf("%s is %s, and not shown", id, entry.State)
				}
			}
		}
	}
	for id, entry := range book.Entries {
		if (entry.State == "hidden" || entry.State == "discovered") && strings.Contains(text, plain(entry.Title[0])) {
			b.t.Errorf("%s is %s, and shown", id, entry.State)
		}
	}
}
