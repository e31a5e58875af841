// Package recipeview writes a recipe's markup: a drawing that a player knows, and the same in words.
package recipeview

import (
	"cmp"
	"strconv"
	"strings"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
	"packbook/generator/internal/site/markup"
	"packbook/generator/internal/site/theme"
)

// Host writes and names what the rest of the page does too. Its names may hold § codes.
type Host interface {
	Slot(item.Ingredient)
	Name(item.Ingredient) string
	// Label is the name with the amount.
	Label(item.Ingredient) string
	// TypeName is what a mod calls one of its types.
	TypeName(recipeType string) string
	Coded(words string)
}

// Page is where a recipe is written.
type Page struct {
	*markup.Writer
	Host
	Strings theme.Strings
	// Topic is the item that the page is about, if any. A recipe for it is headed by its kind alone.
	Topic item.ID
}

const (
	craftingSide = 3
	// widestAtFullSize is the most columns that fit on a phone without smaller slots.
	widestAtFullSize = 5
)

// Write writes a recipe. Without a caption, it is headed by what it makes.
func (p Page) Write(r *recipe.Recipe, caption string) {
	p.Raw("<figure class=recipe")
	if r.ID != "" {
		p.Attribute("data-recipe", r.ID)
	}
	p.Raw(">")
	p.heading(r, caption)
	p.Raw("<div class=bench>")
	p.inputs(r)
	if r.IsWhole() {
		p.arrow(r)
	}
	p.row("made", r.Outputs)
	p.Raw("</div>")
	p.steps(r.Steps)
	p.Raw("<p>")
	p.Coded(p.sentence(r))
	p.Raw("</p>")
	p.facts(r.Facts)
	if r.MayDiffer {
		p.Element("p class=default", p.Strings["recipe_default"])
	}
	p.Raw("</figure>")
}

func (p Page) heading(r *recipe.Recipe, caption string) {
	kind := p.kind(r)
	if caption == "" && len(r.Outputs) > 0 && (kind == "" || r.Outputs[0].Stack.First().Plain() != p.Topic) {
		caption = p.Name(r.Outputs[0].Ingredient)
	}
	if caption == "" || caption == kind {
		caption, kind = kind, ""
	}
	p.Raw("<figcaption><b>")
	p.Coded(caption)
	p.Raw("</b> <small>")
	p.Coded(kind)
	p.Raw("</small></figcaption>")
}

// kind names the way of making.
func (p Page) kind(r *recipe.Recipe) string {
	own, isVanilla := strings.CutPrefix(r.Type, "minecraft:")
	switch {
	case r.Name != "":
		return r.Name
	case r.Type == "" && r.Station.Name != "":
		return p.Name(item.Of(r.Station))
	case r.Type == "":
		return ""
	case r.Layout == recipe.Shapeless:
		return p.Strings["recipe_type_shapeless"]
	case isVanilla && p.Strings["recipe_type_"+own] != "":
		return p.Strings["recipe_type_"+own]
	}
	return capital(p.TypeName(r.Type))
}

func (p Page) inputs(r *recipe.Recipe) {
	switch r.Layout {
	case recipe.Shaped:
		if r.Type == recipe.Crafting {
			p.grid(onTable(r.Grid))
		} else {
			p.grid(r.Grid)
		}
		p.row("taken", r.Inputs)
	case recipe.Shapeless:
		p.grid(onTable(inRows(r.Inputs)))
	case recipe.Furnace:
		p.Raw("<div class=furnace>")
		p.row("taken", r.Inputs)
		p.Raw("<i class=flame></i></div>")
	case recipe.Row:
		p.row("taken", r.Inputs)
		p.shape(r.Shape)
	}
}

// inRows lays out a shapeless recipe in the smallest square.
func inRows(parts []recipe.Part) [][]recipe.Part {
	side := craftingSide
	if len(parts) <= 4 {
		side = 2
	}
	var rows [][]recipe.Part
	for start := 0; start < len(parts); start += side {
		rows = append(rows, parts[start:min(start+side, len(parts))])
	}
	return rows
}

// onTable fills a grid up to a crafting table's. A single row or column goes in the middle, as the game shows it.
func onTable(rows [][]recipe.Part) [][]recipe.Part {
	if len(rows) == 0 || len(rows) > craftingSide || len(rows[0]) > craftingSide {
		return rows
	}
	table := make([][]recipe.Part, craftingSide)
	for y := range table {
		table[y] = make([]recipe.Part, craftingSide)
	}
	top, left := (craftingSide-len(rows))/2, (craftingSide-len(rows[0]))/2
	for y, row := range rows {
		copy(table[top+y][left:], row)
	}
	return table
}

