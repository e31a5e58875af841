package outerspace

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
	"packbook/generator/internal/model/text"
)

// shelf is the level that a technology is listed under. The appendix is the last.
func (t *technology) shelf() int {
	if t.isInAppendix() {
		return unresearchableLevel
	}
	return t.level
}

func categoryID(shelf int) string {
	if shelf == unresearchableLevel {
		return "appendix"
	}
	return "level" + strconv.Itoa(shelf)
}

func (t *technology) entryID() string { return book.EntryID(categoryID(t.shelf()), strconv.Itoa(t.id)) }

func inEnglish(title string, body ...text.Block) book.Translations {
	return book.Translations{locale.English: {Locale: locale.English, Title: []string{title}, Body: body}}
}

func (r *reader) assemble(published []*technology) *book.Draft {
	draft := &book.Draft{
		Default: locale.English, Locales: []locale.Code{locale.English}, Choices: []string{raceFacet},
		Front: inEnglish("Outer Space", text.Paragraph(text.Words(
			"The technologies, level by level: what each needs, what its sublevels cost to research, and what it gives you."))),
	}
	shelves := map[int][]*technology{}
	for _, t := range published {
		shelves[t.shelf()] = append(shelves[t.shelf()], t)
	}
	emblems := drawEmblems()
	for _, shelf := range slices.Sorted(maps.Keys(shelves)) {
		category := newCategory(shelf, shelves)
		for _, t := range shelves[shelf] {
			picture := r.picture(t.id)
			category.Icon = cmp.Or(category.Icon, picture)
			draft.Entries = append(draft.Entries, newEntry(t, cmp.Or(picture, emblems[t.kind]), r.page(t)))
		}
		category.Icon = cmp.Or(category.Icon, emblems[""])
		draft.Categories = append(draft.Categories, category)
	}
	return draft
}

func newCategory(shelf int, shelves map[int][]*technology) *book.CategorySpec {
	category := &book.CategorySpec{ID: categoryID(shelf), Order: shelf}
	if shelf == unresearchableLevel {
		category.Reference = true
		about := text.Paragraph(text.Words("What cannot be researched, and what belongs only to races other than Bionic, Cyborg and Human."))
		category.Texts = inEnglish("Appendix", append([]text.Block{about}, choices(shelves[shelf])...)...)
		return category
	}
	for _, t := range shelves[shelf-1] {
		if t.advances() {
			category.OpenedBy = append(category.OpenedBy, book.Dependency{ID: t.entryID(), Level: advancingSublevel, At: t.attributes["finishResearchHandler"].at})
		}
	}
	var body []text.Block
	if category.OpenedBy != nil {
		body = prose(fmt.Sprintf("To reach this level, research one of the technologies that open it to sublevel %d.", advancingSublevel), 0)
	}
	category.Texts = inEnglish("Level "+strconv.Itoa(shelf), append(body, choices(shelves[shelf])...)...)
	return category
}

// choices lists the pick-one groups that these technologies are in.
func choices(technologies []*technology) []text.Block {
	var groups text.List
	listed := map[*technology]bool{}
	for _, t := range technologies {
		if t.group != nil && !listed[t.group[0]] {
			listed[t.group[0]] = true
			groups.Items = append(groups.Items, []text.Block{text.Paragraph(references(t.group, " or "))})
		}
	}
	if groups.Items == nil {
		return nil
	}
	return []text.Block{text.Fold{Summary: text.Words("Where you must pick one"), Body: []text.Block{groups}}}
}

func newEntry(t *technology, picture book.Icon, page *book.Content) *book.EntrySpec {
	entry := &book.EntrySpec{
		CategoryID: categoryID(t.shelf()), Name: strconv.Itoa(t.id), StableKey: strconv.Itoa(t.id), Icon: picture, Tickable: true,
		Stages: t.stages(), Rules: rule.Set{Possible: t.possible()},
		Texts: book.Translations{locale.English: page},
	}
	for _, race := range namesOfRaces(t.races) {
		entry.Tags = append(entry.Tags, book.Tag{Facet: raceFacet, Value: race})
	}
	entry.Tags = append(entry.Tags, book.Tag{Facet: "Kind", Value: kindNames[t.kind]})
	for _, l := range t.requires {
		entry.After = append(entry.After, book.Dependency{ID: l.parent.entryID(), Level: l.sublevel, At: l.at})
	}
	return entry
}
