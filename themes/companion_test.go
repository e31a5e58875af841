package themes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"packbook/generator"
)

// questPack has three chapters. The last quest of the first waits for the third, and "Left" and "Right" rule each other out.
func questPack(t testing.TB) string {
	type object = map[string]any
	var quests []object
	members := make([][]object, 3)
	add := func(line int, name, logic string, count int, after ...int) {
		id := len(quests)
		quests = append(quests, object{
			"questID": id, "preRequisites": after,
			"properties": object{"betterquesting": object{"name": name, "desc": "About " + name, "questlogic": logic}},
			"tasks":      []object{{"taskID": "bq_standard:retrieval", "requiredItems": []object{{"id": "mod:nail", "Count": count}}}},
		})
		members[line] = append(members[line], object{"id": id, "x": 40 * id})
	}
	add(0, "Sticks", "AND", 1)
	add(0, "Berries", "AND", 2, 0)
	add(0, "Fire", "AND", 3, 0)
	add(0, "Left", "XOR", 1, 0, 4)
	add(0, "Right", "XOR", 1, 0, 3)
	add(1, "Kiln", "AND", 4, 2)
	add(1, "Bronze", "OR", 5, 5, 8)
	add(2, "Rocket", "AND", 6, 6)
	add(2, "Moon", "AND", 7, 7)
	add(0, "Moon Tips", "AND", 1, 8)
	var lines []object
	for i, name := range []string{"Tier 0 - Camp", "Tier 1 - Forge", "Tier 2 - Space"} {
		lines = append(lines, object{"lineID": i, "order": i, "quests": members[i], "properties": object{"betterquesting": object{"name": name, "visibility": "UNLOCKED"}}})
	}
	return writeFiles(t, map[string]string{"config/betterquesting/DefaultQuests.json": quote(object{"questDatabase": quests, "questLines": lines})})
}

func buildQuests(t testing.TB, spoilers string) string {
	return buildSite(t, generator.Options{Source: questPack(t), Spoilers: spoilers})
}

func (b *tab) waitForTicks(ticks string) {
	b.t.Helper()
	b.waitFor(`String(JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(":book:"))?.[1] ?? "{}").save?.ticks.toSorted() ?? "") === ` + quote(ticks))
}

func TestJoiningMidGameSpoilsNothingLater(t *testing.T) {
	t.Parallel()
	site, b := buildQuests(t, "hide"), openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/progress.html"))
	b.click("#where input")
	b.press("for\r")
	b.waitForText("No chapter or entry has that name.")
	b.press("ge\r")
	b.waitForTicks("0,2")
	b.waitForText("chapters that lead here (1 more)")
	b.click(`[data-action="finish-earlier"]`)
	b.waitForTicks("0,1,2")
	b.waitFor(`document.querySelector("#now summary").innerText === "Tier 1 - Forge (1)"`)
	b.checkTexts("#now summary", "Tier 1 - Forge (1)", "Tier 0 - Camp (2)")
	b.checkLacks("Space", "Moon")
	b.checkFits()
	b.checkAccessibility()

	b.visit(fileURL(site, "en-us/0/index.html"))
	b.click(`[data-action="finish"]`)
	b.waitForText("Some entries rule each other out.")
	b.waitForTicks("0,1,2")

	b.visit(fileURL(site, "en-us/2/7.html"))
	b.click(`.masked-notice [data-action="arrived"]`)
	b.waitForText("About Rocket")
	b.waitForTicks("0,1,2,5,6")
}

func TestTheLastChangeCanBeUndoneOnAnyPage(t *testing.T) {
	t.Parallel()
	site, b := buildQuests(t, "show"), openTab(t)
	b.visit(fileURL(site, "en-us/1/6.html"))
	b.click(`[data-action="catch-up"]`)
	b.waitForTicks("0,2,5,6")
	b.press("\x1b")
	b.click(`[data-action="catch-up"]`)
	b.waitForText("Your progress had all of that already.")

	// Ticks show with spoilers on.
	b.visit(fileURL(site, "en-us/0/index.html"))
	b.checkTexts("#entries [data-done] .name", "Sticks", "Fire")
	b.click(`[data-action="contents"]`) // beside a map, the side bar is a drawer
	b.checkTexts("#contents .last-change span", "Last change: 4 completed")
	b.click(`#contents [data-action="undo"]`)
	b.waitForTicks("")
	b.waitFor(`!document.querySelector("[data-done], [data-action=undo]")`)
}

