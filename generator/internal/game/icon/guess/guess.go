// Package guess finds the textures of a 1.7.10 mod's items by their names, since only the mod's
// code really knows. A wrong icon is worse than none, so it wants whole names to agree.
package guess

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/model/item"
)

// Mod guesses among one mod's textures. It is safe for concurrent use.
type Mod struct {
	names         *lang.Mod
	loader        *model.Loader
	items, blocks index
}

// Open indexes the names of a mod's textures.
func Open(id string, names *lang.Mod, stack *assets.Stack, loader *model.Loader) *Mod {
	spaces := stack.Namespaces(id)
	return &Mod{names, loader, newIndex("items", spaces, names, stack), newIndex("blocks", spaces, names, stack)}
}

// Clues is what is known of an item.
type Clues struct {
	ID          item.ID
	Shown       string   // its name in a dump, or ""
	Keys        []string // the language keys that may be its own
	HasVariants bool     // other metas are known to be other things
}

type kind int

const (
	unknown kind = iota
	isItem
	isBlock
)

// Figure returns the item's likely geometry, or nil.
func (m *Mod) Figure(clues Clues) *model.Figure {
	if len(m.items)+len(m.blocks) == 0 || clues.Shown == "" && clues.ID.Meta != 0 {
		return nil
	}
	for _, words := range m.phrases(clues) {
		if figure := m.match(words, clues.kind()); figure != nil {
			return figure
		}
	}
	return nil
}

func (c Clues) kind() kind {
	for _, name := range append(slices.Clone(c.Keys), c.ID.Path()) {
		switch name = strings.ToLower(name); {
		case strings.HasPrefix(name, "tile") || strings.HasPrefix(name, "block"):
			return isBlock
		case strings.HasPrefix(name, "item"):
			return isItem
		}
	}
	return unknown
}

// longestPhrase is more words than any item's name has.
const longestPhrase = 12

// phrases lists the ways to describe an item, most trusted first.
func (m *Mod) phrases(clues Clues) [][]string {
	var names []string
	if len(clues.Keys) == 1 {
		names = append(names, clues.Keys[0], m.names.In(locale.English)[clues.Keys[0]])
	}
	names = append(names, clues.Shown)
	var exact, shortened [][]string
	for _, name := range names {
		if words := m.names.Words(name); len(words) > 0 && len(words) <= longestPhrase {
			exact = append(exact, words)
			for dropped := 1; len(words)-dropped >= 2 && name != clues.Shown && strings.Contains(name, "."); dropped++ {
				shortened = append(shortened, words[dropped:]) // keys often start with a group's name
			}
		}
	}
	if words := m.names.Words(clues.ID.Path()); !clues.HasVariants && len(words) > 0 && len(words) <= longestPhrase {
		exact = append(exact, words)
	}
	return append(exact, shortened...)
}

// Blocks with one of these words in their name are flat in the inventory.
var flatWords = []string{"sapling", "rail", "track", "ladder", "flower", "bar", "pane", "torch", "vine", "door", "crop", "lever", "web", "sign"}

// shapeWords give a shape to a block that borrows its material's texture. A gate is checked
// before a fence, because its name has both words.
var shapeWords = []struct{ word, shape string }{
	{"slab", "slab"}, {"stair", "stairs"}, {"gate", "gate"}, {"fence", "fence"}, {"wall", "wall"}, {"button", "button"},
	{"pressure", "plate"}, {"pressureplate", "plate"}, {"trapdoor", "trapdoor"}, {"carpet", "carpet"},
}

func (m *Mod) match(words []string, k kind) *model.Figure {
	flat := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(flatWords, strings.TrimSuffix(word, "s")) })
	if k != isBlock || flat {
		if texture := m.texture(m.items.find(words)[whole]); texture != nil {
			return model.Layered(texture.Plain())
		}
	}
	if k == isItem {
		return nil
	}
	if flat {
		return model.Layered(m.texture(m.blocks.find(words)[whole]).Plain())
	}
	shape := shapeOf(words)
	if figure := m.block(shape, words); figure != nil || shape == "cube" {
		return figure
	}
	material := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return word == "plate" || word == "wood" || shapeOf([]string{word}) != "cube"
	})
	if len(material) == 0 {
		return nil
	}
	return cmp.Or(m.block(shape, append(slices.Clip(material), "plank")), m.block(shape, material))
}

func shapeOf(words []string) string {
	for _, rule := range shapeWords {
		if slices.Contains(words, rule.word) || slices.Contains(words, rule.word+"s") {
			return rule.shape
		}
	}
	return "cube"
}

func (m *Mod) block(shape string, words []string) *model.Figure {
	found := m.blocks.find(words)
	if found[whole] == "" && found[side] == "" && found[front] != "" {
		// Machines that have only a front of their own share a casing.
		casing := m.blocks.find([]string{"machine"})
		found[side], found[top] = casing[side], cmp.Or(found[top], casing[top])
	} else if found[side] != "" {
		found[front] = cmp.Or(found[front], found[whole])
	}
	sides := m.texture(cmp.Or(found[side], found[whole]))
	if sides == nil {
		return nil
	}
	if shape == "cube" && sides.IsCutOut() && !slices.Contains(words, "leaves") {
		return model.Layered(sides.Natural()) // a plant, most likely
	}
	return model.Shaped(shape, model.Skin{Side: sides.Natural(), Top: m.paint(found[top]), Front: m.paint(found[front])})
}

func (m *Mod) paint(reference string) model.Paint {
	if texture := m.texture(reference); texture != nil {
		return texture.Natural()
	}
	return model.Paint{}
}

// texture returns nil for a picture that is not square, which would be some model's sheet.
func (m *Mod) texture(reference string) *model.Texture {
	if reference == "" {
		return nil
	}
	if texture := m.loader.Texture(reference); texture != nil && texture.IsSquare() {
		return texture
	}
	return nil
}
