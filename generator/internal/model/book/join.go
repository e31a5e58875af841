package book

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"packbook/generator/internal/model/rule"
	"packbook/generator/internal/model/text"
)

// Companion is a book that is published beside the first.
type Companion struct {
	*Draft
	ID string // such as "botania:lexicon"
}

// Join makes one draft of several, and changes none of them. The first keeps its ids. Each companion
// becomes a category that has its front page, and whose id starts all of the companion's own.
// Facts stay as they are, so that one advancement counts in every book.
func Join(first *Draft, companions []Companion) *Draft {
	if len(companions) == 0 {
		return first
	}
	j := joiner{Draft: *first, categories: map[string]bool{}, keys: map[string]bool{}, facts: map[string]bool{}}
	j.Categories, j.Entries, j.Facts = slices.Clone(j.Categories), slices.Clone(j.Entries), slices.Clone(j.Facts)
	j.Articles = map[string]Translations{}
	maps.Copy(j.Articles, first.Articles)
	for _, category := range first.Categories {
		j.categories[strings.ToLower(category.ID)] = true
	}
	for _, entry := range first.Entries {
		j.keys[entry.Key()], j.keys[entry.FullID()] = true, true
	}
	for _, fact := range first.Facts {
		j.facts[fact.ID] = true
	}
	for i, companion := range companions {
		j.add(companion, math.MaxInt32-len(companions)+i)
	}
	return &j.Draft
}

// CompanionPrefix starts the ids of a companion's categories and entries.
func CompanionPrefix(id string) string {
	return strings.ReplaceAll(id, ".", "_") + "/" // the first dot of an entry's id ends its category's
}

// joiner is the joined draft, and what is taken in it.
type joiner struct {
	Draft
	categories, keys, facts map[string]bool
}

func (j *joiner) add(companion Companion, order int) {
	r := newRenamer(companion, &j.Draft)
	top := &CategorySpec{ID: strings.TrimSuffix(r.prefix, "/"), IsBook: true, Icon: companion.Icon, Order: order, Rules: &rule.Set{}, Texts: r.texts(companion.Front)}
	for j.categories[strings.ToLower(top.ID)] {
		top.ID += "_"
	}
	if top.Texts[j.Default] == nil {
		top.Texts[j.Default] = &Content{Locale: j.Default, Title: []string{companion.ID}}
	}
	j.Categories, j.categories[strings.ToLower(top.ID)] = append(j.Categories, top), true
	for _, category := range companion.Categories {
		j.Categories = append(j.Categories, r.category(*category, top.ID))
	}
	for _, original := range companion.Entries {
		entry := r.entry(*original)
		// Saves name it by the key that it has alone, so that stays unless an earlier book has it.
		if entry.StableKey = original.Key(); j.keys[entry.StableKey] {
			entry.StableKey = r.prefix + entry.StableKey
		}
		j.Entries, j.keys[entry.StableKey] = append(j.Entries, entry), true
	}
	for name, texts := range companion.Articles {
		j.Articles[r.prefix+name] = r.texts(texts)
	}
	for _, fact := range companion.Facts {
		if own := *fact; !j.facts[fact.ID] {
			own.Texts = r.texts(fact.Texts)
			j.Facts, j.facts[fact.ID] = append(j.Facts, &own), true
		}
	}
	j.Locales, j.Choices, j.SaveScripts = union(j.Locales, companion.Locales), union(j.Choices, companion.Choices), union(j.SaveScripts, companion.SaveScripts)
}

func union[T comparable](all, more []T) []T {
	for _, one := range more {
		if !slices.Contains(all, one) {
			all = append(slices.Clip(all), one)
		}
	}
	return all
}

// renamer copies the parts of a companion, with the prefix before each id.
type renamer struct {
	own, joined *Draft
	prefix      string
	ids         map[string]bool
}

func newRenamer(companion Companion, joined *Draft) renamer {
	r := renamer{companion.Draft, joined, CompanionPrefix(companion.ID), map[string]bool{}}
	for id := range companion.IDs() {
		r.ids[id] = true
	}
	return r
}

func (r renamer) id(id string) string {
	if id == "" {
		return ""
	}
	return r.prefix + id
}

func (r renamer) category(c CategorySpec, top string) *CategorySpec {
	if !r.ids[c.Parent] {
		c.Parent = ""
	}
	c.ID, c.Parent, c.OpenedBy, c.Texts = r.id(c.ID), cmp.Or(r.id(c.Parent), top), r.links(c.OpenedBy), r.texts(c.Texts)
	if c.Rules != nil {
		c.Rules = new(c.Rules.Renamed(r.id))
	}
	c.Backdrop = slices.Clone(c.Backdrop)
	for i, scenery := range c.Backdrop {
		c.Backdrop[i].Link, c.Backdrop[i].ShownAfter = r.inline(scenery.Link), r.id(scenery.ShownAfter)
	}
	return &c
}

func (r renamer) entry(e EntrySpec) *EntrySpec {
	e.CategoryID, e.After, e.Rules, e.Texts = r.id(e.CategoryID), r.links(e.After), e.Rules.Renamed(r.id), r.texts(e.Texts)
	e.Placements = slices.Clone(e.Placements)
	for i, place := range e.Placements {
		e.Placements[i].CategoryID = r.id(place.CategoryID)
	}
	return &e
}

func (r renamer) links(links []Dependency) []Dependency {
	links = slices.Clone(links)
	for i, link := range links {
		links[i].ID = r.id(link.ID)
	}
	return links
}

// texts lets the companion's default locale stand in where it lacks the site's.
func (r renamer) texts(texts Translations) Translations {
	copied := make(Translations, len(texts)+1)
	for code, content := range texts {
		if copied[code] = content; !content.SelfContained {
			renamed := *content
			renamed.Body = text.Rewriter{Inline: r.inline}.Blocks(content.Body)
			copied[code] = &renamed
		}
	}
	if original := copied[r.own.Default]; original != nil && copied[r.joined.Default] == nil {
		copied[r.joined.Default] = original
	}
	return copied
}

// inline leaves a link alone that leads out of the companion, such as to one of the site's pages.
func (r renamer) inline(inline text.Inline) text.Inline {
	to, isReference := inline.(text.Reference)
	if isReference && (to.Kind.CanBeMasked() && r.ids[to.ID] || to.Kind == text.ToArticle && r.own.Articles[to.ID] != nil) {
		to.ID = r.id(to.ID)
		return to
	}
	return inline
}
