package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/assets"
)

// node is a part of an item definition, the tree that picks a model from 1.21.4 on.
type node struct {
	Type           string
	Model          json.RawMessage // a name; but an object for the models that code draws
	Transformation json.RawMessage
	Tints          []tintSource
	Models         []*node
	OnFalse        *node `json:"on_false"`
	Property       string
	Cases          []struct {
		When  any
		Model *node
	}
	Normalize *bool
	Scale     lenient[*float64]
	Entries   []struct {
		Threshold float64
		Model     *node
	}
	Fallback *node
}

func (l *Loader) fromItemDefinition(file assets.File) (*Figure, error) {
	var tree struct{ Model *node }
	if !l.readJSON(file, &tree) {
		return nil, errors.New("its item definition cannot be read")
	}
	figure, err := l.fromNode(tree.Model, unmoved)
	if _, isLimit := errors.AsType[limit.Error](err); isLimit {
		l.warn(file, "limit", "cannot draw this item: %v", err)
	}
	return figure, err
}

// fromNode builds what a plain stack shows in the inventory. The JSON decoder has bounded how deep nodes nest.
func (l *Loader) fromNode(n *node, moved raster.Transform) (*Figure, error) {
	if n == nil {
		return nil, nil
	}
	if n.Transformation != nil {
		moved = readTransform(n.Transformation, nearCorner).Then(moved)
	}
	switch strings.TrimPrefix(n.Type, "minecraft:") {
	case "model":
		return l.fromLeaf(n, moved)
	case "composite":
		return l.fromNodes(n.Models, moved)
	case "condition":
		return l.fromNode(n.OnFalse, moved)
	case "select":
		return l.fromNode(n.selected(), moved)
	case "range_dispatch":
		return l.fromNode(n.reached(), moved)
	case "special":
		return l.special(n)
	case "empty", "bundle/selected_item":
		return nil, nil
	}
	return nil, fmt.Errorf("its item definition has the type %s, which is the mod's code", n.Type)
}

func (l *Loader) fromNodes(nodes []*node, moved raster.Transform) (whole *Figure, err error) {
	for _, n := range nodes {
		part, err := l.fromNode(n, moved)
		if err != nil {
			return nil, err
		}
		if whole = join(whole, part); whole != nil && len(whole.Quads) > maxQuads {
			return nil, limit.Count(maxQuads, "faces")
		}
	}
	return whole, nil
}

func (l *Loader) fromLeaf(n *node, moved raster.Transform) (*Figure, error) {
	var model string
	if json.Unmarshal(n.Model, &model) != nil {
		return nil, l.lackingModel("")
	}
	var style styling
	for _, source := range n.Tints {
		style.tints = append(style.tints, source.tint())
	}
	figure, err := l.figure(model, style)
	if figure != nil && moved != unmoved {
		figure.move(moved)
	}
	return figure, err
}

// special knows those of the game's own renderers that mods use with another texture.
func (l *Loader) special(n *node) (*Figure, error) {
	var renderer struct{ Type, Texture string }
	if json.Unmarshal(n.Model, &renderer) != nil {
		return nil, errCode
	}
	known, isKnown := map[string]struct{ shape, folder string }{
		"chest": {"upended_chest", "chest"}, "shulker_box": {"shulker", "shulker"},
	}[strings.TrimPrefix(renderer.Type, "minecraft:")]
	if !isKnown {
		return nil, errCode
	}
	namespace, name := locate(renderer.Texture)
	texture := namespace + ":entity/" + known.folder + "/" + name
	if figure := Shaped(known.shape, Skin{Side: l.Texture(texture).Plain()}); figure != nil {
		return figure, nil
	}
	return nil, l.lackingTexture(texture)
}

// selected is the case for a plain stack in the inventory.
func (n *node) selected() *node {
	value, isKnown := map[string]string{
		"display_context": "gui", "charge_type": "none", "main_hand": "right", "context_dimension": "overworld",
	}[strings.TrimPrefix(n.Property, "minecraft:")]
	isValue := func(when any) bool { return when == value || when == "minecraft:"+value }
	for _, option := range n.Cases {
		if several, _ := option.When.([]any); isKnown && (isValue(option.When) || slices.ContainsFunc(several, isValue)) {
			return option.Model
		}
	}
	if n.Fallback == nil && len(n.Cases) > 0 {
		return n.Cases[0].Model
	}
	return n.Fallback
}

// reached is the entry with the highest threshold that a plain stack reaches. All its numbers are 0 but its count.
func (n *node) reached() *node {
	const usualStack = 64
	var value float64
	if strings.TrimPrefix(n.Property, "minecraft:") == "count" {
		if value = *cmp.Or(n.Scale.value, new(1.0)); n.Normalize == nil || *n.Normalize {
			value /= usualStack
		}
	}
	var best *node
	var highest float64
	for _, entry := range n.Entries {
		if entry.Threshold <= value && (best == nil || entry.Threshold >= highest) {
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
		var channels raster.Vector
		if json.Unmarshal(given, &packed) == nil {
			return raster.Tint(packed) & raster.White
		}
		if json.Unmarshal(given, &channels) == nil {
			return tintOf(channels)
		}
	}
	return raster.White
}

// tintOf takes red, green and blue from 0 to 1.
func tintOf(channels raster.Vector) (tint raster.Tint) {
	for _, channel := range channels {
		tint = tint<<8 | raster.Tint(min(max(channel, 0), 1)*255)
	}
	return tint
}
