// Package patchouli reads the guide books of the Patchouli mod, from Minecraft 1.12 on. docs/patchouli.md says what it makes of them.
package patchouli

import (
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/format"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// Format describes the reader.
func Format() format.Format {
	return format.Format{Name: "patchouli", Title: "Patchouli", Sought: "patchouli_books, in a pack or a mod", Find: find, ReadSave: readSave}
}

// manual is all that has been read of one book.
type manual struct {
	format.Input
	*shelved
	fields *jsontree.Value // book.json
	base   locale.Code     // whose folder says which files exist
	era    era
	i18n   bool // its texts are keys of language files
	macros macros

	folderLocales []locale.Code
	published     []locale.Code // those, and the language files'
	fallback      locale.Code   // the site's default locale
	templates     map[string]*document
	categories    map[string]*category
	entries       map[string]*entry
	switchedOff   map[string]bool // the ids of entries and categories that exist only under another flag

	multiblocks  once.Map[string, builtMultiblock] // by their JSON, which translations repeat
	pictures     once.Map[string, []byte]
	advancements once.Map[string, *jsontree.Value]
	lineages     once.Map[string, []string]
	gaps         gaps
}

// era is as much as a book's files tell of its version of Minecraft.
type era uint8

const (
	unknownEra era = iota
	legacy         // 1.12
	strict         // from 1.17: ids need their namespace, and files are standard JSON
)

type builtMultiblock struct {
	*text.Multiblock
	err error
}

func read(in format.Input, found *shelved) *book.Draft {
	m := &manual{Input: in, shelved: found}
	if !m.readBookFile() {
		return nil
	}
	if m.buildTree(m.readDocuments()); len(m.entries) == 0 {
		in.Report.Add(m.nothingToPublish())
		return nil
	}
	draft := m.assemble()
	m.gaps.report(in.Report)
	return draft
}
