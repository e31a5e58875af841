// Package decode reads one recipe's JSON, in the form of any version of the game.
//
// The game's own types are read by their fields. A mod's are read by what their keys are called,
// which finds most stacks and puts few on the wrong side. What is not understood is kept as a fact.
package decode

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
)

// Context is what a recipe's own file does not tell. Its zero value knows nothing.
type Context struct {
	// Namespace is that of the file, which an id without one belonged to in Minecraft 1.12. "" stands for minecraft.
	Namespace string
	// Constant returns the ingredient that Minecraft 1.12 wrote as "#NAME", or nil.
	Constant func(name string) *jsontree.Value
	// Roles holds what an author says of keys, by type and then by key.
	Roles map[string]map[string]Role
}

// Recipe reads a recipe whose conditions hold. It returns nil if the file names no stack, because code does the work.
func Recipe(file *jsontree.Value, context Context) *recipe.Recipe {
	for _, key := range []string{"recipe", "base"} {
		if inner := file.Get(key); isRecipe(inner) {
			return Recipe(inner, context)
		}
	}
	d := decoder{Context: context, file: file, made: &recipe.Recipe{Type: TypeOf(file)}}
	d.readGrid()
	for _, member := range file.Members() {
		d.readKey(member.Name, member.Value)
	}
	d.settle()
	d.arrange()
	if len(d.made.Grid)+len(d.made.Inputs)+len(d.made.Outputs) == 0 {
		return nil
	}
	return d.made
}

// TypeOf is a recipe's type with its namespace, or "" if it has none.
func TypeOf(file *jsontree.Value) string {
	if written := textOf(file.Get("type")); written != "" {
		return WithNamespace(written)
	}
	return ""
}

// WithNamespace completes an id as the game does.
func WithNamespace(id string) string {
	if strings.Contains(id, ":") {
		return id
	}
	return "minecraft:" + id
}

func isRecipe(value *jsontree.Value) bool {
	return value.Get("type") != nil && slices.ContainsFunc(value.Members(), func(member jsontree.Member) bool {
		return wordsOf(member.Name).role() == Output
	})
}

func textOf(value *jsontree.Value) string {
	written, _ := value.Text()
	return written
}

// decoder fills one recipe.
type decoder struct {
	Context
	file *jsontree.Value
	made *recipe.Recipe
	// underway is what the steps pass from one to the next, which a player never has to bring.
	underway []string
}

// readGrid reads `pattern`: with `key` a grid of ingredients, and without it a shape.
func (d *decoder) readGrid() {
	var rows [][]rune
	width := 0
	for _, row := range d.file.Get("pattern").Items() {
		rows = append(rows, []rune(textOf(row)))
		width = max(width, len(rows[len(rows)-1]))
	}
	if width == 0 || max(width, len(rows)) > limit.RecipeSide {
		return
	}
	legend := map[string]recipe.Part{}
	for _, member := range d.file.Get("key").Members() {
		legend[member.Name] = d.oneOf(member.Value, within{role: Input})
	}
	for _, row := range rows {
		if len(legend) == 0 {
			d.made.Shape = append(d.made.Shape, string(row)+strings.Repeat(" ", width-len(row)))
			continue
		}
		cells := make([]recipe.Part, width)
		for i, symbol := range row {
			cells[i] = legend[string(symbol)]
		}
		d.made.Grid = append(d.made.Grid, cells)
	}
}

func (d *decoder) readKey(key string, value *jsontree.Value) {
	words := wordsOf(key)
	role, isSet := d.Roles[d.made.Type][key]
	if !isSet {
		role = words.role()
	}
	if role == Ignored {
		return
	}
	if steps := value.Items(); !isSet && len(steps) > 0 && isRecipe(steps[0]) {
		d.readSteps(steps)
		return
	}
	var parts []recipe.Part
	if role != Fact {
		parts = d.partsUnder(words, value, role)
	}
	if len(parts) == 0 {
		d.readFact(words, value)
	}
	for _, part := range parts {
		if role == Output {
			d.made.Outputs = append(d.made.Outputs, d.withValuesBeside(part, words))
			continue
		}
		if words.role() != Input && !words.namesKindAlone() {
			part.Role = words.label()
		}
		d.made.Inputs = append(d.made.Inputs, part)
	}
}

