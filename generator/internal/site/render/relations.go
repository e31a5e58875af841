package render

import (
	"slices"
	"strconv"

	"packbook/generator/internal/model/book"
)

// fillRelations says what completes an entry, what comes before it, and what after.
func (w *writer) fillRelations(view *PageView, entry *book.Entry) {
	w.completingItems(entry.Items)
	w.factRows(entry.CompletedBy)
	view.Items = w.Take()
	w.factRows(entry.UnlockedBy)
	view.UnlockedBy = w.Take()

	var kind book.LinkKind
	view.RequiresTitle, kind = w.requiresTitle(entry)
	w.relatedTiles(entry.Requires, entry.Category, kind)
	view.Requires = w.Take()

	following := make([]book.Requirement, len(entry.Unlocks))
	for i, next := range entry.Unlocks {
		following[i].Entry = next
	}
	w.relatedTiles(following, entry.Category, book.Needed)
	w.categoryTiles(entry.Opens)
	view.Unlocks = w.Take()
}

// requiresTitle heads an entry's links, and returns the kind of link that it speaks of.
func (e *edition) requiresTitle(entry *book.Entry) (string, book.LinkKind) {
	if len(entry.Requires) == 0 {
		return "", book.Needed
	}
	kind := slices.MinFunc(entry.Requires, func(a, b book.Requirement) int { return int(a.Link.Kind) - int(b.Link.Kind) }).Link.Kind
	least, key := max(entry.Quota.Least, 1), "requires"
	switch {
	case kind == book.ForShow:
		key = "comes_after"
	case kind == book.Excluding && entry.Quota.Tolerated > 0:
		key = "requires_not_all"
	case kind == book.Excluding:
		key = "requires_none"
	case len(entry.Requires) == 1:
	case kind == book.Needed:
		key = "requires_all"
	case entry.Quota.Most == 1:
		key = "requires_only_one"
	case entry.Quota.Most > 1:
		key = "requires_exactly"
	case least == 1:
		key = "requires_any"
	default:
		key = "requires_some"
	}
	return e.theme.Strings.Fill(key, "count", strconv.Itoa(least)), kind
}

var linkNotes = [...]string{book.OneOf: "link_one_of", book.Excluding: "link_excluding", book.ForShow: "link_for_show"}

// relatedTiles lists entries on the page of another entry, or of a category. It names the category
// where that differs, and the kind of link where that is not the list's.
func (w *writer) relatedTiles(related []book.Requirement, here *book.Category, kind book.LinkKind) {
	compare := func(a, b book.Requirement) int { return w.states.CompareEntries(a.Entry, b.Entry) }
	inGameOrder(w, related, compare, func(other book.Requirement, place func()) {
		w.tile(w.entryCard(other.Entry), place, func() {
			if other.Category != here && !other.Category.Anonymous {
				w.Raw("<small class=where")
				w.titleLanguage(other.Category.Page, 0)
				w.Raw(">")
				w.Text(plainTitle(other.Category.Label()))
				w.Raw("</small>")
			}
			if note := w.linkNote(other, kind); note != "" {
				w.Element("small class=where", note)
			}
		})
	})
}

func (w *writer) linkNote(other book.Requirement, listed book.LinkKind) string {
	switch link := other.Link; {
	case link == nil:
		if slices.ContainsFunc(other.Requires, func(r book.Requirement) bool { return r.Link.Kind == book.Excluding && r.Entry == w.entry }) {
			return w.say("link_excluded")
		}
	case link.Kind != listed:
		return w.say(linkNotes[link.Kind])
	case link.Level > 0:
		return w.theme.Strings.Fill("link_level", "count", strconv.Itoa(link.Level))
	case link.Started:
		return w.say("link_started")
	}
	return ""
}

// factRows lists facts of the save, for scripts to add a button to each.
func (w *writer) factRows(ids []string) {
	for _, id := range ids {
		fact := w.factByID()[id]
		if fact == nil {
			continue
		}
		w.Raw("<li")
		w.Attribute("data-earn", id)
		w.Raw("><span class=slot>")
		w.icon(fact.Icon)
		w.Raw("</span><span class=label")
		w.titleLanguage(fact.Page, 0)
		w.Raw(">")
		w.coded(fact.Heading(id))
		w.Raw("</span></li>")
	}
}

func (e *edition) indexFacts() map[string]*book.Fact {
	byID := make(map[string]*book.Fact, len(e.Facts))
	for _, fact := range e.Facts {
		byID[fact.ID] = fact
	}
	return byID
}

// markKeys are the strings for book.Marks, in the order of their bits.
var markKeys = [...]string{"mark_main", "mark_repeatable", "mark_optional", "", "mark_featured"}

func (w *writer) marks(marks book.Marks) {
	for bit, key := range markKeys {
		if marks&(1<<bit) != 0 && key != "" {
			w.Element(`p class="badge mark"`, w.say(key))
		}
	}
}
