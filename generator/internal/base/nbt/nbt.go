// Package nbt reads Minecraft's tagged data.
package nbt

// Compound is a set of named tags. A value is a Compound, a List, a string, an int64, a float64 or,
// from a binary file, a slice of bytes, int32 or int64.
//
// Its getters return the zero value for a tag that is absent or of another type, so they can be chained.
type Compound map[string]any

// List is a sequence of tags.
type List []any

// Compound returns the compound under key.
func (c Compound) Compound(key string) Compound {
	value, _ := c[key].(Compound)
	return value
}

// List returns the list under key.
func (c Compound) List(key string) List {
	value, _ := c[key].(List)
	return value
}

// String returns the string under key.
func (c Compound) String(key string) string {
	value, _ := c[key].(string)
	return value
}

// Int returns the whole number under key.
func (c Compound) Int(key string) int64 {
	value, _ := c[key].(int64)
	return value
}
