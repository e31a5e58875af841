package ftbquests

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
)

const englishKeys = "kubejs/assets/pack/lang/en_us.json"

// described is a book whose quest A1 has these lines, which are given as they are after the file's own escapes.
func described(lines ...string) files {
	quoted, _ := json.Marshal(lines)
	return files{
		"./chapters/one.json5":              `{id: "C1", quests: [{id: "A1", description: ` + string(quoted) + `}, {id: "A2", tasks: [{id: "B2", type: "checkmark"}]}]}`,
		"./chapters/secret.json5":           `{id: "C2", always_invisible: true, quests: [{id: "A3"}]}`,
		englishKeys:                         `{"k": "&a50%% off", "args": "%2$s and %s & %%", "nested": "({k})", "self": "{self}", "pic": "{image:pack:a}"}`,
		"kubejs/assets/pack/textures/a.png": png(4, 4),
	}
}

func TestText(t *testing.T) {
	for _, c := range []struct{ written, want, mistake string }{
		{`&6Gold&r plain`, `<6 Gold> plain`, ""},
		{`&lA§cB&rC`, `<rl A><cl B>C`, ""},
		{`&o&#12abEFHex`, `<x12abefo Hex>`, ""},
		{`&zab`, `<c a><6 b>`, ""},
		{`R\&D \{x} a\\b c\d`, `R&D {x} a\b cd`, ""},
		{`C:\mods`, `C:\mods`, ""},
		{`a\nb\n\nc`, `a↵b | c`, ""},
		{`\u00e9\ud83d\ude00`, `é😀`, ""},
		{`A & B &aC`, `A & B <a C>`, "bad-code"},
		{`R&D&`, `R&D&`, "bad-code"},
		{`&#12 x`, `&#12 x`, "bad-code"},
		{`&l{k} now`, `<al 50% off><rl  now>`, ""},
		{`{nested}`, `(<a 50% off>)`, ""},
		{`{k)`, `<a 50% off>`, "open-brace"},
		{`a {b {k}`, `a {b <a 50% off>`, "open-brace"},
		{`{pack.quest.one}`, `pack.quest.one`, "missing-key"},
		{`{block.mod.alloy_kiln}`, `Alloy Kiln`, "missing-key"},
		{`{self}`, `self`, "limit"},
		{`{image:pack:textures/a.png width:50 height:20 align:left text:A%20tip}`, `[pack:textures/a.png 100x40 align 0 A tip]`, ""},
		{`{image:pack:a height:50 fit:true}`, `[pack:a 720x360 align 1 ]`, ""},
		{`{pic}`, `[pack:a 200x200 align 1 ]`, ""},
		{`{image:pack:b}`, ``, "missing-picture"},
		{`{image:item:stick}`, `0×minecraft:stick`, ""},
		{`{image:https://example.org/a.png}`, `[https://example.org/a.png](https://example.org/a.png)`, ""},
		{`{open_url:https://example.org/a%20b text:The%20site}`, `[The site](https://example.org/a%20b)`, ""},
		{`{open_url:javascript:alert(1) text:Click}`, `Click`, ""},
		{`See https://example.org.`, `See [https://example.org](https://example.org).`, ""},
		{`[a joke]`, `[a joke]`, ""},
		{`["Quoted"] and more`, `["Quoted"] and more`, ""},
		{`[{"text": "A&b", "bold": "true"}, {"text": "B", "color": "gold"}, {"text": "C", "bold": false}]`, `<rl A&b><6l B>C`, ""},
		{`{"translate": "args", "with": ["one", {"text": "two", "color": "#000001"}]}`, `<x000001 two> and one & %`, ""},
		{`{"translate": "none", "fallback": "Spare"}`, `Spare`, ""},
		{`{"keybind": "key.mod.open_map"}`, `[key Open Map]`, ""},
		{`{"text": "A", "hoverEvent": {"action": "show_text", "contents": {"text": "Tip", "color": "red"}}}`, `[A]{§cTip}`, ""},
		{`{"text": "A", "click_event": {"action": "open_url", "url": "http://example.org"}}`, `[A](http://example.org)`, ""},
		{`{"text": "A", "clickEvent": {"action": "open_url", "value": "file:///etc"}}`, `A`, ""},
		{`{"text": "A", "clickEvent": {"action": "run_command", "value": "/op me"}}`, `A`, ""},
		{`{"text": "A", "clickEvent": {"action": "change_page", "value": "b2/2"}}`, `[A](one.00000000000000A2)`, ""},
		{`{"text": "A", "clickEvent": {"action": "change_page", "value": "C1"}}`, `[A](one)`, ""},
		{`{"text": "A", "clickEvent": {"action": "change_page", "value": "FF"}}`, `A`, "unknown-quest"},
		{`{"text": "A"`, `{"text": "A"`, "bad-component"},
	} {
		t.Run(c.written, func(t *testing.T) {
			l := described(c.written).load(t)
			expect(t, outline(l.quest(locale.English, "A1").Body), c.want)
			if got := l.mistakes(); (got == "") != (c.mistake == "") || !strings.HasSuffix(got, c.mistake) {
				t.Errorf("reported %q, and not %q", got, c.mistake)
			}
		})
	}
}

