package outerspace

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"

	"packbook/generator/internal/book"
	"packbook/generator/internal/diag"
	"packbook/generator/internal/icon"
	"packbook/generator/internal/limit"
	"packbook/generator/internal/locale"
	"packbook/generator/internal/text"
)

// fallbackIconID is that of the picture which the game shows for a technology without one.
const fallbackIconID = 0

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
		Default: locale.English, Locales: []locale.Code{locale.English},
		Front: inEnglish("Outer Space", text.Paragraph(text.Words(
			"The technologies, level by level: what each needs, what its sublevels cost to research, and what it gives you."))),
	}
	shelves := map[int][]*technology{}
	for _, t := range published {
		shelves[t.shelf()] = append(shelves[t.shelf()], t)
	}
	fallback := r.picture(fallbackIconID)
	for _, shelf := range slices.Sorted(maps.Keys(shelves)) {
		category := newCategory(shelf, shelves)
		for _, t := range shelves[shelf] {
			opens, picture := "", r.picture(t.id)
			if t.advances() && shelf+1 != unresearchableLevel && shelves[shelf+1] != nil {
				opens = categoryID(shelf + 1)
			}
			category.Icon = cmp.Or(category.Icon, picture)
			draft.Entries = append(draft.Entries, newEntry(t, cmp.Or(picture, fallback), r.page(t, opens)))
		}
		draft.Categories = append(draft.Categories, category)
	}
	return draft
}

func newCategory(shelf int, shelves map[int][]*technology) *book.CategorySpec {
	category := &book.CategorySpec{ID: categoryID(shelf), Order: shelf}
	if shelf == unresearchableLevel {
		about := text.Paragraph(text.Words("What cannot be researched, and what belongs only to races other than Bionic, Cyborg and Human."))
		category.Texts = inEnglish("Appendix", append([]text.Block{about}, choices(shelves[shelf])...)...)
		return category
	}
	for _, t := range shelves[shelf-1] {
		if t.advances() {
			category.OpenedBy = append(category.OpenedBy, book.Dependency{ID: t.entryID(), Note: sublevelNote(advancingSublevel), At: t.attributes["finishResearchHandler"].at})
		}
	}
	category.Texts = inEnglish("Level "+strconv.Itoa(shelf), choices(shelves[shelf])...)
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

func sublevelNote(sublevel int) string { return "sublevel " + strconv.Itoa(sublevel) }

func newEntry(t *technology, picture book.Icon, page *book.Content) *book.EntrySpec {
	entry := &book.EntrySpec{
		CategoryID: categoryID(t.shelf()), Name: strconv.Itoa(t.id), Icon: picture, Tickable: true, Granted: t.starting,
		Texts: book.Translations{locale.English: page},
	}
	for _, race := range namesOfRaces(t.races) {
		entry.Tags = append(entry.Tags, book.Tag{Facet: "Race", Value: race})
	}
	entry.Tags = append(entry.Tags, book.Tag{Facet: "Kind", Value: kindNames[t.kind]})
	for _, l := range t.requires {
		entry.After = append(entry.After, book.Dependency{ID: l.parent.entryID(), Note: sublevelNote(l.sublevel), At: l.at})
	}
	return entry
}

// picture finds <id>.png, padded to four digits as the game's are or not, in the source and then in the assets.
func (r *reader) picture(id int) book.Icon {
	names := slices.Compact([]string{fmt.Sprintf("%04d.png", id), fmt.Sprintf("%d.png", id)})
	for _, dir := range []string{"client/resources/techs", "icons", "techs", r.rules} {
		for _, name := range names {
			if name = path.Join(dir, name); r.Files.Has(name) {
				data, err := r.Files.Read(name, limit.DataFile)
				return r.checked(r.Files.Path(name), data, err)
			}
		}
	}
	for _, name := range names {
		if data := r.Assets.Picture(name); data != nil {
			return r.checked(name, data, nil)
		}
	}
	return book.Icon{}
}

func (r *reader) checked(file string, data []byte, err error) book.Icon {
	if err == nil {
		_, err = icon.FromPNG(data)
	}
	if err != nil {
		r.Report.Add(diag.Warnf(diag.File(file), "bad-picture", "cannot use this icon: %v", err).WithHint("save it again as a PNG"))
		return book.Icon{}
	}
	return book.Icon{Picture: string(data)}
}
