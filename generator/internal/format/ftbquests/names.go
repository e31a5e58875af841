package ftbquests

import (
	"cmp"
	"path"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// mostNamed keeps the title that is made of a choice of items short.
const mostNamed = 2

// readable makes a name of an id, such as "Ancient City" of "minecraft:ancient_city".
func readable(name string) string {
	mod, within := namespaced(strings.TrimPrefix(name, "#"))
	return lang.Readable(mod, path.Base(within))
}

// nameInKey makes a name of a key that has no value, such as "Alloy Smelter" of "block.mod.alloy_smelter".
func nameInKey(key string) string { return readable(key[strings.LastIndexByte(key, '.')+1:]) }

// nameOr returns the value of the first of Minecraft's keys that is known.
func (w *writer) nameOr(otherwise string, keys ...string) string {
	for _, key := range keys {
		if value, found := w.languages.key(key, w.in); found && value.Text != "" {
			w.hasOwnWords = w.hasOwnWords || value.Locale == w.in
			return text.Strip(value.Formatted())
		}
	}
	return otherwise
}

// thing names an entity, a biome or the like, or any that has a #tag.
func (w *writer) thing(kind, name string) text.Line {
	if strings.HasPrefix(name, "#") {
		return text.Say("any_named", text.Value{Name: "name", Content: text.Words(name)})
	}
	return text.Words(w.nameOr(readable(name), kind+"."+strings.NewReplacer(":", ".", "/", ".").Replace(name)))
}

// advancement returns how the game displays one, if its file is at hand.
func (w *writer) advancement(name string) *jsontree.Value {
	return w.advancements.Get(name, func(name string) *jsontree.Value {
		mod, within := namespaced(name)
		for _, folder := range []string{"advancement", "advancements"} {
			if file, found := w.Assets.File("data/" + mod + "/" + folder + "/" + within + ".json"); found {
				root, _ := jsontree.ParseLenient("", file.Data) // a mod's broken file is not the book's mistake
				return root.Get("display")
			}
		}
		return nil
	})
}

func (w *writer) advancementName(name string) text.Line {
	mod, within := namespaced(name)
	title := w.advancement(name).Get("title")
	fromID := readable(cmp.Or(strings.TrimSuffix(strings.TrimSuffix(within, "root"), "/"), mod))
	dotted := strings.ReplaceAll(within, "/", ".") + ".title"
	keys := []string{fields{title}.text("translate"), "advancements." + mod + "." + dotted}
	if mod == "minecraft" {
		keys = append(keys, "advancements."+dotted)
	}
	return text.Words(w.nameOr(text.Strip(cmp.Or(title.Scalar(), fields{title}.text("text"), fromID)), keys...))
}

// ingredientName may hold § codes. A title needs it as words, where a task leaves that to the page.
func (w *writer) ingredientName(ingredient item.Ingredient) string {
	switch ingredient.Kind {
	case item.Tag:
		if members := w.Recipes.Members(recipes.ItemTag, ingredient.Name); len(members) == 1 {
			return w.stackName(members[0])
		}
		return w.say("any_named", "{name}", w.Recipes.TagName(recipes.ItemTag, ingredient.Name, w.in))
	case item.FromMod:
		return w.say("any_from_mod", "{name}", cmp.Or(w.Assets.ModName(ingredient.Name), readable(ingredient.Name)))
	case item.Choice:
		var names []string
		for _, option := range ingredient.Options[:min(len(ingredient.Options), mostNamed)] {
			names = append(names, text.Strip(w.ingredientName(option)))
		}
		if len(ingredient.Options) > mostNamed {
			names = append(names, "…")
		}
		return strings.Join(names, " / ")
	default:
		return w.stackName(ingredient.Stack)
	}
}

func (w *writer) stackName(s item.Stack) string {
	switch {
	case s.Name == "":
		return w.say("any_matching")
	case s.Tags != nil && s.Tags.Name != "":
		return s.Tags.Name
	}
	id := s.First()
	name := w.Assets.ItemName(id, w.in)
	if w.in != w.languages.standard {
		w.hasOwnWords = w.hasOwnWords || name != w.Assets.ItemName(id, w.languages.standard)
	} else if !w.isUnseen && name == lang.Readable(id.Mod(), id.Path()) && !w.Assets.KnowsItem(id.Name) {
		w.gaps.names.add(id.Name)
	}
	return name
}

// langOf is the tag of English for an item whose name the writer's locale lacks, and otherwise "".
func (w *writer) langOf(named item.Ingredient) string {
	id := named.Stack.First()
	if named.Kind == item.Item && w.in.Language() != locale.English.Language() && named.Stack.Tags == nil &&
		w.Assets.ItemName(id, w.in) == w.Assets.ItemName(id, locale.English) {
		return locale.English.Tag()
	}
	return ""
}

// say returns a string of the interface. Pairs are its {placeholders} and their values.
func (w *writer) say(key string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(w.Say(key, w.in))
}

// spoken gives a line as words, with the interface's phrases in the writer's locale.
func (w *writer) spoken(line text.Line) string {
	var words strings.Builder
	for _, inline := range line {
		phrase, isPhrase := inline.(text.Phrase)
		if !isPhrase {
			words.WriteString(text.Line{inline}.Plain())
			continue
		}
		var pairs []string
		for _, value := range phrase.Values {
			pairs = append(pairs, "{"+value.Name+"}", w.spoken(value.Content))
		}
		words.WriteString(w.say(phrase.Key, pairs...))
	}
	return words.String()
}

func capitalised(words string) string {
	first := firstLetter(words)
	return strings.ToTitle(first) + words[len(first):]
}
