// Package markup writes the HTML that is too frequent to go through templates. It writes it already minified.
package markup

import (
	"html/template"
	"strconv"
	"strings"
	"sync"
	"unsafe"
)

// Writer gathers HTML. Text from an author goes through Text, Attribute or Element, never through Raw.
type Writer struct {
	out   []byte
	taken int // how much of out Take has returned
}

// Take returns what was written since the last time. Like a strings.Builder it makes no copy, and never writes there again.
func (w *Writer) Take() template.HTML {
	written := w.out[w.taken:]
	w.taken = len(w.out)
	return template.HTML(unsafe.String(unsafe.SliceData(written), len(written)))
}

// Pool lends writers that use the same memory page after page, which spares a build a sixth of its garbage.
// Its zero value is ready, and it is safe for concurrent use.
type Pool struct {
	spaces sync.Pool
}

// Lend calls use with w made empty. Nothing that w.Take returns may be kept once use has returned.
func (p *Pool) Lend(w *Writer, use func() error) error {
	space, found := p.spaces.Get().(*[]byte)
	if !found {
		space = new([]byte)
	}
	*w = Writer{out: (*space)[:0]}
	err := use()
	*space, *w = w.out, Writer{}
	p.spaces.Put(space)
	return err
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
