package nbt

import "packbook/generator/internal/base/jsontree"

// FromJSON is the tag that a value of JSON or SNBT stands for.
func FromJSON(v *jsontree.Value) any {
	switch v.Kind() {
	case jsontree.Object:
		compound := Compound{}
		for _, member := range v.Members() {
			compound[member.Name] = FromJSON(member.Value)
		}
		return compound
	case jsontree.Array:
		list := List{}
		for _, element := range v.Items() {
			list = append(list, FromJSON(element))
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