func TestUntickingSaysHowMuchItTakesBack(t *testing.T) {
	t.Parallel()
	site, b := buildLadder(t, "show"), openTab(t)
	b.visit(fileURL(site, "en-us/metal/iron.html"))
	b.click(`[data-action="catch-up"]`)
	b.waitForText("Last change: 3 completed")
	b.visit(fileURL(site, "en-us/start/wood.html"))
	b.click(`[data-action="have"]`)
	b.waitForText("No longer completed: 3.")
}

func TestThereIsAlwaysANextStep(t *testing.T) {
	t.Parallel()
	site, b := buildQuests(t, "hide"), openTab(t)
	b.visit(fileURL(site, "en-us/0/0.html"))
	b.click(`main [data-entry="0.2"] a`)
	b.waitFor(`document.querySelector(".news").innerText.match(/Fire\s+This waits for:\s+Sticks/)`)
	b.visit(fileURL(site, "en-us/0/2.html"))
	b.waitFor(`document.querySelector(".masked-notice").innerText.match(/This waits for:\s+Sticks/)`)

	b.visit(fileURL(site, "en-us/0/0.html"))
	b.click(`[data-action="tick"]`)
	b.follow(`.news [data-entry="0.3"] a`)
	b.click(`[data-action="tick"]`)
	b.waitFor(`document.querySelector(".news").innerText.match(/^Ready to do\s+Berries[^]*Fire[^]*Completed\s+Left/)`)
	b.checkTexts(`main [data-entry="0.4"] .ruled-out`, "Ruled out", "Ruled out")
}

func TestATickThatOpensManyEntriesOffersAFewOfThem(t *testing.T) {
	t.Parallel()
	quests := `{ id: "00000000000000A0" title: "Root" tasks: [{ id: "00000000000000B0" type: "checkmark" }] }`
	for i := range 20 {
		quests += fmt.Sprintf(`
{ id: "%016X" title: "Leaf" dependencies: ["00000000000000A0"] tasks: [{ id: "%016X" type: "checkmark" }] }`, 0x100+i, 0x200+i)
	}
	pack := writeFiles(t, map[string]string{
		"config/ftbquests/quests/data.snbt":          `{ version: 13 }`,
		"config/ftbquests/quests/chapters/tree.snbt": `{ id: "00000000000000C0" filename: "tree" title: "Tree" quests: [` + quests + `] }`,
	})
	site, b := buildSite(t, generator.Options{Source: pack, Spoilers: "hide"}), openTab(t)
	b.visit(fileURL(site, "en-us/index.html"))
	b.follow(".resume [data-entry] a")
	b.click(`[data-action="tick"]`)
	b.waitFor(`document.querySelector(".news").innerText.match(/^Now open \(20\)\s+Ready to do\s+Leaf/)`)
	b.checkTexts(".news .name", "Leaf", "Leaf", "Leaf", "Leaf", "Root")
}

func TestGoalsSumWhatRemains(t *testing.T) {
	t.Parallel()
	site, b := buildQuests(t, "show"), openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/0/0.html"))
	b.click(`[data-action="tick"]`)
	b.waitForTicks("0")
	b.visit(fileURL(site, "en-us/1/6.html"))
	b.openPath()
	b.checkTexts("#path .aside", "Steps to do first, in order: 2", "Where any one of several would do, this takes the nearest.")
	b.click(`[data-action="pin"]`)
	b.follow(".news a.button")
	b.checkTexts("#goals ol .name", "Fire", "Kiln", "Bronze")
	b.checkTexts("#goals .gather li", "12 Nail")
	b.checkFits()
	b.checkAccessibility()

	// What the game does not let the reader open yet keeps its items to itself.
	b.click(`main [data-action="spoilers"]`)
	b.waitForText("Pin an entry as a goal")
	b.checkLacks("Bronze", "Nail")
}

