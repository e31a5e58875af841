package markup

import (
	"html/template"
	"strings"
	"testing"
)

func TestWhatWasTakenOutlivesLaterWriting(t *testing.T) {
	var pool Pool
	var w Writer
	for _, words := range []string{"a<b", "c"} {
		_ = pool.Lend(&w, func() error {
			w.Element("p", words)
			first, nothing := w.Take(), w.Take()
			w.Raw(strings.Repeat("x", 5000))
			if want := template.HTML("<p>" + template.HTMLEscapeString(words) + "</p>"); first != want || nothing != "" || len(w.Take()) != 5000 {
				t.Errorf("took %q and %q, not %q and nothing", first, nothing, want)
			}
			return nil
		})
	}
}
