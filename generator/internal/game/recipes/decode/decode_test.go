package decode_test

import (
	"strings"
	"testing"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/game/recipes/recipestest"
	"packbook/generator/internal/model/recipe"
)

// The files are in JSON5, which spares the quotation marks around keys.
var cases = []struct{ name, file, want string }{
	{"shaped", `{type: "crafting_shaped", pattern: ["ab", "a"], key: {a: {item: "m:a"}, b: {tag: "m:b"}}, result: {item: "m:r", count: 2}}`,
		"minecraft:crafting: [m:a, #m:b] [m:a, _] -> 2 m:r"},
	{"shaped, from 1.21.2", `{type: "minecraft:crafting_shaped", pattern: ["abc"], key: {a: "stick", b: "#planks", c: ["m:a", "m:b"]}, result: {id: "m:r"}}`,
		"minecraft:crafting: [minecraft:stick, #minecraft:planks, m:a|m:b] -> m:r"},
	{"shapeless", `{type: "crafting_shapeless", ingredients: [{item: "m:a"}, [{item: "m:b"}, {tag: "m:c"}]], result: {item: "m:r"}}`,
		"minecraft:crafting: m:a, m:b|#m:c -> m:r"},
	{"1.12", `{type: "forge:ore_shapeless", ingredients: [{type: "forge:ore_dict", ore: "ingotIron"}, {item: "m:a", data: 32767}], result: {item: "m:r", data: 3}}`,
		"minecraft:crafting: ore ingotIron, m:a:* -> m:r:3"},
	{"a furnace's own time", `{type: "smelting", ingredient: {item: "m:a"}, result: "m:r", experience: 0.7}`,
		"minecraft:smelting: m:a -> m:r {seconds=10} {experience=0.7}"},
	{"a smoker's stated time", `{type: "smoking", ingredient: "m:a", result: {id: "m:r"}, experience: 0, cookingtime: 50}`,
		"minecraft:smoking: m:a -> m:r {seconds=2.5}"},
	{"a count beside the result", `{type: "stonecutting", ingredient: {item: "m:a"}, result: "m:r", count: 4}`, "minecraft:stonecutting: m:a -> 4 m:r"},
	{"smithing, in the table's order", `{type: "smithing_transform", addition: "m:c", base: "m:b", template: "m:a", result: {id: "m:r"}}`,
		"minecraft:smithing: m:a as template, m:b as base, m:c as addition -> m:r"},
	{"a trim", `{type: "smithing_trim", template: "m:a", base: "#m:b", addition: "#m:c"}`, "minecraft:smithing: m:a as template, #m:b as base, #m:c as addition"},
	{"transmuting", `{type: "crafting_transmute", input: "#m:a", material: "m:b", result: "m:r"}`, "minecraft:crafting: #m:a, m:b -> m:r"},
	{"code", `{type: "crafting_special_mapcloning", category: "misc"}`, "nothing"},
	{"a difference", `{type: "m:t", input: {type: "forge:difference", base: {tag: "m:a"}, subtracted: {item: "m:b"}}, output: "m:r"}`, "m:t: #m:a -> m:r"},
	{"an intersection", `{type: "m:t", input: {type: "forge:intersection", children: [{tag: "m:a"}, {item: "m:b"}]}, output: "m:r"}`, "m:t: m:b -> m:r"},
	{"Fabric's any", `{type: "m:t", input: {"fabric:type": "fabric:any", ingredients: [{item: "m:a"}, {item: "m:b"}]}, output: "m:r"}`, "m:t: m:a|m:b -> m:r"},
	{"a test in code", `{type: "m:t", input: {type: "m:fresh"}, output: "m:r"}`, "m:t: ? -> m:r"},
	{"data that holds an item", `{type: "m:t", input: {item: "m:a", nbt: {item: "m:b"}}, output: "m:r"}`, `m:t: m:a{"item":"m:b"} -> m:r`},
	{"chances and time", `{type: "m:t", ingredients: [{item: "m:a"}], results: [{item: "m:r"}, {item: "m:s", count: 2, chance: 0.25}], processingTime: 100}`,
		"m:t: m:a -> m:r, 2 m:s 25% {seconds=5}"},
	{"weights", `{type: "m:t", input: "m:a", results: [{item: "m:r", chance: 3}, {item: "m:s"}]}`, "m:t: m:a -> m:r 75%, m:s 25%"},
	{"a secondary output", `{type: "m:t", input: "m:a", mainOutput: "m:r", secondaryOutput: "m:s", secondaryChance: 0.5}`, "m:t: m:a -> m:r, m:s 50%"},
	{"fluids", `{type: "m:t", fluid: {fluid: "m:a", amount: 250}, item_input: {tag: "m:b", amount: 3}, gasInput: {tag: "m:c", amount: 5}, output: {id: "m:r", amount: 90}}`,
		"m:t: 250 ~m:a, 3 #m:b, 5 ~#m:c -> 90 ~m:r"},
	{"a labelled input and a cost", `{type: "m:t", catalyst: {block: "m:b"}, input: {item: "m:a"}, output: {item: "m:r"}, mana: 500}`, "m:t: m:a, m:b as catalyst -> m:r {mana=500}"},
	{"no output", `{type: "m:t", ingredients: [{item: "m:a"}], brew: "m:quick_feet"}`, "m:t: m:a {brew=quick feet}"},
	{"a tag of entities", `{type: "m:t", input: "m:a", entity: {tag: "m:cows"}, output: "m:r"}`, "m:t: m:a -> m:r {entity=m:cows}"},
	{"a wrapped recipe", `{type: "m:t", recipe: {type: "crafting_shapeless", ingredients: ["m:a"], result: "m:r"}}`, "minecraft:crafting: m:a -> m:r"},
	{"a shape", `{type: "m:t", pattern: ["##", "#"], result: {id: "m:r"}}`, "m:t: '##' '# ' -> m:r"},
	{"a mixture", `{type: "m:t", contents: [{fluid: "m:a", min: 0.1, max: 0.2}, {fluid: "m:b", min: 0.8, max: 0.9}], result: "m:r"}`, "m:t: ~m:a, ~m:b -> ~m:r"},
	{"both ways", `{type: "m:t", fluidInput: {fluid: "m:a", amount: 1}, gasInput: {gas: "n:a", amount: 1}, fluidOutput: {fluid: "m:a", amount: 1}, gasOutput: {gas: "n:a", amount: 1}}`,
		"m:t: ~m:a, ~n:a"},
	{"steps", `{type: "m:t", ingredient: {item: "m:a"}, transitionalItem: {item: "m:half"}, results: [{item: "m:r"}],
		sequence: [{type: "m:press", ingredients: [{item: "m:half"}, {item: "m:b"}], results: [{item: "m:half"}]}]}`, "m:t: m:a (m:press: m:b) -> m:r"},
}

