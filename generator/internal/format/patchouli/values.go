package patchouli

import (
	"strings"
	"unicode"

	"packbook/generator/internal/base/jsontree"
)

// first returns the first of these fields that v has.
func first(v *jsontree.Value, names ...string) *jsontree.Value {
	for _, name := range names {
		if field := v.Get(name); field.Kind() > jsontree.Null {
			return field
		}
	}
	return nil
}

// listed returns an array's elements, or the one value that stands in its place.
func listed(v *jsontree.Value) []*jsontree.Value {
	if v.Kind() <= jsontree.Null || v.Kind() == jsontree.Array {
		return v.Items()
	}
	return []*jsontree.Value{v}
}

// truth reads true or false, in quotes too.
func truth(v *jsontree.Value, otherwise bool) bool {
	if value, ok := v.Coerced().Bool(); ok {
		return value
	}
	return otherwise
}

// number reads a whole number, in quotes too.
func number(v *jsontree.Value, otherwise int) int {
	if value, ok := v.Coerced().Int(); ok {
		return value
	}
	return otherwise
}

// qualified gives an id its namespace, if it has none.
func qualified(id, namespace string) string {
	if strings.Contains(id, ":") {
		return id
	}
	return namespace + ":" + id
}

func namespaceOf(id string) string {
	namespace, _, _ := strings.Cut(id, ":")
	return namespace
}

func pathOf(id string) string { return id[strings.IndexByte(id, ':')+1:] }

// isID reports whether s has the form namespace:path.
func isID(s string) bool {
	namespace, path, _ := strings.Cut(s, ":")
	return namespace != "" && path != "" && !strings.ContainsFunc(namespace+path, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./|", r)
	})
}

// readable makes words of the end of an id: "main/mana_pool" becomes "Mana pool".
func readable(id string) string {
	return capital(strings.TrimSpace(strings.ReplaceAll(id[strings.LastIndexAny(id, ":/.")+1:], "_", " ")))
}

func capital(s string) string {
	letters := []rune(s)
	if len(letters) > 0 {
		letters[0] = unicode.ToTitle(letters[0])
	}
	return string(letters)
}
