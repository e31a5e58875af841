package patchouli

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
)

func lockedBook() files {
	return mod(files{
		english + "categories/glaze.json": `{"name": "Glaze", "sortnum": 1}`,
		english + "categories/lore.json":  `{"name": "Lore", "sortnum": 2, "secret": true}`,
		english + "entries/a.json":        entryWith(`"pages": [{"type": "crafting", "recipe": "kiln:brick"}]`),
		english + "entries/b.json":        entryWith(`"sortnum": 1, "advancement": "kiln:brick", "turnin": "kiln:pot"`),
		english + "entries/c.json":        entryWith(`"sortnum": 2, "pages": [{"type": "quest"}]`),
		english + "entries/d.json":        entryWith(`"sortnum": 3, "advancement": "kiln:pot", "secret": true`),
		english + "entries/e.json":        `{"name": "E", "category": "kiln:glaze", "advancement": "kiln:vase"}`,
		english + "entries/f.json":        `{"name": "F", "category": "kiln:lore", "advancement": "kiln:pot"}`,

		"data/kiln/recipes/brick.json":      brickRecipe,
		"data/kiln/advancements/brick.json": `{"display": {"title": "Hard Baked"}, "criteria": {"a": {"conditions": {"items": [{"items": ["kiln:brick"]}]}}}}`,
		"data/kiln/advancements/pot.json":   `{"parent": "kiln:brick", "display": {"title": {"text": "Potter"}}}`,
		"data/kiln/advancements/vase.json":  `{"parent": "kiln:pot"}`,
	})
}

func TestStates(t *testing.T) {
	edition := load(t, lockedBook()).Default
	for _, c := range [][3]string{
		{`{"DataVersion": 3955}`, "completed discovered completable hidden discovered hidden", "true false false"},
		{`{"kiln:brick": {"done": true}, "kiln:pot": {"done": false}}`, "completed completable completable hidden discovered hidden", "true false false"},
		{`{"kiln:brick": {"done": true}, "kiln:pot": {"done": true}}`, "completed completed completable completed discovered completed", "true false true"},
		{`{"kiln:vase": {"done": true}}`, "completed discovered completable hidden completed hidden", "true true false"}, // links gate nothing
		{`{"bookData": {"kiln:guide": {"completedManualQuests": ["kiln:c"]}}}`, "completed discovered completed hidden discovered hidden", "true false false"},
	} {
		var report diag.Report
		states := progress.Compute(edition, readSave("save.json", []byte(c[0]), "", &report))
		var entries, categories []string
		for _, category := range edition.Categories {
			categories = append(categories, fmt.Sprint(states.CanOpenCategory(category)))
			for _, e := range category.Entries {
				entries = append(entries, states.Entry(e).String())
			}
		}
		expect(t, strings.Join(entries, " "), c[1])
		expect(t, strings.Join(categories, " "), c[2])
		expect(t, report.Sorted(), "[]")
	}
}

func TestAnotherFileIsNoSave(t *testing.T) {
	for _, content := range []string{`{"stats": {}, "DataVersion": 3955}`, `[]`, `{"a:b": {"done": tr`} {
		var report diag.Report
		if readSave("save.json", []byte(content), "", &report); !report.HasErrors() {
			t.Errorf("%s passes for a save", content)
		}
	}
}

func TestALockIsLinkedToWhereItIsEarned(t *testing.T) {
	edition := load(t, lockedBook()).Default
	var links, facts []string
	for _, category := range edition.Categories {
		for _, e := range category.Entries {
			for _, link := range e.After {
				links = append(links, fmt.Sprint(link.ID, ">", e.Name))
				expect(t, link.Kind == book.ForShow, "true")
			}
		}
	}
	for _, fact := range edition.Facts {
		facts = append(facts, fact.Heading("")+"<"+fact.Parent)
	}
	expect(t, links, "[basics.a>b basics.b>d basics.b>e basics.b>f]")
	expect(t, facts, "[Hard Baked< Potter<kiln:brick Vase<kiln:pot]")
}
