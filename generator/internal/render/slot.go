package render

import (
	"cmp"
	"strconv"
	"strings"

	"packbook/generator/internal/book"
	"packbook/generator/internal/icon"
	"packbook/generator/internal/item"
)

// shownItem is what a slot needs, kept together because a book has some 100,000 slots.
type shownItem struct {
	name     string
	icon     *shownIcon
	shimmers bool
}

func (e *edition) item(id item.ID) shownItem {
	return e.items.Get(id, func(id item.ID) shownItem {
		return shownItem{e.site.Icons.Name(id, e.Locale), e.site.Icons.show(book.Icon{Item: id}), icon.Shimmers(id)}
	})
}

func (e *edition) itemName(id item.ID) string { return e.item(id).name }

// slot writes an inventory slot with its tooltip. completes says that any variant of it completes this page.
func (m *markup) slot(stack item.Stack, completes bool) {
	tags, shown := cmp.Or(stack.Tags, &item.Tags{}), m.item(stack.First())
	m.raw("<a class=")
	if tags.Enchanted || shown.shimmers {
		m.raw(`"slot enchanted"`)
	} else {
		m.raw("slot")
	}
	target, _ := m.completedBy().Earliest(stack.Spec, func(entry *book.Entry) bool { return entry != m.entry })
	if target != nil {
		c := m.entryCard(target)
		m.attribute("data-link", c.id)
		m.href(m.place.page(c.path, ""), c.canOpen)
	}
	if target == nil || !m.canOpenEntry(target) {
		m.raw(" tabindex=0")
	}
	m.raw(">")
	m.shownIcon(shown.icon)
	if stack.Count > 1 {
		m.raw("<b>")
		m.number(stack.Count)
		m.raw("</b>")
	}
	m.raw("<span class=tip>")
	m.coded(cmp.Or(tags.Name, shown.name))
	m.tooltipDetails(stack.Spec, tags, completes)
	m.raw("</span></a>")
}

func (m *markup) tooltipDetails(spec item.Spec, tags *item.Tags, completes bool) {
	for _, enchantment := range tags.Enchantments {
		name := enchantment.Name
		if name == "" {
			name = m.theme.Strings.Fill("enchantment", "id", enchantment.ID)
		}
		m.element("small", name+" "+roman(enchantment.Level))
	}
	for _, line := range tags.Lore {
		m.raw("<em>")
		m.coded(line)
		m.raw("</em>")
	}
	if note := m.variants(spec); note != "" && (completes || spec.Metas != nil) {
		m.element("small", note)
	}
	if spec.Metas == nil {
		m.element("samp", spec.Name)
	} else {
		m.element("samp", spec.String())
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
func (m *markup) completingItems(items []item.Spec) {
	for _, spec := range items {
		m.raw("<li")
		m.attribute("data-item", spec.String())
		m.raw(">")
		m.slot(item.Stack{Spec: spec}, true)
		m.raw("<span class=label>")
		m.text(m.itemName(spec.First()))
		if note := m.variants(spec); note != "" && spec.Metas != nil {
			m.element("small", note)
		}
		m.raw("</span></li>")
	}
}
