package patchouli

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/text"
	"packbook/internal/realdata"
)

func smallBook() files {
	return files{"en_us/categories/basics.json": `{"name": "Basics"}`, "en_us/entries/basics/clay.json": `{"name": "Clay", "category": "basics", "pages": ["Wet."]}`}
}

func TestSources(t *testing.T) {
	whole := smallBook().with(files{bookFile: `{"name": "Kilnwork"}`})
	split := smallBook().below(modPages).with(files{modBook: `{"name": "Kilnwork", "version": "${version}"}`})
	for name, c := range map[string]struct {
		files
		id string
	}{
		"a game folder":     {whole.below("patchouli_books/guide/"), "patchouli:guide"},
		"an exported pack":  {whole.below("overrides/patchouli_books/Guide/"), "patchouli:guide"},
		"the book's folder": {whole, "patchouli:source"},
		"a mod for 1.12":    {whole.below(modPages), "kiln:guide"},
		"a mod for 1.16":    {whole.below("data/kiln/patchouli_books/guide/"), "kiln:guide"},
		"a mod for 1.20":    {split, "kiln:guide"},
		"a repository": {files{"Common/src/generated/resources/" + modBook: split[modBook], "build.gradle": "", "Forge/build/resources/main/" + english + "entries/stale.json": "{}"}.
			with(smallBook().below("Common/src/main/resources/" + modPages)), "kiln:guide"},
	} {
		t.Run(name, func(t *testing.T) {
			got := load(t, c.files)
			if expect(t, got.ids(), "basics.clay"); len(got.found) != 1 || got.found[0].ID != c.id || got.found[0].InMod {
				t.Errorf("found %+v", got.found)
			}
			expect(t, got.said(), "")
		})
	}
}

func TestExtensionsAndOverridesAreMerged(t *testing.T) {
	extension := files{bookFile: `{"extend": "kiln:guide"}`, "en_us/entries/clay.json": `{"name": "Glaze", "category": "kiln:basics", "pages": ["$(l:basics/clay)a$()"]}`}.
		below("data/glaze/patchouli_books/more/")
	got := load(t, smallBook().below(modPages).with(files{modBook: `{"name": "Kilnwork"}`}).with(extension))
	expect(t, got.ids(), "basics.clay basics.glaze-clay")
	expect(t, outline(got.Default.EntryByID["basics.glaze-clay"].Body), "[a](basics.clay)")
	expect(t, load(t, extension).said(), "book.json:1 no-book")

	got = load(t, files{
		"mods/kiln.jar": string(zipped(mod(files{english + "entries/clay.json": entryWith(`"pages": ["The mod's."]`)}))),
		"kubejs/" + english + "entries/clay.json": entryWith(`"pages": ["The pack's."]`),
		"kubejs/" + english + "entries/sand.json": entryWith(`"sortnum": 1`),
	})
	expect(t, got.ids(), "basics.clay basics.sand")
	expect(t, outline(got.Default.Entries[0].Body), "The pack's.")
	expect(t, got.found[0].InMod, "true")
}

func TestOrderAndNesting(t *testing.T) {
	got := load(t, mod(files{
		english + "categories/basics/pots.json": `{"name": "Pots", "parent": "kiln:basics"}`,
		english + "categories/first.json":       `{"name": "First", "sortnum": -1}`,
		english + "entries/a.json":              `{"name": "Zinc", "category": "kiln:basics"}`,
		english + "entries/b.json":              `{"name": "§6ash", "category": "kiln:basics"}`,
		english + "entries/c.json":              `{"name": "Air", "category": "kiln:basics", "sortnum": "2"}`,
		english + "entries/d.json":              `{"name": "Welcome", "category": "kiln:basics", "sortnum": 9, "priority": true}`,
		english + "entries/basics/pots/a.json":  `{"name": "Jug", "category": "kiln:basics/pots"}`,
		english + "entries/x/y.json":            `{"name": "One", "category": "kiln:first"}`,
		english + "entries/x-y.json":            `{"name": "Two", "category": "kiln:first"}`,
	}))
	expect(t, got.ids(), "first.x-y-2 first.x-y basics.d basics.b basics.a basics.c basics-pots.a")
	expect(t, got.Default.CategoryByID["basics-pots"].Within.ID, "basics")
}

func TestFlags(t *testing.T) {
	f := mod(nil)
	for i, flag := range []string{"", "kiln:unknown", "!kiln:unknown", "debug", "&!debug,mod:glaze", "|debug,testing_mode", "|debug,!DEBUG"} {
		f[fmt.Sprint(english, "entries/", i, ".json")] = entryWith(fmt.Sprintf(`"sortnum": %d, "flag": %q, "pages": ["$(l:3)a$()"]`, i, flag))
	}
	got := load(t, f)
	expect(t, got.ids()+got.said(), "basics.0 basics.1 basics.2 basics.4 basics.6")
	expect(t, load(t, f, "kiln:unknown", "!mod:glaze").ids(), "basics.0 basics.1 basics.6")
	game := files{"mods/kiln.jar": string(zipped(f)), "mods/patchouli.jar": string(zipped(files{"fabric.mod.json": `{"id": "patchouli"}`}))}
	expect(t, load(t, game).ids(), "basics.0 basics.1 basics.2 basics.6")
}

