package ftbquests

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/model/item"
)

// stack is an item as a file writes it: "mod:id", {id, Count, tag} or {id, count, components}.
type stack struct {
	name  string
	count int64
	data  fields // its tag or its components
	// wasMissing says that its mod was absent when the book was last saved. The mod then wraps it in an item of its own.
	wasMissing bool
}

func stackIn(written *jsontree.Value) stack {
	if name, isText := written.Text(); isText {
		return stack{name: withNamespace(name)}
	}
	f := fields{written}
	s := stack{name: f.resource("id"), count: cmp.Or(f.whole("count"), f.whole("Count")), data: fields{cmp.Or(f.Get("components"), f.Get("tag"))}}
	if s.name == "ftbquests:missing_item" {
		s = stack{
			name:       cmp.Or(s.data.resource("ftbquests:missing_item"), s.data.resource("Item"), s.name),
			count:      cmp.Or(s.data.whole("ftbquests:missing_item_count"), s.count),
			data:       fields{s.data.Get("ftbquests:missing_item_data")},
			wasMissing: true,
		}
	}
	return s
}

func (s stack) isEmpty() bool { return s.name == "" || s.name == "minecraft:air" }

// customIcon is an item that stands for a picture.
const customIcon = "ftbquests:custom_icon"

func (s stack) picture() string {
	return cmp.Or(s.data.text("ftbquests:icon"), s.data.text("Icon"))
}

func (s stack) item() item.Stack {
	data, _ := nbt.FromJSON(s.data.Value).(nbt.Compound)
	shown := plainItem(s.name).WithData(data)
	// Porting a book to Minecraft 26.1 leaves the quotes of a name's JSON in it.
	if shown.Tags != nil && strings.HasPrefix(shown.Tags.Name, `\"`) {
		shown.Tags.Name = strings.Trim(shown.Tags.Name, `\"`)
	}
	return shown
}

func plainItem(name string) item.Stack {
	return item.Stack{Spec: item.Spec{Name: name, Metas: item.Only(0)}}
}
