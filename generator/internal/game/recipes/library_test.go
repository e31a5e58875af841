package recipes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/recipes/recipestest"
	"packbook/generator/internal/game/recipes/written"
	"packbook/generator/internal/game/resources/resourcestest"
	"packbook/generator/internal/model/item"
	"packbook/internal/realdata"
)

type pack = map[string]string

func open(t testing.TB, own string, packs ...pack) (*recipes.Library, *diag.Report) {
	t.Helper()
	report := &diag.Report{}
	return recipes.Open(resourcestest.New(t, packs...), written.ParseFile(written.FileName, []byte(own), report), report), report
}

// turning is a recipe's file. Any more members start with a comma.
func turning(kind, input, output string, more ...string) string {
	return fmt.Sprintf(`{"type": %q, "input": {"item": %q}, "output": {"item": %q}%s}`, kind, input, output, strings.Join(more, ""))
}

func outcome(l *recipes.Library, id, preferredType string) string {
	r, status := l.FindAs(id, preferredType)
	return [...]string{recipes.Missing: "missing", recipes.Found: recipestest.Spell(r), recipes.Hidden: "hidden", recipes.InCode: "in code"}[status]
}

func TestFind(t *testing.T) {
	l, report := open(t, "hide = ['m:secret/*']\nhide_types = ['m:cheat']\n[[recipe]]\nid = 'm:deep/replaced'\ninputs = ['m:own']\noutputs = ['m:r']", pack{
		"data/m/recipes/plain.json":          turning("m:t", "m:old", "m:r"),
		"data/m/recipes/removed.json":        turning("m:t", "m:a", "m:r"),
		"data/m/recipe/deep/newer.json":      turning("m:t", "m:a", "m:r"),
		"data/m/recipes/deep/replaced.json":  turning("m:t", "m:a", "m:r"),
		"data/m/recipes/secret/one.json":     turning("m:t", "m:a", "m:r"),
		"data/m/recipes/cheat.json":          turning("m:cheat", "m:a", "m:r"),
		"data/m/recipes/a/twin.json":         turning("m:press", "m:a", "m:r"),
		"data/m/recipes/b/twin.json":         turning("m:mill", "m:b", "m:r"),
		"data/m/recipes/code.json":           `{"type": "m:special"}`,
		"data/m/recipes/broken.json":         `{"type": `,
		"assets/old/recipes/_constants.json": `[{"name": "ROD", "ingredient": {"type": "forge:ore_dict", "ore": "stickWood"}}]`,
		"assets/old/recipes/rod.json":        turning("old:t", "#ROD", "wand"),
	}, pack{
		"data/m/recipes/plain.json":   turning("m:t", "m:new", "m:r"),
		"data/m/recipes/removed.json": `{"neoforge:conditions": [{"type": "neoforge:false"}]}`,
	})
	for id, want := range map[string]string{
		"m:plain": "m:t: m:new -> m:r", "m:deep/newer": "m:t: m:a -> m:r", "m:newer": "m:t: m:a -> m:r", "m:other/newer": "missing",
		"m:deep/replaced": "minecraft:crafting: m:own -> m:r", "m:replaced": "minecraft:crafting: m:own -> m:r",
		"m:removed": "hidden", "m:secret/one": "hidden", "m:one": "hidden", "m:cheat": "hidden",
		"m:twin": "missing", "m:code": "in code", "m:broken": "missing", "old:rod": "old:t: ore stickWood -> old:wand", "old:_constants": "missing",
	} {
		if got := outcome(l, id, ""); got != want {
			t.Errorf("%s: got %s, want %s", id, got, want)
		}
	}
	if got := outcome(l, "m:twin", "m:mill"); got != "m:mill: m:b -> m:r" {
		t.Errorf("with its type: %s", got)
	}
	for id, want := range map[string]string{"m:twin": `"m:a/twin" or "m:b/twin"`, "m:newr": `"m:deep/newer"`, "old:wand": `"old:rod"`} {
		if got := l.Hint(id); got != "did you mean "+want+"?" {
			t.Errorf("the hint for %s: %s", id, got)
		}
	}
	if all := report.Sorted(); len(all) != 1 || all[0].Severity != diag.Warning || !strings.HasSuffix(all[0].File, "broken.json") {
		t.Errorf("reported %+v", all)
	}
}

