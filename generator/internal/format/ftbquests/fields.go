package ftbquests

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/jsontree"
)

// fields is an object of a file. As in the game, a field of the wrong kind counts as absent.
type fields struct{ *jsontree.Value }

func (f fields) text(name string) string {
	written, _ := f.Get(name).Text()
	return written
}

// resource reads a field that names something of the game, where "minecraft:" is implied.
func (f fields) resource(name string) string { return withNamespace(f.text(name)) }

func withNamespace(name string) string {
	if name == "" || strings.Contains(name, ":") {
		return name
	}
	if tag, isTag := strings.CutPrefix(name, "#"); isTag {
		return "#minecraft:" + tag
	}
	return "minecraft:" + name
}

func (f fields) number(name string) float64 {
	number, _ := f.Get(name).Float()
	return number
}

func (f fields) whole(name string) int64 {
	whole, _ := f.Get(name).Int64()
	return whole
}

// tristate reads a flag that may be absent. NBT writes flags as numbers.
func (f fields) tristate(name string) (value, isSet bool) {
	if number, isNumber := f.Get(name).Float(); isNumber {
		return number != 0, true
	}
	return f.Get(name).Coerced().Bool()
}

func (f fields) flag(name string) bool { return f.flagOr(name, false) }

func (f fields) flagOr(name string, otherwise bool) bool {
	if value, isSet := f.tristate(name); isSet {
		return value
	}
	return otherwise
}

// setting reads a word that leaves the choice to the chapter or the book when it is "default".
func (f fields) setting(name string) string {
	if written := f.text(name); written != "default" {
		return written
	}
	return ""
}

func (f fields) objects(name string) []fields {
	var objects []fields
	for _, element := range f.Get(name).Items() {
		if element.Kind() == jsontree.Object {
			objects = append(objects, fields{element})
		}
	}
	return objects
}

// kind is a task's or a reward's type.
func (f fields) kind() string {
	return cmp.Or(strings.TrimPrefix(f.text("type"), "ftbquests:"), "item")
}

// lines reads a list of lines, or a single one.
func lines(v *jsontree.Value) []*jsontree.Value {
	if v.Kind() == jsontree.String {
		return []*jsontree.Value{v}
	}
	return v.Items()
}