func (p Page) grid(rows [][]recipe.Part) {
	if len(rows) > 0 && len(rows[0]) > widestAtFullSize {
		p.Raw(`<div class="cells wide" tabindex=0>`)
	} else {
		p.Raw("<div class=cells>")
	}
	for y, row := range rows {
		p.Raw("<div role=group")
		p.Attribute("aria-label", p.Strings.Fill("recipe_row", "number", strconv.Itoa(y+1)))
		p.Raw(">")
		for _, cell := range row {
			if cell.IsEmpty() {
				p.Raw("<i class=slot role=img")
				p.Attribute("aria-label", p.Strings["recipe_empty"])
				p.Raw("></i>")
			} else {
				p.Slot(cell.Ingredient)
			}
		}
		p.Raw("</div>")
	}
	p.Raw("</div>")
}

func (p Page) shape(rows []string) {
	if len(rows) == 0 {
		return
	}
	var cells, spoken []string
	for _, row := range rows {
		var drawn, said strings.Builder
		for _, cell := range row {
			if cell == ' ' {
				drawn.WriteString("<i></i>")
				said.WriteString("□")
			} else {
				drawn.WriteString("<b></b>")
				said.WriteString("■")
			}
		}
		cells, spoken = append(cells, drawn.String()), append(spoken, said.String())
	}
	p.Raw("<div class=shape role=img")
	p.Attribute("aria-label", p.Strings.Fill("recipe_shape", "rows", strings.Join(spoken, ", ")))
	p.Raw("><div>", strings.Join(cells, "</div><div>"), "</div></div>")
}

func (p Page) row(class string, parts []recipe.Part) {
	if len(parts) == 0 {
		return
	}
	p.Raw("<div class=", class, ">")
	for _, part := range parts {
		p.part(part)
	}
	p.Raw("</div>")
}

// part writes a slot, and below it what does not fit into its corner.
func (p Page) part(part recipe.Part) {
	notes := p.notes(part)
	if part.IsFluid() && part.Amount > 0 {
		notes = append([]string{p.Strings.Fill("recipe_volume", "count", strconv.FormatInt(part.Amount, 10))}, notes...)
		part.Amount = 0
	}
	if part.IsFluid() {
		p.Raw("<div class=fluid>")
	} else {
		p.Raw("<div>")
	}
	p.Slot(part.Ingredient)
	for _, note := range notes {
		p.Element("small aria-hidden=true", note) // the sentence has it
	}
	p.Raw("</div>")
}

func (p Page) arrow(r *recipe.Recipe) {
	p.Raw("<div class=way>")
	if r.Station.Name != "" {
		p.Slot(item.Of(r.Station))
	}
	if tool := map[string]string{recipe.Stonecutting: "saw", recipe.Smithing: "hammer"}[r.Type]; tool != "" {
		p.Raw("<i class=", tool, "></i>")
	}
	p.Raw("<i class=arrow role=img")
	p.Attribute("aria-label", p.Strings["recipe_arrow"])
	p.Raw("></i></div>")
}

func (p Page) steps(steps []*recipe.Recipe) {
	if len(steps) == 0 {
		return
	}
	p.Raw("<ol>")
	for _, step := range steps {
		p.Raw("<li><div>")
		p.Coded(p.kind(step))
		p.row("taken", step.Inputs)
		p.Raw("</div></li>")
	}
	p.Raw("</ol>")
}

func (p Page) facts(facts []recipe.Fact) {
	if len(facts) == 0 {
		return
	}
	p.Raw("<ul>")
	for _, fact := range facts {
		label := capital(p.term(fact.Label))
		switch {
		case fact.Label == recipe.Seconds:
			p.Element("li", p.Strings.Fill("recipe_seconds", "count", fact.Value))
		case fact.Value == "":
			p.Element("li", label)
		default:
			p.Element("li", p.Strings.Fill("recipe_fact", "label", label, "value", fact.Value))
		}
	}
	p.Raw("</ul>")
}

// term translates a mod's key, if it is a common one.
func (p Page) term(words string) string {
	return cmp.Or(p.Strings["recipe_term_"+strings.ReplaceAll(words, " ", "_")], words)
}
