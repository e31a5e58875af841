package recipes

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
)

// IsEmpty reports whether there are no recipes at all.
func (l *Library) IsEmpty() bool { return len(l.own.Recipes) == 0 && !l.hasAny() }

// HasScripts reports whether the pack has scripts that may change its mods' recipes.
func (l *Library) HasScripts() bool { return l.hasAny() && l.game.HasScripts() }

// Own returns the recipes that the author wrote for an item.
func (l *Library) Own(made item.ID) []*recipe.Recipe {
	return slices.DeleteFunc(slices.Clone(l.own.Making(made.Name)), func(r *recipe.Recipe) bool { return !r.Makes(made) })
}

// Making returns the mods' recipes for an item, the most useful first, less those that the author hid or replaced.
// It stops at one more than limit.ItemRecipes, so that a caller can tell that there are more.
func (l *Library) Making(made item.ID) []*recipe.Recipe {
	if !l.hasAny() {
		return nil
	}
	question := "the recipes that make " + made.Short()
	if len(l.own.Roles) > 0 {
		roles, _ := json.Marshal(l.own.Roles) // maps of strings cannot fail
		question += ", given the roles " + string(roles)
	}
	var found []*recipe.Recipe
	for _, id := range resources.Derive(l.game, question, func(live *resources.Game) []string { return l.filesOf(live).making(made) }) {
		if _, isSettled := l.authorsWord(id); isSettled || len(found) > limit.ItemRecipes {
			continue
		}
		if r, status := l.Find(id); status == Found {
			found = append(found, r)
		}
	}
	return found
}

// Smelting returns the furnace recipe that takes an item, or nil. Books for Minecraft 1.12 name one in that way.
// The game of that time kept them in code, so only an author can have written it.
func (l *Library) Smelting(input item.Stack) *recipe.Recipe {
	for _, r := range l.own.Recipes {
		if r.Type == recipe.Smelting && len(r.Inputs) > 0 && r.Inputs[0].Shown().Meets(input.Spec) {
			return r
		}
	}
	return nil
}

// making returns the ids of the recipes that are switched on and make an item, the most useful first.
func (f *files) making(made item.ID) []string {
	var ids []string
	for _, one := range f.candidates.Get(made.Name, f.findCandidates) {
		if one.Makes(made) {
			ids = append(ids, one.ID)
		}
	}
	return ids
}

// candidate is a recipe of which only the id and the outputs are kept.
type candidate struct {
	recipe.Recipe
	rank int
}

// findCandidates parses once for all the variants of a name, of which Minecraft 1.12 may have hundreds.
func (f *files) findCandidates(name string) []candidate {
	wanted := name
	if fluid, isFluid := (item.ID{Name: name}).Fluid(); isFluid {
		wanted = fluid
	}
	var candidates []candidate
	for _, id := range f.byOutput()[wanted] {
		file, _ := f.parse(id)
		judge := conditions{live: f.live}
		context := decode.Context{Roles: f.roles}
		if strings.HasPrefix(f.names[id], "assets/") {
			context.Namespace, _, _ = strings.Cut(id, ":")
		}
		if r := decode.Recipe(judge.choose(file), context); r != nil && len(r.Outputs) > 0 {
			candidates = append(candidates, candidate{recipe.Recipe{ID: id, Outputs: r.Outputs}, rank(r, name, len(judge.unsureMods) > 0)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.rank, b.rank) })
	return candidates
}

// rank is lower for a recipe that a player is more likely to be looking for.
func rank(r *recipe.Recipe, name string, needsOtherMods bool) int {
	main := r.Outputs[0]
	takesItself := slices.ContainsFunc(slices.Collect(r.Taken()), func(part recipe.Part) bool { return part.Stack.Name == name })
	// Nine ingots from a block tell nobody how to get the first one.
	isUnpacking := r.Type == recipe.Crafting && len(slices.Collect(r.Taken())) == 1 && main.Amount >= 4
	score := 0
	for _, isWorse := range []bool{needsOtherMods, takesItself, !r.IsWhole() && len(r.Shape) == 0, main.Stack.Name != name || main.Chance > 0, isUnpacking, r.Type != recipe.Crafting} {
		if score *= 2; isWorse {
			score++
		}
	}
	return score
}

// indexOutputs files each recipe under what it may make. It parses none: it takes every quoted word that follows
// the first key which may hold an output. So it lists too many, and misses none.
func (f *files) indexOutputs() map[string][]string {
	var marks [][]byte
	for _, word := range decode.OutputWords() {
		marks = append(marks, []byte(word[1:])) // whatever the case of its first letter
	}
	for _, keys := range f.roles {
		for key := range keys {
			marks = append(marks, []byte(key))
		}
	}
	type scanned struct {
		id    string
		names []string
	}
	all := make([]*scanned, len(f.ids))
	for i, id := range f.ids {
		all[i] = &scanned{id: id}
	}
	parallel.Each(all, func(one *scanned) {
		file, _ := f.live.File(f.names[one.id])
		one.names = namesAfter(marks, file.Data, one.id)
	})
	index := map[string][]string{}
	for _, one := range all {
		for _, name := range one.names {
			index[name] = append(index[name], one.id)
		}
	}
	return index
}

func namesAfter(marks [][]byte, data []byte, id string) []string {
	start := len(data)
	for _, mark := range marks {
		if at := bytes.Index(data[:start], mark); at >= 0 {
			start = at
		}
	}
	namespace, _, _ := strings.Cut(id, ":")
	var names []string
	var before []byte
	// Splitting at every quotation mark also yields what lies between strings, which names nothing.
	for piece := range bytes.SplitSeq(data[start:], []byte{'"'}) {
		isValue := bytes.HasSuffix(bytes.TrimSpace(before), []byte{':'})
		if before = piece; !isNameLike(piece) {
			continue
		}
		if name := strings.ReplaceAll(string(piece), `\/`, "/"); strings.Contains(name, ":") {
			names = append(names, name)
		} else if isValue {
			names = append(names, "minecraft:"+name, namespace+":"+name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func isNameLike(piece []byte) bool {
	return len(piece) > 0 && piece[0] != ':' && !bytes.ContainsAny(piece, " \t\r\n{}[],")
}
