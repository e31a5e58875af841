package assets

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
)

// DecodeJSON reads text as the game does: comments and the like are allowed, and what follows the
// first value is never looked at. A syntax error's offset is one in text.
func DecodeJSON(text string, into any) error {
	err := json.NewDecoder(strings.NewReader(text)).Decode(into)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); !isSyntax {
		return err
	}
	root, mistake := jsontree.ParseLenient("", []byte(text))
	isSpareComma := func(slip jsontree.Slip) bool { return slip.Liberty == jsontree.SpareComma } // which the game does not forgive
	if mistake != nil || root.Kind() != jsontree.Object && root.Kind() != jsontree.Array || slices.ContainsFunc(root.Slips(), isSpareComma) {
		return err
	}
	return json.Unmarshal(appendStrict(nil, root), into)
}

// appendStrict keeps the order of members, which tells the metas of a blockstate.
func appendStrict(out []byte, value *jsontree.Value) []byte {
	switch value.Kind() {
	case jsontree.Object:
		out = append(out, '{')
		for _, member := range value.Members() {
			out = append(appendStrict(append(appendPlain(out, member.Name), ':'), member.Value), ',')
		}
		return closeWith(out, '}')
	case jsontree.Array:
		out = append(out, '[')
		for _, item := range value.Items() {
			out = append(appendStrict(out, item), ',')
		}
		return closeWith(out, ']')
	case jsontree.String:
		return appendPlain(out, value.Scalar())
	default:
		if number, isNumber := value.Float(); isNumber {
			return appendPlain(out, number)
		} else if truth, isBool := value.Bool(); isBool {
			return appendPlain(out, truth)
		}
		return appendPlain(out, nil)
	}
}

func appendPlain(out []byte, value any) []byte {
	text, _ := json.Marshal(value) // an infinite number leaves a gap, which is then the error
	return append(out, text...)
}

func closeWith(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}