func TestOnlyWhatIsSurelyFalseSwitchesARecipeOff(t *testing.T) {
	const on, absent, present = "m:t: m:a -> m:r", `{"type": "forge:mod_loaded", "modid": "gone"}`, `{"type": "forge:mod_loaded", "modid": "m"}`
	mod := pack{"fabric.mod.json": `{"id": "m"}`, "data/m/tags/items/full.json": `{"values": ["m:a"]}`}
	for conditions, want := range map[string]string{
		`"conditions": [` + present + `]`:                                                      on,
		`"conditions": [` + present + `,` + absent + `]`:                                       "hidden",
		`"conditions": [{"type": "forge:not", "value": ` + absent + `}]`:                       on,
		`"conditions": [{"type": "forge:or", "values": [` + absent + `,` + present + `]}]`:     on,
		`"conditions": [{"type": "forge:not", "value": {"type": "m:setting"}}]`:                on,
		`"conditions": [{"type": "forge:item_exists", "item": "gone:a"}]`:                      "hidden",
		`"neoforge:conditions": [{"type": "neoforge:tag_empty", "tag": "m:full"}]`:             "hidden",
		`"fabric:load_conditions": [{"condition": "fabric:any_mods_loaded", "values": ["x"]}]`: "hidden",
	} {
		l, _ := open(t, "", mod, pack{"data/m/recipes/r.json": turning("m:t", "m:a", "m:r", ",", conditions)})
		if got := outcome(l, "m:r", ""); got != want {
			t.Errorf("%s: got %s, want %s", conditions, got, want)
		}
	}

	branches := pack{"data/m/recipes/r.json": `{"type": "forge:conditional", "recipes": [
		{"conditions": [` + absent + `], "recipe": ` + turning("m:t", "gone:a", "m:r") + `}, {"recipe": ` + turning("m:t", "m:a", "m:r") + `}]}`}
	if l, _ := open(t, "", mod, branches); outcome(l, "m:r", "") != on {
		t.Errorf("among branches: %s", outcome(l, "m:r", ""))
	}
	if l, _ := open(t, "", branches); outcome(l, "m:r", "") != "m:t: gone:a -> m:r {needs mod=gone}" {
		t.Errorf("where no mod is known: %s", outcome(l, "m:r", ""))
	}
}

func making(l *recipes.Library, made item.ID) (ids []string) {
	for _, r := range l.Making(made) {
		ids = append(ids, r.ID)
	}
	return ids
}

func TestMakingPutsTheUsefulFirst(t *testing.T) {
	l, _ := open(t, "hide = ['m:hidden']\n[roles.'m:burn']\nash = 'output'", pack{
		"data/m/recipes/a_byproduct.json": `{"type": "m:t", "input": "m:a", "results": [{"item": "m:b"}, {"item": "m:r", "chance": 0.1}]}`,
		"data/m/recipes/b_unpacking.json": `{"type": "crafting_shapeless", "ingredients": ["m:block"], "result": {"id": "m:r", "count": 9}}`,
		"data/m/recipes/c_machine.json":   turning("m:t", "m:a", "m:r"),
		"data/m/recipes/d_role.json":      `{"type": "m:burn", "input": "m:a", "ash": "m:r"}`,
		"data/m/recipes/e_table.json":     `{"type": "crafting_shapeless", "result": {"id": "m:r"}, "ingredients": ["m:a", "m:b"]}`,
		"data/m/recipes/takes.json":       `{"type": "m:t", "output": "m:b", "input": "m:r"}`,
		"data/m/recipes/hidden.json":      turning("m:t", "m:a", "m:r"),
		"data/m/recipes/fluid.json":       `{"type": "m:t", "input": "m:a", "output": {"fluid": "m:r", "amount": 5}}`,
	})
	if got, want := making(l, item.ID{Name: "m:r"}), []string{"m:e_table", "m:c_machine", "m:d_role", "m:b_unpacking", "m:a_byproduct"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := making(l, item.OfFluid("m:r", 0).Stack.First()); !slices.Equal(got, []string{"m:fluid"}) {
		t.Errorf("the fluid: %q", got)
	}
}

func TestACommonVariantDoesNotCrowdOutARareOne(t *testing.T) {
	files := pack{}
	for meta := range 200 {
		files[fmt.Sprintf("assets/m/recipes/r%03d.json", meta)] = fmt.Sprintf(`{"type": "m:t", "input": "m:a", "result": {"item": "m:r", "data": %d}}`, meta)
	}
	l, _ := open(t, "", files)
	if got := making(l, item.ID{Name: "m:r", Meta: 199}); !slices.Equal(got, []string{"m:r199"}) {
		t.Errorf("got %q", got)
	}
}

// Making goes by a scan that parses nothing, so this holds it against what parsing finds.
func TestRealMods(t *testing.T) {
	for archive, leastWhole := range map[string]float64{
		"assets/create-1.20.1/assets.zip": 0.99, "patchouli/botania-1.20.1.zip": 0.98, "patchouli/tfc-1.21.zip": 0.95, "patchouli/roots-1.12.2.zip": 0.99,
	} {
		game, report := resourcestest.Open(t, realdata.Path(t, "data/"+archive)), &diag.Report{}
		l := recipes.Open(game, written.File{}, report)
		drawn, whole := 0, 0
		for _, name := range slices.Concat(game.List("data/*/recipes"), game.List("data/*/recipe"), game.List("assets/*/recipes")) {
			parts := strings.SplitN(strings.TrimSuffix(name, ".json"), "/", 4)
			r, status := l.Find(parts[1] + ":" + parts[3])
			if status != recipes.Found {
				continue
			}
			if drawn++; r.IsWhole() {
				whole++
			}
			for _, result := range r.Results() {
				if found := making(l, result.First()); !slices.Contains(found, r.ID) && len(found) <= limit.ItemRecipes {
					t.Errorf("%s is not among those that make %s", r.ID, result.Name)
				}
			}
		}
		t.Logf("%s: %d drawn, %d with an arrow", archive, drawn, whole)
		if float64(whole) < leastWhole*float64(drawn) || drawn == 0 || len(report.Sorted()) > 0 {
			t.Errorf("%s: %d of %d have an arrow; %v", archive, whole, drawn, report.Sorted())
		}
	}
}
