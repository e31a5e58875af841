package betterquesting

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/nbt"
)

// fields is an object of the mod's JSON, whose keys may end in an NBT type, as in "name:8".
// Every field is optional, and one of the wrong type counts as absent.
type fields struct{ *jsontree.Value }

const listType = "9"

func cutType(key string) (name, nbtType string) {
	if i := strings.LastIndexByte(key, ':'); i >= 0 && i >= len(key)-len(":10") && strings.Trim(key[i+1:], "0123456789") == "" {
		return key[:i], key[i+1:]
	}
	return key, ""
}

// get ignores letter case. From 1.11 on the mod reads only lower-case properties, so of two spellings that one wins.
func (f fields) get(name string) *jsontree.Value {
	var found *jsontree.Value
	for _, member := range f.Members() {
		if len(member.Name) < len(name) || !strings.EqualFold(member.Name[:len(name)], name) {
			continue
		}
		if key, _ := cutType(member.Name); len(key) == len(name) && (found == nil || key == strings.ToLower(key)) {
			found = member.Value
		}
	}
	return found
}

func (f fields) object(name string) fields { return fields{f.get(name)} }

func (f fields) text(name string) string {
	written, _ := f.get(name).Text()
	return written
}

func (f fields) number(name string, otherwise int64) int64 {
	value := f.get(name).Coerced()
	if whole, ok := value.Int64(); ok {
		return whole
	}
	if fraction, ok := value.Float(); ok {
		return int64(min(max(fraction, -1e15), 1e15))
	}
	return otherwise
}

func (f fields) flag(name string, otherwise bool) bool {
	value := f.get(name).Coerced()
	if number, ok := value.Float(); ok {
		return number != 0
	}
	if isOn, ok := value.Bool(); ok {
		return isOn
	}
	return otherwise
}

// list returns the elements of an array, or of a typed list, which is written as an object.
func (f fields) list(name string) []fields {
	value := f.get(name)
	elements := make([]fields, 0, len(value.Items())+len(value.Members()))
	for _, element := range value.Items() {
		elements = append(elements, fields{element})
	}
	for _, member := range value.Members() {
		elements = append(elements, fields{member.Value})
	}
	return elements
}

// compound is the object as an item's NBT.
func (f fields) compound() nbt.Compound {
	compound, _ := untyped(nbt.FromJSON(f.Value), "").(nbt.Compound)
	return compound
}

func untyped(tag any, nbtType string) any {
	switch tag := tag.(type) {
	case nbt.List:
		for i, element := range tag {
			tag[i] = untyped(element, "")
		}
	case nbt.Compound:
		if nbtType == listType {
			// The keys are the elements' places, so the shorter one comes first.
			keys := slices.SortedFunc(maps.Keys(tag), func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
			list := make(nbt.List, len(keys))
			for i, key := range keys {
				_, elementType := cutType(key)
				list[i] = untyped(tag[key], elementType)
			}
			return list
		}
		compound := make(nbt.Compound, len(tag))
		for _, key := range slices.Sorted(maps.Keys(tag)) {
			name, valueType := cutType(key)
			compound[name] = untyped(tag[key], valueType)
		}
		return compound
	}
	return tag
}
