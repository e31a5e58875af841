// Package file picks the reader for a structure file.
package file

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/blueprint"
	"packbook/generator/internal/game/structure/machine"
	"packbook/generator/internal/game/structure/ruins"
	"packbook/generator/internal/game/structure/schematic"
)

// MachinesDir is where PrototypeMachinery keeps its structures, within a game's config folder.
const MachinesDir = "prototypemachinery/structures"

func endsIn(name string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) })
}

// IsStructure goes by the name. A JSON file may still turn out to be about something else: see Title.
func IsStructure(name string) bool {
	return endsIn(name, ".schematic", ".schem", ".nbt", ".tml") || isJSON(name)
}

func isJSON(name string) bool { return endsIn(name, ".json") && !endsIn(name, ".screen.json") }

// IsBlueprint goes by the name.
func IsBlueprint(name string) bool { return endsIn(name, ".bp", ".cfg") }

// Title is what a structure file calls itself, or else its name without the extension.
// It is not ok for JSON that is about something else.
func Title(tree *source.Tree, name string) (title string, ok bool) {
	if ok = true; isJSON(name) {
		data, _ := tree.Read(name, limit.DataFile) // Read will say what is wrong
		title, ok = machine.Title(data)
	}
	if title == "" {
		title = strings.TrimSuffix(path.Base(name), path.Ext(name))
	}
	return title, ok
}

// Read returns nil after it has reported an error. A machine's children are looked for in the folders.
func Read(tree *source.Tree, name string, folders []*machine.Folder, report *diag.Report) *structure.Structure {
	data, err := tree.Read(name, limit.DataFile)
	if err != nil {
		report.Add(tree.Unreadable(name, err))
		return nil
	}
	var read *structure.Structure
	switch shown := tree.Path(name); {
	case isJSON(name):
		read = machine.Read(shown, data, folders, report)
	case endsIn(name, ".tml"):
		read = ruins.Read(shown, data, report)
	default:
		read = schematic.Read(shown, data, report)
	}
	if read != nil {
		read.WarnOfUnknown(tree.Path(name), report)
	}
	return read
}

// ReadPlans returns a blueprint's public plans. It is not ok after it has reported an error.
func ReadPlans(tree *source.Tree, name string, report *diag.Report) (plans []*blueprint.Plan, ok bool) {
	data, err := tree.Read(name, limit.DataFile)
	if err != nil {
		report.Add(tree.Unreadable(name, err))
		return nil, false
	}
	return blueprint.Read(tree.Path(name), data, report), true
}

// Companion is the template or schematic that lies beside a blueprint under the same name, or "".
func Companion(tree *source.Tree, name string) string {
	stem := strings.TrimSuffix(name, path.Ext(name))
	for _, extension := range []string{".tml", ".schematic", ".TML", ".SCHEMATIC"} {
		if tree.IsFile(stem + extension) {
			return stem + extension
		}
	}
	return ""
}
