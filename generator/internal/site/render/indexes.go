package render

import (
	"iter"
	"maps"
	"slices"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/search"
)

// appendIndexes adds the data of search, paths and the item index.
// themes/default/js/lib/search/catalogue.js has the same types.
func (e *edition) appendIndexes(files []output.File) []output.File {
	return append(files, output.File{Path: e.dir + "words.js", Render: e.writeWords}, dataFile(e.dir+"titles.js", e.titlesData), dataFile(e.dir+"items.js", e.itemsData))
}

// indexedPages yields the pages that have words of their own, by the keys that scripts know them by.
func (e *edition) indexedPages() iter.Seq2[string, *plannedPage] {
	return func(yield func(string, *plannedPage) bool) {
		pages := e.pages()
		for i := range pages {
			if s := &pages[i]; s.content.Content != nil && !yield(s.key(), s) {
				return
			}
		}
	}
}

func (s *plannedPage) key() string {
	switch {
	case s.entry != nil:
		return "entry:" + s.entry.ID
	case s.category != nil:
		return "category:" + s.category.ID
	}
	return "page:" + route.Escape(s.path)
}

type itemData struct {
	Item    string   `json:"item"`
	Name    string   `json:"name"`
	English string   `json:"english,omitempty"` // where it differs: players know many items by it
	Icon    iconData `json:"icon"`
	Recipes int      `json:"recipes,omitempty"` // the number of their file
}

type pageItems struct {
	Page        string     `json:"page"`
	Title       string     `json:"title,omitempty"` // of a page that has no card
	CompletedBy []int      `json:"completedBy,omitempty"`
	Explains    []int      `json:"explains,omitempty"`
	Needs       []int      `json:"needs,omitempty"`
	Gives       []int      `json:"gives,omitempty"`
	Shows       [][]int    `json:"shows,omitempty"`
	Locks       [][]string `json:"locks,omitempty"`
}

// itemsData lists items as pages write them. Scripts match the ranges, since every pair that meets would be too many to list.
func (e *edition) itemsData() any {
	numbered := search.Items{Members: e.site.indexedMembers}
	pages := make([]pageItems, 0, len(e.Entries)+len(e.Categories))
	for key, s := range e.indexedPages() {
		page := pageItems{Page: key}
		if s.category == nil {
			page.Title = plainTitle(s.label)
		}
		if s.entry != nil {
			page.CompletedBy, page.Explains = numbered.Numbers(s.entry.Items), numbered.Numbers(s.entry.Explains)
		}
		uses := numbered.On(e.drawnOn(s), s.content.Body)
		page.Needs, page.Gives, page.Shows, page.Locks = uses.Needs, uses.Gives, uses.Shows, search.Locks(s.content.Body)
		pages = append(pages, page)
	}
	items := make([]itemData, len(numbered.Specs))
	for i, spec := range numbered.Specs {
		items[i] = e.itemData(spec)
	}
	return struct {
		Items []itemData        `json:"items"`
		Mods  map[string]string `json:"mods,omitempty"`
		Pages []pageItems       `json:"pages"`
	}{items, e.modNames(numbered.Specs), pages}
}

// drawnOn lists the items of a page's icon and figures. It may hold the zero ID.
func (e *edition) drawnOn(page *plannedPage) []item.ID {
	drawn := []item.ID{page.icon.Item}
	for _, shown := range e.site.Figures.On(page.content.Content, page.entry) {
		drawn = append(drawn, shown.Items()...)
	}
	return drawn
}

// indexedMembers lists the items that will do for an ingredient, less those that the book has no other word of.
func (s *Site) indexedMembers(ingredient item.Ingredient) []item.Stack {
	members := s.choiceOf(ingredient).members
	if len(members) < 2 {
		return members
	}
	return slices.DeleteFunc(slices.Clone(members), func(member item.Stack) bool { return !s.making().indexed()[member.Spec.First()] })
}

// modNames holds the names that jars give their mods. Fluids stand together, as if they were one mod's.
func (e *edition) modNames(specs []item.Spec) map[string]string {
	names := map[string]string{}
	for _, spec := range specs {
		id := spec.First()
		if _, isAsked := names[id.Mod()]; isAsked {
			continue
		}
		if _, isFluid := id.Fluid(); isFluid {
			names[id.Mod()] = e.say("item_fluids")
		} else {
			names[id.Mod()], _ = e.site.Icons.Mod(id.Mod())
		}
	}
	maps.DeleteFunc(names, func(_, name string) bool { return name == "" })
	return names
}

func (e *edition) itemData(spec item.Spec) itemData {
	id := spec.First()
	shown := e.site.item(id)
	data := itemData{Item: spec.String(), Name: plainTitle(e.nameOf(id, shown)), Icon: shown.icon.data()}
	if english := plainTitle(shown.english); english != data.Name {
		data.English = english
	}
	if len(e.recipesFor(id)) > 0 {
		data.Recipes = e.site.making().fileOf(id)
	}
	return data
}
