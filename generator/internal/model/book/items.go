package book

import (
	"iter"
	"slices"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// Icons lists every icon that the book shows, each once, in no particular order.
func (b *Book) Icons() []Icon {
	var icons []Icon
	seen := map[Icon]bool{{}: true}
	add := func(icon Icon) {
		if !seen[icon] {
			seen[icon], icons = true, append(icons, icon)
		}
	}
	add(b.Icon)
	isListed := make(map[*EntrySpec]bool, len(b.Default.Entries)) // editions share them
	for _, edition := range b.Editions {
		for _, category := range edition.Categories {
			add(category.Icon)
			for _, scenery := range category.Backdrop {
				add(scenery.Icon)
			}
		}
		for _, fact := range edition.Facts {
			add(fact.Icon)
		}
		for _, entry := range edition.Entries {
			if isListed[entry.EntrySpec] {
				continue
			}
			isListed[entry.EntrySpec] = true
			add(entry.Icon)
			for _, spec := range slices.Concat(entry.Items, entry.Explains) {
				add(Icon{Item: spec.First()})
			}
		}
	}
	for page := range b.Contents() {
		for id := range ItemsIn(page.Body) {
			add(Icon{Item: id})
		}
	}
	return icons
}

// ItemsIn yields the items that a text shows or names.
func ItemsIn(body []text.Block) iter.Seq[item.ID] {
	return func(yield func(item.ID) bool) {
		isWanted := true
		add := func(id item.ID) bool {
			isWanted = isWanted && yield(id)
			return isWanted
		}
		addStack := func(stack item.Stack) bool { return add(stack.First()) }
		addInline := func(inline text.Inline) bool {
			switch inline := inline.(type) {
			case text.Ingredient:
				inline.Stacks()(addStack)
			case text.Slot:
				add(inline.First())
			case text.ItemName:
				add(item.ID(inline))
			default:
			}
			return isWanted
		}
		for block := range text.All(body) {
			switch block := block.(type) {
			case text.SlotRow:
				slices.Values(block)(addStack)
			case text.Recipe:
				for ingredient := range block.Ingredients() {
					ingredient.Stacks()(addStack)
				}
			default:
				text.InlinesOf(block)(addInline)
			}
			if !isWanted {
				return
			}
		}
	}
}

// Use is a page that shows an item.
type Use struct {
	Page string // an entry's or category's id, an article's name, or "index"
	File string
}

// ItemUses lists, for each item that the book shows, the files that name it.
func (b *Book) ItemUses() map[item.ID][]Use {
	uses := map[item.ID][]Use{}
	add := func(name string, page Page, icon Icon, items []item.Spec) {
		if page.Fallback && page.Locale == b.Default.Locale {
			return
		}
		ids := slices.AppendSeq([]item.ID{icon.Item}, ItemsIn(page.Body))
		for _, spec := range items {
			ids = append(ids, spec.First())
		}
		for _, id := range ids {
			id = id.Plain()
			if known, use := uses[id], (Use{name, page.File}); id.Name != "" && (len(known) == 0 || known[len(known)-1] != use) {
				uses[id] = append(known, use)
			}
		}
	}
	for _, edition := range b.Editions {
		add("index", edition.Front, b.Icon, nil)
		for _, category := range edition.Categories {
			add(category.ID, category.Page, category.Icon, nil)
		}
		for _, entry := range edition.Entries {
			add(entry.ID, entry.Page, entry.Icon, entry.Items)
		}
		for _, article := range edition.Articles {
			add(article.Name, article.Page, Icon{}, nil)
		}
	}
	return uses
}

// ShowsItems reports whether any entry has an item, or any page a slot.
func (e *Edition) ShowsItems() bool {
	if slices.ContainsFunc(e.Entries, func(entry *Entry) bool { return entry.ShownIcon().Item.Name != "" }) {
		return true
	}
	for page := range e.Pages() {
		for range ItemsIn(page.Body) {
			return true
		}
	}
	return false
}
