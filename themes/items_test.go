package themes_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"packbook/generator"
)

// buildMill builds three quests in a row, with a mod that has their items' recipes.
func buildMill(t *testing.T, spoilers string) string {
	t.Helper()
	quest := func(id int, name, after, needs, gives string) string {
		return fmt.Sprintf(`{"questID": %d, "preRequisites": [%s], "properties": {"betterquesting": {"name": %q, "desc": "Go on."}},
			"tasks": [{"taskID": "bq_standard:retrieval", "requiredItems": [{"id": %q, "Count": 2}]}],
			"rewards": [{"rewardID": "bq_standard:item", "rewards": [{"id": %q, "Count": 1}]}]}`, id, after, name, needs, gives)
	}
	milling := func(input, output string) string {
		return fmt.Sprintf(`{"type": "mill:milling", "input": %q, "output": %q}`, input, output)
	}
	files := map[string]string{
		"book/config/betterquesting/DefaultQuests.json": `{"questDatabase": [` + quest(0, "Bake", "", "mill:flour", "mill:grain") + "," +
			quest(1, "Sow", "0", "mill:grain", "mill:flour") + "," + quest(2, "Slay", "1", "mill:dragon_bone", "mill:crown") + `],
			"questLines": [{"lineID": 0, "properties": {"betterquesting": {"name": "Mill"}}, "quests": [{"id": 0}, {"id": 1, "x": 30}, {"id": 2, "x": 60}]}]}`,
		"mod/data/mill/recipes/flour.json":      milling("#mill:grains", "mill:flour"),
		"mod/data/mill/recipes/flour_bone.json": milling("mill:dragon_bone", "mill:flour"),
		"mod/data/mill/recipes/crown.json":      milling("mill:flour", "mill:crown"),
		"mod/data/mill/tags/items/grains.json":  `{"values": ["mill:grain", "mill:rye"]}`,
		"site/site.toml":                        "version = 1",
		"site/pages/faq.md":                     "# FAQ\n\n![](recipe:mill:flour)",
	}
	for name, picture := range map[string]string{"grain": "brick", "rye": "clay"} {
		content, err := os.ReadFile("../site/icons/saltwick/" + picture + ".png")
		if err != nil {
			t.Fatal(err)
		}
		files["site/icons/mill/"+name+".png"] = string(content)
	}
	dir := writeFiles(t, files)
	return buildSite(t, generator.Options{
		Source: filepath.Join(dir, "book"), Config: filepath.Join(dir, "site", "site.toml"), Assets: []string{filepath.Join(dir, "mod")}, Spoilers: spoilers,
	})
}

func (b *tab) waitForRecipes() { b.waitFor(`document.querySelector(".item .recipe")`) }

func TestATaskLeadsToHowItsItemIsMade(t *testing.T) {
	t.Parallel()
	site := buildMill(t, "show")
	b := openTab(t)
	b.phone()
	b.beforeEachPage(`window.loaded = []; addEventListener("DOMContentLoaded", () => document.head.addEventListener("load", (e) => loaded.push(e.target.src), true))`)
	b.visit(fileURL(site, "en-us/items.html"))
	b.waitForFinder()
	if loaded := eval[bool](b, `loaded.some((file) => /recipes-\d+\.js/.test(file))`); loaded {
		t.Error("recipes were loaded before a row was opened")
	}
	b.lookFor("crown")
	b.waitForRecipes() // they push the links down
	b.follow(".item .tile a")
	b.follow(".tasks .things a:not(.slot)")
	b.checkTexts(".item :is(b, h3, .name)", "Dragon Bone", "Needed for: 1", "Slay")

	b.lookFor("flour")
	b.waitForRecipes()
	b.checkTexts(".item :is(h3, .name, .recipe > p)", "How it is made", "Takes any grains. Makes Flour.", "Takes Dragon Bone. Makes Flour.",
		"Needed for: 1", "Bake", "Reward of: 1", "Sow", "Mentioned in: 1", "FAQ")
	b.checkFits()
	b.checkAccessibility()
	b.follow(`.recipe a[href$="dragon_bone"]`)
	b.follow(`.found a[href="items.html"]`)
	b.checkTexts(".tally", "Items: 4")
}