func TestImportingAQuestSave(t *testing.T) {
	t.Parallel()
	save := func(quests map[int][]string) string {
		var records []string
		for id, players := range quests {
			var completed []string
			for i, player := range players {
				completed = append(completed, fmt.Sprintf(`"%d:10": {"uuid:8": %q}`, i, player))
			}
			records = append(records, fmt.Sprintf(`"%d:10": {"questID:3": %[1]d, "completed:9": {%s}}`, id, strings.Join(completed, ",")))
		}
		return `{"questProgress:9": {` + strings.Join(records, ",") + `}}`
	}
	files := writeFiles(t, map[string]string{
		"QuestProgress.json": save(map[int][]string{0: {"a-1", "b-2"}, 2: {"b-2"}, 5: nil}),
		"NameCache.json":     `{"nameCache:9": {"0:10": {"uuid:8": "b-2", "name:8": "Alex"}}}`,
		"Other.json":         save(map[int][]string{0: {"c"}, 7: {"c"}, 9: {"c"}, 77: {"c"}, 78: {"c"}}),
		"todo.txt":           "To do\nmod:nail:0\nmod:log:0\n",
	})
	b := openTab(t)
	b.visit(fileURL(buildQuests(t, "hide"), "en-us/progress.html"))
	b.waitForText("betterquesting folder")
	upload := func(names ...string) {
		for i := range names {
			names[i] = files + "/" + names[i]
		}
		run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), names))
	}
	upload("todo.txt")
	b.waitForText("That file is not a save.")
	upload("Other.json")
	b.waitForText("it seems to be from another pack")
	upload("QuestProgress.json", "NameCache.json")
	b.waitForText("Alex (2 done)")
	b.waitForTicks("")
	b.click(`[data-player="b-2"]`)
	b.waitForTicks("0,2")
}

func TestANoteIsNoSaveButAnotherPacksIs(t *testing.T) {
	t.Parallel()
	files := writeFiles(t, map[string]string{"todo.txt": "Get these\nmod:log:1\nmod:plank:0\n", "Ann_obtained.txt": "far:gear:0\nfar:belt:0\n"})
	b := openTab(t)
	b.visit(fileURL(buildLadder(t, "hide"), "en-us/progress.html"))
	run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), []string{files + "/todo.txt"}))
	b.waitForText("That file is not a save.")
	run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), []string{files + "/Ann_obtained.txt"}))
	b.click(`[data-action="import-anyway"]`)
	b.waitForItems("far:gear:0,far:belt:0")
}

func TestAnyVariantOfARangeCanBeFound(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(buildSample(t, "hide"), "en-us/progress.html"))
	b.click("#found input")
	b.press("calamine\r")
	b.waitFor(`Object.values(localStorage).some((record) => record.includes('"items":["saltwick:ore:1"]'))`)
}

func TestAStartingTechnologyMayLackSublevels(t *testing.T) {
	t.Parallel()
	site := buildSite(t, generator.Options{Source: writeFiles(t, map[string]string{"tree.xml": `<techtree>
		<technology id="1" symbol="LAB" name="Lab"><discovery level="1"/><starting/></technology>
		<technology id="2" symbol="RAY" name="Ray"><discovery level="1" researchRequires="LAB-5"/></technology>
	</techtree>`})})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/level1/2.html"))
	b.openPath()
	b.checkTexts("#path ol .unfinished .label > small:last-child", "sublevel 5 · 4,320 research points")
	b.click(`[data-action="catch-up"]`)
	b.waitForText("Already completed: 1")
}

func TestAdvancementsCanBeTickedInTurn(t *testing.T) {
	t.Parallel()
	const pages = "assets/mod/patchouli_books/guide/en_us/"
	site := buildSite(t, generator.Options{Spoilers: "hide", Source: writeFiles(t, map[string]string{
		"data/mod/patchouli_books/guide/book.json": `{"name": "Book", "use_resource_pack": true}`,
		"data/mod/advancements/fire.json":          `{"display": {"title": "Warmth"}}`,
		"data/mod/advancements/steam.json":         `{"display": {"title": "Pressure"}, "parent": "mod:fire"}`,
		pages + "categories/c.json":                `{"name": "Chapter"}`,
		pages + "entries/kiln.json":                `{"name": "Kiln", "category": "mod:c", "advancement": "mod:fire", "pages": ["Hot."]}`,
		pages + "entries/boiler.json":              `{"name": "Boiler", "category": "mod:c", "advancement": "mod:steam", "pages": ["Hiss."]}`,
	})})
	b := openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/progress.html"))
	b.click("#facts-section summary")
	b.checkTexts("#facts li > :not(.slot)", "Warmth", "I have this")
	b.click("#facts li:not([hidden]) button")
	b.waitFor(`document.querySelector(".news").innerText.includes("Kiln")`)
	b.checkTexts("#facts .label", "Warmth", "Pressure")
	b.checkFits()
}
