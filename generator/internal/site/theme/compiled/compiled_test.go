package compiled

import (
	"bytes"
	"html/template"
	"reflect"
	"testing"
)

type row struct {
	Name   string
	Values []string
}

type view struct {
	Words      string
	Markup     template.HTML
	Attributes template.HTMLAttr
	Flag       bool
	Count      int
	Rows       []row
	Pointer    *row
}

// templates says of each whether it is compiled.
var templates = map[string]bool{
	`<p {{.Attributes}} title="{{.Words}}">{{.Markup}}{{.Words}}{{"<"}}</p>`:                                                                       true,
	`<a href="{{.Words}}">x</a><img src="../{{.Words}}"><title>{{.Words}}</title>`:                                                                 true,
	`{{with .Markup}}<b>{{.}}{{$.Words}}</b>{{else}}{{.Words}}{{end}}{{if .Count}}{{.Count}}{{end}}`:                                               true,
	`{{range .Rows}}{{.Name}}{{range .Values}}{{.}}{{$.Markup}}{{else}}-{{end}}{{end}}`:                                                            true,
	`{{if and .Flag (not .Markup)}}a{{else if or (eq .Words "x" "y") (ne .Words .Markup)}}b{{else}}c{{end}}`:                                       true,
	`{{define "a"}}{{$}}{{template "b"}}{{end}}{{define "b"}}b{{end}}{{template "a" .Markup}}`:                                                     true,
	`<p title="{{.Markup}}" class={{.Words}}>`:                                                                                                     true,
	`<a href="?q={{.Words}}" onclick="f({{.Words}})" style="color:{{.Words}}">`:                                                                    true,
	`<script>f({{.Markup}})</script><textarea>{{.Markup}}</textarea>{{.Attributes}}`:                                                               true,
	`{{define "a"}}{{.}}{{end}}{{template "a" .Markup}}<p title="{{template "a" .Markup}}">`:                                                       false,
	`{{define "a"}}{{if .Flag}}{{template "a" .}}{{end}}{{end}}{{if not .Flag}}{{template "a" .}}{{end}}`:                                          false,
	`{{if .Flag}}{{.Missing}}{{end}}`:                                                                                                              false,
	`{{if .Flag}}{{.Pointer.Name}}{{end}}`:                                                                                                         false,
	`{{if .Flag}}{{if eq .Words .Count}}{{end}}{{end}}`:                                                                                            false,
	`{{if .Flag}}{{if ne .Words "a" "b"}}{{end}}{{end}}`:                                                                                           false,
	`{{$w := .Words}}{{range $i, $r := .Rows}}{{$w := $r.Name}}{{$i}}{{$w}}{{range $v := .Values}}{{$v}}{{$i}}{{end}}{{end}}{{$w}}`:                true,
	`{{if .Flag}}{{$a := 1}}{{$a}}{{end}}{{$b := len .Rows}}<p title="{{$b}}" id={{$b}}><a href="{{$b}}">`:                                         true,
	`<a href="{{printf "%s/%d.html" .Words .Count}}">{{.Markup | printf "%s!" | len}} {{print .Words 1 2}} {{printf .Words 010}}`:                  false,
	`<a href="{{printf "%s/%d.html" .Words .Count}}">{{.Markup | printf "%s!" | len}} {{print .Words 1 2 .Markup}} {{printf .Words -3}}`:           true,
	`{{if gt (len .Words) 1}}a{{end}}{{if le .Count 1}}b{{end}}{{if lt .Words "x"}}c{{end}}{{if ge .Count 2}}d{{end}}{{if eq .Count 0 3}}e{{end}}`: true,
	`{{$a := "x"}}{{if .Flag}}{{$a = .Words}}{{end}}{{$a}}`:                                                                                        false,
	`{{if .Flag}}{{printf .Markup}}{{len .Count}}{{end}}`:                                                                                          false,
	`{{if .Flag}}{{if lt .Words 1}}{{end}}{{end}}`:                                                                                                 false,
	`{{$all := .Rows}}{{len $all}} {{.Words | urlquery}}`:                                                                                          false,
	`{{with and .Flag .Words}}{{.}}{{end}}{{html .Words}}`:                                                                                         false,
}

func TestWhatIsCompiled(t *testing.T) {
	for written, want := range templates {
		if got := New(template.Must(template.New("").Parse(written)), reflect.TypeFor[view]()).CannotFail(); got != want {
			t.Errorf("%s: %v", written, got)
		}
	}
}

// If the library renames its escapers, every page is still right, but slow.
func TestOrdinaryPagesDoNotGoBackToTheLibrary(t *testing.T) {
	page := New(template.Must(template.New("").Parse(`<a {{.Attributes}} href="{{.Words}}" title="{{.Words}}">{{.Markup}}{{.Words}}`)), reflect.TypeFor[view]())
	fields := reflect.ValueOf(view{Words: "https://example.org/%C3%A9.html#a", Markup: "<b>", Attributes: "id=a"})
	if !page.run(new(bytes.Buffer), scope{top: fields, dot: fields}) {
		t.Error("it did")
	}
}

func FuzzTheBytesAreTheLibrarys(f *testing.F) {
	for _, words := range []string{"", "x", "../a%20b.html#c", "%2", "%zz", "javascript:f()", "https://a/b?c=d&e", "<i>\"é\"+\x00\xff", "a b", "[`{@"} {
		f.Add(words, words, true)
		f.Add(words, "", false)
	}
	var pages []*Template
	for written := range templates {
		pages = append(pages, New(template.Must(template.New(written).Parse(written)), reflect.TypeFor[view]()))
	}
	f.Fuzz(func(t *testing.T, words, markup string, flag bool) {
		data := &view{words, template.HTML(markup), template.HTMLAttr(markup), flag, len(words), []row{{words, nil}, {"b", []string{markup}}}, nil}
		for _, page := range pages {
			got, want := bytes.NewBufferString("before"), bytes.NewBufferString("before")
			err := page.source.Execute(want, data)
			if failed := page.Execute(got, data) != nil; got.String() != want.String() || failed != (err != nil) || failed && page.CannotFail() {
				t.Errorf("%s gives %q, not %q (%v)", page.source.Name(), got, want, err)
			}
		}
	})
}
