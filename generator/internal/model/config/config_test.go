package config

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
)

func TestParse(t *testing.T) {
	var report diag.Report
	s := Parse("site/site.toml", []byte("\xef\xbb\xbfversion = 1\r\nsource = '..\\config'\nlocales = [\"de-de\"]\n[redirects]\nold.a = \"new.a\"\n\"old.b\" = \"new.b\"\n"), &report)
	if found := report.Sorted(); len(found) > 0 {
		t.Fatal(found)
	}
	if s.Source != filepath.FromSlash("config") || s.Locales[0] != locale.Code("de_DE") || !reflect.DeepEqual(s.Redirects, Redirects{"old.a": "new.a", "old.b": "new.b"}) {
		t.Errorf("got %+v", s)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for written, hint := range map[string]string{
		`spoilres = "hide"`:               `did you mean "spoilers"?`,
		`spoilers = "hid"`:                `did you mean "hide"?`,
		`[redirect]`:                      `did you mean "redirects"?`,
		`source = "C:\Users\me"`:          "forward slashes",
		`theme = "my\theme"`:              "forward slashes",
		`title = “Guide”`:                 "straight quotation marks",
		`locales = "de_DE"`:               "a list in brackets",
		`markdown = "yes"`:                "true or false",
		`locales = ["German"]`:            `like "de_DE"`,
		`accent = "red;}"`:                "a colour like",
		`base_url = "example.org"`:        "a whole address",
		`redirects = {spoilers = "omit"}`: "move this line",
		`version = 2`:                     "update packbook",
		`links = [{title = "a", url = "javascript:f()"}]`:                     "a whole address",
		`links = [{title = "a", url = "https://a.example", accent = "#fff"}]`: "move this line",
	} {
		var report diag.Report
		Parse("site.toml", []byte("# settings\n"+written+"\n"), &report)
		if found := report.Sorted(); len(found) != 1 || found[0].Severity != diag.Error || found[0].Line != 2 || !strings.Contains(found[0].Hint, hint) {
			t.Errorf("%s: got %+v", written, found)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	var report diag.Report
	Parse("site.toml", []byte("a = "+strings.Repeat("[", 1<<20)), &report)
	if found := report.Sorted(); len(found) != 1 || found[0].Code != "limit" {
		t.Errorf("got %+v", found)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("title = \"a\"\nlocales = ['de_DE']\n[[links]]\nurl = 'x'\n[redirects]\na.b = 'c'"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var report diag.Report
		Parse("site.toml", data, &report)
		for _, d := range report.Sorted() {
			if d.File != "site.toml" || len(d.Message) > 400 {
				t.Errorf("got %+v", d)
			}
		}
	})
}