func read(t *testing.T, content string, context decode.Context) *recipe.Recipe {
	t.Helper()
	file, mistake := jsontree.ParseJSON5("recipe.json", []byte(content))
	if mistake != nil {
		t.Fatal(mistake)
	}
	return decode.Recipe(file, context)
}

func TestRecipe(t *testing.T) {
	for _, c := range cases {
		if got := recipestest.Spell(read(t, c.file, decode.Context{})); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestAnAuthorGivesKeysTheirRoles(t *testing.T) {
	roles := map[string]map[string]decode.Role{"m:t": {"ash": decode.Output, "vessel": decode.Input, "icon": decode.Ignored}}
	got := recipestest.Spell(read(t, `{type: "m:t", input: "m:a", vessel: "m:b", ash: {item: "m:r"}, icon: {item: "m:c"}}`, decode.Context{Roles: roles}))
	if want := "m:t: m:a, m:b as vessel -> m:r"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLimits(t *testing.T) {
	many := strings.Repeat(`"m:a",`, 10*limit.RecipeParts)
	r := read(t, `{type: "m:t", pattern: ["`+strings.Repeat("a", limit.RecipeSide+1)+`"], key: {a: "m:a"}, inputs: [`+many+`], outputs: [`+many+`]}`, decode.Context{})
	if len(r.Grid) != 0 || len(r.Inputs) != limit.RecipeParts || len(r.Outputs) != limit.RecipeParts {
		t.Errorf("%d rows, %d inputs, %d outputs", len(r.Grid), len(r.Inputs), len(r.Outputs))
	}
}

func FuzzRecipe(f *testing.F) {
	for _, c := range cases {
		f.Add(c.file)
	}
	f.Fuzz(func(t *testing.T, content string) {
		file, _ := jsontree.ParseJSON5("recipe.json", []byte(content))
		// Every constant names the file itself, which is the tightest loop there can be.
		r := decode.Recipe(file, decode.Context{Constant: func(string) *jsontree.Value { return file }})
		if r == nil {
			return
		}
		if len(r.Grid) > limit.RecipeSide || max(len(r.Inputs), len(r.Outputs), len(r.Steps)) > limit.RecipeParts {
			t.Errorf("past a limit: %s", recipestest.Spell(r))
		}
		for _, row := range r.Grid {
			if len(row) != len(r.Grid[0]) {
				t.Errorf("a ragged grid: %s", recipestest.Spell(r))
			}
		}
		for _, output := range r.Outputs {
			if !(output.Chance >= 0 && output.Chance < 1) {
				t.Errorf("the chance %v", output.Chance)
			}
		}
	})
}
