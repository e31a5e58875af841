package render

import (
	"slices"

	"packbook/generator/internal/book"
	"packbook/generator/internal/figure"
	"packbook/generator/internal/output"
	"packbook/generator/internal/parallel"
	"packbook/generator/internal/text"
)

// figure writes a figure as a block of its own. A nil one could not be read, and was reported.
func (m *markup) figure(shown figure.Figure, caption string) {
	if shown != nil && shown.Kind() != "" && !slices.Contains(m.kinds, shown.Kind()) {
		m.kinds = append(m.kinds, shown.Kind())
		m.place.load(m, shown.Kind())
	}
	switch shown := shown.(type) {
	case *figure.Picture:
		m.raw("<p class=picture>")
		m.picture(shown, caption)
		m.raw("</p>")
	case *figure.Structure:
		m.structure(shown, caption)
	case *figure.Screen:
		m.screen(shown, caption)
	}
}

func (m *markup) inlineFigure(named text.Figure) {
	if picture, ok := m.site.Figures.Named(named).(*figure.Picture); ok {
		m.picture(picture, named.Caption)
	} else {
		m.text(named.Caption)
	}
}

func (m *markup) picture(picture *figure.Picture, alt string) {
	m.raw("<img loading=lazy")
	m.attribute("src", m.place.figure(picture.Name, picture.Content))
	m.attribute("alt", alt)
	if picture.Width > 0 {
		m.raw(" width=")
		m.number(picture.Width)
		m.raw(" height=")
		m.number(picture.Height)
	}
	m.raw(">")
}

func (s *Site) addFigures(add func(output.File)) {
	if s.Logo != nil {
		add(output.Fixed(figuresDir+s.Logo.Name, s.Logo.Content))
	}
	figures := s.Figures.All()
	parallel.Each(figures, func(shown figure.Figure) { shown.Pictures() }) // a structure is drawn when first asked
	for _, shown := range figures {
		for _, picture := range shown.Pictures() {
			add(output.Fixed(figuresDir+picture.Name, picture.Content))
		}
		if kind := shown.Kind(); kind != "" {
			add(assetFile(s.Theme.Style(kind)))
			add(assetFile(s.Theme.Script(kind)))
		}
	}
}

// shownIcons lists the icons of the book and of its figures.
func (s *Site) shownIcons() []book.Icon {
	icons := s.Book.Icons()
	for _, shown := range s.Figures.All() {
		for _, id := range shown.Items() {
			icons = append(icons, book.Icon{Item: id})
		}
	}
	return icons
}