func TestLocaleFolders(t *testing.T) {
	const left = "Nobody has translated this page yet."
	got := load(t, mod(files{
		english + "entries/clay.json":        entryWith(`"pages": ["Wet.", {"text": "Secret.", "advancement": "kiln:x"}, "` + left + `"]`),
		english + "entries/sand.json":        entryWith(`"pages": ["Dry."]`),
		modPages + "de_de/entries/clay.json": `{"name": "Ton", "category": "kiln:other", "pages": ["Nass.", "Geheim.", "` + left + `"]}`,
		modPages + "de_de/entries/sand.json": `{"name": `,
		modPages + "de_de/entries/lone.json": `{"name": "Allein"}`,
	}))
	german := got.in("de_DE")
	expect(t, german.EntryByID["basics.clay"].Title, "[Ton]")
	expect(t, outline(german.EntryByID["basics.clay"].Body), "Nass. | kiln:x(Geheim.) | en_US("+left+")")
	expect(t, outline(german.EntryByID["basics.sand"].Body), "Dry.")
	expect(t, got.said(), "lone.json:0 no-original; sand.json:1 malformed-json")
}

func TestLanguageKeys(t *testing.T) {
	got := load(t, mod(files{
		modBook:                       `{"name": "k.book", "i18n": true, "use_resource_pack": true}`,
		english + "entries/clay.json": `{"name": "k.name", "category": "kiln:basics", "pages": ["k.a", "k.b", "No key."]}`,
		"assets/kiln/lang/en_us.json": `{"k.book": "Kilnwork", "k.name": "Clay", "k.a": "50%% water.", "k.b": "Dry it."}`,
		"assets/kiln/lang/zh_cn.json": `{"k.a": "一半是水。"}`,
		"assets/kiln/lang/fr_fr.json": `{"item.kiln.brick": "Brique"}`,
	}))
	expect(t, len(got.Editions), "2")
	expect(t, got.Default.Front.Title, "[Kilnwork]")
	expect(t, outline(got.Default.Entries[0].Body), "50% water. | Dry it. | No key.")
	chinese := got.in("zh_CN").Entries[0]
	expect(t, fmt.Sprint(chinese.Title, chinese.TitleLangs, outline(chinese.Body)), "[Clay] [en-US]一半是水。 | en_US(Dry it. | No key.)")
}

func TestOneMistakeSparesTheRest(t *testing.T) {
	const bad, badCategory = english + "entries/bad.json", english + "categories/bad.json"
	for _, c := range []struct {
		files
		said string
	}{
		{files{bad: "{\n\"name\": \"A\"\n\"category\": \"kiln:basics\"}"}, "bad.json:3 malformed-json"},
		{files{bad: `[]`}, "bad.json:1 bad-value"},
		{files{bad: `{"name": "A"}`}, "bad.json:1 unknown-category"},
		{files{bad: "{\"name\": \"A\",\n\"category\": \"kiln:basic\"}"}, "bad.json:2 unknown-category"},
		{files{bad: `{"name": "A", "category": "basics"}`}, "bad.json:1 no-namespace"},
		{files{bad: `{"category": "kiln:basics"}`}, "bad.json:1 no-title"},
		{files{bad: entryWith(`"pages": ["a",]`)}, "bad.json:1 spare-comma"},
		{files{bad: entryWith(`/* soon */ "pages": []`)}, "bad.json:1 loose-json"},
		{files{bad: entryWith(`"icon": "kiln:textures/gone.png"`)}, "bad.json:1 missing-picture"},
		{files{bad: entryWith(`"pages": [{"type": "patchouli:txet"}]`)}, "bad.json:1 unknown-template"},
		{files{bad: entryWith(`"advancement": "kiln:gone"`), "data/kiln/advancements/root.json": "{}"}, "bad.json:1 unknown-advancement"},
		{files{bad: "\ufeff" + entryWith("\r\n\"pages\": []")}, ""},
		{files{badCategory: `{"name": "A", "parent": "kiln:gone"}`}, "bad.json:1 unknown-category"},
		{files{badCategory: `{"name": "A", "parent": "kiln:bad"}`}, "bad.json:1 category-loop"},
	} {
		got := load(t, mod(c.files).with(files{english + "entries/clay.json": entryWith(`"pages": []`)}))
		if expect(t, got.said(), c.said); got.report.HasErrors() || !strings.Contains(got.ids(), "basics.clay") {
			t.Errorf("%v spoils the book", c.files)
		}
	}
	expect(t, load(t, mod(nil)).ids(), "no book: book.json:0 no-category")
}

func TestRealBooks(t *testing.T) {
	// Categories, entries, those that are locked, and locales.
	for name, want := range map[string]string{
		"sunlit-valley-pack.zip": "6 186 0 2", "roots-1.12.2.zip": "15 147 0 1", "botania-1.20.1.zip": "11 246 227 13", "tfc-1.21.zip": "3 74 0 9",
	} {
		t.Run(name, func(t *testing.T) {
			got, locked := open(t, realdata.Path(t, "data/patchouli/"+name)), 0
			for _, e := range got.Default.Entries {
				if locked += len(e.UnlockedBy); len(e.Body) == 0 {
					t.Errorf("%s is empty", e.ID)
				}
				for inline := range text.Inlines(e.Body) {
					if span, ok := inline.(text.Span); ok && strings.Contains(span.Text, "$(l:") {
						t.Errorf("%s shows %q", e.ID, span.Text)
					}
				}
			}
			expect(t, fmt.Sprint(len(got.Default.Categories), len(got.Default.Entries), locked, len(got.Editions)), want)
			expect(t, got.report.DownTo(diag.Error), "[]")
		})
	}
}
