// Package icon turns an item's id into its picture and its display name.
package icon

import (
	"slices"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/source"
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
	Reason string   // why it is the placeholder, such as "its texture mod:item/gear is missing"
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
	stack       *assets.Stack
	report      *diag.Report
	loader      *model.Loader
	own         *ownFiles
	exports     []*export // best first
	target      target
	dumps       func() *dump.Index
	languages   func() *lang.Languages
	installed   func() map[string]bool // by the mod's id
	scriptWords func() map[string]bool
	// exportsFirst is set where only some of the export's packs are at hand, which could draw less than it did.
	exportsFirst bool

	icons    once.Map[item.ID, Icon]
	madeUp   once.Map[string, string] // names, by the item's id
	keys     once.Map[item.ID, []string]
	guessers once.Map[string, *guess.Mod]
	typos    once.Map[string, string]
	modelled once.Map[string, []string]
	old      once.Map[string, bool]
}

// Open makes a library of the author's site/icons, which may be nil, and the assets. ExportTo is
// the folder that Export will write, or "". The caller closes the library.
func Open(own *source.Tree, stack *assets.Stack, exportTo string, report *diag.Report) *Library {
	l := &Library{sources: &sources{stack: stack, report: report, loader: model.NewLoader(stack, report), target: openTarget(exportTo)}}
	l.own = readOwn(own, l.loader, report)
	if len(l.own.files) == 0 {
		warnOfMisplacedOwn(stack, report)
	}
	l.dumps = sync.OnceValue(func() *dump.Index { return dump.Read(stack.Loose(), report) })
	l.languages = sync.OnceValue(func() *lang.Languages { return lang.Open(stack, report) })
	l.installed, l.scriptWords = sync.OnceValue(l.listInstalled), sync.OnceValue(l.readScripts)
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
	if fluid, found := l.inBucket(id); found {
		return l.Icon(fluid)
	}
	id = l.dumped(id)
	l.note(id, locale.English)
	l.asked.shown.Get(id, func(item.ID) struct{} { return struct{}{} })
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
		exported := icon
		if icon = l.fromAssets(l.listed(id)); icon.Image == nil && exported.Reason != "" {
			icon = exported
		}
	}
	if claimed && icon.Source != Override {
		icon.Reason = "its picture in site/icons cannot be drawn"
		l.own.explain(exact(id))
	}
	return icon
}

// Shimmers reports whether the item always looks enchanted, as a nether star does.
func Shimmers(id item.ID) bool { return vanilla.Shimmers(id) }
