// Package jsontree reads JSON, and its dialects JSON5 and SNBT, into values that know where in their file they stand.
package jsontree

import (
	"math"
	"slices"
	"strconv"

	"packbook/generator/internal/base/diag"
)

// Kind is the type of a value.
type Kind uint8

// The kinds. Absent is that of a nil *Value.
const (
	Absent Kind = iota
	Null
	Bool
	Number
	String
	Array
	Object
)

// String names the kind for an author, as in "expected a list".
func (k Kind) String() string {
	return [...]string{"nothing", "null", "true or false", "a number", "text", "a list", "an object"}[k]
}

// Value is a JSON value. All its methods accept nil, so lookups can be chained.
type Value struct {
	doc          *document
	scalar       string
	start, end   int32 // in the document's content
	first, count int32 // of its children, among the document's items or members
	kind         Kind
}

// Member is one field of an object.
type Member struct {
	Name  string
	Key   *Value // the name, for its position
	Value *Value
}

// Kind is the type of v.
func (v *Value) Kind() Kind {
	if v == nil {
		return Absent
	}
	return v.kind
}

// Pos is where v stands, as far as its first line goes. It is cheap, even in a large file.
func (v *Value) Pos() diag.Pos {
	if v == nil {
		return diag.Pos{}
	}
	return v.doc.pos(int(v.start), int(v.end))
}

// Source is v as it is written in the file.
func (v *Value) Source() string {
	if v == nil {
		return ""
	}
	return v.doc.content[v.start:v.end]
}

// Get returns the field of this name, or nil. Of two, the later counts, as in most JSON readers.
// It searches, so go through Members to visit a large object.
func (v *Value) Get(name string) *Value {
	members := v.Members()
	for i := range slices.Backward(members) {
		if members[i].Name == name {
			return members[i].Value
		}
	}
	return nil
}

// Members returns an object's fields in the order written, repeated ones too.
func (v *Value) Members() []Member {
	if v.Kind() != Object || v.count == 0 {
		return nil
	}
	return slices.Clip(v.doc.members[v.first : v.first+v.count])
}

// Items returns an array's elements.
func (v *Value) Items() []*Value {
	if v.Kind() != Array || v.count == 0 {
		return nil
	}
	return slices.Clip(v.doc.items[v.first : v.first+v.count])
}

// Text returns a string's content.
func (v *Value) Text() (string, bool) {
	if v.Kind() != String {
		return "", false
	}
	return v.scalar, true
}

// Scalar is a string's content, a number's digits, "true" or "false"; for any other value it is empty.
func (v *Value) Scalar() string {
	if v == nil {
		return ""
	}
	return v.scalar
}

// Coerced is the number, true or false that a string spells, as Gson takes "3" for 3. Any other value stays as it is.
func (v *Value) Coerced() *Value {
	if v.Kind() != String {
		return v
	}
	coerced := *v
	if coerced.kind, coerced.scalar = gson.classify(v.scalar); coerced.kind == Null {
		return v
	}
	return &coerced
}

// Bool returns the value of true or false.
func (v *Value) Bool() (value, ok bool) {
	return v.Kind() == Bool && v.scalar == "true", v.Kind() == Bool
}

// Float returns a number, if it is a finite float64.
func (v *Value) Float() (float64, bool) {
	if v.Kind() != Number {
		return 0, false
	}
	number, err := strconv.ParseFloat(v.scalar, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, false
	}
	return number, true
}

// Int64 returns a whole number that fits in 64 bits, with every digit, even if it is written as 2.0.
func (v *Value) Int64() (int64, bool) {
	if v.Kind() != Number {
		return 0, false
	}
	if whole, err := strconv.ParseInt(v.scalar, 10, 64); err == nil {
		return whole, true
	}
	number, ok := v.Float()
	if !ok || number != math.Trunc(number) || math.Abs(number) >= 1<<63 {
		return 0, false
	}
	return int64(number), true
}

// Int returns a whole number that fits in 32 bits, even if it is written as 2.0.
func (v *Value) Int() (int, bool) {
	whole, ok := v.Int64()
	if !ok || whole < math.MinInt32 || whole > math.MaxInt32 {
		return 0, false
	}
	return int(whole), true
}
