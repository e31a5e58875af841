package patchouli

import (
	"strconv"
	"strings"
	"testing"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
)

const brickRecipe = `{"type": "minecraft:crafting_shapeless", "ingredients": [{"item": "kiln:clay"}], "result": {"item": "kiln:brick"}}`

func workshop() files {
	return mod(files{
		modBook:                             `{"name": "Kilnwork", "use_resource_pack": true, "macros": {"$(hot)": "$(item)$(l)", "$(hotter)": "$(hot)!"}}`,
		english + "entries/oven.json":       `{"name": "Oven", "category": "kiln:basics", "pages": ["Warm.", {"type": "text", "anchor": "door", "text": "Shut it."}]}`,
		"assets/kiln/lang/en_us.json":       `{"key.kiln.stoke": "Stoke", "entity.kiln.golem": "Clay Golem", "item.kiln.brick": "Fired Brick"}`,
		"assets/kiln/textures/oven.png":     blankPNG(512),
		"data/kiln/recipes/brick.json":      brickRecipe,
		"data/kiln/recipes/glaze/blue.json": `{"type": "kiln:glazing", "input": {"item": "kiln:brick"}, "output": {"item": "kiln:tile"}}`,
		english + "templates/pair.json": `{"components": [
			{"type": "text", "text": "#note", "y": 60}, {"type": "item", "item": "#right", "x": 40, "y": 20}, {"type": "item", "item": "#left", "y": 20},
			{"type": "header", "text": "Of #left->iname#", "y": -1}, {"type": "text", "text": "Guarded.", "guard": "#extra->exists", "y": 70},
			{"type": "image", "image": "kiln:textures/oven.png", "width": 100, "height": 50}]}`,
		english + "templates/outer.json": `{"include": [{"template": "kiln:pair", "as": "in", "using": {"left": "#thing"}}]}`,
		english + "templates/java.json":  `{"processor": "kiln.Processor", "components": [{"type": "item", "item": "#worked_out"}, {"type": "text", "text": "#note"}]}`,
	})
}

// article returns the outline of an entry with these pages, and what was said of it.
func article(t *testing.T, in files, pages string) (body, said string) {
	t.Helper()
	got := load(t, in.with(files{english + "entries/clay.json": entryWith(`"pages": [` + pages + `]`)}))
	return outline(got.Default.EntryByID["basics.clay"].Body), strings.ReplaceAll(got.said(), "clay.json:1 ", "")
}

func TestText(t *testing.T) {
	for _, c := range [][3]string{
		{"a$(br)b<br>c$(br2)d$(p)e$(br)$(br)f", "a⏎b⏎c | d | e | f"},
		{"$(l)a$(o)b/$c$(#f80)d$(nocolor)e$(4)f$(0)g§lh", "{* a}{*/ b}c{ff8800 d}e{4 f}g{* h}"},
		{"$(item)a$(thing)b$(hotter)", "{bb00bb a}{449900 b}{bb00bb* !}"},
		{"a$(li)b$(li2)c$(list)d$(p)e", "a | List(b | List(c); d) | e"},
		{"$(l:oven)a$(/l) $(l:kiln:oven#door)$(item)b$() $(l:basics)c$()", "[a](basics.oven) [b](basics.oven#at.door) [c](basics)"},
		{"$(l:https://example.org/)a$() $(t:Mind it)b$(/t) $(c:/time set day)c$(/c)", "[a](https://example.org/) [b]?Mind it? [c]?/time set day?"},
		{"$(k:use) $(k:key.sneak) $(k:kiln.stoke) $(playername)", "<key_use> <key Shift> <key Stoke> <player>"},
		{"costs $(5 and <b>", "costs $(5 and <b>"},
		{"$(l:stove)a$()", "a", "dead-link"},
		{"$(l:javascript:alert)a$()", "a", "dead-link"},
		{"$(l:oven#lid)a$()", "[a](basics.oven)", "dead-anchor"},
		{"$(glow)a$(glow)", "$(glow)a$(glow)", "unknown-command"},
		{"$(heat:max) degrees, $(heat:x)see$() the $(heat:slow_burn)$() mode", "[…]?heat:max? degrees, see the [Slow burn]?heat:slow_burn? mode", "unknown-command"},
	} {
		t.Run(c[0], func(t *testing.T) {
			body, said := article(t, workshop(), strconv.Quote(c[0]))
			expect(t, body, c[1])
			expect(t, said, c[2])
		})
	}
}

