package model

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// HasItem reports whether some model file, usable or not, is named after "modid:name".
func (l *Loader) HasItem(name string) bool {
	return slices.ContainsFunc([]string{"items", "models/item", "blockstates"}, func(kind string) bool {
		_, found := l.stack.Find(resourceName(name, kind, ".json"))
		return found
	})
}

// Item builds an item from its JSON files, or returns nil. Up to 1.12 only a mod's code knows
// which model a meta has, so the figure may be no more than likely.
func (l *Loader) Item(id item.ID) (figure *Figure, sure bool) {
	if file, found := l.stack.Find(resourceName(id.Name, "items", ".json")); found {
		return l.fromItemDefinition(file), true
	}
	states := l.blockstate(id.Name)
	if chosen, found := states.named("inventory"); found {
		return l.fromVariant(chosen), id.Meta == 0
	}
	model := id.Mod() + ":item/" + id.Path()
	if _, found := l.stack.Find(resourceName(model, "models", ".json")); found {
		return l.figure(model, styling{}), id.Meta == 0
	}
	if chosen, only := states.first(); id.Meta == 0 {
		return l.fromVariant(chosen), only
	}
	return nil, false
}

// node is a part of an item definition, the tree that picks a model from 1.21.4 on.
type node struct {
	Type     string
	Model    json.RawMessage // a name; but an object for the models that code draws
	Tints    []tintSource
	Models   []*node
	OnFalse  *node `json:"on_false"`
	Property string
	Cases    []struct {
		When  any
		Model *node
	}
	Entries []struct {
		Threshold float64
		Model     *node
	}
	Fallback *node
}

func (l *Loader) fromItemDefinition(file assets.File) *Figure {
	var tree struct{ Model *node }
	if !l.readJSON(file, &tree) {
		return nil
	}
	var whole *Figure
	for pending := []*node{tree.Model}; len(pending) > 0; {
		last := len(pending) - 1
		n := pending[last]
		if pending = pending[:last]; n == nil {
			continue
		}
		switch strings.TrimPrefix(n.Type, "minecraft:") {
		case "model":
			part := l.fromNode(n)
			if part == nil {
				return nil
			}
			whole = join(whole, part)
		case "composite":
			slices.Reverse(n.Models)
			pending = append(pending, n.Models...)
		case "condition":
			pending = append(pending, n.OnFalse)
		case "select":
			pending = append(pending, n.selected())
		case "range_dispatch":
			pending = append(pending, n.atZero())
		case "empty", "bundle/selected_item":
		default:
			return nil
		}
		if whole != nil && len(whole.Quads) > maxQuads {
			l.warn(file, "limit", "cannot draw this item: %v", limit.Count(maxQuads, "faces"))
			return nil
		}
	}
	return whole
}

func (l *Loader) fromNode(n *node) *Figure {
	var model string
	if json.Unmarshal(n.Model, &model) != nil {
		return nil
	}
	var style styling
	for _, source := range n.Tints {
		style.tints = append(style.tints, source.tint())
	}
	return l.figure(model, style)
}

// selected is the case for a plain stack in the inventory.
func (n *node) selected() *node {
	if strings.TrimPrefix(n.Property, "minecraft:") == "display_context" {
		for _, option := range n.Cases {
			if several, _ := option.When.([]any); option.When == "gui" || slices.Contains(several, "gui") {
				return option.Model
			}
		}
	}
	if n.Fallback == nil && len(n.Cases) > 0 {
		return n.Cases[0].Model
	}
	return n.Fallback
}

// atZero is the entry with the highest threshold that the value 0 reaches.
func (n *node) atZero() *node {
	var best *node
	var highest float64
	for _, entry := range n.Entries {
		if entry.Threshold <= 0 && (best == nil || entry.Threshold >= highest) {
			best, highest = entry.Model, entry.Threshold
		}
	}
	return cmp.Or(best, n.Fallback)
}

type tintSource struct {
	Type           string
	Value, Default json.RawMessage
}

func (s tintSource) tint() raster.Tint {
	if strings.TrimPrefix(s.Type, "minecraft:") == "grass" {
		return grassTint
	}
	for _, given := range []json.RawMessage{s.Value, s.Default} {
		var packed int64
		var channels [3]float64
		if json.Unmarshal(given, &packed) == nil {
			return raster.Tint(packed) & raster.White
		}
		if json.Unmarshal(given, &channels) == nil {
			var tint raster.Tint
			for _, channel := range channels {
				tint = tint<<8 | raster.Tint(min(max(channel, 0), 1)*255)
			}
			return tint
		}
	}
	return raster.White
}
