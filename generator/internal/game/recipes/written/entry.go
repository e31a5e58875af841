package written

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/tomlfile"
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/model/recipe"
)

// entry is one recipe as it is written.
type entry struct {
	ID      string            `toml:"id"`
	Type    string            `toml:"type"`
	Station string            `toml:"station"`
	Pattern []string          `toml:"pattern"`
	Key     map[string]string `toml:"key"`
	Inputs  []string          `toml:"inputs"`
	Outputs []string          `toml:"outputs"`
	Seconds float64           `toml:"seconds"`
	Facts   map[string]any    `toml:"facts"`
}

// Parse reads one recipe that stands in a page, from the line at start. It is written as in an author's file,
// or as the game's JSON. Parse returns nil after it has warned of a mistake.
func Parse(content string, start diag.Pos, report *diag.Report) *recipe.Recipe {
	var found diag.Report
	r := parse(content, start.File, &found)
	for _, mistake := range found.Sorted() {
		mistake.Severity, mistake.Line = diag.Warning, max(mistake.Line, 1)+start.Line-1
		report.Add(mistake)
	}
	return r
}

func parse(content, file string, report *diag.Report) *recipe.Recipe {
	doc := &document{file: file, content: content, report: report}
	if strings.HasPrefix(strings.TrimSpace(content), "{") {
		value, mistake := jsontree.Parse(file, []byte(content))
		if mistake != nil {
			report.Add(*mistake)
			return nil
		}
		r := decode.Recipe(value, decode.Context{})
		if r == nil {
			doc.fail("{", `give it "ingredients" and a "result"`, "this recipe names no item")
		}
		return r
	}
	var written entry
	meta, ok := tomlfile.Decode(file, content, &written, report)
	if !ok {
		return nil
	}
	doc.reportUnknown(meta, keysOf[entry]())
	written.ID = "" // only an author's file gives ids
	if doc.failed {
		return nil
	}
	return doc.recipe(written)
}

// recipe returns nil after it has reported a mistake.
func (d *document) recipe(written entry) *recipe.Recipe {
	d.failed = false
	r := &recipe.Recipe{Grid: d.grid(written), Inputs: d.parts(written.Inputs), Outputs: d.parts(written.Outputs)}
	if written.ID != "" {
		r.ID = decode.WithNamespace(written.ID)
	}
	if written.Station != "" {
		if r.Station = d.part(written.Station).Stack; !d.failed && r.Station.Name == "" {
			d.fail(written.Station, `name one item, or give the machine's name as type = "…"`, "%s cannot be a station", diag.Quote(written.Station))
		}
	}
	if written.Seconds > 0 {
		r.Facts = append(r.Facts, recipe.Fact{Label: recipe.Seconds, Value: strconv.FormatFloat(written.Seconds, 'f', -1, 64)})
	}
	for _, label := range slices.Sorted(maps.Keys(written.Facts)) {
		r.Facts = append(r.Facts, recipe.Fact{Label: label, Value: fmt.Sprint(written.Facts[label])})
	}
	if !d.failed && !r.IsWhole() {
		d.fail("", `write inputs = ["mod:item"] or a pattern, and outputs = ["mod:item"]`, "this recipe lacks its inputs or its outputs")
	}
	if d.failed {
		return nil
	}
	arrange(r, written.Type)
	return r
}

const craftingCells = 9

// arrange takes a recipe with no type and no station for one of the crafting table.
func arrange(r *recipe.Recipe, kind string) {
	known := map[string]string{
		"crafting": recipe.Crafting, "smelting": recipe.Smelting, "blasting": recipe.Blasting, "smoking": recipe.Smoking,
		"campfire": recipe.Campfire, "stonecutting": recipe.Stonecutting, "smithing": recipe.Smithing,
	}
	fitsTable := len(r.Inputs) <= craftingCells && !slices.ContainsFunc(r.Inputs, recipe.Part.IsFluid)
	if r.Type = known[strings.ToLower(kind)]; r.Type == "" {
		r.Name = kind
	}
	if kind == "" && r.Station.Name == "" && fitsTable {
		r.Type = recipe.Crafting
	}
	switch {
	case len(r.Grid) > 0:
		r.Layout = recipe.Shaped
	case r.Type == recipe.Crafting && fitsTable:
		r.Layout = recipe.Shapeless
	case slices.Contains([]string{recipe.Smelting, recipe.Blasting, recipe.Smoking, recipe.Campfire}, r.Type):
		r.Layout = recipe.Furnace
	}
}

func (d *document) grid(written entry) [][]recipe.Part {
	width := 0
	for _, row := range written.Pattern {
		width = max(width, len([]rune(row)))
	}
	if max(width, len(written.Pattern)) > limit.RecipeSide {
		d.fail("pattern", "list what it takes as inputs", "cannot draw this pattern: %v", limit.Count(limit.RecipeSide, "rows or columns"))
		return nil
	}
	if width == 0 {
		return nil
	}
	legend := map[string]recipe.Part{" ": {}}
	for _, symbol := range slices.Sorted(maps.Keys(written.Key)) {
		legend[symbol] = d.part(written.Key[symbol])
	}
	var grid [][]recipe.Part
	for _, row := range written.Pattern {
		cells := make([]recipe.Part, width)
		for i, symbol := range []rune(row) {
			part, isKnown := legend[string(symbol)]
			if cells[i] = part; !isKnown {
				legend[string(symbol)] = part // one message is enough
				d.fail("pattern", `add it, as in key = { `+string(symbol)+` = "mod:item" }, or write a space for an empty slot`, "the key has no %s", diag.Quote(string(symbol)))
			}
		}
		grid = append(grid, cells)
	}
	return grid
}

func (d *document) parts(list []string) []recipe.Part {
	if len(list) > limit.RecipeParts {
		d.fail(list[limit.RecipeParts], `give an amount, as in "64x mod:item"`, "cannot draw this list: %v", limit.Count(limit.RecipeParts, "slots"))
		return nil
	}
	var parts []recipe.Part
	for _, written := range list {
		parts = append(parts, d.part(written))
	}
	return parts
}

func (d *document) part(written string) recipe.Part {
	part, err := parsePart(written)
	if err != nil {
		d.fail(cmp.Or(written, `""`), `write "mod:item", "4x mod:item", "#mod:tag", "250mb mod:fluid" or "50% mod:item"`, "cannot read %s: %v", diag.Quote(written), err)
	}
	return part
}
