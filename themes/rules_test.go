package themes_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"packbook/generator"
	"packbook/internal/realdata"
	"packbook/themes"
)

// openRules opens a blank page that has the rules' modules as globals.
func openRules(t *testing.T) *tab {
	var script string
	for _, name := range []string{"items", "circuit", "rules", "save"} {
		module, err := fs.ReadFile(themes.Default(), "js/lib/"+name+".js")
		if err != nil {
			t.Fatal(err)
		}
		script += regexp.MustCompile(`(?m)^(import .*|export )`).ReplaceAllString(string(module), "")
	}
	b := openTab(t)
	eval[bool](b, script+";true")
	return b
}

func TestScriptsAgreeWithGoOnGeneratedCases(t *testing.T) {
	t.Parallel()
	cases, err := os.ReadFile("testdata/rules.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	results := eval[[][2]string](openRules(t), quote(string(cases))+`.trim().split("\n").map((line) => JSON.parse(line)).flatMap(({rules, saves}) => saves.map(({file, shown}) => {
		const states = computeStates(rules, parseSave(file));
		const entries = rules.entries.map((rule, i) => ({...rule, ...states.standings[i]})).filter((rule) => "in" in rule).sort(compareListed);
		const categories = rules.categories.map((rule, i) => ({...rule, ...states.categories[i]})).sort(compareListed);
		return [shown, [
			...entries.map((e) => e.id + " " + e.state + " " + e.readable),
			...categories.map((c) => c.id + " " + c.state + " " + c.completed + "/" + c.total),
			...(states.book ? [states.book.completed + "/" + states.book.total] : []),
		].join(", ")];
	}))`)
	if len(results) < 200 {
		t.Errorf("only %d cases", len(results))
	}
	for i, result := range results {
		if result[0] != result[1] {
			t.Errorf("case %d:\nGo:         %s\nJavaScript: %s", i, result[0], result[1])
		}
	}
}

type gameStates struct {
	Categories, Entries map[string]string
	TutorialDone        bool `json:"tutorial_done"`
}

// The expected states come from the mod's own code.
func TestGoAndScriptsAgreeWithTheMod(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(filepath.Join(realdata.Path(t, "conformance"), "*.json"))
	if len(paths) == 0 {
		t.Fatal("the folder holds none of the mod's results")
	}
	b := openRules(t)
	for _, path := range paths {
		var book struct {
			Files map[string]string
			Saves []struct {
				gameStates
				Obtained []string
			}
		}
		data, _ := os.ReadFile(path)
		b.check(json.Unmarshal(data, &book))
		source := writeFiles(t, book.Files)
		rules, err := os.ReadFile(buildSite(t, generator.Options{Source: source}) + "/en-us/rules.js")
		b.check(err)
		_, literal, _ := strings.Cut(string(rules), "=")
		for i, save := range book.Saves {
			inScripts := eval[gameStates](b, `((rules) => {
				const states = computeStates(rules, {items: `+quote(save.Obtained)+`, ticks: []});
				return {
					Categories: Object.fromEntries(rules.categories.map(({id}, i) => [id, states.categories[i].state])),
					Entries: Object.fromEntries(rules.entries.map(({id}, i) => [id, states.entries[i]])),
					tutorial_done: Boolean(states.book),
				};
			})(`+literal+`)`)
			if inGo := statesInGo(t, source, save.Obtained); !reflect.DeepEqual(inGo, save.gameStates) || !reflect.DeepEqual(inScripts, save.gameStates) {
				t.Errorf("%s, save %d:\nthe mod:    %v\nGo:         %v\nJavaScript: %v", filepath.Base(path), i, save.gameStates, inGo, inScripts)
			}
		}
	}
}

func statesInGo(t testing.TB, source string, obtained []string) gameStates {
	t.Helper()
	book := inspect(t, source, obtained)
	states := gameStates{map[string]string{}, map[string]string{}, book.TutorialDone}
	for id, category := range book.Categories {
		states.Categories[id] = category.State
	}
	for id, entry := range book.Entries {
		states.Entries[id] = entry.State
	}
	return states
}

func inspect(t testing.TB, source string, obtained []string) *generator.BookInfo {
	t.Helper()
	save := writeFiles(t, map[string]string{"save.txt": strings.Join(obtained, "\n")}) + "/save.txt"
	result, err := generator.Inspect(t.Context(), generator.Options{Source: source, Progress: save})
	if err != nil {
		t.Fatal(err, result.Diagnostics)
	}
	return result.Book
}
