package render

import (
	"iter"
	"maps"
	"slices"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
	"packbook/generator/internal/model/text"
)

// making is what the site tells of how its items are made, and of what may stand in for them. All locales share it.
// It is gathered from the book that is published, so nothing that was masked has a say in it.
type making struct {
	inBook  map[item.ID]bool
	madeBy  map[item.ID][]*recipe.Recipe
	keys    map[*recipe.Recipe]string // of those that the item index shows
	choices map[string]choice         // by key
	icons   []book.Icon               // the book's own, and all that these add

	isOnPages bool // some page draws a recipe
	hasIcon   map[book.Icon]bool
}

func (s *Site) gatherMaking() *making {
	m := &making{
		inBook: map[item.ID]bool{}, madeBy: map[item.ID][]*recipe.Recipe{}, keys: map[*recipe.Recipe]string{},
		choices: map[string]choice{}, hasIcon: map[book.Icon]bool{},
	}
	for _, icon := range s.shownIcons() {
		if m.addIcon(icon); icon.Item.Name != "" && !icon.Silhouette {
			m.inBook[icon.Item] = true
		}
	}
	named := map[string][]*recipe.Recipe{} // by the names of their outputs
	for page := range s.Book.Contents() {
		for block := range text.All(page.Body) {
			if drawn, isRecipe := block.(text.Recipe); isRecipe {
				m.isOnPages = true
				for _, output := range drawn.Outputs {
					named[output.Stack.Name] = append(named[output.Stack.Name], drawn.Recipe)
				}
			}
			for ingredient := range text.IngredientsOf(block) {
				if first, isKnown := m.addChoice(s, ingredient); isKnown {
					m.inBook[first] = true
				}
			}
		}
	}
	for id := range m.inBook {
		m.addRecipes(s, id, s.candidates(exactly(id), named[id.Name], m))
	}
	return m
}

func exactly(id item.ID) item.Spec { return item.Spec{Name: id.Name, Metas: item.Only(id.Meta)} }

func (m *making) addIcon(icon book.Icon) {
	if !m.hasIcon[icon] {
		m.hasIcon[icon], m.icons = true, append(m.icons, icon)
	}
}

// addChoice returns the item that an ingredient's slot shows.
func (m *making) addChoice(s *Site, ingredient item.Ingredient) (first item.ID, isKnown bool) {
	c := s.choiceOf(ingredient)
	if _, isRepeat := m.choices[c.key]; !isRepeat {
		for _, member := range c.members {
			m.addIcon(book.Icon{Item: member.First()})
		}
	}
	if c.key != "" {
		m.choices[c.key] = c
	}
	if len(c.members) == 0 {
		return item.ID{}, false
	}
	return c.members[0].First(), true
}

// candidates yields the recipes for an item: those that pages draw, the author's, and then the mods'.
func (s *Site) candidates(made item.Spec, named []*recipe.Recipe, m *making) iter.Seq[*recipe.Recipe] {
	unnamed := s.Recipes.Own(made)
	if s.Settings.Recipes == config.AllRecipes || s.Settings.Recipes == "" && !s.Recipes.HasScripts() {
		unnamed = append(unnamed, s.Recipes.Making(made)...)
	}
	if s.Book.Masked {
		unnamed = slices.DeleteFunc(unnamed, m.tellsOfMore)
	}
	return slices.Values(slices.DeleteFunc(slices.Concat(named, unnamed), func(r *recipe.Recipe) bool { return !recipes.Makes(r, made) }))
}

// tellsOfMore reports whether a recipe names a mod's item that the book does not. In a masked book, that may be a secret.
func (m *making) tellsOfMore(r *recipe.Recipe) bool {
	return slices.ContainsFunc(modItemsOf(r), func(id item.ID) bool { return !m.inBook[id] })
}

// modItemsOf lists what a recipe names, less the game's own items, which every player knows.
func modItemsOf(r *recipe.Recipe) []item.ID {
	var ids []item.ID
	for ingredient := range r.Ingredients() {
		for stack := range ingredient.Stacks() {
			id := stack.First()
			if fluid, _ := id.Fluid(); id.Mod() != "minecraft" && (item.ID{Name: fluid}).Mod() != "minecraft" && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func (m *making) addRecipes(s *Site, id item.ID, candidates iter.Seq[*recipe.Recipe]) {
	for r := range candidates {
		if len(m.madeBy[id]) == limit.ItemRecipes {
			return
		}
		if m.keys[r] == "" {
			m.keys[r] = recipeKey(r)
			for ingredient := range r.Ingredients() {
				m.addChoice(s, ingredient)
			}
		}
		// Each translation of a page has its own copy of a recipe that is written into it.
		if !slices.ContainsFunc(m.madeBy[id], func(known *recipe.Recipe) bool { return m.keys[known] == m.keys[r] }) {
			m.madeBy[id] = append(m.madeBy[id], r)
		}
	}
}

// recipeKey keeps the recipes for one item in one file.
func recipeKey(r *recipe.Recipe) string {
	if len(r.Outputs) == 0 {
		return ""
	}
	return shardKey(r.Outputs[0].Stack.Name, r)
}

func (m *making) byKey() map[string]*recipe.Recipe {
	all := make(map[string]*recipe.Recipe, len(m.keys))
	for r, key := range m.keys {
		all[key] = r
	}
	return all
}

func sortedKeys[V any](all map[string]V) []string { return slices.Sorted(maps.Keys(all)) }
