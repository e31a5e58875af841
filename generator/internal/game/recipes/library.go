// Package recipes finds recipes and the members of tags among the game's resources and an author's own.
//
// Whatever needs many files is asked as one question of resources.Derive, so an export holds the answers
// that a site shows, and not the files. A recipe's answer is its JSON, which later versions can still read.
package recipes

import (
	"path"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/game/recipes/written"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/recipe"
)

// Status says what became of looking for a recipe.
type Status uint8

// The outcomes.
const (
	Missing Status = iota
	Found
	Hidden // the author hid it, or the pack switched it off
	InCode // it exists, but its file names nothing to draw
)

// Library is safe for concurrent use. It reads nothing until it is asked.
type Library struct {
	game   *resources.Game
	own    written.File
	report *diag.Report

	files   once.Map[*resources.Game, *files]
	tags    once.Map[*resources.Game, *tagFiles]
	found   once.Map[wanted, result]
	members once.Map[tagID, Members]
	hasAny  func() bool
}

// Open prepares to answer from the game's resources, with an author's own file above them.
func Open(game *resources.Game, own written.File, report *diag.Report) *Library {
	l := &Library{game: game, own: own, report: report}
	l.hasAny = sync.OnceValue(func() bool {
		return resources.Derive(game, "whether any mod has recipes", func(live *resources.Game) bool { return len(l.filesOf(live).ids) > 0 })
	})
	return l
}

func (l *Library) filesOf(live *resources.Game) *files {
	return l.files.Get(live, func(live *resources.Game) *files { return listFiles(live, l.own.Roles) })
}

type wanted struct{ id, preferredType string }

type result struct {
	recipe *recipe.Recipe
	status Status
}

// Find returns the recipe with this id. Failing that, it tries the id that CraftTweaker would give it,
// and then a file of that name in any folder of the namespace, since mods' own pages often leave folders out.
func (l *Library) Find(id string) (*recipe.Recipe, Status) { return l.FindAs(id, "") }

// FindAs is Find for a caller that knows which type to expect, in case several files have the name.
func (l *Library) FindAs(id, preferredType string) (*recipe.Recipe, Status) {
	found := l.found.Get(wanted{decode.WithNamespace(strings.TrimSpace(id)), preferredType}, l.find)
	return found.recipe, found.status
}

func (l *Library) find(w wanted) result {
	if own, isSettled := l.authorsWord(w.id); isSettled {
		return own
	}
	question := "the recipe " + w.id
	if w.preferredType != "" {
		question += ", as " + w.preferredType
	}
	answer := resources.Derive(l.game, question, func(live *resources.Game) source {
		all := l.filesOf(live)
		return all.read(all.resolve(w), l.report)
	})
	if own, isSettled := l.authorsWord(answer.ID); isSettled {
		return own
	}
	return l.decode(answer)
}

func (l *Library) authorsWord(id string) (result, bool) {
	if own := l.own.ByID(id); own != nil {
		return result{own, Found}, true
	}
	return result{status: Hidden}, id != "" && l.own.Hides(id)
}

func (l *Library) decode(from source) result {
	if from.IsOff {
		return result{status: Hidden}
	}
	file, mistake := jsontree.ParseLenient(from.ID, []byte(from.JSON))
	if mistake != nil {
		return result{status: Missing}
	}
	context := decode.Context{Roles: l.own.Roles}
	if from.IsLegacy {
		context.Namespace, _, _ = strings.Cut(from.ID, ":")
		context.Constant = func(name string) *jsontree.Value { return l.constant(context.Namespace, name) }
	}
	made := decode.Recipe(file, context)
	switch {
	case made == nil:
		return result{status: InCode}
	case l.own.HidesType(decode.TypeOf(file)):
		return result{status: Hidden}
	}
	made.ID, made.MayDiffer = from.ID, l.game.HasScripts()
	if len(from.NeedsMods) > 0 {
		made.Facts = append(made.Facts, recipe.Fact{Label: recipe.NeedsMod, Value: strings.Join(from.NeedsMods, ", ")})
	}
	return result{made, Found}
}

// constant returns an ingredient that a mod for Minecraft 1.12 has given a name, or nil.
func (l *Library) constant(namespace, name string) *jsontree.Value {
	file, _ := l.game.File(path.Join("assets", namespace, "recipes/_constants.json"))
	list, _ := jsontree.ParseLenient(file.Path, file.Data)
	for _, constant := range list.Items() {
		if textOf(constant.Get("name")) == name {
			return constant.Get("ingredient")
		}
	}
	return nil
}

// Hint says what to do about an id that is Missing.
func (l *Library) Hint(id string) string {
	id = decode.WithNamespace(strings.TrimSpace(id))
	var known []string
	for _, own := range l.own.Recipes {
		known = append(known, own.ID)
	}
	if !l.hasAny() {
		return suggest.Hint(id, slices.Values(known), "name the game's folder or the mod's jar with --assets, or write the recipe in "+written.FileName)
	}
	near := resources.Derive(l.game, "the recipes that may be meant by "+id, func(live *resources.Game) []string { return l.filesOf(live).near(id) })
	if len(near) > 0 {
		return `did you mean "` + strings.Join(near, `" or "`) + `"?`
	}
	return suggest.Hint(id, slices.Values(known), "a recipe's id is its mod and the path of its file, like mod:folder/name; one that a script makes goes in "+written.FileName)
}

func textOf(value *jsontree.Value) string {
	text, _ := value.Text()
	return text
}
