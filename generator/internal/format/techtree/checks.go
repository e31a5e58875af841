package techtree

import (
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// checkComplete warns of a partial translation: the game falls back only when a whole folder is missing.
func (a *assembler) checkComplete(folder *folder) {
	missing := map[string]bool{}
	for _, category := range a.Categories {
		if category.Texts[a.Default] != nil && category.Texts[folder.code] == nil {
			missing[category.ID] = true
		}
	}
	for _, entry := range a.originals {
		if entry.spec.Texts[folder.code] == nil {
			missing[entry.spec.FullID()] = true
		}
	}
	if a.Front[a.Default] != nil && a.Front[folder.code] == nil {
		missing[indexName] = true
	}
	if len(missing) == 0 {
		return
	}
	outcome := "its players will not have them"
	if slices.ContainsFunc(folder.files, func(f *file) bool {
		return slices.ContainsFunc(f.dependencies(), func(d book.Dependency) bool { return missing[d.ID] })
	}) {
		outcome = "it fails to load this locale, since other entries depend on them"
	}
	a.warn(diag.Gamef(diag.File(folder.shown), "partial-locale", "this locale lacks %d of the book's pages; the game does not fall back for them, and %s", len(missing), outcome).
		WithHint("before a release, copy the missing files from " + string(a.Default)))
}

func (a *assembler) checkTutorials() {
	hasEntries := map[string]bool{}
	for key := range a.originals {
		hasEntries[key.category] = true
	}
	for _, category := range a.Categories {
		if words := category.Texts[a.Default]; words != nil && category.Tutorial && !hasEntries[category.ID] {
			a.warn(diag.Warnf(diag.File(words.File), "empty-tutorial", "this tutorial has no entries, so it never ends").WithHint("add an entry, or remove [tutorial]"))
		}
	}
}

// resolveItemDependencies reads an item in [after], as the mod's README shows one, as the entry that it completes.
func (a *assembler) resolveItemDependencies() {
	var completes item.Index[*book.EntrySpec]
	var ids map[string]bool
	for _, entry := range a.Entries {
		kept := entry.After[:0]
		for _, dependency := range entry.After {
			spec, err := item.ParseSpec(written(dependency.At))
			if err == nil && completes == nil {
				completes, ids = a.indexEntries()
			}
			if err != nil || ids[dependency.ID] {
				kept = append(kept, dependency)
			} else if meant := a.entryMeantBy(spec, entry, completes, dependency.At); meant != nil {
				kept = append(kept, book.Dependency{ID: meant.FullID(), At: dependency.At})
			}
		}
		entry.After = kept
	}
}

func (a *assembler) indexEntries() (item.Index[*book.EntrySpec], map[string]bool) {
	ids := map[string]bool{}
	return item.NewIndex(func(file func(item.Spec, *book.EntrySpec) bool) {
		for _, entry := range a.Entries {
			ids[entry.FullID()] = true
			for _, spec := range entry.Items {
				if entry.Texts[a.Default] != nil {
					file(spec, entry)
				}
			}
		}
	}), ids
}

func (a *assembler) entryMeantBy(spec item.Spec, dependent *book.EntrySpec, completes item.Index[*book.EntrySpec], at diag.Pos) *book.EntrySpec {
	problem := "no other entry"
	meant, _ := completes.Earliest(spec, func(entry *book.EntrySpec) bool { return entry != dependent })
	if _, several := completes.Earliest(spec, func(entry *book.EntrySpec) bool { return entry != dependent && entry != meant }); several {
		meant, problem = nil, "several entries"
	}
	if meant == nil {
		a.warn(diag.Errorf(at, "item-as-dependency", "[after] names entries, and this is an item that completes %s", problem).
			WithHint("move it to [items], or name an entry here"))
		return nil
	}
	a.warn(diag.Gamef(at, "item-as-dependency", "the game fails to load an item in [after]").WithHint("write " + diag.Quote(meant.FullID()) + ", the entry that it completes"))
	return meant
}
