// Package vanilla knows the shape, textures and language key of the items of Minecraft 1.7.10 to
// 1.12, where only the game's code links them. The pixels and the text come from the user's jar.
package vanilla

import (
	"strconv"
	"strings"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/model/item"
)

// Knows reports whether the table has some variant of "minecraft:name".
func Knows(name string) bool { return strings.HasPrefix(name, namespace) && theTable().names[name] }

// Shimmers reports whether the game gives the item a glint even without enchantments.
func Shimmers(id item.ID) bool {
	switch strings.TrimPrefix(id.Name, namespace) {
	case "enchanted_book", "written_book", "nether_star", "experience_bottle", "end_crystal", "enchanted_golden_apple":
		return true
	case "golden_apple":
		return id.Meta == 1
	case "potion":
		return id.Meta&15 != 0 && theTable().find(id) != nil // it has an effect
	}
	return false
}

// Figure returns the item's geometry, or nil if the table or the assets lack it.
func Figure(id item.ID, loader *model.Loader) *model.Figure {
	for _, r := range theTable().find(id) {
		if figure := r.figure(loader); figure != nil {
			return figure
		}
	}
	return nil
}

func (r row) figure(loader *model.Loader) *model.Figure {
	var paints []model.Paint
	for written := range strings.SplitSeq(r.textures, ",") {
		paint := r.paint(written, loader)
		if paint.Texture == nil {
			return nil
		}
		paints = append(paints, paint)
	}
	switch r.shape {
	case "item", "sprite":
		return model.Layered(paints...)
	case "still":
		return model.Layered(paints[0].Texture.Still().Plain())
	}
	var faces [3]model.Paint
	copy(faces[:], paints)
	return model.Shaped(r.shape, model.Skin{Side: faces[0], Top: faces[1], Front: faces[2]})
}

func (r row) paint(written string, loader *model.Loader) model.Paint {
	name, hex, _ := strings.Cut(written, "*")
	switch {
	case strings.Contains(name, "/"):
	case r.shape == "item" || r.shape == "still":
		name = "items/" + name
	default:
		name = "blocks/" + name
	}
	paint := loader.Texture(name).Plain()
	if tint, err := strconv.ParseUint(hex, 16, 24); err == nil {
		paint.Tint = raster.Tint(tint)
	}
	return paint
}

// Name returns the item's name in the words of one language file, or "".
func Name(id item.ID, words map[string]string) string {
	if len(words) == 0 {
		return ""
	}
	for _, r := range theTable().find(id) {
		for choice := range strings.SplitSeq(r.keys, "|") {
			if name := phrase(choice, words); name != "" {
				return name
			}
		}
	}
	return ""
}

func phrase(keys string, words map[string]string) string {
	parts := strings.Split(keys, "+")
	for i, key := range parts {
		if !strings.HasPrefix(key, "potion.") {
			key += ".name"
		}
		if parts[i] = words[key]; parts[i] == "" {
			return ""
		}
	}
	return strings.Join(parts, " ")
}
