// Package markup writes the HTML that is too frequent to go through templates. It writes it already minified.
package markup

import (
	"html/template"
	"strconv"
	"strings"
)

// Writer gathers HTML. Text from an author goes through Text, Attribute or Element, never through Raw.
type Writer struct {
	out []byte
}

// Into returns a writer that uses scratch as its space, for as long as that is large enough.
func Into(scratch []byte) Writer { return Writer{scratch[:0]} }

// Take returns what was written since the last time.
func (w *Writer) Take() template.HTML {
	written := template.HTML(w.out)
	w.out = w.out[:0]
	return written
}

// Raw writes markup as it is.
func (w *Writer) Raw(parts ...string) {
	out := w.out
	for _, part := range parts {
		out = append(out, part...)
	}
	w.out = out
}

// Number writes n in decimal.
func (w *Writer) Number(n int) { w.out = strconv.AppendInt(w.out, int64(n), 10) }

var entities = [256]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&#34;", 0: "\uFFFD"}

// Text writes s, escaped.
func (w *Writer) Text(s string) { w.out = appendText(w.out, s) }

func appendText(out []byte, s string) []byte {
	start := 0
	for i := range len(s) {
		if entity := entities[s[i]]; entity != "" {
			out, start = append(append(out, s[start:i]...), entity...), i+1
		}
	}
	return append(out, s[start:]...)
}

// Attribute writes a space and name="value".
func (w *Writer) Attribute(name, value string) {
	out := append(append(append(w.out, ' '), name...), `="`...)
	w.out = append(appendText(out, value), '"')
}

// Element writes <open>words</close>. open holds the tag and its constant attributes.
func (w *Writer) Element(open, words string) {
	tag, _, _ := strings.Cut(open, " ")
	w.Raw("<", open, ">")
	w.Text(words)
	w.Raw("</", tag, ">")
}