func TestLinesMakeParagraphsAndPages(t *testing.T) {
	l := described("{@pagebreak}", "&aOne", "two", "", " ", "three", "{pic}", "{@pagebreak}", "{image:pack:gone}", "{@pagebreak}", "four", "{@pagebreak}").load(t)
	expect(t, outline(l.quest(locale.English, "A1").Body), "<a One>↵two | three | [pack:a 200x200 align 1 ] | --- | four")
}

func TestOnlyALinkToAPageHidesItsWords(t *testing.T) {
	link := func(to string) string {
		return `{"text": "A", "clickEvent": {"action": "change_page", "value": "` + to + `"}}`
	}
	var mayHide []bool
	for inline := range text.Inlines(described(link("A2"), link("A3")).load(t).quest(locale.English, "A1").Body) {
		if to, isLink := inline.(text.Reference); isLink {
			mayHide = append(mayHide, to.MayHideWords())
		}
	}
	expect(t, mayHide, "[true false]")
}

func TestKeysCannotExpandWithoutEnd(t *testing.T) {
	keys := map[string]string{"k9": "x"}
	for i := range 9 {
		keys["k"+strconv.Itoa(i)] = strings.Repeat("{k"+strconv.Itoa(i+1)+"}", 20) + strings.Repeat("x", 1000)
	}
	written, _ := json.Marshal(keys)
	expect(t, described("{k0}").with(englishKeys, string(written)).load(t).mistakes(), "one.json5:1 limit")
}

func TestKeysFallBackLineByLine(t *testing.T) {
	l := oneChapter(`{ id: "A1" title: "{t}" subtitle: "{s}" description: ["{a}" "" "{b}"] } { id: "A2" title: "{s}" description: ["{b}"] } { id: "A3" title: "{t}" description: ["{b}"] }`).
		with(englishKeys, `{"t": "Kiln", "s": "Hot", "a": "First", "b": "Second"}`).
		with("kubejs/assets/pack/lang/de_de.json", `{"t": "Ofen", "a": "Erstens", "b": ""}`).
		with("kubejs/assets/other/lang/fr_fr.json", `{"item.other.thing": "Chose"}`).load(t)
	expect(t, l.draft.Locales, "[de_DE en_US]")
	partly := l.quest("de_DE", "A1")
	expect(t, []any{partly.Title, partly.TitleLangs, outline(partly.Body)}, "[[Ofen Hot] [ en-US] Erstens | [in en_US: Second]]")
	expect(t, l.quest("de_DE", "A2").Fallback, "true")
	titled := l.quest("de_DE", "A3")
	expect(t, []any{titled.Title, titled.TextLocale, outline(titled.Body)}, "[[Ofen] en_US Second]")
}

func TestKeysInAResourcePackBringTheirLocales(t *testing.T) {
	l := oneChapter(`{ id: "A1" title: "{pack.quest.title}" subtitle: "{item.mod.thing}" }`).
		with("options.txt", `resourcePacks:["file/words"]`).
		with("resourcepacks/words/pack.mcmeta", `{"pack": {"pack_format": 15}}`).
		with("resourcepacks/words/assets/pack/lang/en_us.json", `{"pack.quest.title": "Kiln"}`).
		with("resourcepacks/words/assets/pack/lang/de_de.json", `{"pack.quest.title": "Ofen"}`).
		with("resourcepacks/words/assets/mod/lang/en_us.json", `{"item.mod.thing": "Thing"}`).
		with("resourcepacks/words/assets/mod/lang/fr_fr.json", `{"item.mod.thing": "Chose"}`).load(t)
	expect(t, l.draft.Locales, "[de_DE en_US]")
	expect(t, l.quest("de_DE", "A1").Title, "[Ofen Thing]")
}

func TestTheModsOwnLanguageFiles(t *testing.T) {
	l := oneChapter(`{ id: "A1" title: "Inline" } { id: "A2" }`).
		with("./lang/en_us.snbt", "{\nquest.00000000000000A1.title: \"Replaced\"\nquest.00000000000000A2.quest_desc: [\"Words\"]\nfile.0000000000000001.title: \"Book\"\n}").
		with("./lang/ru_ru.snbt", "{\nquest.00000000000000A1.title: \"Старое\"\nquest.00000000000000A2.title: \"Второй\"\n}").
		with("./lang/ru_ru/chapters/one.snbt", `{ quest.00000000000000A1.title: "Новое" }`).
		with("./lang/ru_ru/recovery/one.snbt", `{ quest.00000000000000A2.title: "Утиль" }`).
		with("./lang/pl_pl.snbt", `{ quest.00000000000000FF.title: "Nikt" }`).load(t)
	expect(t, []any{l.draft.Locales, l.Name, l.mistakes()}, "[[en_US ru_RU] Book ]")
	expect(t, []any{l.quest(locale.English, "A1").Title, l.quest("ru_RU", "A1").Title}, "[[Inline] [Новое]]")
	second := l.quest("ru_RU", "A2")
	expect(t, []any{second.Title, second.TextLocale, outline(second.Body)}, "[[Второй] en_US Words]")
}

