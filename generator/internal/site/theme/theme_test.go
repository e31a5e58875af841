package theme

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/themes"
)

func TestEveryTranslationHasEveryString(t *testing.T) {
	read := func(file string) (words Strings) {
		if _, err := toml.DecodeFS(themes.Default(), file, &words); err != nil {
			t.Error(err)
		}
		return words
	}
	placeholders := func(s string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(s, -1)))
	}
	topics, _ := fs.Glob(themes.Default(), "strings/*/en_US.toml")
	owners := map[string]string{}
	for _, original := range append(topics, "strings/en_US.toml") {
		english := read(original)
		for key := range english {
			if owner, taken := owners[key]; taken {
				t.Errorf("%s is in both %s and %s", key, owner, original)
			}
			owners[key] = original
		}
		for code := range strings.FieldsSeq("de_DE es_ES fr_FR ja_JP ko_KR pt_BR ru_RU zh_CN") {
			file := strings.Replace(original, "en_US", code, 1)
			words := read(file)
			if len(words) != len(english) {
				t.Errorf("%s has %d strings, and English %d", file, len(words), len(english))
			}
			for key, phrase := range english {
				if words[key] == "" || !slices.Equal(placeholders(words[key]), placeholders(phrase)) {
					t.Errorf("%s: %s is %q", file, key, words[key])
				}
			}
		}
	}
}

func TestStringsFallBackByLanguage(t *testing.T) {
	theme := Load(nil, Look{}, &diag.Report{})
	for code, want := range map[locale.Code]string{"de_AT": "de_AT Suche", "en_GB": "en_GB Search", "pl_PL": "en_US Search", "zh_TW": "en_US Search"} {
		if l := theme.Locale(code); fmt.Sprint(l.Spoken, " ", l.Strings["search"]) != want {
			t.Errorf("%s: %s, %q", code, l.Spoken, l.Strings["search"])
		}
	}
}

func TestMistakesInAThemeAreLocated(t *testing.T) {
	for name, c := range map[string]struct{ content, want string }{
		"js/lib/filters.js":    {"export function setUpFilters() {}\nlet = ;", "mine/js/lib/filters.js:2 theme-syntax"},
		"js/lib/pager.js":      {"export function setUpPager() {}\nimport { mak } from \"./dom.js\";", "mine/js/lib/pager.js:2 theme-script"},
		"js/site.js":           {"\n\nimport(\"./gone.js\");", "mine/js/site.js:3 theme-file"},
		"custom.css":           {"a {}", "mine/custom.css:0 unused-theme-file"},
		"strings/en_us.toml":   {"", "mine/strings/en_us.toml:0 unused-theme-file"},
		"css/parts/text.css":   {"a {", "mine/css/parts/text.css:0 theme-syntax"},
		"templates/entry.html": {"<p>", "mine/templates/entry.html:0 template"},
		"css/parts/custom.css": {"\nh1 { background: url(gone.png) }", "mine/css/parts/custom.css:2 theme-file"},
	} {
		var report diag.Report
		Load(source.FromFS(fstest.MapFS{name: {Data: []byte(c.content)}}, "mine"), Look{}, &report)
		if !slices.ContainsFunc(report.Sorted(), func(d diag.Diagnostic) bool { return fmt.Sprintf("%s:%d %s", d.File, d.Line, d.Code) == c.want }) {
			t.Errorf("%s: got %+v", name, report.Sorted())
		}
	}
}

func TestAnAccentIsChangedOnlyAsFarAsNeeded(t *testing.T) {
	for accent, want := range map[string]string{"#036": "light:#003366;", "#ffcc00": "dark:#ffcc00}", "#fff": "light:#525252;", "#000": "dark:#aaaaaa}"} {
		if got := accentRules(accent); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", accent, got)
		}
	}
}

func BenchmarkBundlingScripts(b *testing.B) {
	for b.Loop() {
		newTheme(nil, &diag.Report{}).buildScripts()
	}
}
