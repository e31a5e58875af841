// Package icon turns an item's id into its picture and its display name.
package icon

import (
	"slices"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/dump"
	"packbook/generator/internal/game/icon/guess"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/game/icon/vanilla"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

// Source says where an icon came from.
type Source string

// The sources, best first.
const (
	Override    Source = "override"
	Dump        Source = "dump"
	Vanilla     Source = "vanilla"
	Model       Source = "model"
	Guess       Source = "guess"
	Placeholder Source = "placeholder"
)

// Icon is an item's picture and its origin. An exported icon keeps the origin that it had.
type Icon struct {
	Image  *Image // nil for the placeholder
	Source Source
	From   []string // the files that it was made of, each named within its own pack or folder
}

// Library finds icons and names. It reads only what is asked for, and that once.
// It is safe for concurrent use.
type Library struct {
	*sources
	journal *journal.Journal // nil if nothing is recorded
	asked   asked
}

// sources is what a library shares with its unrecorded view.
type sources struct {
	stack     *assets.Stack
	report    *diag.Report
	loader    *model.Loader
	own       *ownFiles
	exports   []*export // best first
	target    target
	dumps     func() *dump.Index
	languages func() *lang.Languages
	// exportsFirst is set where only some of the export's packs are at hand, which could draw less than it did.
	exportsFirst bool

	icons    once.Map[item.ID, Icon]
	names    once.Map[localID, string]
	keys     once.Map[item.ID, []string]
	guessers once.Map[string, *guess.Mod]
	typos    once.Map[string, string]
}

// Open makes a library of the author's site/icons, which may be nil, and the assets. ExportTo is
// the folder that Export will write, or "". The caller closes the library.
func Open(own *source.Tree, stack *assets.Stack, exportTo string, report *diag.Report) *Library {
	l := &Library{sources: &sources{stack: stack, report: report, loader: model.NewLoader(stack, report), target: openTarget(exportTo)}}
	l.asked.ids, l.asked.locales = map[item.ID]bool{}, map[locale.Code]bool{}
	l.own = readOwn(own, l.loader, report)
	l.dumps = sync.OnceValue(func() *dump.Index { return dump.Read(stack.Loose(), report) })
	l.languages = sync.OnceValue(func() *lang.Languages { return lang.Open(stack, report) })
	l.exports = findExports(l.own.exported, true, report)
	for _, files := range stack.Loose() {
		l.exports = append(l.exports, findExports(files, false, report)...)
	}
	slices.Reverse(l.exports)
	earlier := journal.Find(slices.Concat(l.own.exported, slices.Concat(stack.Loose()...), l.target.files), report)
	l.journal = journal.New(stack, earlier, exportTo != "", report)
	l.own.resource = func(name string) (journal.File, bool) { return l.journal.Resource(stack, name, report) }
	l.exportsFirst = l.journal.KnowsMore()
	return l
}

// Close releases the folder to export to.
func (l *Library) Close() { l.target.close() }

// HasSources reports whether there is anything at all to take icons from.
func (l *Library) HasSources() bool { return len(l.own.files) > 0 || !l.stack.IsEmpty() }

// Icon returns the item's icon. The caller must not change it.
func (l *Library) Icon(id item.ID) Icon {
	id = l.dumped(id)
	l.note(id, locale.English)
	return l.icons.Get(id, l.findIcon)
}

func (l *Library) findIcon(id item.ID) Icon {
	icon, claimed := l.own.icon(exact(id))
	if !claimed && !l.exportsFirst {
		icon = l.fromAssets(l.listed(id))
	}
	for _, earlier := range l.exports {
		icon = earlier.improve(icon, id, claimed)
	}
	if !claimed && l.exportsFirst && icon.Image == nil {
		icon = l.fromAssets(l.listed(id))
	}
	if claimed && icon.Source != Override {
		l.own.explain(exact(id))
	}
	return icon
}

// exact turns Forge's wildcard meta into the first variant.
func exact(id item.ID) item.ID {
	if id.Meta == 32767 {
		id.Meta = 0
	}
	return id
}

// listed lets meta 0, which also stands for "any", be the first variant that a dump has. Charged tools have no 0.
func (l *Library) listed(id item.ID) item.ID {
	if id.Variant != "" {
		return exact(id)
	}
	if exact(id).Meta == 0 {
		return l.dumps().First(id.Name)
	}
	return id
}

// undamaged is the one variant that a dump has of an item, whose other metas are then most likely wear.
func (l *Library) undamaged(id item.ID) item.ID {
	if l.dumps().HasVariants(id.Name) || !l.dumps().Lists(id.Name) {
		return id
	}
	return l.dumps().First(id.Name)
}

func (l *Library) fromAssets(id item.ID) Icon {
	if icon := l.fromDump(id, Dump); icon.Image != nil {
		return icon
	}
	if icon := drawn(l.assetFigure(id)); icon.Image != nil || l.undamaged(id) == id {
		return icon
	}
	return l.fromDump(l.undamaged(id), Guess)
}

func (l *Library) fromDump(id item.ID, origin Source) Icon {
	if file, found := l.dumps().Icon(id); found {
		if picture := readImage(file, l.report); picture != nil {
			return Icon{picture, origin, []string{file.Name}}
		}
	}
	return Icon{Source: Placeholder}
}

// drawn returns the placeholder for a figure that is nil or shows nothing.
func drawn(figure *model.Figure, origin Source) Icon {
	if figure != nil {
		if frames := figure.Draw(); frames != nil {
			return Icon{fromFrames(frames), origin, figure.From}
		}
	}
	return Icon{Source: Placeholder}
}

func (l *Library) assetFigure(id item.ID) (*model.Figure, Source) {
	if l.stack.IsEmpty() {
		return nil, Placeholder
	}
	if figure := vanilla.Figure(id, l.loader); figure != nil {
		return figure, Vanilla
	}
	figure, sure := l.loader.Item(id)
	switch {
	case figure != nil && sure:
		return figure, Model
	case figure != nil && (id.Meta == 0 || id.Mod() != "minecraft" && !l.dumps().HasVariants(id.Name)):
		return figure, Guess
	case sure || id.Mod() == "minecraft": // its own files have had their say
		return nil, Placeholder
	}
	guesser := l.guessers.Get(id.Mod(), func(mod string) *guess.Mod { return guess.Open(mod, l.language(mod), l.stack, l.loader) })
	return guesser.Figure(guess.Clues{
		ID: id, Shown: l.dumps().Name(id), Keys: l.keysOf(id), HasVariants: l.dumps().HasVariants(id.Name),
	}), Guess
}

// Shimmers reports whether the item always looks enchanted, as a nether star does.
func Shimmers(id item.ID) bool { return vanilla.Shimmers(id) }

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
