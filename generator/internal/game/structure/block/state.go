// Package block knows the game's blocks as structure files name them: which item places one, how it
// is turned and roughly what shape it has.
package block

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/nbt"
)

const vanilla = "minecraft:"

// State is one block as it stands in the world.
type State struct {
	Name       string // "modid:name", or "#2243" for a number that nothing names
	Meta       int
	Properties string // "facing=north,half=top", sorted
	Era        Era
}

// Era says which of the game's ways of naming blocks a state follows.
type Era uint8

// The eras.
const (
	WithMeta       Era = iota // up to 1.12
	WithProperties            // 1.8 to 1.12, where a property may pick the material
	Flattened                 // from 1.13, where the name alone picks it
)

// Named is a block of the time of metas. Without a mod, the name is the game's own.
func Named(name string, meta int) State { return State{Name: qualified(name), Meta: meta} }

func qualified(name string) string {
	if strings.Contains(name, ":") {
		return name
	}
	return vanilla + name
}

// FromTag reads {Name, Properties}.
func FromTag(tag nbt.Compound, era Era) State {
	var pairs []string
	properties := tag.Compound("Properties")
	for _, key := range slices.Sorted(maps.Keys(properties)) {
		pairs = append(pairs, key+"="+fmt.Sprint(properties[key]))
	}
	return State{Name: qualified(tag.String("Name")), Properties: strings.Join(pairs, ","), Era: era}
}

// Parse reads "name[key=value,key=value]".
func Parse(written string, era Era) State {
	name, properties, _ := strings.Cut(strings.TrimSuffix(written, "]"), "[")
	sorted := slices.Sorted(strings.SplitSeq(properties, ","))
	return State{Name: qualified(name), Properties: strings.Join(sorted, ","), Era: era}
}

// String is "name@meta" or "name[properties]".
func (s State) String() string {
	switch {
	case s.Era == WithMeta:
		return s.Name + "@" + strconv.Itoa(s.Meta)
	case s.Properties == "":
		return s.Name
	}
	return s.Name + "[" + s.Properties + "]"
}

// Property returns one property's value, or "".
func (s State) Property(key string) string {
	for pair := range strings.SplitSeq(s.Properties, ",") {
		if name, value, _ := strings.Cut(pair, "="); name == key {
			return value
		}
	}
	return ""
}

// IsAir reports whether the block is empty space.
func (s State) IsAir() bool { return oneOf(s.own(), "air cave_air void_air") }

// IsVoid reports whether the block stands for "leave this place as it is".
func (s State) IsVoid() bool { return s.own() == "structure_void" || s.Name == "ruins:null" }

// IsUnknown reports whether the block is a number without a name, or a name that the game never had.
func (s State) IsUnknown() bool {
	return strings.HasPrefix(s.Name, "#") || s.Era == WithMeta && s.own() != "" && !slices.Contains(numbered(), s.own())
}

// own is the name of one of the game's own blocks, or "" for a mod's.
func (s State) own() string {
	if name, isOwn := strings.CutPrefix(s.Name, vanilla); isOwn {
		return name
	}
	return ""
}

// oneOf reports whether name matches one of the words. A word's leading or trailing * stands for anything.
func oneOf(name, words string) bool {
	for word := range strings.FieldsSeq(words) {
		if word == name || word[0] == '*' && strings.HasSuffix(name, word[1:]) ||
			word[len(word)-1] == '*' && strings.HasPrefix(name, word[:len(word)-1]) {
			return true
		}
	}
	return false
}
