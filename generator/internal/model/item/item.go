// Package item names game items: one exact item, a set of variants, or a stack with its tags.
package item

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
)

// ID is one exact item, the kind of thing that has an icon and a display name.
type ID struct {
	Name string // "modid:name", case-sensitive
	Meta int
}

// String returns "modid:name:meta".
func (id ID) String() string { return id.Name + ":" + strconv.Itoa(id.Meta) }

// Short is String without the meta 0, which items have not had since 1.13.
func (id ID) Short() string {
	if id.Meta == 0 {
		return id.Name
	}
	return id.String()
}

// Compare orders ids by name and then by meta.
func (id ID) Compare(other ID) int {
	return cmp.Or(strings.Compare(id.Name, other.Name), id.Meta-other.Meta)
}

// Mod is the part of the name before the colon.
func (id ID) Mod() string {
	mod, _, _ := strings.Cut(id.Name, ":")
	return mod
}

// Path is the part of the name after the colon.
func (id ID) Path() string {
	_, path, _ := strings.Cut(id.Name, ":")
	return path
}

// Spec is an item with any number of its variants.
type Spec struct {
	Name  string
	Metas Metas
}

// ParseSpec reads "modid:name[:meta]".
func ParseSpec(s string) (Spec, error) {
	name, metas, err := cutName(s)
	if err != nil {
		return Spec{}, err
	}
	set, err := ParseMetas(metas)
	return Spec{name, set}, err
}

// cutName splits s at its second colon, as the game does.
func cutName(s string) (name, rest string, err error) {
	mod, afterMod, _ := strings.Cut(s, ":")
	path, rest, _ := strings.Cut(afterMod, ":")
	if mod == "" || path == "" {
		return "", "", errors.New("it needs a mod and a name with a colon between them")
	}
	return s[:len(mod)+1+len(path)], rest, nil
}

// String returns "modid:name:metas", which ParseSpec reads back.
func (s Spec) String() string { return s.Name + ":" + s.Metas.String() }

// First is the variant that stands for the whole set in a slot.
func (s Spec) First() ID { return ID{s.Name, s.Metas.First()} }

// Meets reports whether some item is in both sets.
func (s Spec) Meets(other Spec) bool { return s.Name == other.Name && s.Metas.Meets(other.Metas) }
