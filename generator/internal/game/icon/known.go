package icon

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/vanilla"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

// KnowsItem reports whether some source has an item called "modid:name".
func (l *Library) KnowsItem(name string) bool {
	id := item.ID{Name: name}
	picture, _ := l.own.find(id)
	return vanilla.Knows(name) || l.own.knows(name) || picture != nil || journal.Derive(l.journal, "whether there is an item "+name, func() bool {
		return l.dumps().Lists(name) || l.loader.HasItem(name) || slices.ContainsFunc(l.exports, func(e *export) bool { return e.names[name] }) ||
			l.keysOf(id) != nil || l.Unrecorded().Icon(id).Image != nil
	})
}

// Mistyped reports whether "modid:name" is missing from a dump that should have it.
func (l *Library) Mistyped(name string) (hint string, mistyped bool) {
	if l.dumps().Lists(name) {
		return "", false
	}
	id := item.ID{Name: name}
	listed := l.dumps().Items(id.Mod())
	if len(listed) == 0 { // the mod's id may be the slip, or the dump may be of another pack
		hint = suggest.Hint(name, slices.Values(l.dumps().InOtherMods(id)), "")
		return hint, hint != "" && !l.Unrecorded().KnowsItem(name)
	}
	return l.typos.Get(name, func(name string) string {
		return suggest.Hint(name, slices.Values(listed), "look it up in the dump; if the dump is old or was made with a search active, make a new one")
	}), true
}

// NotInJar reports whether "modid:name" is missing from the jar of a mod for 1.13 or later, and
// returns the item that was most likely meant, or "". A mod may also make items in code.
func (l *Library) NotInJar(name string) (meant string, isMissing bool) {
	id := item.ID{Name: name}
	if _, isFluid := id.Fluid(); isFluid || l.stack.IsEmpty() || isScripts(id.Mod()) || l.isOld(id.Mod()) || l.hasTrace(id) {
		return "", false
	}
	if !l.hasJar(id.Mod()) {
		const shortest = 5 // shorter ids of mods are too much alike
		mod := suggest.Nearest(id.Mod(), maps.Keys(l.installed()))
		if meant = mod + ":" + id.Path(); len(mod) >= shortest && l.loader.HasItem(meant) && !l.isScripted(id) {
			return meant, true
		}
		return "", false
	}
	if l.isScripted(id) {
		return "", false
	}
	if nearest := suggest.Nearest(id.Path(), slices.Values(l.modelled.Get(id.Mod(), l.loader.Items))); nearest != "" {
		meant = id.Mod() + ":" + nearest
	}
	return meant, true
}

// hasTrace is a stricter KnowsItem, which takes no likeness of names.
func (l *Library) hasTrace(id item.ID) bool {
	picture, _ := l.own.find(id)
	return picture != nil || l.own.knows(id.Name) || l.dumps().Lists(id.Name) || l.loader.HasItem(id.Name) ||
		l.language(id.Mod()).ModernKey(id) != "" || l.Unrecorded().Icon(id).Image != nil
}

// isScripts reports whether a namespace is one in which scripts put their items.
func isScripts(mod string) bool {
	return slices.Contains([]string{"kubejs", "contenttweaker", "crafttweaker"}, mod)
}

// isScripted reports whether a script that can add items names this one, or puts together names in its mod.
func (l *Library) isScripted(id item.ID) bool {
	words := l.scriptWords()
	return words[id.Name] || words[id.Path()] || words[id.Mod()+":"]
}

func (s *sources) readScripts() map[string]bool {
	words := map[string]bool{}
	for _, file := range s.stack.Scripts() {
		if strings.HasPrefix(file.Name, "kubejs/server_scripts/") { // these only use items, and may repeat the slip
			continue
		}
		data, _ := file.Read(limit.DataFile, s.report)
		for _, word := range scriptWord.FindAllSubmatch(data, -1) {
			words[string(word[1])] = true
		}
	}
	return words
}

// scriptWord is the start of a string, as far as it could be an id.
var scriptWord = regexp.MustCompile("['\"`]([a-z0-9_./:-]+)")

func (s *sources) listInstalled() map[string]bool {
	mods := map[string]bool{}
	for _, pack := range s.stack.Packs() {
		for _, mod := range pack.Mods() {
			mods[mod.ID] = true
		}
	}
	if delete(mods, "minecraft"); s.loader.HasClient() {
		mods["minecraft"] = true
	}
	return mods
}

func (l *Library) hasJar(mod string) bool { return l.installed()[strings.ToLower(mod)] }

// isOld reports whether a mod is for 1.12 or earlier, by the form of its language files.
func (l *Library) isOld(mod string) bool {
	return l.old.Get(mod, func(mod string) bool {
		var files []assets.File
		for _, space := range l.stack.Namespaces(mod) {
			files = append(files, l.stack.List("assets/"+space+"/lang")...)
		}
		has := func(name string) bool {
			return slices.ContainsFunc(files, func(file assets.File) bool { return strings.EqualFold(path.Base(file.Name), name) })
		}
		return has("en_us.lang") && !has("en_us.json")
	})
}

// NeedsDump reports whether these are the items of a game up to 1.12, a good part of which have no sure icon.
func (l *Library) NeedsDump(ids []item.ID) bool {
	doubtful, isOld := 0, false
	for _, id := range ids {
		switch l.Icon(id).Source {
		case Dump:
			return false
		case Guess, Placeholder:
			// Later ids have neither metas nor capitals.
			doubtful, isOld = doubtful+1, isOld || id.Meta != 0 || id.Name != strings.ToLower(id.Name) || l.isOld(id.Mod())
		}
	}
	const few = 10 // are soon mended by hand
	return isOld && doubtful > max(len(ids)/4, few)
}
