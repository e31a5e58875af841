package render

import (
	"fmt"
	"strconv"

	"packbook/generator/internal/figure"
	"packbook/generator/internal/screen"
	"packbook/generator/internal/text"
)

// screenMarkup writes one machine screen: a picture of each tab, a panel of its values, and a legend.
// themes/default/js/screen.js reads the data- attributes.
type screenMarkup struct {
	*markup
	*screen.Screen
	textures  map[*screen.Art]*figure.Texture
	variables map[*screen.Art]string // the CSS variable that holds each texture
	numbers   map[*screen.Widget]int // in the legend
}

func (m *markup) screen(file *figure.Screen, caption string) {
	for _, shown := range file.Screens {
		s := &screenMarkup{m, shown, file.Textures, map[*screen.Art]string{}, map[*screen.Widget]int{}}
		s.numberWidgets(s.Global)
		for _, tab := range s.Tabs {
			s.numberWidgets(tab.Widgets)
		}
		m.raw("<figure class=screen lang=", m.theme.Spoken.Tag())
		m.attribute("style", fmt.Sprintf("--across:%d", s.View.Dx())+s.defineTextures())
		m.raw(">")
		s.caption(caption, len(file.Screens) > 1)
		s.tabBar()
		for i := range s.Tabs {
			s.tabPage(i)
		}
		s.panel()
		s.legend()
		m.raw("</figure>")
	}
}

// defineTextures names each address once, since the one-file edition holds the whole picture in it.
func (s *screenMarkup) defineTextures() string {
	var style []byte
	for i, art := range s.Arts {
		if texture := s.textures[art]; texture != nil {
			s.variables[art] = fmt.Sprintf("var(--t%d)", i)
			style = fmt.Appendf(style, ";--t%d:url(%s)", i, s.place.figure(texture.Name, texture.Content))
		}
	}
	return string(style)
}

func (s *screenMarkup) caption(caption string, isOneOfSeveral bool) {
	s.raw("<figcaption>")
	if caption == "" {
		s.text(s.say("screen"))
	} else {
		s.text(s.theme.Strings.Fill("screen_of", "name", caption))
	}
	if isOneOfSeveral {
		s.raw(" ")
		s.element("code", s.Machine)
	}
	s.raw("</figcaption>")
}

func (s *screenMarkup) tabBar() {
	if len(s.Tabs) == 1 {
		return
	}
	s.raw("<div class=screen-tabs role=group")
	s.attribute("aria-label", s.say("screen_tabs"))
	s.raw(">")
	for i, tab := range s.Tabs {
		s.element(fmt.Sprintf("button data-open=%d aria-pressed=%t", i, i == 0), text.Strip(tab.Label))
	}
	s.raw("</div>")
}

// openTab starts what belongs to one tab. Without scripts they follow each other, so it has a title.
func (s *screenMarkup) openTab(index int) {
	s.raw("<div data-tab=", strconv.Itoa(index))
	if index > 0 {
		s.raw(" class=closed")
	}
	s.raw(">")
	if len(s.Tabs) > 1 {
		s.element("div class=screen-title", text.Strip(s.Tabs[index].Label))
	}
}

func (s *screenMarkup) panel() {
	if len(s.Keys) == 0 {
		return
	}
	s.raw("<fieldset class=screen-panel>")
	s.element("legend", s.say("screen_try"))
	if s.hasConditions() {
		s.raw("<label class=screen-all><input type=checkbox autocomplete=off checked>")
		s.text(s.say("screen_show_all"))
		s.raw("</label>")
	}
	for _, space := range []screen.Space{screen.BoolKey, screen.NumberKey, screen.TextKey} {
		for i, key := range s.Keys {
			if key.Space == space {
				s.keyInput(i, key)
			}
		}
	}
	s.raw("</fieldset>")
}

func (s *screenMarkup) hasConditions() bool {
	for w := range s.numbers {
		if w.VisibleIf != nil || w.EnabledIf != nil {
			return true
		}
	}
	return false
}

func (s *screenMarkup) keyInput(index int, key *screen.Key) {
	input := "<input autocomplete=off data-key=" + strconv.Itoa(index)
	switch key.Space {
	case screen.BoolKey:
		if key.First != 0 {
			input += " checked"
		}
		s.raw("<label>", input, " type=checkbox>")
		s.text(key.Label)
	case screen.NumberKey:
		s.raw("<label class=wide>")
		s.element("span", key.Label)
		s.raw(input, " type=range min=", shortest(key.Range.Min), " max=", shortest(key.Range.Max), " step=", shortest(key.Range.Step))
		s.raw(" value=", shortest(key.First), "><samp aria-hidden=true data-text=", strconv.Itoa(index), ">", shortest(key.First), "</samp>")
	case screen.TextKey:
		s.raw("<label class=wide>")
		s.element("span", key.Label)
		s.raw(input, ">")
	}
	s.raw("</label>")
}

func shortest(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

func (s *screenMarkup) bind(attribute string, e *screen.Expr) {
	if e != nil {
		s.attribute(attribute, e.JSON())
	}
}

func (s *screenMarkup) conditions(w *screen.Widget) {
	s.bind("data-visible", w.VisibleIf)
	s.bind("data-enabled", w.EnabledIf)
}
