package recipes

import (
	_ "embed" // for the table
	"strings"
	"sync"

	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/model/item"
)

//go:embed common.txt
var commonTable string

// commonRows holds the table's members by each of their names.
var commonRows = sync.OnceValue(func() map[string][]string {
	rows := map[string][]string{}
	for line := range strings.Lines(commonTable) {
		line, _, _ = strings.Cut(line, "#")
		names, members, _ := strings.Cut(line, "=")
		for _, each := range expansions(names) {
			for name := range strings.FieldsSeq(strings.ReplaceAll(names, each.pattern, each.word)) {
				rows[name] = strings.Fields(strings.ReplaceAll(members, "*", each.word))
			}
		}
	}
	return rows
})

type expansion struct{ pattern, word string }

// expansions reads the "{a,b}" in a row's first name. A row without one stands for itself.
func expansions(names string) []expansion {
	_, rest, _ := strings.Cut(names, "{")
	listed, _, found := strings.Cut(rest, "}")
	if !found {
		return []expansion{{}}
	}
	var all []expansion
	for word := range strings.SplitSeq(listed, ",") {
		all = append(all, expansion{"{" + listed + "}", word})
	}
	return all
}

// commonMembers returns the game's own items that a loader puts into a tag.
func commonMembers(id tagID) []string {
	namespace, path, _ := strings.Cut(id.name, ":")
	if id.kind == FluidTag && (path == "water" || path == "lava" || path == "milk") {
		return []string{"minecraft:" + path}
	}
	if id.kind == FluidTag || namespace != "forge" && namespace != "c" {
		return nil
	}
	row := commonRows()[path]
	// Fabric wrote iron_ingots for ingots/iron.
	if split := strings.LastIndexByte(path, '_'); row == nil && split > 0 {
		row = commonRows()[strings.Replace(path[split+1:], "blocks", "storage_blocks", 1)+"/"+path[:split]]
	}
	var members []string
	for _, name := range row {
		members = append(members, decode.WithNamespace(name))
	}
	return members
}

// oreMembers returns the game's own items that have an ore dictionary name. Mods add theirs in code.
func oreMembers(name string) []item.Stack {
	var members []item.Stack
	for _, written := range commonRows()["ore:"+strings.ReplaceAll(decode.Words(name), " ", "_")] {
		if !strings.Contains(written, ":") {
			written += ":0"
		}
		spec, _ := item.ParseSpec("minecraft:" + strings.Replace(written, ":any", ":*", 1)) // a test reads every row
		members = append(members, item.Stack{Spec: spec})
	}
	return members
}
