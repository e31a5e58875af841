package patchouli

import (
	"cmp"
	"maps"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// advancement returns an advancement's file, in the folder of any era, or nil.
func (m *manual) advancement(id string) *jsontree.Value {
	return m.advancements.Get(id, func(id string) *jsontree.Value {
		for _, folder := range [][2]string{{"data/", "/advancement/"}, {"data/", "/advancements/"}, {"assets/", "/advancements/"}} {
			if file, found := m.Assets.File(folder[0] + namespaceOf(id) + folder[1] + pathOf(id) + ".json"); found {
				return parseObject(file.Path, file.Data).root // a broken one is the mod's affair, and the book does without
			}
		}
		return nil
	})
}

// mostAncestors is as far back as a link between entries is worth looking for.
const mostAncestors = 64

// lineage is an advancement and its ancestors, nearest first.
func (m *manual) lineage(id string) []string {
	return m.lineages.Get(id, func(id string) (line []string) {
		for ; id != "" && len(line) <= mostAncestors && !slices.Contains(line, id); id = advancementID(m.advancement(id).Get("parent").Scalar()) {
			line = append(line, id)
		}
		return line
	})
}

// itemsAskedBy returns the items that an advancement's criteria name.
func itemsAskedBy(advancement *jsontree.Value) []item.ID {
	var ids []item.ID
	for _, criterion := range advancement.Get("criteria").Members() {
		for _, test := range listed(first(criterion.Value.Get("conditions"), "items", "item")) {
			for _, one := range ingredientsOf(first(test, "items", "item")) {
				ids = append(ids, one.Stack.First())
			}
		}
	}
	return slices.DeleteFunc(ids, func(id item.ID) bool { return id.Name == "" })
}

// addAdvancements lets readers tick those that the book uses, and draws a link from where each lock is earned.
func (m *manual) addAdvancements(draft *book.Draft, entries []*entry) {
	used := map[string]bool{}
	for _, e := range entries {
		for _, id := range slices.Concat(e.spec.UnlockedBy, e.spec.CompletedBy) {
			used[id] = true
		}
		for _, content := range e.spec.Texts {
			for block := range text.All(content.Body) {
				if part, isLocked := block.(text.Locked); isLocked {
					used[part.Fact] = true
				}
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(used)) {
		draft.Facts = append(draft.Facts, m.fact(id, used))
	}
	owners := newOwners(entries)
	earnedAt := map[string]*entry{"": nil}
	for _, e := range entries {
		if _, known := earnedAt[e.lock()]; !known {
			earnedAt[e.lock()] = m.earnedAt(e.lock(), owners)
			m.checkLock(e.Get("advancement"))
		}
		if owner := earnedAt[e.lock()]; owner != nil {
			e.spec.After = []book.Dependency{{ID: owner.siteID(), Kind: book.ForShow, At: e.Get("advancement").Pos()}}
		}
	}
}

// checkLock speaks only where the mod's other advancements are at hand.
func (m *manual) checkLock(field *jsontree.Value) {
	id := advancementID(field.Scalar())
	hasOthers := func(folder string) bool { return len(m.Assets.List("data/"+namespaceOf(id)+folder)) > 0 }
	if m.advancement(id) == nil && (hasOthers("/advancements") || hasOthers("/advancement")) {
		m.Report.Add(diag.Gamef(field.Pos(), "unknown-advancement", "no advancement %s, so in the game this never opens", diag.Quote(id)).
			WithHint("write the advancement's path below its folder, without .json"))
	}
}

func (m *manual) fact(id string, used map[string]bool) *book.FactSpec {
	fields := m.advancement(id)
	fact := &book.FactSpec{ID: id, Texts: book.Translations{}}
	ancestors := m.lineage(id)[1:]
	if i := slices.IndexFunc(ancestors, func(id string) bool { return used[id] }); i >= 0 && !slices.Contains(m.lineage(ancestors[i]), id) {
		fact.Parent = ancestors[i]
	}
	of := &document{Value: fields, id: id}
	if fact.Icon = m.writer(of, m.base).icon(fields.Get("display").Get("icon")); fact.Icon.IsZero() && len(itemsAskedBy(fields)) > 0 {
		fact.Icon.Item = itemsAskedBy(fields)[0]
	}
	for _, code := range m.published {
		fact.Texts[code] = &book.Content{Locale: code, Title: []string{m.writer(of, code).advancementTitle(id)}}
	}
	return fact
}

// advancementTitle falls back to an item that it asks for, since many that lock a book are never shown.
func (w *writer) advancementTitle(id string) string {
	fields := w.advancement(id)
	title := fields.Get("display").Get("title")
	words := w.gameText(title.Get("translate").Scalar()) + title.Get("text").Scalar() + title.Scalar()
	if asked := itemsAskedBy(fields); words == "" && len(asked) > 0 {
		words = w.Assets.ItemName(asked[0], w.locale)
	}
	return cmp.Or(asTitle(passage{text: words}).text, readable(id))
}

// goal names the advancement that completes a quest page.
func (w *writer) goal(trigger string) []text.Block {
	if trigger = advancementID(trigger); trigger == "" {
		return nil
	}
	return []text.Block{text.Paragraph(text.Say("book_goal", text.Value{Name: "name", Content: text.Styled(w.advancementTitle(trigger))}))}
}

// owners are the entries that lead a player to an advancement, or explain an item.
type owners struct {
	ofGoal, ofItem map[string][]*entry
}

func newOwners(entries []*entry) owners {
	o := owners{map[string][]*entry{}, map[string][]*entry{}}
	for _, e := range entries {
		for _, id := range e.spec.CompletedBy {
			o.ofGoal[id] = append(o.ofGoal[id], e)
		}
		for _, spec := range e.spec.Explains {
			o.ofItem[spec.Name] = append(o.ofItem[spec.Name], e)
		}
	}
	return o
}

// earnedAt finds the entry that leads to an advancement or, failing that, to the nearest one before it.
func (m *manual) earnedAt(lock string, o owners) *entry {
	for _, id := range m.lineage(lock) {
		candidates := slices.Clone(o.ofGoal[id])
		for _, asked := range itemsAskedBy(m.advancement(id)) {
			candidates = append(candidates, o.ofItem[asked.Name]...)
		}
		if i := slices.IndexFunc(candidates, func(e *entry) bool { return !slices.Contains(m.lineage(e.lock()), lock) }); i >= 0 {
			return candidates[i]
		}
	}
	return nil
}
