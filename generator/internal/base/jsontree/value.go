// Package jsontree reads JSON into values that know where in their file they stand.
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
	kind       Kind
	scalar     string
	items      []*Value
	members    []Member
	doc        *document
	start, end int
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
	return v.doc.pos(v.start, v.end)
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
	for _, member := range slices.Backward(v.Members()) {
		if member.Name == name {
			return member.Value
		}
	}
	return nil
}

// Members returns an object's fields in the order written, repeated ones too.
func (v *Value) Members() []Member {
	if v == nil {
		return nil
	}
	return v.members
}

// Items returns an array's elements.
func (v *Value) Items() []*Value {
	if v == nil {
		return nil
	}
	return v.items
}

// Text returns a string's content.
func (v *Value) Text() (string, bool) {
	if v.Kind() != String {
		return "", false
	}
	return v.scalar, true
}

// Bool returns the value of true or false.
func (v *Value) Bool() (value, ok bool) {
	return v.Kind() == Bool && v.Source() == "true", v.Kind() == Bool
}

// Float returns a number, unless it is too large for a float64.
func (v *Value) Float() (float64, bool) {
	if v.Kind() != Number {
		return 0, false
	}
	number, err := strconv.ParseFloat(v.Source(), 64)
	if err != nil {
		return 0, false
	}
	return number, true
}

// Int returns a whole number that fits in 32 bits, even if it is written as 2.0.
func (v *Value) Int() (int, bool) {
	number, ok := v.Float()
	if !ok || number != math.Trunc(number) || number < math.MinInt32 || number > math.MaxInt32 {
		return 0, false
	}
	return int(number), true
}
