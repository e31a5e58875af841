package themes_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"packbook/generator"
)

// versionedPack writes a quest book of two chapters. Each quest needs the one before it, and shows only once that is done.
func versionedPack(t *testing.T, quests ...questVersion) string {
	type object = map[string]any
	var written []object
	members, after := make([][]object, 2), []int{}
	for _, q := range quests {
		written = append(written, object{
			"questID": q.id, "preRequisites": after,
			"properties": object{"betterquesting": object{"name": q.name, "desc": q.text, "visibility": "UNLOCKED"}},
			"tasks":      []object{{"taskID": "bq_standard:retrieval", "requiredItems": []object{{"id": "mod:nail", "Count": q.nails}}}},
		})
		members[q.line], after = append(members[q.line], object{"id": q.id, "x": 40 * q.id}), []int{q.id}
	}
	var lines []object
	for i, name := range []string{"Camp", "Forge"} {
		lines = append(lines, object{"lineID": i, "order": i, "quests": members[i], "properties": object{"betterquesting": object{"name": name}}})
	}
	return writeFiles(t, map[string]string{"config/betterquesting/DefaultQuests.json": quote(object{"questDatabase": written, "questLines": lines})})
}

type questVersion struct {
	id, line   int
	name, text string
	nails      int
}

func TestAReturningReaderSeesWhatChanged(t *testing.T) {
	t.Parallel()
	b, config := openTab(t), filepath.Join(writeFiles(t, map[string]string{"site.toml": `id = "pack"`}), "site.toml")
	publish := func(version string, quests ...questVersion) string {
		options := generator.Options{Source: versionedPack(t, quests...), Config: config, Spoilers: "hide", Out: t.TempDir()}
		_, err := generator.Release(t.Context(), generator.ReleaseOptions{Options: options, Version: version})
		b.check(err)
		return buildSite(t, options)
	}
	older := publish("1.0", questVersion{0, 0, "Sticks", "Take two sticks.", 2}, questVersion{9, 1, "Rope", "Twist it.", 1},
		questVersion{1, 0, "Fire", "Rub them.", 1}, questVersion{2, 1, "Dragon", "It is red.", 1})
	newer := publish("1.1", questVersion{0, 1, "Sticks", "Take five sticks.", 5},
		questVersion{1, 0, "Fire", "Rub them hard.", 1}, questVersion{2, 1, "Dragon", "It is green.", 1})

	b.phone()
	b.visit(fileURL(older, "en-us/0/0.html"))
	b.click(`[data-action="tick"]`)
	b.waitForTicks("0")

	run(b, chromedp.Navigate(fileURL(newer, "en-us/0/0.html")))
	b.waitFor(`location.pathname.endsWith("/1/0.html") && document.documentElement.dataset.reached === "completed"`)
	b.waitForText("Version 1.1 has come out")
	b.follow(".visit a")
	b.waitForText("Since your last visit")
	b.checkTexts(".since-visit h3, .since-visit .name", "Changed among what you have completed", "Sticks", "Other changes", "Fire")
	b.checkTexts(".changes_moved :is(del, ins)", "two", "five", "Have 2 Nail", "Have 5 Nail")
	b.checkLacks("Dragon", "green", "Rope", "Removed")
	b.checkFits()
	b.checkAccessibility()

	b.click(`header [data-action="spoilers"]`)
	b.waitForText("green")
	b.waitForText("Rope")
	b.visit(fileURL(newer, "en-us/0/1.html"))
	b.waitForText("Last changed in version 1.1")
	b.checkLacks("has come out")
}

func TestAQuestsItemLeadsToTheManual(t *testing.T) {
	t.Parallel()
	manual := "data/smith/patchouli_books/manual/"
	mod := writeFiles(t, map[string]string{
		"pack.mcmeta":                           "{}",
		manual + "book.json":                    `{"name": "Smithing", "landing_text": "Hammers."}`,
		manual + "en_us/categories/basics.json": `{"name": "Basics", "description": "First things.", "icon": "mod:nail"}`,
		manual + "en_us/entries/nails.json": `{"name": "On Fasteners", "category": "smith:basics", "icon": "mod:nail", "turnin": "smith:nailed",
			"pages": [{"type": "patchouli:spotlight", "item": "mod:nail", "link_recipe": true, "text": "Pointy."}]}`,
	})
	site, b := buildSite(t, generator.Options{Source: questPack(t), Assets: []string{mod}, Books: []string{"all"}}), openTab(t)
	b.visit(fileURL(site, "en-us/0/0.html"))
	b.follow(".deeds a.slot")
	b.waitForText("On Fasteners")

	b.visit(fileURL(site, "en-us/search.html?q=pointy"))
	b.waitForText("On Fasteners")

	b.visit(fileURL(site, "en-us/progress.html"))
	b.waitFor(`document.querySelector("#now summary")?.innerText.startsWith("Tier 0")`)
}
