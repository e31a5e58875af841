package theme

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/base/suggest"
)

// checkOwn catches an author's mistakes that would otherwise change nothing, or too much, without a word.
func (t *Theme) checkOwn(own *source.Tree) {
	standard := t.layers[len(t.layers)-1]
	known, _ := standard.Walk(".")
	names, _ := own.Walk(".")
	for _, name := range names {
		at := diag.File(own.Path(name))
		unused := func(hint string) {
			t.report.Add(diag.Warnf(at, "unused-theme-file", "no page uses this file").WithHint(hint))
		}
		switch extension := path.Ext(name); {
		case extension == ".html" && !slices.Contains(known, name), (extension == ".css" || extension == ".js") && !t.bundled[name]:
			unused(suggest.Hint(name, slices.Values(known), placeHint(name, known)))
		case extension == ".toml" && path.Dir(name) == "strings":
			if code, _ := locale.Parse(strings.TrimSuffix(path.Base(name), extension)); path.Base(name) != string(code)+extension {
				unused("name it exactly like en_US.toml or de_DE.toml")
			}
		case extension == ".html":
			if original, _ := t.readFrom(standard, name); definesMain.Match(original) && !definesMain.MatchString(t.templates[path.Base(name)].written) {
				t.report.Add(diag.Warnf(at, "template", "this template is the whole page, without the layout").WithHint(`put it between {{define "main"}} and {{end}}`))
			}
		case extension == ".css":
			if sheet, _, _ := t.readText(name); strings.Count(sheet, "{") != strings.Count(sheet, "}") {
				t.report.Add(diag.Warnf(at, "theme-syntax", `this sheet does not have a "}" for each "{"`).WithHint("a rule that is left open swallows those after it"))
			}
		}
	}
}

func placeHint(name string, known []string) string {
	if i := slices.IndexFunc(known, func(other string) bool { return path.Base(other) == path.Base(name) }); i >= 0 {
		return "move it to " + known[i]
	}
	return "a theme's file has the path of one in themes/default, or is imported by one that has"
}
