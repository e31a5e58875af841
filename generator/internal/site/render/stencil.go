package render

import (
	"bytes"
	"html"
	"html/template"
	"strconv"
	"strings"
)

// Nearly all pages are entries, and running their template would take a fifth of a build. The default
// theme's only asks which fields are empty. So it runs once for each such combination, with marks in
// place of the fields, and pages are filled into the result. An author's templates always run in full.

// stencilMark surrounds a field's number. It is plain letters, which no escaping changes.
const stencilMark = "PACKBOOKFIELD"

// stencilKey is all that the default entry template's choices depend on.
type stencilKey struct {
	fallback bool
	empty    uint32 // a bit for each field
}

// stencil alternates fixed text and fields: text[0], fields[0], text[1] and so on.
type stencil struct {
	text   []string
	fields []int
	err    error
}

// stencilFields lists the fields that differ between entries.
func stencilFields(view *PageView) [13]*string {
	markup := func(field *template.HTML) *string { return (*string)(field) }
	return [...]*string{
		(*string)(&view.Attributes), markup(&view.Head), markup(&view.Languages), markup(&view.Crumbs), markup(&view.Heading), markup(&view.Text),
		markup(&view.Items), markup(&view.Requires), markup(&view.Unlocks), markup(&view.Previous), markup(&view.Next), &view.TreeURL, &view.EditURL,
	}
}

func (e *edition) fillStencil(into *bytes.Buffer, view *PageView) error {
	view.EditURL = html.EscapeString(view.EditURL) // TreeURL is percent-encoded already
	fields, key := stencilFields(view), stencilKey{fallback: view.Fallback}
	for i, field := range fields {
		if *field == "" {
			key.empty |= 1 << i
		}
	}
	cut := e.stencils.Get(key, func(stencilKey) stencil { return e.cutStencil(*view) })
	for i, text := range cut.text {
		if into.WriteString(text); i < len(cut.fields) {
			into.WriteString(*fields[cut.fields[i]])
		}
	}
	return cut.err
}

func (e *edition) cutStencil(view PageView) stencil {
	// A title or a footer might hold the mark itself.
	mark := stencilMark
	for strings.Contains(string(view.Header+view.Footer), mark) {
		mark += "X"
	}
	for i, field := range stencilFields(&view) {
		if *field != "" {
			*field = mark + strconv.Itoa(i) + mark
		}
	}
	var page strings.Builder
	cut := stencil{err: e.theme.Execute(&page, view.Kind+".html", &view)}
	for i, part := range strings.Split(page.String(), mark) {
		if field, _ := strconv.Atoi(part); i%2 == 1 {
			cut.fields = append(cut.fields, field)
		} else {
			cut.text = append(cut.text, part)
		}
	}
	return cut
}
