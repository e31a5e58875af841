package render

import (
	"slices"
	"sync"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
	"packbook/generator/internal/model/text"
)

// making is what the site tells of how its items are made, and of what may stand in for them. All locales share it.
// It is gathered from the book that is published, so nothing that was masked has a say in it.
type making struct {
	site    *Site
	indexed func() map[item.ID]bool // the items that the item index lists
	made    map[item.ID]madeBy      // those of them that have some recipe
	choices map[string]choice       // by key
	icons   []book.Icon             // the book's own, and all that these add

	isOnPages bool // some page draws a recipe
	hasIcon   map[book.Icon]bool
}

// madeBy holds the recipes for an item that are shown whether or not a page draws them.
type madeBy struct {
	recipes []*recipe.Recipe
	hasMore bool
}

func (s *Site) gatherMaking() *making {
	m := &making{site: s, indexed: sync.OnceValue(s.indexedItems), made: map[item.ID]madeBy{}, choices: map[string]choice{}, hasIcon: map[book.Icon]bool{}}
	var own []book.Icon
	var listing sync.WaitGroup
	listing.Go(func() { own = s.shownIcons() })
	drawn := map[string][]*recipe.Recipe{} // by the names of their outputs
	for page := range s.Book.Contents() {
		for block := range text.All(page.Body) {
			if shown, isRecipe := block.(text.Recipe); isRecipe {
				m.isOnPages = true
				for _, output := range shown.Outputs {
					drawn[output.Stack.Name] = append(drawn[output.Stack.Name], shown.Recipe)
				}
			}
			for ingredient := range text.IngredientsOf(block) {
				m.addChoice(ingredient)
			}
		}
	}
	listing.Wait()
	for _, icon := range own {
		m.addIcon(icon)
	}
	if m.isOnPages || !s.Recipes.IsEmpty() {
		for id := range m.indexed() {
			m.addRecipes(id, slices.ContainsFunc(drawn[id.Name], func(r *recipe.Recipe) bool { return r.Makes(id) }))
		}
	}
	return m
}

func (m *making) addIcon(icon book.Icon) {
	if !m.hasIcon[icon] {
		m.hasIcon[icon], m.icons = true, append(m.icons, icon)
	}
}

func (m *making) addChoice(ingredient item.Ingredient) {
	c := m.site.choiceOf(ingredient)
	if _, isRepeat := m.choices[c.key]; isRepeat {
		return
	}
	for _, member := range c.members {
		m.addIcon(book.Icon{Item: member.First()})
		m.addIcon(book.Icon{Item: member.Spec.First()})
	}
	if c.key != "" {
		m.choices[c.key] = c
	}
}

// addRecipes cuts the list before it masks it. So a masked site shows nothing that the whole one, and its export, lacks.
func (m *making) addRecipes(id item.ID, isDrawn bool) {
	s := m.site
	all := s.Recipes.Own(id)
	if s.Settings.Recipes == config.AllRecipes || s.Settings.Recipes == "" && !s.Recipes.HasScripts() {
		all = append(all, s.Recipes.Making(id)...)
	}
	by := madeBy{all[:min(len(all), limit.ItemRecipes)], len(all) > limit.ItemRecipes}
	if s.Book.Masked {
		by.recipes = slices.DeleteFunc(by.recipes, m.tellsOfMore)
	}
	if isDrawn || len(by.recipes) > 0 {
		m.made[id] = by
	}
	for _, r := range by.recipes {
		for ingredient := range r.Ingredients() {
			m.addChoice(ingredient)
		}
	}
}

// tellsOfMore reports whether a recipe shows a mod's item that the book does not. In a masked book, that may be a secret.
func (m *making) tellsOfMore(r *recipe.Recipe) bool {
	return slices.ContainsFunc(m.site.modItemsOf(r), func(id item.ID) bool { return !m.indexed()[id] })
}

// modItemsOf lists what a recipe's slots show, less the game's own items and fluids, which every player knows.
func (s *Site) modItemsOf(r *recipe.Recipe) []item.ID {
	var ids []item.ID
	for ingredient := range r.Ingredients() {
		id, isKnown := s.choiceOf(ingredient).first()
		owner := id
		if fluid, isFluid := id.Fluid(); isFluid {
			owner.Name = fluid
		}
		if isKnown && owner.Mod() != "minecraft" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// indexedItems is not the book's icons: an entry that is named and not readable shows an icon, and keeps the item secret.
func (s *Site) indexedItems() map[item.ID]bool {
	items, isRead := map[item.ID]bool{}, map[*book.Content]bool{}
	add := func(id item.ID) { items[id.Plain()] = true }
	for _, e := range s.editions {
		for _, page := range e.indexedPages() {
			for _, id := range e.drawnOn(page) {
				add(id)
			}
			if page.entry != nil {
				for _, spec := range slices.Concat(page.entry.Items, page.entry.Explains) {
					add(spec.First())
				}
			}
			if isRead[page.content.Content] {
				continue
			}
			isRead[page.content.Content] = true
			for id := range book.ItemsIn(page.content.Body) {
				add(id)
			}
			for block := range text.All(page.content.Body) {
				for ingredient := range text.IngredientsOf(block) {
					id, _ := s.choiceOf(ingredient).first()
					add(id)
				}
			}
		}
	}
	delete(items, item.ID{})
	return items
}
