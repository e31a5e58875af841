package theme

import (
	"encoding/base64"
	"errors"
	"path"
	"regexp"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"
	"github.com/tdewolff/parse/v2"

	"packbook/generator/internal/base/diag"
)

// largestEmbedded is the size up to which a style sheet holds a font or a picture itself.
// An embedded font is there for the first paint, so no heading shifts when it arrives.
const largestEmbedded = 32 << 10

const customStyles = "css/parts/custom.css"

var (
	styleImport = regexp.MustCompile(`(?m)^@import "([^":]+)";`)
	styleURL    = regexp.MustCompile(`url\(\s*["']?([^"':#()]+)["']?\s*\)`)
)

func newMinifier() *minify.M {
	m := minify.New()
	m.AddFunc("text/css", css.Minify)
	m.AddFunc("text/javascript", js.Minify) // for a <script> in a template
	// End tags stay: the minifier cannot see what a template will put after them.
	m.Add("text/html", &html.Minifier{TemplateDelims: html.GoTemplateDelims, KeepEndTags: true, KeepDocumentTags: true})
	return m
}

// part is one source file of a bundle.
type part struct {
	name, shown, content string
}

// gather returns the file and all that it imports, each once and after its own imports.
func (t *Theme) gather(name string, from diag.Pos, seen map[string]bool) []part {
	if seen[name] {
		return nil
	}
	seen[name], t.bundled[name] = true, true
	content, shown, found := t.readText(name)
	if !found {
		t.report.Add(diag.Errorf(from, "theme-file", "the theme has no file %s", diag.Quote(name)))
		return nil
	}
	var parts []part
	for _, match := range styleImport.FindAllStringSubmatchIndex(content, -1) {
		imported := path.Join(path.Dir(name), content[match[2]:match[3]])
		parts = append(parts, t.gather(imported, diag.Offset(shown, content, match[2], match[3]-match[2]), seen)...)
	}
	// The line ends stay, so that a mistake further down keeps its line number.
	content = styleImport.ReplaceAllStringFunc(content, func(s string) string { return strings.Repeat("\n", strings.Count(s, "\n")) })
	return append(parts, part{name, shown, content})
}

// bundleStyle joins sheets and the extra rules into one, which is named after the first.
func (t *Theme) bundleStyle(extra string, names ...string) Asset {
	var parts []part
	seen := map[string]bool{}
	for _, name := range names {
		parts = append(parts, t.gather(name, diag.Pos{}, seen)...)
	}
	var sheet strings.Builder
	for _, p := range parts {
		sheet.WriteString(styleURL.ReplaceAllStringFunc(p.content, func(reference string) string { return t.embed(p, reference) }))
	}
	return newAsset(names[0], t.minified(sheet.String()+extra, parts))
}

func (t *Theme) embed(in part, reference string) string {
	name := path.Join(path.Dir(in.name), strings.TrimSpace(styleURL.FindStringSubmatch(reference)[1]))
	content, _, found := t.read(name)
	if !found {
		at := diag.Offset(in.shown, in.content, strings.Index(in.content, reference), len(reference))
		t.report.Add(diag.Errorf(at, "theme-file", "the theme has no file %s", diag.Quote(name)))
	}
	if len(content) <= largestEmbedded {
		return `url("` + DataURL(name, content) + `")`
	}
	asset := newAsset("file"+path.Ext(name), content)
	t.referenced[asset.Name] = asset
	return `url("` + asset.Name + `")`
}

// DataURL holds a file's content in an address.
func DataURL(name string, content []byte) string {
	return "data:" + MediaType(name) + ";base64," + base64.StdEncoding.EncodeToString(content)
}

// MediaType is what a font or picture is, by its extension. Go's own table varies with the machine.
func MediaType(name string) string {
	switch extension := strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")); extension {
	case "woff", "woff2", "ttf", "otf":
		return "font/" + extension
	case "svg":
		return "image/svg+xml"
	case "jpg":
		return "image/jpeg"
	default:
		return "image/" + extension
	}
}

// minified reports a syntax error in the part that has it.
func (t *Theme) minified(whole string, parts []part) []byte {
	small, wholeErr := t.minifier.String("text/css", whole)
	if wholeErr == nil {
		return []byte(small)
	}
	at := diag.File(parts[len(parts)-1].shown)
	message := wholeErr.Error()
	for _, p := range parts {
		_, err := t.minifier.String("text/css", p.content)
		if syntax, ok := errors.AsType[*parse.Error](err); ok {
			at, message = diag.Line(p.shown, p.content, syntax.Line), syntax.Message
			break
		}
	}
	t.report.Add(diag.Errorf(at, "theme-syntax", "%s", diag.Clip(message, 200)))
	return nil
}