// withValuesBeside gives an output the count or the chance that some types write next to it.
func (d *decoder) withValuesBeside(part recipe.Part, key words) recipe.Part {
	if count, ok := d.file.Get("count").Int(); ok && part.Amount == 0 {
		part.Amount = int64(count)
	}
	for _, member := range d.file.Members() {
		if chance, ok := member.Value.Float(); ok && key.has("secondary") && wordsOf(member.Name).isSecondaryChance() {
			part.Chance = chance
		}
	}
	return part
}

func (d *decoder) readSteps(steps []*jsontree.Value) {
	for _, written := range steps[:min(len(steps), limit.RecipeParts)] {
		step := Recipe(written, d.Context)
		if step == nil {
			continue
		}
		for _, result := range step.Results() {
			d.underway = append(d.underway, result.Name)
		}
		d.made.Steps = append(d.made.Steps, &recipe.Recipe{Type: step.Type, Inputs: slices.DeleteFunc(step.Inputs, d.isUnderway)})
	}
}

func (d *decoder) isUnderway(part recipe.Part) bool {
	return part.Kind == item.Item && slices.Contains(d.underway, part.Stack.Name)
}

// settle mends what can only be seen once every key is read.
func (d *decoder) settle() {
	r := d.made
	r.Inputs = slices.DeleteFunc(r.Inputs, func(part recipe.Part) bool { return part.Role != "" && d.isUnderway(part) })
	r.Inputs, r.Outputs = r.Inputs[:min(len(r.Inputs), limit.RecipeParts)], r.Outputs[:min(len(r.Outputs), limit.RecipeParts)]
	if len(r.Inputs) > 1 && len(r.Grid) == 0 && !slices.ContainsFunc(r.Inputs, func(part recipe.Part) bool { return part.Role != r.Inputs[0].Role }) {
		for i := range r.Inputs {
			r.Inputs[i].Role = "" // a label that all have tells none apart
		}
	}
	// A labelled input, such as a catalyst, follows the plain ones.
	slices.SortStableFunc(r.Inputs, func(a, b recipe.Part) int { return min(len(a.Role), 1) - min(len(b.Role), 1) })
	weighOutputs(r.Outputs)
	if isMixture(r) {
		r.Outputs[0].Ingredient = item.OfFluid(r.Outputs[0].Stack.Name, 0)
	}
	if runsBothWays(r) {
		r.Outputs = nil
	}
}

// weighOutputs turns weights, which one chance above 1 shows them to be, into chances.
func weighOutputs(outputs []recipe.Part) {
	total := 1.0
	if slices.ContainsFunc(outputs, func(part recipe.Part) bool { return part.Chance > 1 }) {
		total = 0
		for i := range outputs {
			if outputs[i].Chance == 0 {
				outputs[i].Chance = 1
			}
			total += outputs[i].Chance
		}
	}
	for i := range outputs {
		if outputs[i].Chance /= total; outputs[i].Chance >= 1 {
			outputs[i].Chance = 0
		}
	}
}

// isMixture reports whether fluids, given as shares of a whole, make a bare id. That is a fluid too.
func isMixture(r *recipe.Recipe) bool {
	return len(r.Outputs) == 1 && r.Outputs[0].Kind == item.Item && r.Outputs[0].Amount == 0 && len(r.Inputs) > 0 &&
		!slices.ContainsFunc(r.Inputs, func(part recipe.Part) bool { return part.Kind != item.Fluid || part.Share[1] == 0 })
}

// runsBothWays reports whether each of two fluids is both taken and given, so that no one arrow is right.
func runsBothWays(r *recipe.Recipe) bool {
	isTaken := func(output recipe.Part) bool {
		_, path, _ := strings.Cut(output.Name, ":")
		return output.Kind == item.Fluid && slices.ContainsFunc(r.Inputs, func(input recipe.Part) bool { return strings.HasSuffix(input.Name, ":"+path) })
	}
	return len(r.Inputs) == 2 && len(r.Outputs) == 2 && isTaken(r.Outputs[0]) && isTaken(r.Outputs[1])
}
