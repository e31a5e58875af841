package ftbquests

import (
	"path"
	"strings"
	"sync/atomic"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/modpack"
)

// The mod went from SNBT to JSON5 with Minecraft 26.1.
const (
	snbt  = ".snbt"
	json5 = ".json5"
)

// folder reads the files of the quest folder, which all have one extension.
type folder struct {
	format.Input
	extension string
	isBroken  atomic.Bool // some file could not be read
}

func (f *folder) fail(mistakes ...diag.Diagnostic) {
	f.isBroken.Store(true)
	f.Report.Add(mistakes...)
}

// file is one that was parsed. Its fields are empty if that failed.
type file struct {
	name string
	fields
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// extensionOf tells which files the game reads, or is "" where there is no book. A pack that was ported may still hold the old ones.
func extensionOf(quests *source.Tree) string {
	chapters, found := modpack.Descend(quests, ".", "chapters")
	for _, extension := range []string{json5, snbt} {
		if names, _ := modpack.Files(quests, chapters, extension); found && len(names) > 0 {
			return extension
		}
	}
	return ""
}

// one reads a file of the quest folder itself, which may be absent.
func (f *folder) one(name string) fields {
	for _, found := range f.list(".") {
		if strings.EqualFold(stem(found), name) {
			return f.read(found)
		}
	}
	return fields{}
}

// list names the files in a folder, which may be absent.
func (f *folder) list(dir string) []string {
	dir, found := modpack.Descend(f.Files, ".", strings.TrimPrefix(dir, "."))
	if !found {
		return nil
	}
	names, err := modpack.Files(f.Files, dir, f.extension)
	if err != nil {
		f.fail(f.Files.Unreadable(dir, err))
	}
	return names
}

func (f *folder) readAll(names []string) []*file {
	files := make([]*file, len(names))
	for i, name := range names {
		files[i] = &file{name: name}
	}
	parallel.Each(files, func(each *file) { each.fields = f.read(each.name) })
	return files
}

func (f *folder) read(name string) fields {
	type result struct {
		root     *jsontree.Value
		mistakes []diag.Diagnostic
	}
	parsed := source.Remember(f.Memo, f.Files.Path(name), func() (parsed result) {
		data, err := f.Files.Read(name, limit.DataFile)
		if err != nil {
			return result{mistakes: []diag.Diagnostic{f.Files.Unreadable(name, err)}}
		}
		parsed.root, parsed.mistakes = parse(f.Files.Path(name), f.extension, data)
		return parsed
	})
	if parsed.root == nil {
		f.fail(parsed.mistakes...)
	} else {
		f.Report.Add(parsed.mistakes...)
	}
	return fields{parsed.root}
}

func parse(shown, extension string, data []byte) (*jsontree.Value, []diag.Diagnostic) {
	parser := jsontree.ParseSNBT
	if extension == json5 {
		parser = jsontree.ParseJSON5
	}
	root, mistake := parser(shown, data)
	switch {
	case mistake != nil:
		return nil, []diag.Diagnostic{*mistake}
	case root.Kind() != jsontree.Object:
		mistake := diag.Errorf(root.Pos(), "bad-quest-file", "this file holds %s, and not an object", root.Kind())
		return nil, []diag.Diagnostic{mistake.WithHint("it must start with { and end with }; let the game write it again")}
	}
	var slips []diag.Diagnostic
	for _, slip := range root.Slips() {
		slips = append(slips, explain(slip))
	}
	return root, slips
}

func explain(slip jsontree.Slip) diag.Diagnostic {
	switch slip.Liberty {
	case jsontree.ByteOrderMark:
		return diag.Gamef(slip.Pos, "byte-order-mark", "the game skips a file that starts with a byte order mark").
			WithHint(`save it as "UTF-8", and not as "UTF-8 with BOM" or "Unicode"`)
	case jsontree.MixedList:
		return diag.Gamef(slip.Pos, "mixed-list", "the game skips a file in which a list holds several kinds of value").
			WithHint("make this element like the first of its list; text needs quotes")
	case jsontree.DroppedEscape:
		return diag.Gamef(slip.Pos, "dropped-escape", "the game drops this backslash, and the character after it").
			WithHint(`in this file a backslash is written twice, as in \\&`)
	default:
		return diag.Warnf(slip.Pos, "text-after-end", "nothing is read from here on, since the file's last } came before").
			WithHint("look for a closing bracket too many above this line")
	}
}
