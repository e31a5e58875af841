package render

import (
	"hash/crc32"
	"maps"
	"math/bits"
	"slices"
	"strconv"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
	"packbook/generator/internal/site/search"
)

// The item index loads an item's recipes when its row is opened. They are written here as on a page,
// so that scripts need not know how to draw one.

// itemsPerFile is the most that a file of recipes has on average.
const itemsPerFile = 16

// fileOf numbers the file that holds an item's recipes. It changes only when their number has doubled.
func (m *making) fileOf(id item.ID) int {
	files := uint32(1) << bits.Len(uint(len(m.made)/itemsPerFile))
	return 1 + int(crc32.ChecksumIEEE([]byte(id.String()))%files)
}

func (e *edition) appendRecipes(files []output.File) []output.File {
	m, byFile := e.site.making(), map[int][]item.ID{}
	for id := range m.made {
		byFile[m.fileOf(id)] = append(byFile[m.fileOf(id)], id)
	}
	for _, number := range slices.Sorted(maps.Keys(byFile)) {
		files = append(files, dataFile(e.dir+recipesFile+strconv.Itoa(number)+".js", func() any { return e.recipesData(byFile[number]) }))
	}
	return files
}

// madeData is in recipes-<number>.js; themes/default/js/lib/item-index/recipes.js has the same types.
type madeData struct {
	Recipes []recipeData `json:"recipes"`
	HasMore bool         `json:"more,omitempty"`
}

type recipeData struct {
	HTML    string     `json:"html"`
	Pages   []pagePart `json:"pages,omitempty"` // that draw it
	IsBound bool       `json:"bound,omitempty"` // only those pages tell of it
	Items   []string   `json:"items,omitempty"` // that it would give away
}

type pagePart struct {
	Page  string `json:"page"`
	Cover int    `json:"cover,omitempty"`
}

// itemRecipe is a recipe as the item index has it.
type itemRecipe struct {
	*recipe.Recipe
	pages   []pagePart
	isBound bool
}

// isSame knows a recipe by its id, since one file may have been read twice.
func (r itemRecipe) isSame(other *recipe.Recipe) bool {
	return r.Recipe == other || r.ID != "" && r.ID == other.ID
}

// findDrawn lists the recipes on the edition's pages, by the names of their outputs.
func (e *edition) findDrawn() map[string][]itemRecipe {
	drawn := map[string][]itemRecipe{}
	if !e.site.making().isOnPages {
		return drawn
	}
	for key, page := range e.indexedPages() {
		search.Recipes(page.content.Body, func(r *recipe.Recipe, cover int) {
			for _, output := range r.Outputs {
				known := drawn[output.Stack.Name]
				at := slices.IndexFunc(known, func(other itemRecipe) bool { return other.isSame(r) })
				if at < 0 {
					at, known = len(known), append(known, itemRecipe{Recipe: r, isBound: true})
				}
				known[at].pages, drawn[output.Stack.Name] = append(known[at].pages, pagePart{key, cover}), known
			}
		})
	}
	return drawn
}

// recipesFor lists first what pages draw, which is what the book's author thought worth showing.
func (e *edition) recipesFor(id item.ID) []itemRecipe {
	by, isMade := e.site.making().made[id]
	if !isMade {
		return nil
	}
	all := slices.DeleteFunc(slices.Clone(e.drawnRecipes()[id.Name]), func(r itemRecipe) bool { return !r.Makes(id) })
	for _, r := range by.recipes {
		if at := slices.IndexFunc(all, func(drawn itemRecipe) bool { return drawn.isSame(r) }); at >= 0 {
			all[at].isBound = false
		} else {
			all = append(all, itemRecipe{Recipe: r})
		}
	}
	return all
}

func (e *edition) recipesData(ids []item.ID) any {
	m, w, all := e.site.making(), e.writerAt(""), map[string]madeData{}
	w.slotsLead = toItemIndex
	for _, id := range ids {
		made := madeData{Recipes: []recipeData{}, HasMore: m.made[id].hasMore}
		for _, r := range e.recipesFor(id) {
			w.recipePage(id).Write(r.Recipe, "")
			data := recipeData{HTML: string(w.Take()), Pages: r.pages, IsBound: r.isBound}
			for _, shown := range e.site.modItemsOf(r.Recipe) {
				if shown != id && m.indexed()[shown] && !r.isBound {
					data.Items = append(data.Items, shown.Short())
				}
			}
			made.Recipes = append(made.Recipes, data)
		}
		all[id.Short()] = made
	}
	return all
}
