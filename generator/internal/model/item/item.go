// Package item names game items: one exact item, a set of variants, or a stack with its tags.
package item

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unique"
)

// ID is one exact item, the kind of thing that has an icon and a display name.
type ID struct {
	Name string // "modid:name", case-sensitive
	Meta int
	// Variant is as in Stack. It may choose another picture and name, and is no part of String.
	Variant string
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

// Plain is the id without its Variant.
func (id ID) Plain() ID { return ID{Name: id.Name, Meta: id.Meta} }

// Compare orders ids by name, meta and variant.
func (id ID) Compare(other ID) int {
	return cmp.Or(strings.Compare(id.Name, other.Name), id.Meta-other.Meta, strings.Compare(id.Variant, other.Variant))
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
	// A build looks a name up many times, which is quicker if it does not lie scattered over the book's files.
	return unique.Make(s[:len(mod)+1+len(path)]).Value(), rest, nil
}

// String returns "modid:name:metas", which ParseSpec reads back.
func (s Spec) String() string {
	if s.Metas.Single() {
		return s.First().String()
	}
	return s.Name + ":" + s.Metas.String()
}

// First is the variant that stands for the whole set in a slot.
func (s Spec) First() ID { return ID{Name: s.Name, Meta: s.Metas.First()} }

// Meets reports whether some item is in both sets.
func (s Spec) Meets(other Spec) bool { return s.Name == other.Name && s.Metas.Meets(other.Metas) }
