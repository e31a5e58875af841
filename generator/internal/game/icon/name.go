package icon

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/icon/vanilla"
	"packbook/generator/internal/model/item"
)

// Name returns the item's display name, which is never empty.
func (l *Library) Name(id item.ID, in locale.Code) string {
	if fluid, found := l.inBucket(id); found {
		return l.Name(fluid, locale.English) + " Bucket"
	}
	id = l.dumped(id)
	l.note(id, in)
	return l.findName(id, in)
}

func (l *Library) findName(id item.ID, in locale.Code) string {
	if name := l.ownName(id, in, l.exports); name != "" {
		return name
	}
	if name := l.assetName(id, in, l.exports); name != "" {
		return name
	}
	if fluid, isFluid := id.Fluid(); isFluid && strings.Contains(fluid, ":") {
		id.Name = fluid
	}
	return l.madeUp.Get(id.Name, func(string) string { return lang.Readable(id.Mod(), id.Path()) })
}

// ownName is what the author calls the item, or "". The author's English beats a mod's translation,
// because it may be there to correct the mod.
func (l *Library) ownName(id item.ID, in locale.Code, exports []*export) string {
	for _, code := range []locale.Code{in, locale.English} {
		if name := l.own.name(exact(id), code); name != "" {
			return name
		}
		for _, e := range exports {
			if name := e.Items[exportKey(id)].OwnNames[code]; name != "" && !e.besideOwn {
				return name
			}
		}
	}
	return ""
}

// assetName is what the game calls the item, or "".
func (l *Library) assetName(id item.ID, in locale.Code, exports []*export) string {
	listed := l.listed(id)
	if listed.Variant != "" && l.dumps().Name(listed) == "" {
		listed = l.listed(id.Plain())
	}
	for _, e := range exports {
		if names := e.Items[exportKey(id)].Names; l.exportsFirst && cmp.Or(names[in], names[locale.English]) != "" {
			return cmp.Or(names[in], names[locale.English])
		}
	}
	for _, code := range []locale.Code{in, locale.English} {
		if name := l.translation(listed, code); name != "" {
			return name
		}
		if name := l.dumps().Name(l.undamaged(listed)); name != "" && code == locale.English {
			return name
		}
		for _, e := range exports {
			if name := e.Items[exportKey(id)].Names[code]; name != "" {
				return name
			}
		}
	}
	return ""
}

// translation is the item's name in one locale's language files, or "".
func (l *Library) translation(id item.ID, in locale.Code) string {
	if fluid, isFluid := id.Fluid(); isFluid {
		return l.languages().Fluid(fluid, in)
	}
	words := l.language(id.Mod())
	if name := vanilla.Name(id, words.In(in)); name != "" && id.Variant == "" {
		return name
	}
	keys := l.keysOf(id)
	// The dump's name may be in a language that the mod's files lack.
	if keys == nil && id.Variant == "" && l.dumps().Name(id) != "" && !l.dumps().HasVariants(id.Name) {
		keys = l.language(id.Mod()).Keys(id, "")
	}
	for _, key := range keys {
		if name := words.Name(key, in); name != "" {
			return name
		}
	}
	return ""
}

func (l *Library) keysOf(id item.ID) []string {
	return l.keys.Get(id, func(id item.ID) []string {
		if member, found := l.member(id); found && l.dumps().Name(id) == "" {
			return []string{member.Key}
		}
		return l.language(id.Mod()).Keys(id, l.dumps().Name(id))
	})
}

func (l *Library) language(mod string) *lang.Mod {
	return l.languages().Mod(mod)
}