func TestPages(t *testing.T) {
	const (
		more  = "Quote(<more_in_game>)"
		oven  = "kiln:textures/oven.png(0,0)-(200,200)"
		plant = `{"pattern": [["P"], ["0"]], "mapping": {"P": "kiln:reed", "0": "kiln:mud"}}`
		wall  = `{"pattern": [["BBB", "B0B"]], "mapping": {"B": "kiln:bricks"}}`
	)
	for name, c := range map[string][3]string{
		"titles":           {`{"title": "Unseen", "text": "A."}, {"type": "patchouli:text", "title": "Drying", "text": "B."}, {"title": "Drying", "text": "C."}, {"type": "empty"}`, "A. | # Drying | B. | C."},
		"a sentence flows": {`"It goes on", "over the page.", "Not this.", "$(li)a", "$(li)b"`, "It goes on over the page. | Not this. | List(a; b)"},
		"Chinese flows":    {`"先晾干，", "再烧制。"`, "先晾干，再烧制。"},
		"component":        {`{"text": [{"text": "a", "bold": true}, {"translate": "item.kiln.brick", "color": "red"}]}`, "{* a}{c Fired Brick}"},
		"crafting":         {`{"type": "crafting", "recipe": "kiln:brick", "title": "Quickly", "text": "Like so."}`, "Captioned(recipe kiln:brick Quickly; Like so.)"},
		"no caption":       {`{"type": "crafting", "recipe": "kiln:brick", "text": "` + strings.Repeat("砖", 31) + `"}`, "recipe kiln:brick | " + strings.Repeat("砖", 31)},
		"two recipes":      {`{"type": "smoking", "recipe": "kiln:brick", "recipe2": "kiln:glaze/blue", "text": "A.$(p)B."}`, "recipe kiln:brick | recipe kiln:glaze/blue | A. | B."},
		"missing recipe":   {`{"type": "crafting", "recipe": "kiln:pot", "text": "A."}, "B."`, "A. | " + more + " | B.", "missing-recipe"},
		"spotlight":        {`{"type": "spotlight", "item": "kiln:brick#4{a:'b,c'},tag:c:clay,kiln:pot[a={b:1,c:2}]#2,ore:sand"}`, "<kiln:brick×4> <c:clay×0> <kiln:pot×2> <sand×0>"},
		"no item":          {`{"type": "spotlight", "item": "a brick", "text": "A."}`, "A.", "bad-item"},
		"image":            {`{"type": "image", "images": ["kiln:textures/oven.png"], "title": "Inside", "text": "Hot."}`, "# Inside | Captioned(" + oven + "; Hot.)"},
		"images":           {`{"type": "image", "images": ["kiln:textures/oven.png", "kiln:gone.png", "kiln:textures/oven.png"]}`, "Gallery(" + oven + " | " + oven + ")", "missing-picture"},
		"multiblock":       {`{"type": "multiblock", "name": "Wall", "multiblock": ` + wall + `}`, "5 built Wall"},
		"in code":          {`{"type": "multiblock", "name": "Wall", "multiblock_id": "kiln:wall"}`, "# Wall | " + more},
		"unmapped":         {`{"type": "multiblock", "multiblock": {"pattern": [["X"]], "mapping": {}}, "text": "A."}`, "A.", "bad-multiblock"},
		"entity":           {`{"type": "entity", "entity": "kiln:golem{Age:1}", "text": "A."}`, "# Clay Golem | A."},
		"relations":        {`{"type": "relations", "entries": ["kiln:oven", "kiln:stove"]}`, "# <related> | List([](basics.oven))", "dead-link"},
		"quest":            {`{"type": "quest", "trigger": "kiln:first_pot", "text": "A."}`, "# <objective> | A. | <goal First pot>"},
		"link":             {`{"type": "link", "url": "https://example.org/", "link_text": "More"}, {"type": "link", "url": "file:///a"}`, "[More](https://example.org/)", "bad-value"},
		"lock":             {`"A.", {"advancement": "kiln:x", "anchor": "b", "text": "B."}, {"advancement": "kiln:x", "text": "C."}, {"flag": "debug", "text": "D."}`, "A. | kiln:x(@at.b | B. | C.)"},
		"template":         {`{"type": "pair", "left": "kiln:brick", "right": "kiln:pot", "note": "A."}`, "# Of Fired Brick | <kiln:brick×0> <kiln:pot×0> | A."},
		"include":          {`{"type": "kiln:outer", "thing": "kiln:brick", "in.extra": "yes"}`, "# Of Fired Brick | <kiln:brick×0> | Guarded."},
		"processor":        {`{"type": "java", "heading": "Glaze", "recipe": "blue", "note": "A."}, "B."`, "# Glaze | Captioned(recipe kiln:glaze/blue; A.) | B. | " + more, "needs-java"},
		"nothing to draw":  {`{"type": "kiln:spell"}, {"type": "kiln:spell", "text": "A."}, "B."`, "A. | " + more + " | B.", "needs-java"},
		"many recipes":     {`{"type": "kiln:all", "recipes": ["brick", "brick", "brick", "blue"]}`, "recipe kiln:brick | Fold(recipe kiln:brick | recipe kiln:brick | recipe kiln:glaze/blue; <more_recipes 3>) | " + more, "needs-java"},
		"stages":           {`{"type": "kiln:series", "all": ["kiln:by_id", ` + plant + `,` + plant + `]}`, "Gallery(2 shown | 2 shown) | " + more, "needs-java"},
		"builds":           {`{"type": "kiln:series", "all": [` + plant + `,` + wall + `]}`, "2 built | 5 built | " + more, "needs-java"},
		"table":            {`{"type": "kiln:table", "columns": 1, "strings": [{"text": "Clay"}, {"text": "Heat"}, {"text": "Red"}, {"text": "900"}]}`, "Table(Clay; Heat; Red; 900) | " + more, "needs-java"},
	} {
		t.Run(name, func(t *testing.T) {
			body, said := article(t, workshop(), c[0])
			expect(t, body, c[1])
			expect(t, said, c[2])
		})
	}
}