func TestTheDefaultLocale(t *testing.T) {
	pack := oneChapter(`{ id: "A1" }`).with("./data.snbt", `{ fallback_locale: "de_de" }`).with("./lang/de_de.snbt", `{ quest.00000000000000A1.title: "Ofen" }`)
	expect(t, pack.load(t).draft.Default, "de_DE")

	found, in := open(t, oneChapter(`{ id: "A1" title: "焦炉" }`).write(t))
	in.DefaultLocale = "zh_CN"
	l := resolve(found.Read(in), in.Report)
	expect(t, []any{l.draft.Locales, l.quest("zh_CN", "A1").Title, l.quest("zh_CN", "A1").IsUntranslated()}, "[[zh_CN] [焦炉] false]")
}

func TestTitlesComeFromTasks(t *testing.T) {
	l := oneChapter(`
		{ id: "A1" tasks: [{ id: "B1" item: "mod:kiln" count: 16L }] }
		{ id: "A2" subtitle: "{t}" tasks: [{ id: "B2" item: "mod:odd_gear" }] }
		{ id: "A3" tasks: [{ id: "B3" type: "kill" entity: "mod:wisp" value: 3L }] }
		{ id: "A4" tasks: [{ id: "B4" type: "checkmark" title: "&aRead me" }] }
		{ id: "A5" tasks: [{ id: "B5" item: { id: "itemfilters:or" tag: { items: ["mod:kiln" "mod:a" "mod:b"] } } }] }
		{ id: "A6" }
		{ id: "A7" title: "{t}" }`).
		with("kubejs/assets/mod/lang/en_us.json", `{"item.mod.kiln": "Clay Kiln", "entity.mod.wisp": "Will-o'-wisp", "t": "T"}`).
		with("kubejs/assets/mod/lang/de_de.json", `{"item.mod.kiln": "Lehmofen", "entity.mod.wisp": "Irrlicht", "t": "D"}`).load(t)
	var titles []string
	for _, digits := range []string{"A1", "A2", "A3", "A4", "A5", "A6"} {
		titles = append(titles, l.quest(locale.English, digits).Label())
	}
	expect(t, strings.Join(titles, "; "), "16x Clay Kiln; Odd Gear; Kill 3 × Will-o'-wisp; §aRead me; Clay Kiln / A / …; Unnamed")
	expect(t, l.quest("de_DE", "A1").Label(), "16x Lehmofen")
	expect(t, []any{l.quest("de_DE", "A1").TitleLangs, l.quest("de_DE", "A2").TitleLangs}, "[[] [en-US ]]")
	expect(t, strings.Contains(l.quest("de_DE", "A3").Label(), "Irrlicht"), "true")
	notes := l.report.Sorted()
	expect(t, []any{len(notes), notes[0].Message}, "[1 without the mods' files, items in titles are named from their ids (2)]")
}

func TestALongSubtitleOpensTheText(t *testing.T) {
	long := strings.Repeat("word ", 300)
	l := oneChapter(`{ id: "A1" title: "T" subtitle: "` + long + `" hide_text_until_complete: true description: ["Secret"] }`).load(t)
	entry := l.quest(locale.English, "A1")
	expect(t, []any{entry.Title, outline(entry.Body), l.mistakes()}, "[[T] "+long+" | [later: Secret] ]")
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{`&l{k} \& \u00e9 {image:pack:a fit:true}`, `["",{"translate":"args","with":["a"],"hoverEvent":{"action":"show_text","contents":"b"}}]`, `{self} &#123456 §`} {
		f.Add(seed)
	}
	_, in := open(f, described().write(f))
	f.Fuzz(func(t *testing.T, line string) {
		quoted, _ := json.Marshal(line)
		l := readInMemory(in, "one.json5", `{quests: [{title: `+string(quoted)+`, description: [`+string(quoted)+`]}]}`)
		for inline := range text.Inlines(l.draft.Entries[0].Texts[locale.English].Body) {
			if link, isLink := inline.(text.Link); isLink && !strings.HasPrefix(strings.ToLower(link.URL), "http") {
				t.Errorf("it links to %q", link.URL)
			}
		}
	})
}
