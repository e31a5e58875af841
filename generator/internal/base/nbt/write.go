package nbt

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Text spells the compound in one way: keys in order, strings quoted, numbers without their type.
func (c Compound) Text() string { return string(appendText(nil, c)) }

func appendText(out []byte, tag any) []byte {
	switch tag := tag.(type) {
	case Compound:
		out = append(out, '{')
		for i, key := range slices.Sorted(maps.Keys(tag)) {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendText(append(strconv.AppendQuote(out, key), ':'), tag[key])
		}
		return append(out, '}')
	case List:
		out = append(out, '[')
		for i, element := range tag {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendText(out, element)
		}
		return append(out, ']')
	case string:
		return strconv.AppendQuote(out, tag)
	}
	return fmt.Append(out, tag)
}
