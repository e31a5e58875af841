package themes_test

import (
	"fmt"
	"testing"

	"packbook/generator"
)

func (b *tab) openPath() {
	b.click("#path > summary")
	b.waitFor(`document.querySelector("#path .aside")`)
}

func TestPathListsStepsAndFoldsWhatIsDone(t *testing.T) {
	t.Parallel()
	site := buildSmithy(t, "show", nil)
	b := openTab(t)
	b.visit(fileURL(site, "en-us/start/wood.html"))
	b.openPath()
	b.checkTexts("#path > div", "Nothing comes before this. You can start here.")

	b.visit(fileURL(site, "en-us/metal/anvil.html"))
	b.openPath()
	b.checkTexts("#path .name", "Wood", "Furnace", "Iron")
	b.checkTexts("#path .needs", "Log", "Potbelly Heater or Wool", "Ingot")
	b.follow(`#path [data-entry="start.furnace"] a`)

	b.openPath()
	b.click(`[data-action="catch-up"]`)
	b.waitForText("You have done all that comes before this.")
	b.visit(fileURL(site, "en-us/metal/dragon.html"))
	b.openPath()
	b.checkTexts("#path .name", "Iron", "Secret Anvil")
	b.checkTexts("#path .done", "Already completed: 2")
	b.click("#path .done summary")
	b.waitFor(`document.querySelector("#path .done .name")`)
	b.checkTexts("#path .done .name", "Wood", "Furnace")
}

func TestPathKeepsSecrets(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildSmithy(t, "omit", nil), "en-us/start/furnace.html"))
	b.openPath()
	b.checkTexts("#path .done", "Already completed: 1")

	b.visit(fileURL(buildSmithy(t, "hide", nil), "en-us/metal/hoard.html"))
	b.click(`[data-action="reveal"]`)
	b.openPath()
	b.checkTexts("#path li .status", "Ready to do", "Unlocked", "Discovered")
	b.checkTexts("#path .name", "Furnace", "Iron")
	b.checkTexts("#path a[href] .name", "Furnace")
	b.checkTexts("#path .needs", "Potbelly Heater or Wool")
	b.checkTexts("#path .aside", "Steps that you have not discovered yet are left out.")
}

func TestLongPathGrowsOnRequest(t *testing.T) {
	t.Parallel()
	files := map[string]string{"en_US/index.txt": "Chain", "en_US/c.txt": "Links", "en_US/c/e0.txt": "Step 0\n[items]\nmod:link:0"}
	for i := 1; i <= 120; i++ {
		files[fmt.Sprintf("en_US/c/e%d.txt", i)] = fmt.Sprintf("Step %d\n[items]\nmod:link:%[1]d\n[after]\n.e%d", i, i-1)
	}
	b := openTab(t)
	b.visit(fileURL(buildSite(t, generator.Options{Source: writeFiles(t, files)}), "en-us/c/e120.html"))
	b.openPath()
	b.checkTexts("#path li:last-child .name, #path .more", "Step 49", "Show more (70 left)")
	b.click("#path .more")
	b.waitFor(`document.querySelector("#path :focus .name")`)
	b.checkTexts("#path :focus .name", "Step 50")
	b.click("#path .more")
	b.checkTexts("#path li:last-child .name, #path .more", "Step 119")
}

func TestItemIndexFiltersAndRespectsRanges(t *testing.T) {
	t.Parallel()
	site := buildSmithy(t, "show", map[string]string{"book/zh_CN/index.txt": "铁匠铺"})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/items.html"))
	b.waitForFinder()
	b.checkTexts(".found h2", "base", "forge")
	b.checkTexts(".found samp", "base:log", "base:log:1", "base:log:7", "base:stove", "base:wool:2", "base:wool:3",
		"forge:anvil", "forge:gold", "forge:ingot", "forge:scale")

	b.lookFor("base:wool:3")
	b.checkTexts(".found samp", "base:wool:3", "base:wool:2")
	b.click(".item summary")
	b.waitFor(`document.querySelector(".item .tile")`)
	b.checkTexts(".item :is(h3, .tile .label)", "Completes: 1", "Furnace\nBeginnings\nVariants 2–4 count", "Mentioned in: 1", "Wood\nBeginnings")
	b.lookFor("log 7")
	b.checkTexts(".item :is(h3, .tile .label)", "Completes: 1", "Wood\nBeginnings\nAny variant counts", "Mentioned in: 1", "Iron\nMetalwork")
	b.follow(`.item [data-entry="metal.iron"] a`)

	b.visit(fileURL(site, "zh-cn/items.html?mod=base"))
	for _, query := range []string{"炉", "POTBELLY"} {
		b.lookFor(query)
		b.checkTexts(".item summary b", "暖炉 · Potbelly Heater")
	}
	b.lookFor("anvil")
	b.checkTexts(".item")
}

func TestItemIndexKeepsSecrets(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	for _, spoilers := range []string{"omit", "hide"} {
		b.visit(fileURL(buildSmithy(t, spoilers, nil), "en-us/items.html?mod=forge"))
		b.waitForFinder()
		b.checkTexts(".found samp", "base:log", "base:log:1", "base:stove", "base:wool:2", "base:wool:3")
		b.checkTexts(".tally", "Items: 5")
		if mods := eval[string](b, `[...document.querySelectorAll("option")].map((option) => option.value).join()`); mods != ",base" {
			t.Errorf("%s offers the mods %q", spoilers, mods)
		}
		b.lookFor("log 1")
		b.checkTexts(".item :is(h3, .name)", "Completes: 1", "Wood", "Mentioned in: 1", "Furnace")
	}
}
