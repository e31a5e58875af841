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

var (
	styleImport  = regexp.MustCompile(`(?m)^@import "([^":]+)";`)
	styleURL     = regexp.MustCompile(`url\(\s*["']?([^"':#()]+)["']?\s*\)`)
	scriptImport = regexp.MustCompile(`(?m)^import \{[^}]*\} from "([^"]+)";`)
	scriptExport = regexp.MustCompile(`(?m)^export `)
	topLevelName = regexp.MustCompile(`(?m)^(?:export )?(?:async )?(?:function\*?|const|class) ([\w$]+)`)
)

func newMinifier() *minify.M {
	m := minify.New()
	m.AddFunc("text/css", css.Minify)
	m.AddFunc("text/javascript", js.Minify)
	// End tags stay: the minifier cannot see what a template will put after them.
	m.Add("text/html", &html.Minifier{TemplateDelims: html.GoTemplateDelims, KeepEndTags: true, KeepDocumentTags: true})
	return m
}

// part is one source file of a bundle.
type part struct {
	name, shown, content string
}

// gather returns the file and all that it imports, each once and after its own imports.
func (t *Theme) gather(name string, imports *regexp.Regexp, from diag.Pos, seen map[string]bool) []part {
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
	for _, match := range imports.FindAllStringSubmatchIndex(content, -1) {
		imported := path.Join(path.Dir(name), content[match[2]:match[3]])
		parts = append(parts, t.gather(imported, imports, diag.Offset(shown, content, match[2], match[3]-match[2]), seen)...)
	}
	// The line ends stay, so that a mistake further down keeps its line number.
	content = imports.ReplaceAllStringFunc(content, func(s string) string { return strings.Repeat("\n", strings.Count(s, "\n")) })
	return append(parts, part{name, shown, content})
}

func (t *Theme) bundleStyle(name, extra string) Asset {
	name = "css/" + name + ".css"
	parts := t.gather(name, styleImport, diag.Pos{}, map[string]bool{})
	var sheet strings.Builder
	for _, p := range parts {
		sheet.WriteString(styleURL.ReplaceAllStringFunc(p.content, func(reference string) string { return t.embed(p, reference) }))
	}
	return newAsset(name, t.minified("text/css", sheet.String()+extra, parts))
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

// bundleScript joins modules into one classic script, because a page opened from disk cannot load
// modules. They end up in one scope, so their top-level names must differ.
func (t *Theme) bundleScript(name string) Asset {
	name = "js/" + name + ".js"
	parts := t.gather(name, scriptImport, diag.Pos{}, map[string]bool{})
	owners := map[string]string{}
	var script strings.Builder
	for _, p := range parts {
		for _, match := range topLevelName.FindAllStringSubmatchIndex(p.content, -1) {
			declared := p.content[match[2]:match[3]]
			if owner, taken := owners[declared]; taken {
				t.report.Add(diag.Errorf(diag.Offset(p.shown, p.content, match[2], len(declared)), "theme-script", "%s declares %s too", owner, declared).WithHint("rename one of them"))
			}
			owners[declared] = p.shown
		}
		script.WriteString(scriptExport.ReplaceAllString(p.content, "") + "\n")
	}
	return newAsset(name, t.minified("text/javascript", `(()=>{"use strict";`+script.String()+"})()", parts))
}

// minified reports a syntax error in the part that has it.
func (t *Theme) minified(mediaType, whole string, parts []part) []byte {
	small, wholeErr := t.minifier.String(mediaType, whole)
	if wholeErr == nil {
		return []byte(small)
	}
	at := diag.File(parts[len(parts)-1].shown)
	message := wholeErr.Error()
	for _, p := range parts {
		_, err := t.minifier.String(mediaType, p.content)
		if syntax, ok := errors.AsType[*parse.Error](err); ok {
			at, message = diag.Line(p.shown, p.content, syntax.Line), syntax.Message
			break
		}
	}
	t.report.Add(diag.Errorf(at, "theme-syntax", "%s", diag.Clip(message, 200)))
	return nil
}
