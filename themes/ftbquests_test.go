package themes_test

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"packbook/generator"
	"packbook/internal/realdata"
	"packbook/themes"
)

// The cases are those of the reader in Go.
func TestTheScriptReadsEachKindOfTeamSave(t *testing.T) {
	t.Parallel()
	script, err := fs.ReadFile(themes.Default(), "js/saves/ftbquests.js")
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(t)
	eval[bool](b, strings.ReplaceAll(string(script), "export ", "")+";true")
	const read = "[[Us 00000000000000A1,00000000000000A2 done:00000000000000A1,done:00000000000000A2,started:00000000000000B1]]"
	for written, want := range map[string]string{
		"\ufeff{\r\n# it's a note\r\nname: \"Us#0a1b2c3d\"\r\nmore: { completed: [1 2] }\r\ncompleted: { 00000000000000A1: 5L }\r\nstarted: { 00000000000000A1: 4L }\r\n" +
			"task_progress: { 00000000000000B1: 3, 00000000000000B2: 0 }\r\ncompletion_count: { 00000000000000a2: 1, 00000000000000A3: 0 }\r\n}": read,
		`{name: 'Us', completed: {"161": 5, "162": 6,}, started: {"177": 4}}`: read,
		`{ name: "completed: {" completed: { } }`:                             "[[completed: {  ]]",
		`{ quests: [] }`: "[]",
		`{ completed: {`: "[]",
		`completed`:      "[]",
	} {
		got := eval[[][]string](b, `readSave([{name: "a.snbt", text: `+quote(written)+`}]).map(({name, save}) => [name, save.ticks.join(), save.facts.join()])`)
		if fmt.Sprint(got) != want {
			t.Errorf("%s\ngot  %v\nwant %s", written, got, want)
		}
	}
}

func TestARealTeamSaveGivesTheSameStatesInTheBrowser(t *testing.T) {
	t.Parallel()
	pack, save := realdata.Path(t, "data/ftbquests/enigmatica9-1.19.2.zip"), realdata.Path(t, "data/ftbquests/enigmatica9-save.snbt")
	inGo, err := generator.Inspect(t.Context(), generator.Options{Source: pack, Progress: save})
	if err != nil {
		t.Fatal(err)
	}
	site, b := buildSite(t, generator.Options{Source: pack, Spoilers: "hide"}), openTab(t)
	b.visit(fileURL(site, "en-us/progress.html"))
	b.waitForText("ftbquests folder")
	absolute, _ := filepath.Abs(save)
	run(b, chromedp.SetUploadFiles(chromedp.CSS("#save-file"), []string{absolute}))
	b.waitForText("310")
	for _, chapter := range []string{"immersive_engineering", "create"} {
		want := map[string]string{}
		for id, entry := range inGo.Book.Entries {
			if strings.HasPrefix(id, chapter+".") && entry.State != "hidden" {
				want[id] = entry.State
			}
		}
		b.visit(fileURL(site, "en-us/"+chapter+"/index.html"))
		got := eval[map[string]string](b, `Object.fromEntries([...document.querySelectorAll('#entries > [data-entry]:not([data-state="hidden"])')].map(({dataset}) => [dataset.entry, dataset.state]))`)
		if len(want) == 0 || !maps.Equal(got, want) {
			t.Errorf("%s:\ngot  %v\nwant %v", chapter, got, want)
		}
	}
}
