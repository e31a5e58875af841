package ftbquests

import (
	"cmp"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/model/item"
)

// stack is an item as a file writes it: "mod:id", {id, Count, tag} or {id, count, components}.
type stack struct {
	name  string
	count int64
	data  fields // its tag or its components
}

func stackIn(written *jsontree.Value) stack {
	if name, isText := written.Text(); isText {
		return stack{name: withNamespace(name)}
	}
	f := fields{written}
	s := stack{f.resource("id"), cmp.Or(f.whole("count"), f.whole("Count")), fields{cmp.Or(f.Get("components"), f.Get("tag"))}}
	// The mod wraps an item whose own mod was absent when the book was last saved.
	if s.name == "ftbquests:missing_item" {
		s = stack{
			name:  cmp.Or(s.data.resource("ftbquests:missing_item"), s.data.resource("Item"), s.name),
			count: cmp.Or(s.data.whole("ftbquests:missing_item_count"), s.count),
			data:  fields{s.data.Get("ftbquests:missing_item_data")},
		}
	}
	return s
}

func (s stack) isEmpty() bool { return s.name == "" || s.name == "minecraft:air" }

// picture is the resource that the item stands for, if it is the mod's custom icon.
func (s stack) picture() string {
	if s.name != "ftbquests:custom_icon" {
		return ""
	}
	return cmp.Or(s.data.text("ftbquests:icon"), s.data.text("Icon"))
}

func (s stack) item() item.Stack {
	data, _ := toNBT(s.data.Value).(nbt.Compound)
	return plainItem(s.name).WithData(data)
}

func plainItem(name string) item.Stack {
	return item.Stack{Spec: item.Spec{Name: name, Metas: item.Only(0)}}
}

func toNBT(v *jsontree.Value) any {
	switch v.Kind() {
	case jsontree.Object:
		compound := nbt.Compound{}
		for _, member := range v.Members() {
			compound[member.Name] = toNBT(member.Value)
		}
		return compound
	case jsontree.Array:
		list := nbt.List{}
		for _, element := range v.Items() {
			list = append(list, toNBT(element))
		}
		return list
	case jsontree.Bool:
		if isTrue, _ := v.Bool(); isTrue {
			return int64(1)
		}
		return int64(0)
	}
	if whole, isWhole := v.Int64(); isWhole {
		return whole
	}
	if number, isNumber := v.Float(); isNumber {
		return number
	}
	return v.Scalar()
}
