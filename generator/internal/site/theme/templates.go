package theme

import (
	"bytes"
	"cmp"
	"html"
	"html/template"
	"io"
	"maps"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/site/theme/compiled"
)

const (
	layoutName = "layout.html"
	partsName  = "parts.html" // what several templates share
)

var (
	// stringUse is filled in before a template is parsed, which costs nothing for each page.
	stringUse     = regexp.MustCompile(`\{\{\s*t "(\w+)"\s*\}\}`)
	definesMain   = regexp.MustCompile(`\{\{-?\s*define "main"`)
	templatePlace = regexp.MustCompile(`(?s)template: ?([\w-]+\.html)(?::(\d+))?(?::\d+)?: (?:executing "[^"]*" )?(.*)`)
)

// templateFile is minified once, so that no page has to be. The text as written serves for error messages.
type templateFile struct {
	shown, written, minified string
}

func (t *Theme) loadTemplates() {
	t.templates = map[string]templateFile{}
	children, _ := t.layers[len(t.layers)-1].List("templates")
	for _, child := range children {
		written, shown, _ := t.readText("templates/" + child.Name)
		minified, err := t.minifier.String("text/html", written)
		if err != nil {
			minified = written
		}
		t.templates[child.Name] = templateFile{shown, written, minified}
	}
}

// Locale is the theme in one language.
type Locale struct {
	Strings Strings
	// Spoken is the language that Strings is in: English, if the theme lacks the one asked for.
	Spoken locale.Code

	theme  *Theme
	parsed once.Map[string, parsedTemplate]
}

type parsedTemplate struct {
	*compiled.Template
	err error
}

// Locale returns the theme in a language.
func (t *Theme) Locale(code locale.Code) *Locale {
	return t.locales.Get(code, func(code locale.Code) *Locale {
		l := &Locale{theme: t}
		l.Strings, l.Spoken = t.loadStrings(code)
		l.checkStringUses()
		return l
	})
}

func (l *Locale) checkStringUses() {
	for _, file := range l.theme.templates {
		for _, match := range stringUse.FindAllStringSubmatchIndex(file.written, -1) {
			if key := file.written[match[2]:match[3]]; l.Strings[key] == "" {
				l.theme.report.Add(diag.Errorf(diag.Offset(file.shown, file.written, match[2], len(key)), "unknown-string", "no string %s", diag.Quote(key)).
					WithHint(suggest.Hint(key, maps.Keys(l.Strings), "add it to the theme's strings/en_US.toml")))
			}
		}
	}
}

// Error is a mistake in a template.
type Error struct {
	diag.Diagnostic
}

func (e Error) Error() string { return e.File + ": " + e.Message }

// Execute renders the template of this file name. One that defines "main" is set within the layout.
// A mistake in a template is returned as an Error.
func (l *Locale) Execute(into *bytes.Buffer, name string, view any) error {
	minified := l.compile(name, view)
	err := minified.err
	if err == nil {
		err = minified.Execute(into, view)
	}
	if err == nil {
		return nil
	}
	// Make the same mistake again where there are line numbers.
	parsed, located := l.parse(name, func(f templateFile) string { return f.written })
	if located == nil {
		located = parsed.Execute(io.Discard, view)
	}
	return l.describe(name, cmp.Or(located, err))
}

// CannotFail reports whether a template is known to run on every view of this one's type.
func (l *Locale) CannotFail(name string, view any) bool {
	minified := l.compile(name, view)
	return minified.err == nil && minified.CannotFail()
}

// compile is given a pointer to a struct, of the same type whenever the name is the same.
func (l *Locale) compile(name string, view any) parsedTemplate {
	return l.parsed.Get(name, func(name string) parsedTemplate {
		parsed, err := l.parse(name, func(f templateFile) string { return f.minified })
		if err != nil {
			return parsedTemplate{err: err}
		}
		return parsedTemplate{Template: compiled.New(parsed, reflect.TypeOf(view).Elem())}
	})
}

func (l *Locale) parse(name string, textOf func(templateFile) string) (*template.Template, error) {
	names := []string{name, partsName}
	if definesMain.MatchString(l.theme.templates[name].written) {
		names = []string{layoutName, partsName, name}
	}
	escape := strings.NewReplacer("{", "&#123;", "\n", " ")
	var first *template.Template
	for _, name := range names {
		filled := stringUse.ReplaceAllStringFunc(textOf(l.theme.templates[name]), func(use string) string {
			return escape.Replace(html.EscapeString(l.Strings[stringUse.FindStringSubmatch(use)[1]]))
		})
		next := template.New(name).Option("missingkey=error")
		if first != nil {
			next = first.New(name)
		}
		if _, err := next.Parse(filled); err != nil {
			return nil, err
		}
		first = cmp.Or(first, next)
	}
	return first, nil
}

func (l *Locale) describe(name string, err error) Error {
	at, message := diag.File(l.theme.templates[name].shown), err.Error()
	if match := templatePlace.FindStringSubmatch(message); match != nil {
		file := l.theme.templates[match[1]]
		line, _ := strconv.Atoi(match[2])
		at, message = diag.Line(file.shown, file.written, line), match[3]
	}
	return Error{diag.Errorf(at, "template", "%s", diag.Clip(message, 300)).WithHint("docs/themes.md lists what each template receives")}
}
