package render

import (
	"slices"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/figure"
)

// figure writes a figure as a block of its own. A nil one could not be read, and was reported.
func (w *writer) figure(shown figure.Figure, caption string) {
	if shown != nil && shown.Kind() != "" && !slices.Contains(w.kinds, shown.Kind()) {
		w.kinds = append(w.kinds, shown.Kind())
		w.place.load(w, shown.Kind())
	}
	switch shown := shown.(type) {
	case *figure.Picture:
		w.Raw("<p class=picture>")
		w.picture(shown, caption)
		w.Raw("</p>")
	case *figure.Structure:
		w.structure(shown, caption)
	case *figure.Screen:
		w.screen(shown, caption)
	}
}

func (w *writer) inlineFigure(named text.Figure) {
	if picture, ok := w.site.Figures.Named(named).(*figure.Picture); ok {
		w.picture(picture, named.Caption)
	} else {
		w.Text(named.Caption)
	}
}

func (w *writer) picture(picture *figure.Picture, alt string) {
	w.Raw("<img loading=lazy")
	w.Attribute("src", w.place.figure(picture.Name, picture.Content))
	w.Attribute("alt", alt)
	if picture.Width > 0 {
		w.Raw(" width=")
		w.Number(picture.Width)
		w.Raw(" height=")
		w.Number(picture.Height)
	}
	w.Raw(">")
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
