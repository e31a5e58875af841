package screenview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/game/screen"
)

// numberWidgets picks those for the legend: every control, and whatever else comes and goes.
func (s *view) numberWidgets(widgets []*screen.Widget) {
	for _, w := range widgets {
		if !isScenery(w) || w.VisibleIf != nil || w.EnabledIf != nil {
			s.numbers[w] = len(s.numbers) + 1
		}
		s.numberWidgets(w.Children)
	}
}

func isScenery(w *screen.Widget) bool {
	return w.Kind == screen.Text || w.Kind == screen.Image || w.Kind == screen.Group
}

func (s *view) isListed(w *screen.Widget) bool {
	return s.numbers[w] > 0 || slices.ContainsFunc(w.Children, s.isListed)
}

func (s *view) legend() {
	if len(s.Tabs) > 1 && slices.ContainsFunc(s.Global, s.isListed) {
		s.Element("div class=screen-title", s.Say("screen_every_tab"))
	}
	s.legendList(s.Global)
	for i, tab := range s.Tabs {
		if slices.ContainsFunc(tab.Widgets, s.isListed) {
			s.openTab(i)
			s.legendList(tab.Widgets)
			s.Raw("</div>")
		}
	}
}

func (s *view) legendList(widgets []*screen.Widget) {
	if slices.ContainsFunc(widgets, s.isListed) {
		s.Raw("<ul>")
		s.legendItems(widgets)
		s.Raw("</ul>")
	}
}

// legendItems lists a container's widgets within its own item, since its conditions are theirs too.
func (s *view) legendItems(widgets []*screen.Widget) {
	for _, w := range widgets {
		if s.numbers[w] == 0 {
			s.legendItems(w.Children)
			continue
		}
		s.Raw("<li")
		s.conditions(w)
		s.Raw(">")
		s.Element("b class=screen-number", strconv.Itoa(s.numbers[w]))
		s.Raw(" ")
		s.Element("strong", s.nameOf(w))
		s.describe(w)
		s.availability(w)
		s.legendList(w.Children)
		s.Raw("</li>")
	}
}

func (s *view) nameOf(w *screen.Widget) string { return cmp.Or(w.Name, s.kindOf(w)) }

func (s *view) kindOf(w *screen.Widget) string {
	if w.Kind == screen.Slots && w.Box.Dx() == screen.SlotSize && w.Box.Dy() == screen.SlotSize {
		return s.Say("screen_slot")
	}
	return s.Say("screen_" + string(w.Kind))
}

func (s *view) describe(w *screen.Widget) {
	var facts []string
	if w.Name != "" {
		facts = append(facts, s.kindOf(w))
	}
	for _, fact := range append(facts, s.factsAbout(w)...) {
		s.Text(" · " + fact)
	}
	if w.Tooltip != nil {
		s.Raw(" · <q")
		s.bind("data-text", w.Tooltip)
		s.Raw(">")
		s.Text(w.Tooltip.Text())
		s.Raw("</q>")
	}
}

func (s *view) factsAbout(w *screen.Widget) []string {
	var facts []string
	add := func(applies bool, key string, pairs ...any) {
		if applies {
			facts = append(facts, s.Say(key, pairs...))
		}
	}
	switch w.Kind {
	case screen.Slots:
		size := w.Box.Size().Div(screen.SlotSize)
		add(size.X*size.Y > 1, "screen_grid", "columns", strconv.Itoa(size.X), "rows", strconv.Itoa(size.Y))
		add(w.CanInsert && !w.CanExtract, "screen_insert_only")
		add(!w.CanInsert && w.CanExtract, "screen_extract_only")
		add(!w.CanInsert && !w.CanExtract, "screen_read_only")
	case screen.Toggle, screen.Slider, screen.Field:
		add(w.Kind == screen.Slider, "screen_range", "min", shortest(w.Range.Min), "max", shortest(w.Range.Max), "step", shortest(w.Range.Step))
		add(w.Whole, "screen_whole")
		add(w.Min != "", "screen_min", "min", w.Min)
		add(w.Max != "", "screen_max", "max", w.Max)
		add(w.Value.Op != screen.Lookup, "screen_read_only")
	}
	return facts
}

func (s *view) availability(w *screen.Widget) {
	var sentences []string
	if w.VisibleIf != nil {
		sentences = append(sentences, s.Say("screen_visible_if", "condition", s.inWords(w.VisibleIf, true, "")))
	}
	if w.EnabledIf != nil {
		sentences = append(sentences, s.Say("screen_enabled_if", "condition", s.inWords(w.EnabledIf, true, "")))
	}
	if len(sentences) > 0 {
		s.Raw(" ")
		s.Element("em", s.Say("screen_not_now"))
		s.Element("small", strings.Join(sentences, " "))
	}
}

// inWords says when e holds, or when it fails. Each "not" moves down to the keys, where it reads
// as "off". outer is the string that joins e to its neighbours, if it has any.
func (s *view) inWords(e *screen.Expr, holds bool, outer string) string {
	switch {
	case e.Op == screen.Lookup && holds:
		return s.Say("screen_is_on", "name", e.Key.Label)
	case e.Op == screen.Lookup:
		return s.Say("screen_is_off", "name", e.Key.Label)
	case len(e.Args) == 1:
		return s.inWords(e.Args[0], holds != (e.Op == screen.Not), outer)
	}
	joint := "screen_or"
	if (e.Op == screen.And) == holds {
		joint = "screen_and"
	}
	parts := make([]string, len(e.Args))
	for i, arg := range e.Args {
		parts[i] = s.inWords(arg, holds, joint)
	}
	if outer == "" || outer == joint {
		return strings.Join(parts, s.Say(joint))
	}
	return "(" + strings.Join(parts, s.Say(joint)) + ")"
}
