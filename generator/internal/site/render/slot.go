package render

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/route"
)

// shownItem is what a slot needs. All editions share it, because a book has some 100,000 slots.
type shownItem struct {
	icon     *shownIcon
	shimmers bool
	english  string
	names    []atomic.Pointer[string] // by edition, once asked for
}

func (s *Site) item(id item.ID) *shownItem {
	return s.items.Get(id, func(id item.ID) *shownItem {
		return &shownItem{s.Icons.show(book.Icon{Item: id}), icon.Shimmers(id), s.Icons.Name(id, locale.English), make([]atomic.Pointer[string], len(s.editions))}
	})
}

func (e *edition) nameOf(id item.ID, shown *shownItem) string {
	if name := shown.names[e.index].Load(); name != nil {
		return *name
	}
	name := e.site.Icons.Name(id, e.Locale)
	shown.names[e.index].Store(&name)
	return name
}

func (e *edition) itemName(id item.ID) string { return e.nameOf(id, e.site.item(id)) }

// modName is what a mod's jar calls it, or else its id.
func (s *Site) modName(id string) string {
	name, _ := s.Icons.Mod(id)
	return cmp.Or(name, id)
}

// slot writes an inventory slot with its tooltip. completes says that any variant of it completes this page.
func (w *writer) slot(stack item.Stack, completes bool) {
	tags, shown := cmp.Or(stack.Tags, &item.Tags{}), w.site.item(stack.First())
	w.openSlot(stack, shown, int64(stack.Count))
	w.coded(cmp.Or(tags.Name, w.nameOf(stack.First(), shown)))
	w.tooltipDetails(stack.Spec, tags, completes)
	w.Raw(slotEnd)
}

const slotEnd = "</span></a>"

// openSlot writes a slot up to the words of its tooltip.
func (w *writer) openSlot(stack item.Stack, shown *shownItem, amount int64) {
	w.Raw("<a class=")
	if stack.Tags != nil && stack.Tags.Enchanted || shown.shimmers {
		w.Raw(`"slot enchanted"`)
	} else {
		w.Raw("slot")
	}
	w.slotLink(stack.Spec)
	w.Raw(">")
	w.shownIcon(shown.icon)
	if amount > 1 {
		w.Element("b", shortAmount(amount))
	}
	w.Raw("<span class=tip>")
}

// slotTarget says where a slot leads.
type slotTarget uint8

const (
	toEntry slotTarget = iota // the first that its item completes, or that explains it
	toEntryOrItemIndex
	toItemIndex
)

func (w *writer) slotLink(spec item.Spec) {
	var target *book.Entry
	if w.slotsLead != toItemIndex {
		target, _ = w.completedBy().Earliest(spec, func(entry *book.Entry) bool { return entry != w.entry })
	}
	if target != nil {
		c := w.entryCard(target)
		w.Attribute("data-link", c.id)
		if w.href(w.place.page(c.path, ""), c.canOpen); c.canOpen {
			return
		}
	} else if w.slotsLead == toEntryOrItemIndex || w.slotsLead == toItemIndex && w.site.making().indexed()[spec.First()] {
		if address := w.inItemIndex(spec.First()); address != "" {
			w.Attribute("href", address)
			return
		}
	}
	w.Raw(" tabindex=0")
}

// inItemIndex is the address of an item's row, or "" in the one-file edition, which has no index.
func (w *writer) inItemIndex(id item.ID) string {
	if _, isInFolder := w.place.(folderPlace); !isInFolder {
		return ""
	}
	return w.place.page(route.Items, "") + "?item=" + strings.ReplaceAll(url.QueryEscape(id.Short()), "%3A", ":")
}

// indexedLabel writes words that lead to an item's row. A finger follows it in one tap, where a slot first shows its tooltip.
func (w *writer) indexedLabel(id item.ID, coded string) {
	address := w.inItemIndex(id)
	if address == "" || id.Name == "" {
		w.Raw("<span>")
		w.coded(coded)
		w.Raw("</span>")
		return
	}
	w.Raw("<a")
	w.Attribute("href", address)
	w.Raw(">")
	w.coded(coded)
	w.Raw("</a>")
}

// shortAmount fits into a slot's corner.
func shortAmount(amount int64) string {
	switch {
	case amount >= 10_000_000:
		return strconv.FormatInt(amount/1_000_000, 10) + "M"
	case amount >= 100_000:
		return strconv.FormatInt(amount/1_000, 10) + "k"
	}
	return strconv.FormatInt(amount, 10)
}

func (w *writer) tooltipDetails(spec item.Spec, tags *item.Tags, completes bool) {
	for _, enchantment := range tags.Enchantments {
		name := enchantment.Name
		if name == "" {
			name = w.theme.Strings.Fill("enchantment", "id", enchantment.ID)
		}
		w.Element("small", name+" "+roman(enchantment.Level))
	}
	for _, line := range tags.Lore {
		w.Raw("<em>")
		w.coded(line)
		w.Raw("</em>")
	}
	if note := w.variants(spec); note != "" && (completes || spec.Metas != nil) {
		w.Element("small", note)
	}
	if spec.Metas == nil || spec.Metas.Single() {
		w.Element("samp", spec.First().Short())
	} else {
		w.Element("samp", spec.String())
	}
}

// variants says which metas count besides the one that is shown.
func (e *edition) variants(spec item.Spec) string {
	switch {
	case spec.Metas == nil:
		return e.say("any_variant")
	case spec.Metas.Single():
		return ""
	}
	return e.theme.Strings.Fill("variants", "metas", strings.NewReplacer(",", ", ", "-", "–").Replace(spec.Metas.String()))
}

// roman writes levels as the game does: numerals up to ten.
func roman(level int) string {
	if level < 1 || level > 10 {
		return strconv.Itoa(level)
	}
	return [...]string{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"}[level-1]
}

// completingItems writes the list of what completes an entry.
func (w *writer) completingItems(items []item.Spec) {
	for _, spec := range items {
		w.Raw("<li")
		w.Attribute("data-item", spec.String())
		w.Raw(">")
		w.slot(item.Stack{Spec: spec}, true)
		w.Raw("<span class=label>")
		w.Text(w.itemName(spec.First()))
		if note := w.variants(spec); note != "" && spec.Metas != nil {
			w.Element("small", note)
		}
		w.Raw("</span></li>")
	}
}
