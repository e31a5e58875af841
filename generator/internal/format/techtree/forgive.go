package techtree

import (
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/format/ladder"
	"packbook/generator/internal/model/book"
)

// assembleForgivingly reads what the game overlooks, such as Wood.TXT or [After], unless that
// breaks a book which the game loads. Then the game's reading wins: first for the files that have
// the errors, and if that is not enough, for all.
func assembleForgivingly(folders []*folder, main *folder) (*book.Draft, []diag.Diagnostic) {
	draft, found := assemble(folders, main)
	if !slices.ContainsFunc(folders, func(f *folder) bool { return slices.ContainsFunc(f.files, isForgiven) }) {
		return draft, found
	}
	broken := filesWithErrors(draft, found)
	if len(broken) == 0 {
		return draft, found
	}
	for _, picks := range []func(*file) bool{func(f *file) bool { return broken[f.shown] && isForgiven(f) }, isForgiven} {
		strict, warnings := asTheGameReads(folders, picks)
		strictDraft, strictFound := assemble(strict, strict[slices.Index(folders, main)])
		if len(filesWithErrors(strictDraft, strictFound)) == 0 {
			return strictDraft, append(strictFound, warnings...)
		}
	}
	return draft, found
}

func isForgiven(f *file) bool { return f.kind == entryFile && (f.forgaveAfter || f.ignoredByGame()) }

func filesWithErrors(draft *book.Draft, found []diag.Diagnostic) map[string]bool {
	files, ids := map[string]bool{}, map[string]*book.EntrySpec{}
	for _, d := range append(ladder.Loops(draft, nil), found...) {
		if d.Severity == diag.Error {
			files[d.File] = true
		}
	}
	for _, entry := range draft.Entries {
		twin := ids[entry.FullID()]
		for code, words := range entry.Texts {
			if twin != nil && (twin.Texts[code] != nil || twin.Texts[draft.Default] != nil) {
				files[words.File] = true
			}
		}
		ids[entry.FullID()] = entry
	}
	for _, entry := range draft.Entries {
		for _, dependency := range entry.After {
			if ids[dependency.ID] == nil {
				files[dependency.At.File] = true
			}
		}
	}
	return files
}

func asTheGameReads(folders []*folder, picks func(*file) bool) (strict []*folder, warnings []diag.Diagnostic) {
	for _, lenient := range folders {
		copied := &folder{code: lenient.code, shown: lenient.shown}
		for _, f := range lenient.files {
			switch at := diag.File(f.shown); {
			case !picks(f):
				copied.files = append(copied.files, f)
			case f.ignoredByGame():
				warnings = append(warnings, diag.Warnf(at, "read-as-the-game", "this file is ignored, as in the game, since its dependencies would be errors").
					WithHint("end its name with .txt in lower case to see them"))
			default:
				reread, page := *f, *f.page
				page.head, reread.page = parseHead(f, f.content, asTheGame, f.encoding), &page
				copied.files = append(copied.files, &reread)
				warnings = append(warnings, diag.Warnf(at, "read-as-the-game", "its [after] is not read as a section, as in the game, since the dependencies would be errors").
					WithHint("write it exactly as [after], in a file with no byte order mark, to see them"))
			}
		}
		strict = append(strict, copied)
	}
	return strict, warnings
}
