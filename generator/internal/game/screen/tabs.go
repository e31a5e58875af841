package screen

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/suggest"
)

// fillTabs gives a screen its tabs, and each widget its place among them.
func (r *reader) fillTabs(s *Screen, document object) {
	options, widgets := document.child("options"), document.list("widgets")
	if s.Tabs = r.listedTabs(options); len(s.Tabs) == 0 {
		s.Tabs = legacyTabs(options, widgets)
	}
	sortTabs(s.Tabs, cmp.Or(options.word("activeTabId"), options.word("activeBackground"), s.Tabs[0].ID))
	byID := map[string]*Tab{}
	for i, tab := range s.Tabs {
		byID[tab.ID] = tab
		r.addButton(tab, i)
	}
	for _, source := range widgets {
		if r.rejected {
			return
		}
		r.copies = 1
		switch id := source.word("tabId"); {
		case id == "":
			r.copies = len(s.Tabs)
			s.Global = r.appendWidget(s.Global, source, 0)
		case byID[id] != nil:
			byID[id].Widgets = r.appendWidget(byID[id].Widgets, source, 0)
		case r.count(source):
			hint := suggest.Hint(id, maps.Keys(byID), `list the tab under "options", or remove "tabId" to show it on every tab`)
			r.warn(source.Get("tabId"), "dropped-widget", hint, "%s is left out: there is no tab %s", source.title(), diag.Quote(id))
		}
	}
}

func (r *reader) listedTabs(options object) []*Tab {
	var tabs []*Tab
	for _, source := range options.list("tabs") {
		id := source.word("id")
		if id == "" || slices.ContainsFunc(tabs, func(tab *Tab) bool { return tab.ID == id }) {
			continue
		}
		if len(tabs) == limit.ScreenTabs {
			r.reject(source.Value, "split it into several screens", "it is past the limit of %d tabs", limit.ScreenTabs)
			break
		}
		tabs = append(tabs, &Tab{ID: id, Label: cmp.Or(source.word("label"), id), Background: source.texture("texturePath")})
	}
	return tabs
}

// legacyTabs are the one or two of the older format. Their labels are the game's.
func legacyTabs(options object, widgets []object) []*Tab {
	a := &Tab{ID: "A", Label: "Main", Background: options.child("backgroundA").texture("texturePath")}
	b := &Tab{ID: "B", Label: "Extension", Background: options.child("backgroundB").texture("texturePath")}
	used := slices.DeleteFunc([]*Tab{a, b}, func(tab *Tab) bool {
		return tab.Background == nil && !slices.ContainsFunc(widgets, func(w object) bool { return w.word("tabId") == tab.ID })
	})
	if len(used) == 0 {
		return []*Tab{a}
	}
	return used
}

// sortTabs puts the opening tab first and the rest by id, as the game does.
func sortTabs(tabs []*Tab, opening string) {
	slices.SortFunc(tabs, func(a, b *Tab) int {
		switch opening {
		case a.ID:
			return -1
		case b.ID:
			return 1
		}
		return strings.Compare(a.ID, b.ID)
	})
}

// addButton places a tab's button at the left edge, with its art from the mod's sheet.
func (r *reader) addButton(tab *Tab, index int) {
	shape := image.Rect(0, 0, 21, 22)
	if tab.Button = shape.Add(image.Pt(0, 24*index)); index == 1 {
		tab.Button = shape.Add(image.Pt(0, 22))
	}
	idle := shape.Add(image.Pt(185, 182+25*min(index, 2)))
	tab.Idle = r.art(nil, artName{Namespace: modNamespace, Path: "gui/states", width: 256, crop: idle})
	tab.Active = r.art(nil, artName{Namespace: modNamespace, Path: "gui/states", width: 256, crop: idle.Add(image.Pt(48, 0))})
}
