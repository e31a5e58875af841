package book

import (
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
)

// mostSuggestions bounds the searches for a nearest id, each of which reads every id.
const mostSuggestions = 100

func (r *resolver) link() {
	for _, entry := range r.Entries {
		for i, dependency := range entry.After {
			needed := r.find(dependency)
			// Its Unlocks ends with this entry if the same dependency was written twice.
			if needed != nil && (len(needed.Unlocks) == 0 || needed.Unlocks[len(needed.Unlocks)-1] != entry) {
				entry.Requires = append(entry.Requires, Requirement{needed, &entry.After[i]})
				needed.Unlocks = append(needed.Unlocks, entry)
			}
		}
	}
	for _, category := range r.Categories {
		for i, dependency := range category.OpenedBy {
			if opener := r.find(dependency); opener != nil {
				category.Openers, opener.Opens = append(category.Openers, Requirement{opener, &category.OpenedBy[i]}), append(opener.Opens, category)
			}
		}
	}
}

// setInternalApart takes what no player can ever see out of every list that pages are made from.
func (r *resolver) setInternalApart() {
	isInternal := func(e *Entry) bool { return e.Internal || e.Category.Internal }
	isHidden := func(needed Requirement) bool { return isInternal(needed.Entry) }
	r.Categories, r.InternalCategories = split(r.Categories, func(c *Category) bool { return c.Internal })
	for _, category := range r.InternalCategories {
		delete(r.CategoryByID, category.ID)
	}
	if r.Entries, r.InternalEntries = split(r.Entries, isInternal); r.InternalEntries == nil {
		return
	}
	for i, entry := range r.AllEntries() {
		entry.Index, entry.Unlocks = i, slices.DeleteFunc(entry.Unlocks, isInternal)
		entry.Requires, entry.Behind = split(entry.Requires, isHidden)
		entry.Opens = slices.DeleteFunc(entry.Opens, func(c *Category) bool { return c.Internal })
		if isInternal(entry) {
			delete(r.EntryByID, entry.ID)
		}
	}
	for _, category := range r.Categories {
		category.Openers = slices.DeleteFunc(category.Openers, isHidden)
	}
}

func split[T any](all []T, isApart func(T) bool) (kept, apart []T) {
	kept = all[:0]
	for _, one := range all {
		if isApart(one) {
			apart = append(apart, one)
		} else {
			kept = append(kept, one)
		}
	}
	return kept, apart
}

func (r *resolver) find(dependency Dependency) *Entry {
	found := r.EntryByID[dependency.ID]
	if found == nil {
		r.report.Add(diag.Errorf(dependency.At, "unknown-dependency", "no entry %s", diag.Quote(dependency.ID)).WithHint(r.hintFor(dependency)))
	}
	return found
}

// hintFor spells the nearest id as briefly as the author spelled the wrong one.
func (r *resolver) hintFor(dependency Dependency) string {
	const otherwise = "an id is the category's name, a dot and the entry's name, in the same letter case as their files"
	if r.suggestions++; r.suggestions > mostSuggestions {
		return otherwise
	}
	nearest := suggest.Nearest(dependency.ID, maps.Keys(r.EntryByID))
	if nearest == "" {
		nearest = r.namesake(dependency.ID)
	}
	if nearest == "" {
		return otherwise
	}
	if implied, ok := strings.CutSuffix(dependency.ID, dependency.At.Excerpt().Marked); ok && r.EntryByID[nearest].CategoryID == implied {
		nearest = strings.TrimPrefix(nearest, implied)
	}
	return "did you mean " + diag.Quote(nearest) + "?"
}

// namesake finds an entry that has the right name and lies in another category.
func (r *resolver) namesake(id string) string {
	name := id[strings.IndexByte(id, '.')+1:]
	for _, entry := range r.Entries {
		if strings.EqualFold(entry.Name, name) {
			return entry.ID
		}
	}
	return ""
}
