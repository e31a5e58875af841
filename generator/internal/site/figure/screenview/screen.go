// Package screenview writes the markup of a machine's screens.
package screenview

import (
	"fmt"
	"strconv"

	"packbook/generator/internal/game/screen"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/figure"
)

// view writes one machine screen: a picture of each tab, a panel of its values, and a legend.
// themes/default/js/screen.js reads the data- attributes.
type view struct {
	figure.Page
	*screen.Screen
	textures  map[*screen.Art]*figure.Texture
	variables map[*screen.Art]string // the CSS variable that holds each texture
	numbers   map[*screen.Widget]int // in the legend
}

// Write writes each of a file's screens.
func Write(w figure.Page, file *figure.Screen, caption string) {
	for _, shown := range file.Screens {
		s := &view{w, shown, file.Textures, map[*screen.Art]string{}, map[*screen.Widget]int{}}
		s.numberWidgets(s.Global)
		for _, tab := range s.Tabs {
			s.numberWidgets(tab.Widgets)
		}
		w.Raw("<figure class=screen lang=", w.Spoken.Tag())
		w.Attribute("style", fmt.Sprintf("--across:%d", s.View.Dx())+s.defineTextures())
		w.Raw(">")
		s.caption(caption, len(file.Screens) > 1)
		s.tabBar()
		for i := range s.Tabs {
			s.tabPage(i)
		}
		s.panel()
		s.legend()
		w.Raw("</figure>")
	}
}

// defineTextures names each address once, since the one-file edition holds the whole picture in it.
func (s *view) defineTextures() string {
	var style []byte
	for i, art := range s.Arts {
		if texture := s.textures[art]; texture != nil {
			s.variables[art] = fmt.Sprintf("var(--t%d)", i)
			style = fmt.Appendf(style, ";--t%d:url(%s)", i, s.Address(texture.Picture))
		}
	}
	return string(style)
}

func (s *view) caption(caption string, isOneOfSeveral bool) {
	s.Raw("<figcaption>")
	if caption == "" {
		s.Text(s.Say("screen"))
	} else {
		s.Text(s.Say("screen_of", "name", caption))
	}
	if isOneOfSeveral {
		s.Raw(" ")
		s.Element("code", s.Machine)
	}
	s.Raw("</figcaption>")
}

func (s *view) tabBar() {
	if len(s.Tabs) == 1 {
		return
	}
	s.Raw("<div class=screen-tabs role=group")
	s.Attribute("aria-label", s.Say("screen_tabs"))
	s.Raw(">")
	for i, tab := range s.Tabs {
		s.Element(fmt.Sprintf("button data-open=%d aria-pressed=%t", i, i == 0), text.Strip(tab.Label))
	}
	s.Raw("</div>")
}

// openTab starts what belongs to one tab. Without scripts they follow each other, so it has a title.
func (s *view) openTab(index int) {
	s.Raw("<div data-tab=", strconv.Itoa(index))
	if index > 0 {
		s.Raw(" class=closed")
	}
	s.Raw(">")
	if len(s.Tabs) > 1 {
		s.Element("div class=screen-title", text.Strip(s.Tabs[index].Label))
	}
}

func (s *view) panel() {
	if len(s.Keys) == 0 {
		return
	}
	s.Raw("<fieldset class=screen-panel>")
	s.Element("legend", s.Say("screen_try"))
	if s.hasConditions() {
		s.Raw("<label class=screen-all><input type=checkbox autocomplete=off checked>")
		s.Text(s.Say("screen_show_all"))
		s.Raw("</label>")
	}
	for _, space := range []screen.Space{screen.BoolKey, screen.NumberKey, screen.TextKey} {
		for i, key := range s.Keys {
			if key.Space == space {
				s.keyInput(i, key)
			}
		}
	}
	s.Raw("</fieldset>")
}

func (s *view) hasConditions() bool {
	for w := range s.numbers {
		if w.VisibleIf != nil || w.EnabledIf != nil {
			return true
		}
	}
	return false
}

func (s *view) keyInput(index int, key *screen.Key) {
	input := "<input autocomplete=off data-key=" + strconv.Itoa(index)
	switch key.Space {
	case screen.BoolKey:
		if key.First != 0 {
			input += " checked"
		}
		s.Raw("<label>", input, " type=checkbox>")
		s.Text(key.Label)
	case screen.NumberKey:
		s.Raw("<label class=wide>")
		s.Element("span", key.Label)
		s.Raw(input, " type=range min=", shortest(key.Range.Min), " max=", shortest(key.Range.Max), " step=", shortest(key.Range.Step))
		s.Raw(" value=", shortest(key.First), "><samp aria-hidden=true data-text=", strconv.Itoa(index), ">", shortest(key.First), "</samp>")
	case screen.TextKey:
		s.Raw("<label class=wide>")
		s.Element("span", key.Label)
		s.Raw(input, ">")
	}
	s.Raw("</label>")
}

func shortest(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

func (s *view) bind(attribute string, e *screen.Expr) {
	if e != nil {
		s.Attribute(attribute, e.JSON())
	}
}

func (s *view) conditions(w *screen.Widget) {
	s.bind("data-visible", w.VisibleIf)
	s.bind("data-enabled", w.EnabledIf)
}
