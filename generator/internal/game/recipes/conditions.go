package recipes

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/game/resources"
)

// truth is ordered so that "and" is the least of its parts, and "or" the greatest.
type truth int

const (
	no truth = iota
	unsure
	yes
)

func (t truth) not() truth { return yes - t }

// conditions judges those of Forge, NeoForge and Fabric. Only what is surely false switches a recipe off.
type conditions struct {
	live       *resources.Game
	unsureMods []string
}

// choose returns the recipe that a file stands for, or nil if it is switched off.
func (c *conditions) choose(file *jsontree.Value) *jsontree.Value {
	// A file with nothing but conditions is there to take another pack's recipe away.
	if c.all(conditionsOf(file), true) == no || file.Get("type") == nil {
		return nil
	}
	if decode.TypeOf(file) != "forge:conditional" {
		return file
	}
	for _, branch := range file.Get("recipes").Items() {
		if c.all(conditionsOf(branch), true) != no {
			return branch.Get("recipe")
		}
	}
	return nil
}

func conditionsOf(object *jsontree.Value) []*jsontree.Value {
	return slices.Concat(object.Get("conditions").Items(), object.Get("neoforge:conditions").Items(), object.Get("fabric:load_conditions").Items())
}

// all and holds take isNeeded where the recipe depends on the condition's being true.
func (c *conditions) all(list []*jsontree.Value, isNeeded bool) truth {
	return every(list, func(one *jsontree.Value) truth { return c.holds(one, isNeeded) })
}

func (c *conditions) holds(condition *jsontree.Value, isNeeded bool) truth {
	_, kind, _ := strings.Cut(decode.WithNamespace(textOf(cmp.Or(condition.Get("condition"), condition.Get("type")))), ":")
	values := condition.Get("values").Items()
	hasMod := func(id *jsontree.Value) truth { return c.hasMod(textOf(id), isNeeded) }
	switch kind {
	case "true", "always":
		return yes
	case "false", "never":
		return no
	case "not":
		return c.holds(condition.Get("value"), false).not()
	case "and":
		return c.all(values, isNeeded)
	case "or":
		return every(values, func(one *jsontree.Value) truth { return c.holds(one, false).not() }).not()
	case "mod_loaded":
		return hasMod(condition.Get("modid"))
	case "all_mods_loaded":
		return every(values, hasMod)
	case "any_mods_loaded", "any_mod_loaded":
		return every(values, func(id *jsontree.Value) truth { return c.hasMod(textOf(id), false).not() }).not()
	case "item_exists":
		return c.hasItem(condition.Get("item"))
	case "registry_contains":
		return every(values, c.hasItem)
	case "tag_empty":
		return c.isFilled(condition.Get("tag")).not()
	case "tags_populated":
		return every(values, c.isFilled)
	}
	return unsure
}

func every(values []*jsontree.Value, judge func(*jsontree.Value) truth) truth {
	least := yes
	for _, value := range values {
		least = min(least, judge(value))
	}
	return least
}

func (c *conditions) hasMod(id string, isNeeded bool) truth {
	switch {
	case id == "minecraft" || c.live.HasMod(id):
		return yes
	case slices.Contains([]string{"forge", "neoforge", "fabric", "fabricloader", "quilt_loader"}, id): // no jar in mods/ declares a loader
		return unsure
	case c.live.HasMods():
		return no
	case isNeeded && !slices.Contains(c.unsureMods, id):
		c.unsureMods = append(c.unsureMods, id)
	}
	return unsure
}

func (c *conditions) hasItem(id *jsontree.Value) truth {
	name := decode.WithNamespace(textOf(id))
	if c.live.KnowsItem(name) {
		return yes
	}
	mod, _, _ := strings.Cut(name, ":")
	return min(c.hasMod(mod, false), unsure)
}

// isFilled is never sure that a tag is empty: the loader's own tags are seldom among the resources.
func (c *conditions) isFilled(id *jsontree.Value) truth {
	for _, file := range tagLayers(c.live, tagID{ItemTag, decode.WithNamespace(textOf(id))}) {
		if slices.ContainsFunc(file.Get("values").Items(), func(value *jsontree.Value) bool { return textOf(value) != "" && textOf(value)[0] != '#' }) {
			return yes
		}
	}
	return unsure
}
