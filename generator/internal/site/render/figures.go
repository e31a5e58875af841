package render

import (
	"slices"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/figure/screenview"
	"packbook/generator/internal/site/figure/structureview"
)

var pictureOpenings = [...]string{text.AlignStart: `<p class="picture start">`, text.AlignCentre: "<p class=picture>", text.AlignEnd: `<p class="picture end">`}

// figure writes a figure as a block of its own. A nil one could not be read, and was reported.
func (w *writer) figure(shown figure.Figure, caption string) {
	if shown != nil && shown.Kind() != "" && !slices.Contains(w.kinds, shown.Kind()) {
		w.kinds = append(w.kinds, shown.Kind())
		w.place.load(w, shown.Kind())
	}
	page := w.figurePage()
	switch shown := shown.(type) {
	case *figure.Picture:
		w.Raw("<p class=picture>")
		page.Image(shown, caption)
		w.Raw("</p>")
	case *figure.Illustration:
		w.Raw(pictureOpenings[shown.Align])
		page.Illustration(shown, caption)
		w.Raw("</p>")
	case *figure.Structure:
		if w.entry != nil && caption == plainTitle(w.entry.Label()) {
			caption = "" // the page's own heading says as much
		}
		structureview.Write(page, shown, caption)
	case *figure.Screen:
		screenview.Write(page, shown, caption)
	}
}

func (w *writer) inlineFigure(named text.Figure) {
	switch shown := w.site.Figures.Named(named).(type) {
	case *figure.Picture:
		w.figurePage().Image(shown, named.Caption)
	case *figure.Illustration:
		w.figurePage().Illustration(shown, named.Caption)
	default:
		w.Text(named.Caption)
	}
}

func (w *writer) figurePage() figure.Page {
	return figure.Page{Writer: &w.Writer, Host: figureHost{w}, Strings: w.theme.Strings, Spoken: w.theme.Spoken}
}

// figureHost implements figure.Host.
type figureHost struct{ w *writer }

func (h figureHost) Address(file *figure.Picture) string {
	return h.w.place.figure(file)
}

func (h figureHost) HasScripts() bool {
	_, isInFolder := h.w.place.(folderPlace)
	return isInFolder
}

func (h figureHost) Coded(words string) { h.w.coded(words) }

func (h figureHost) ItemName(id item.ID) string { return plainTitle(h.w.itemName(id)) }

func (h figureHost) ItemSlot(id item.ID) {
	h.w.slot(item.Stack{Spec: item.Spec{Name: id.Name, Metas: item.Only(id.Meta)}}, false)
}

func (h figureHost) ItemIcon(id item.ID) {
	if shown := h.w.site.item(id).icon; shown.image != nil {
		h.w.Raw("<span class=slot>")
		h.w.shownIcon(shown)
		h.w.Raw("</span>")
	}
}

func (s *Site) addFigures(add func(output.File)) {
	for _, picture := range s.ownPictures() {
		add(output.Fixed(figuresDir+picture.Name, picture.Content))
	}
	figures := s.Figures.All()
	parallel.Each(figures, func(shown figure.Figure) { shown.Pictures() }) // a structure is drawn when first asked
	for _, shown := range figures {
		for _, picture := range shown.Pictures() {
			add(picture.File(figuresDir))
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
