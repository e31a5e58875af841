package generator_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"packbook/generator"
)

func TestEachLimitOfAPackIsNamedWithItsFile(t *testing.T) {
	const (
		database = "config/betterquesting/DefaultQuests.json"
		chapter  = "config/ftbquests/quests/chapters/a.snbt"
		lang     = "kubejs/assets/kubejs/lang/en_us.json"
		manual   = "patchouli_books/manual/"
		entry    = manual + "en_us/entries/a.json"
		template = manual + "en_us/templates/a.json"
	)
	long, deep := strings.Repeat("a", 256<<10+1), strings.Repeat("[", 513)+strings.Repeat("]", 513)
	betterQuest := func(desc string) map[string]string {
		return map[string]string{database: `{"questDatabase:9": {"0:10": {"questID:3": 0, "properties:10": {"betterquesting:10": {"desc:8": ` + desc + `}}}},
			"questLines:9": {"0:10": {"lineID:3": 0, "quests:9": {"0:10": {"id:3": 0}}}}}`}
	}
	ftbQuest := func(fields, others, keys string) map[string]string {
		return map[string]string{chapter: `{id: "A", quests: [{id: "B", ` + fields + "}\n" + others + "]}", lang: "{" + keys + "}"}
	}
	patchouliPage := func(page string) map[string]string {
		return map[string]string{
			manual + "book.json":               `{"name": "A", "landing_text": "a", "macros": {"A": "AAAAAAAAAA"}}`,
			manual + "en_us/categories/a.json": `{"name": "A", "description": "a", "icon": "minecraft:stone"}`,
			template:                           `{"components": [` + strings.Repeat(`{"type": "patchouli:separator"},`, 1000) + `{"type": "patchouli:separator"}]}`,
			entry:                              `{"name": "A", "category": "patchouli:a", "icon": "minecraft:stone", "pages": [` + page + `]}`,
		}
	}
	var branches strings.Builder
	for i := range 201 {
		fmt.Fprintf(&branches, "{id: \"%X\", dependencies: [\"B\"]}\n", 1000+i)
	}
	layer := `["` + strings.Repeat(strings.Repeat("A", 64)+`", "`, 63) + strings.Repeat("A", 64) + `"]`
	multiblock := `{"pattern": [` + strings.Replace(layer, "A", "0", 1) + strings.Repeat(","+layer, 64) + `], "mapping": {"A": "minecraft:stone"}}`

	for name, c := range map[string]struct {
		files       map[string]string
		file, words string
	}{
		"a long description": {betterQuest(`"` + long + `"`), database, "256 KB"},
		"deep JSON":          {betterQuest(deep), database, "512 levels"},
		"many lines":         {ftbQuest("description: ["+strings.Repeat("\"abc\"\n", 1<<16+1)+"]", "", ""), chapter, "256 KB"},
		"a long key":         {ftbQuest(`description: ["{a}"]`, "", `"a": "`+long+`"`), chapter, "256 KB"},
		"a key in itself":    {ftbQuest(`description: ["{a}"]`, "", `"a": "{a}"`), chapter, "16 keys"},
		"deep SNBT":          {ftbQuest("a: "+deep, "", ""), chapter, "512 levels"},
		"a wide choice":      {ftbQuest("max_completable_dependents: 1", branches.String(), ""), chapter, "200 branches"},
		"a growing macro":    {patchouliPage(`"AAAA"`), entry, "16 KB"},
		"a large template":   {patchouliPage(`{"type": "patchouli:a"}`), template, "1000 components"},
		"a large multiblock": {patchouliPage(`{"type": "patchouli:multiblock", "multiblock": ` + multiblock + "}"), entry, "262144 blocks"},
	} {
		t.Run(name, func(t *testing.T) {
			enterFolder(t, c.files)
			result, _ := generator.Check(t.Context(), generator.Options{Source: "."})
			if !slices.ContainsFunc(result.Diagnostics, func(d generator.Diagnostic) bool { return d.File == c.file && strings.Contains(d.Message, c.words) }) {
				t.Errorf("got %.1000s", fmt.Sprint(result.Diagnostics))
			}
		})
	}
}