func TestRecipesKeepSecrets(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	for _, spoilers := range []string{"omit", "hide"} {
		site := buildMill(t, spoilers)
		b.visit(fileURL(site, "en-us/items.html?item=mill:crown"))
		b.checkTexts(".tally, .item", "No item found.")
		b.lookFor("dragonbones")
		b.checkTexts(".item")
		b.lookFor("flour")
		b.waitForRecipes()
		b.checkTexts(".recipe > p", "Takes any grains. Makes Flour.")
	}
	b.click(".recipes > button:not(.more)")
	b.checkTexts(".recipe > p", "Takes any grains. Makes Flour.", "Takes Dragon Bone. Makes Flour.")
}

func TestARecipeOnAMaskedPageIsMaskedInTheIndex(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildSmithy(t, "hide", map[string]string{
		"site/site.toml":             "markdown = true",
		"book/en_US/metal/hoard.txt": "Hoard\n[items]\nforge:gold\n[after]\n.dragon\n[text]\n```recipe\ninputs = ['minecraft:dirt']\noutputs = ['base:stove']\n```",
	}), "en-us/items.html?item=base:stove"))
	b.waitForText("Show them anyway")
	b.checkTexts(".recipe")
	b.click(`[data-action="spoilers"]`)
	b.waitForText("Takes Dirt. Makes Potbelly Heater.")
}

func TestATagShowsItsMembers(t *testing.T) {
	t.Parallel()
	const picture = `document.querySelector("[data-choice] img").src`
	address := fileURL(buildMill(t, "show"), "en-us/faq.html")
	b := openTab(t)
	b.visit(address)
	first := eval[string](b, picture)
	b.waitFor(picture + "!==" + quote(first))
	b.click("[data-choice]")
	b.waitFor(`document.querySelector("dialog.choices[open]")`)
	b.checkTexts("dialog.choices samp", "#mill:grains", "mill:grain", "mill:rye")
	b.checkAccessibility()
	b.follow("dialog.choices a")
	b.checkTexts(".item b", "Grain")

	calm := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: calm})
	b.check(err)
	b.visit(address)
	if later := eval[string](b, `new Promise((done) => setTimeout(() => done(`+picture+`), 2000))`); later != first {
		t.Error("the slot changed although the reader asked for less motion")
	}
}

func TestItemIndexForgivesWhatSearchForgives(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildSmithy(t, "show", map[string]string{
		"site/pages/all.md": "# All\n\n<|>base:hopper<|><|>base:hopper_cart<|><|>base:ender_pearl<|><|>base:berry<|><|>base:glass<|><|>base:glasses<|>",
	}), "en-us/items.html"))
	for query, want := range map[string][]string{
		"hoppers": {"Hopper", "Hopper Cart"}, "enderpearl": {"Ender Pearl"}, "endre pearl": {"Ender Pearl"}, "berries": {"Berry"},
		"glasses": {"Glasses"}, "potbely": {"Potbelly Heater"}, "zebra": {},
	} {
		b.lookFor(query)
		b.checkTexts(".item summary b", want...)
	}
}

func TestBackKeepsThePlaceInTheItemIndex(t *testing.T) {
	t.Parallel()
	page, own := "# All\n\n", ""
	for i := range 50 {
		page += fmt.Sprintf("<|>base:part_%d<|> ", i)
		for way := range 6 {
			own += fmt.Sprintf("[[recipe]]\ninputs = ['base:way_%d']\noutputs = ['base:part_%d']\n", way, i)
		}
	}
	site := buildSmithy(t, "show", map[string]string{"site/pages/all.md": page, "site/recipes.toml": own})
	const row, link = ".found > div > div:nth-child(30) ", `.item[open] .tile a`
	const place = `JSON.stringify([document.querySelectorAll(".item").length, document.querySelectorAll(".recipe").length,
		Math.round(document.querySelector("` + link + `")?.getBoundingClientRect().top)])`
	b := openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/items.html?q=part"))
	b.click(".found > .more")
	b.click(row + "summary")
	b.click(row + ".recipes > .more")
	b.middleOf(link)
	before := eval[string](b, place)
	b.follow(link)
	b.leaveBy("history.back()")
	b.waitFor(place + "===" + quote(before))

	// A browser that kept the whole page says so, and the list is made again.
	eval[bool](b, `dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))`)
	if after := eval[string](b, place); after != before {
		t.Errorf("the place was %s, and is %s", before, after)
	}
}
