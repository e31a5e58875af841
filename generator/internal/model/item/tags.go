package item

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/nbt"
)

// Tags is the part of an item's NBT that a player sees. Name and Lore may hold § codes.
type Tags struct {
	Name         string
	Lore         []string
	Enchanted    bool // it shimmers, which an empty list of enchantments also causes
	Enchantments []Enchantment
}

// Enchantment is one line of an enchanted item's tooltip.
type Enchantment struct {
	Name  string // in English; "" for a mod's numeric id, which only the running game can name
	ID    string
	Level int
}

func tagsOf(tag nbt.Compound) *Tags {
	display := tag.Compound("display")
	tags := Tags{Name: displayText(display["Name"])}
	for _, line := range display.List("Lore") {
		tags.Lore = append(tags.Lore, displayText(line))
	}
	tags.addComponents(tag)
	for _, key := range []string{"ench", "Enchantments", "StoredEnchantments"} {
		list, present := tag[key].(nbt.List)
		tags.Enchanted = tags.Enchanted || present
		for _, element := range list {
			if enchantment, ok := element.(nbt.Compound); ok && enchantment["id"] != nil {
				tags.Enchantments = append(tags.Enchantments, enchantmentOf(enchantment))
			}
		}
	}
	if tags.Name == "" && tags.Lore == nil && !tags.Enchanted {
		return nil
	}
	return &tags
}

// addComponents reads what took the place of NBT in Minecraft 1.20.5. A component's namespace is optional.
func (t *Tags) addComponents(components nbt.Compound) {
	for _, key := range slices.Sorted(maps.Keys(components)) {
		switch strings.TrimPrefix(key, "minecraft:") {
		case "custom_name", "item_name":
			t.Name = cmp.Or(t.Name, displayText(components[key]))
		case "lore":
			for _, line := range components.List(key) {
				t.Lore = append(t.Lore, displayText(line))
			}
		case "enchantments", "stored_enchantments":
			levels := components.Compound(key)
			if nested := levels.Compound("levels"); nested != nil {
				levels = nested
			}
			for _, id := range slices.Sorted(maps.Keys(levels)) {
				t.Enchanted, t.Enchantments = true, append(t.Enchantments, enchantmentOf(nbt.Compound{"id": id, "lvl": levels[id]}))
			}
		}
	}
}

// displayText reads a name or a line of lore: plain before Minecraft 1.13, a JSON text component since.
func displayText(tag any) string {
	switch tag := tag.(type) {
	case int64, float64:
		return fmt.Sprint(tag)
	case nbt.Compound:
		return tag.String("text")
	case string:
		var component any
		if strings.IndexAny(tag, `{["`) == 0 && json.Unmarshal([]byte(tag), &component) == nil {
			if words := componentText(component); words != "" {
				return words
			}
		}
		return tag
	}
	return ""
}

func componentText(component any) string {
	switch component := component.(type) {
	case string:
		return component
	case map[string]any:
		return componentText(component["text"]) + componentText(component["extra"])
	case []any:
		var words strings.Builder
		for _, part := range component {
			words.WriteString(componentText(part))
		}
		return words.String()
	}
	return ""
}

func enchantmentOf(tag nbt.Compound) Enchantment {
	level := int(tag.Int("lvl"))
	id := tag.String("id")
	if id == "" {
		return Enchantment{vanillaEnchantments[tag.Int("id")], strconv.FormatInt(tag.Int("id"), 10), level}
	}
	words := strings.FieldsFunc(id[strings.IndexByte(id, ':')+1:], func(r rune) bool { return r == '_' })
	for i, word := range words {
		if word[0] >= 'a' && word[0] <= 'z' && !slices.Contains([]string{"of", "the"}, word) {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return Enchantment{strings.Join(words, " "), id, level}
}

// vanillaEnchantments holds the numeric ids of Minecraft 1.7. Mods gave the other numbers to their own.
var vanillaEnchantments = map[int64]string{
	0: "Protection", 1: "Fire Protection", 2: "Feather Falling", 3: "Blast Protection",
	4: "Projectile Protection", 5: "Respiration", 6: "Aqua Affinity", 7: "Thorns",
	16: "Sharpness", 17: "Smite", 18: "Bane of Arthropods", 19: "Knockback", 20: "Fire Aspect", 21: "Looting",
	32: "Efficiency", 33: "Silk Touch", 34: "Unbreaking", 35: "Fortune",
	48: "Power", 49: "Punch", 50: "Flame", 51: "Infinity", 61: "Luck of the Sea", 62: "Lure",
}
