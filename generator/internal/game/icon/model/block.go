package model

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Properties gives the value of a placed block's property, or "".
type Properties func(key string) string

// ParseProperties reads "facing=north,half=top".
func ParseProperties(written string) Properties {
	return func(key string) string {
		for pair := range strings.SplitSeq(written, ",") {
			if name, value, _ := strings.Cut(pair, "="); name == key {
				return value
			}
		}
		return ""
	}
}

// multipart is the other form of a blockstate file: a list of models, each with its condition.
type multipart struct {
	Multipart []struct {
		When  map[string]any
		Apply json.RawMessage
	}
}

// Block builds a block as it stands in the world, or returns nil if its blockstate file cannot say how.
func (l *Loader) Block(name string, properties Properties) *Figure {
	var states struct {
		blockstate
		multipart
	}
	if file, found := l.stack.Find(resourceName(name, "blockstates", ".json")); !found || !l.readJSON(file, &states) {
		return nil
	}
	if states.Defaults.block = name; len(states.Multipart) == 0 {
		figure, _ := l.fromVariant(states.matching(properties)) // its item then stands for it, and has the reason
		return figure
	}
	whole := &Figure{}
	for _, part := range states.Multipart {
		if len(whole.Quads) < maxQuads && holds(part.When, properties) {
			if figure, _ := l.placed(readVariant(part.Apply).over(states.Defaults)); figure != nil {
				whole.Quads = append(whole.Quads, figure.Quads...)
			}
		}
	}
	if whole.Quads == nil {
		return nil
	}
	return whole
}

// matching is the first variant that the properties do not contradict. In Forge's form, each property adds its part.
func (b blockstate) matching(properties Properties) (chosen variant) {
	for _, entry := range b.Variants {
		if values := b.property(entry); values != nil {
			i := slices.IndexFunc(values, func(value member) bool { return value.name == properties(entry.name) })
			chosen = readVariant(values[max(i, 0)].value).over(chosen)
		} else if entry.name != "inventory" && agrees(entry.name, properties) {
			if chosen = chosen.over(readVariant(entry.value)); b.ForgeMarker != 1 {
				break
			}
		}
	}
	return chosen.over(b.Defaults)
}

func agrees(pairs string, properties Properties) bool {
	for pair := range strings.SplitSeq(pairs, ",") {
		if key, value, _ := strings.Cut(pair, "="); properties(key) != "" && properties(key) != value {
			return false
		}
	}
	return true
}

// holds tests a part's condition. The JSON decoder has bounded how deep it nests.
func holds(when map[string]any, properties Properties) bool {
	for key, wanted := range when {
		several, isList := wanted.([]any)
		met := 0
		for _, each := range several {
			if condition, _ := each.(map[string]any); holds(condition, properties) {
				met++
			}
		}
		switch {
		case isList && (key == "OR" && met == 0 || key == "AND" && met < len(several)):
			return false
		case !isList && !slices.Contains(strings.Split(fmt.Sprint(wanted), "|"), properties(key)):
			return false
		}
	}
	return true
}
