package book

import (
	"iter"
	"slices"
)

// IDs yields the id of every category and entry.
func (d *Draft) IDs() iter.Seq[string] {
	return func(yield func(string) bool) {
		more := true
		for _, category := range d.Categories {
			more = more && yield(category.ID)
		}
		for _, entry := range d.Entries {
			more = more && yield(entry.FullID())
		}
	}
}

// withoutDrafts leaves out unfinished categories and entries. What came after one of them takes
// over its dependencies and its secrecy, so that it opens no sooner than the published book implies.
func withoutDrafts(draft *Draft, ids []string) (_ *Draft, leftOut []*EntrySpec) {
	if len(ids) == 0 {
		return draft, nil
	}
	unfinished := map[string]bool{}
	for _, id := range ids {
		unfinished[id] = true
	}
	for isGrowing := true; isGrowing; {
		isGrowing = false
		for _, category := range draft.Categories {
			if category.Parent != "" && unfinished[category.Parent] && !unfinished[category.ID] {
				unfinished[category.ID], isGrowing = true, true
			}
		}
	}
	kept := *draft
	kept.Categories, kept.Entries = nil, nil
	omitted, known := map[string]*EntrySpec{}, map[string]bool{}
	for _, entry := range draft.Entries {
		known[entry.FullID()] = true
		if unfinished[entry.CategoryID] || unfinished[entry.FullID()] {
			omitted[entry.FullID()], leftOut = entry, append(leftOut, entry)
		}
	}
	for _, entry := range draft.Entries {
		if omitted[entry.FullID()] == nil {
			kept.Entries = append(kept.Entries, bridged(*entry, omitted, known))
		}
	}
	for _, category := range draft.Categories {
		if published := *category; !unfinished[category.ID] {
			published.OpenedBy = slices.DeleteFunc(slices.Clone(category.OpenedBy), func(d Dependency) bool { return omitted[d.ID] != nil })
			kept.Categories = append(kept.Categories, &published)
		}
	}
	return &kept, leftOut
}

func bridged(entry EntrySpec, omitted map[string]*EntrySpec, known map[string]bool) *EntrySpec {
	queue, seen := slices.Clone(entry.After), map[string]bool{}
	own := len(queue)
	entry.After = nil
	for i := 0; i < len(queue); i++ { // the queue grows
		dependency := queue[i]
		switch skipped := omitted[dependency.ID]; {
		case seen[dependency.ID]:
		case skipped != nil:
			entry.Hidden = entry.Hidden || skipped.Hidden
			for _, earlier := range skipped.After {
				earlier.Kind = max(earlier.Kind, dependency.Kind) // the weaker of the two
				queue = append(queue, earlier)
			}
		case i < own || known[dependency.ID]: // an unfinished entry may name what is not written yet
			entry.After = append(entry.After, dependency)
		}
		seen[dependency.ID] = true
	}
	return &entry
}