func TestPagesOfMinecraft112(t *testing.T) {
	got := load(t, files{
		modPages + "book.json":             `{"name": "Kilnwork"}`,
		english + "categories/basics.json": `{"name": "Basics"}`,
		english + "entries/clay.json":      `{name: 'Clay', category: basics, pages: ["$(l)a$(o)b", {type: smelting, recipe: "kiln:clay:2"}]} // loose`,
	})
	expect(t, outline(got.Default.Entries[0].Body), "{* a}{/ b} | recipe | Quote(<more_in_game>)")
	expect(t, got.said(), "")
}

func TestAPatternLiesAsInTheGame(t *testing.T) {
	pattern, _ := jsontree.Parse("", []byte(`{"pattern": [["T_", "  "], ["0S", "E "]], "mapping": {"T": "torch", "S": "#c:sand[wet=true]", "E": "a:b[c=d]", "0": "AIR"}}`))
	blocks, err := readMultiblock(pattern)
	expect(t, err, "<nil>")
	expect(t, blocks, "[{[0 1 0] minecraft:torch  []} {[0 0 0] minecraft:air  []} {[0 0 1]  c:sand []} {[1 0 0] a:b[c=d]  []}]")
}

func TestLimits(t *testing.T) {
	endless := workshop().with(files{
		modBook:                         `{"name": "Kilnwork", "use_resource_pack": true, "macros": {"x": "xxxxxxxxxx"}}`,
		english + "templates/loop.json": `{"components": [{"type": "separator"}], "include": [{"template": "kiln:loop"}, {"template": "kiln:loop"}]}`,
	})
	body, said := article(t, endless, `"x", {"type": "loop"}`)
	expect(t, said, "limit; loop.json:1 limit")
	expect(t, len(body) <= limit.TextGrowth+1, "true")

	_, said = article(t, workshop(), `{"type": "multiblock", "multiblock": {"mapping": {"S": "stone"}, "pattern": [["`+strings.Repeat("S", limit.MultiblockBlocks+1)+`"]]}}`)
	expect(t, said, "bad-multiblock")
}
