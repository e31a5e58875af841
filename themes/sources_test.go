package themes_test

import (
	"strings"
	"testing"

	"packbook/generator"
)

func TestTickingATechnologyOpensItsLevel(t *testing.T) {
	t.Parallel()
	site := buildSite(t, generator.Options{Spoilers: "hide", Source: writeFiles(t, map[string]string{"tree.xml": `<techtree>
		<technology id="1" symbol="LAB" name="Lab"><starting/><discovery level="1"/><structure buildProd="50"/></technology>
		<technology id="2" symbol="GILLS" name="Gills">
			<discovery level="1" researchRequires="LAB-5" finishResearchHandler="finishResTLAdvance"/>
			<structure govPwr="250000" prodProd="33"/><preresearch>Worth a try.</preresearch><description>It worked.</description></technology>
		<technology id="3" symbol="REEF" name="Reef"><discovery level="2" researchRaces="B"/></technology>
		<technology id="4" symbol="FORGE" name="Forge"><discovery level="2" researchRaces="C"/></technology>
		<technology id="5" symbol="RELIC" name="Relic"><discovery level="99"/></technology>
	</techtree>`})})
	b := openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/index.html"))
	b.checkLacks("Level 2")
	b.visit(fileURL(site, "en-us/progress.html"))
	b.checkTexts("#now .name", "Gills") // nobody can research the Relic
	b.visit(fileURL(site, "en-us/level1/2.html"))
	b.waitForText("Worth a try.")
	b.checkLacks("It worked.")
	b.click("[data-action=tick]")
	b.waitForText("It worked.")
	b.checkPageInBothSchemes(fileURL(site, "en-us/level1/2.html"))

	b.visit(fileURL(site, "en-us/level2/index.html"))
	b.waitForText("Gills")
	eval[bool](b, `((race) => { race.value = "Bionic"; return race.dispatchEvent(new Event("change")); })(document.querySelector("[data-facet=Race]"))`)
	b.waitForText("Reef")
	b.checkLacks("Forge")
}

func TestAPathKeepsToOneRace(t *testing.T) {
	t.Parallel()
	opener := func(id, name, level, race string) string {
		return `<technology id="` + id + `" symbol="T` + id + `" name="` + name + `">
			<discovery level="` + level + `" finishResearchHandler="finishResTLAdvance" data="` + race + `"/></technology>`
	}
	site := buildSite(t, generator.Options{Source: writeFiles(t, map[string]string{"tree.xml": `<techtree>` +
		opener("1", "Gills", "1", "B") + opener("2", "Gears", "1", "C") + opener("3", "Motors", "2", "C") + opener("4", "Fins", "2", "B") + `
		<technology id="5" symbol="REEF" name="Reef"><discovery level="3" researchRaces="B"/></technology>
		<technology id="6" symbol="PORT" name="Port"><discovery level="3"/></technology>
	</techtree>`})})
	b := openTab(t)
	checkPath := func(page string, want ...string) {
		t.Helper()
		b.visit(fileURL(site, page))
		b.openPath()
		b.checkTexts("#path .name", want...)
	}
	checkPath("en-us/level3/5.html", "Gills", "Fins")
	b.checkTexts("#path .assumed", "Until you choose, this is the way for Race: Bionic.")

	// Catching up asks, offers only the races that can get there, and keeps to the answer.
	b.visit(fileURL(site, "en-us/level2/3.html"))
	b.click(`[data-action="catch-up"]`)
	b.waitForText("The way depends on your choice.")
	b.checkTexts(".news button", "Cyborg", "Close")
	b.click(".news button")
	b.waitForText("Last change: 2 completed")
	checkPath("en-us/level3/6.html")
	b.checkTexts("#path .done", "Already completed: 2")
	b.visit(fileURL(site, "en-us/level3/5.html"))
	b.waitForText("A choice that you made rules this out.")
	b.visit(fileURL(site, "en-us/progress.html"))
	b.checkTexts("#now .name", "Port")

	// The filter of a category's list is an answer too.
	eval[bool](b, `localStorage.clear(), true`)
	b.visit(fileURL(site, "en-us/level3/index.html"))
	eval[bool](b, `((race) => { race.value = "Cyborg"; return race.dispatchEvent(new Event("change")); })(document.querySelector("[data-facet=Race]"))`)
	b.waitForText("Race: Cyborg.")
	checkPath("en-us/level3/6.html", "Gears", "Motors")
	b.checkTexts("#path .label > small:last-child", "one of several · sublevel 3 · 3,360 research points", "one of several · sublevel 3 · 6,720 research points")
	b.checkTexts("#path .total-cost", "In all, with this one: 13,920 research points")
}

func TestATrailGivesItsSecretsAwayInTurn(t *testing.T) {
	t.Parallel()
	site := buildSite(t, generator.Options{Spoilers: "hide", Source: writeFiles(t, map[string]string{
		"data/concepts.json": `[{"id": "ice", "ko": "얼음", "items": ["minecraft:ice"], "sentenceKo": "얼음이 차가워요."}]`,
		"questlines/frost.json": `{"schema": 1, "id": "frost", "titleKo": "서리", "titleEn": "Frost", "topic": "겨울", "tier": 1, "order": 1,
			"koreanLevel": 1, "concepts": ["ice"], "requires": {"minWordsKnown": 0, "dimension": "minecraft:overworld"},
			"steps": [{"id": "s1", "teach": ["ice"], "clue": {"ko": "추워요.", "en": "It is cold."},
				"goal": {"type": "PLACE_BLOCK", "block": "minecraft:ice", "count": 1}, "conditions": [{"type": "TIME", "phase": "DUSK"}]}],
			"finale": {"step": {"id": "finale", "teach": ["ice"], "goal": {"type": "SWIM"}}, "textKo": "끝!", "textEn": "Spring has come."},
			"reward": {"badge": "frost", "words": ["ice"]}}`,
	})})
	b := openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/level1/frost.html"))
	b.waitForText("It is cold.")
	b.checkLacks("at dusk")
	b.click(".steps .fold:last-child summary")
	b.waitForText("at dusk")
	b.checkLacks("Spring has come.")
	b.click("[data-action=tick]")
	b.waitForText("Spring has come.")
	b.checkPageInBothSchemes(fileURL(site, "en-us/level1/frost.html"))
}

func (b *tab) checkLacks(unwanted ...string) {
	b.t.Helper()
	shown := eval[string](b, `document.querySelector("main").innerText`)
	for _, words := range unwanted {
		if strings.Contains(shown, words) {
			b.t.Errorf("the page shows %q", words)
		}
	}
}

func (b *tab) checkPageInBothSchemes(address string) {
	b.t.Helper()
	for _, scheme := range []string{"light", "dark"} {
		b.emulate("", scheme)
		b.visit(address)
		b.checkAccessibility()
		b.checkFits()
	}
}
