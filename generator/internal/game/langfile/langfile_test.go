package langfile

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
)

// merge takes names and contents in turn.
func merge(report *diag.Report, pairs ...string) *Set {
	disk := fstest.MapFS{}
	var files []assets.File
	for pair := range slices.Chunk(pairs, 2) {
		disk[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
		files = append(files, assets.InTree(source.FromFS(disk, "pack"), pair[0]))
	}
	return Merge(files, report)
}

func TestFilesMergeKeyByKey(t *testing.T) {
	var report diag.Report
	set := merge(&report,
		"a/en_US.lang", "\ufeff# note=no\r\nkiln=Kiln\r\nsum=1+1=2 \r\nrope=Rope\r\nodds=5%% or 7%%n%n9%",
		"b/en_us.json", "{\n\"rope\": \"§6Cord\",\n\"count\": 3}",
		"b/de_de.lang", "kiln=Ofen\nrope= ",
		"c/en_us.lang", "#PARSE_ESCAPES\nlong = one\\n\\\n   two \\u00e9\\\\\nlast=x",
		"b/template.lang", "kiln=?", "b/en_us_template.json", "{}", "b/fr_fr.txt", "kiln=Four")
	if got := set.Locales(); !slices.Equal(got, []locale.Code{"de_DE", "en_US"}) {
		t.Errorf("locales are %v", got)
	}
	for key, want := range map[string]struct {
		text, file string
		line       int
	}{
		"kiln": {"Ofen", "pack/b/de_de.lang", 1}, "sum": {"1+1=2 ", "pack/a/en_US.lang", 3}, "rope": {"§6Cord", "pack/b/en_us.json", 2},
		"odds": {"5% or 7%n\n9%", "pack/a/en_US.lang", 5}, "long": {"one\ntwo é\\", "pack/c/en_us.lang", 2}, "last": {"x", "pack/c/en_us.lang", 4},
		"# note": {}, "count": {},
	} {
		if got, _ := set.Find(key, "de_DE", locale.English); got.Formatted() != want.text || got.Pos.File != want.file || got.Pos.Line != want.line {
			t.Errorf("%s is %+v, want %+v", key, got, want)
		}
	}
	if found := report.Sorted(); len(found) > 0 {
		t.Errorf("reported %v", found)
	}
}

func TestABrokenFileIsAWarning(t *testing.T) {
	var report diag.Report
	set := merge(&report, "a/en_us.json", `{"kiln": "Kiln"}`, "b/en_us.json", "{\n\"kiln\": [")
	if got := set.In(locale.English)["kiln"].Text; got != "Kiln" {
		t.Errorf("kiln is %q", got)
	}
	if found := report.Sorted(); len(found) != 1 || found[0].Severity != diag.Warning || found[0].File != "pack/b/en_us.json" || found[0].Line != 2 {
		t.Errorf("reported %v", found)
	}
}

func FuzzLines(f *testing.F) {
	f.Add("#PARSE_ESCAPES\na=b\\\n c\\ud83d\\ude00\\")
	f.Fuzz(func(t *testing.T, content string) {
		parseLines("f", content, func(_, _ string, at diag.Pos) {
			if strings.Split(content, "\n")[at.Line-1] != at.Source || at.Column-1+at.Length != len(at.Source) {
				t.Errorf("%+v is no place in the file", at)
			}
		})
	})
}
