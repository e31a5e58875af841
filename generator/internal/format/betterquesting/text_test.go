package betterquesting

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/game/resources/resourcestest"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

func proseOf(game *resources.Game, description string, hasTags bool) string {
	var parts []string
	w := wording{Input: format.Input{Assets: game, Report: &diag.Report{}}}
	for _, block := range w.prose(description, hasTags, diag.Pos{}) {
		if figure, ok := block.(text.Figure); ok {
			picture := figure.Held.(*text.Picture)
			parts = append(parts, fmt.Sprint(picture.Name, " ", picture.Height))
		} else {
			parts = append(parts, spelled(text.Line(block.(text.Paragraph))))
		}
	}
	return strings.Join(parts, "|")
}

func TestMarkup(t *testing.T) {
	game := resourcestest.New(t, map[string]string{"assets/pack/kiln.png": "png"})
	for description, want := range map[string]string{
		"\na\nb\r\n \n\n§6c\nd§r e\n":                      "a/b|{6 c}/{6 d} e",
		"[note]a [bold]b§rc[/bold]\n\nd[/note] e":          "{3 a }{3l b}{3l c}|{3 d} e",
		"§a[warn]a§bb[/warn]c":                             "{4 a}{b b}c",
		"[italic]a[/bold]b [sic]":                          "{ro a}{ro b [sic]}",
		"[url]example.org/a[/url] http://example.org.":     "<https://example.org/a example.org/a> <http://example.org http://example.org>.",
		"[url link=https://example.org/?a=b]here[/url]":    "<https://example.org/?a=b here>",
		"[url link=javascript://x]no[/url] [url]a b[/url]": "no a b",
		"a[img height=50]pack:kiln.png[/img]b[img]x[/img]": "a|pack:kiln.png 50|b",
		"&#FF8800a§r &95:15 &a":                            "{xff8800 a} &95:15 &a",
	} {
		expect(t, proseOf(game, description, true), want)
	}
	expect(t, proseOf(game, "[note]a[/note] &#FF8800", false), "[note]a[/note] &#FF8800")
}

func FuzzMarkup(f *testing.F) {
	f.Add("[note]a [url link=x]b§l[/url]\n\n[img height=1]a:b[/img] &#123456 https://a.b")
	f.Fuzz(func(t *testing.T, description string) {
		w := wording{Input: format.Input{Assets: resources.None(), Report: &diag.Report{}}}
		for inline := range text.Inlines(w.prose(description, true, diag.Pos{})) {
			if link, ok := inline.(text.Link); ok && !strings.HasPrefix(strings.ToLower(link.URL), "http") {
				t.Errorf("a link to %q", link.URL)
			}
		}
	})
}

func everyDeed() object {
	standard := func(key string, list ...object) []object {
		for _, deed := range list {
			deed[key] = "bq_standard:" + deed["is"].(string)
		}
		return list
	}
	rod, iron := object{"id": "mod:rod", "Count": 300, "Damage": 32767}, object{"id": "mod:iron", "Damage": 2, "OreDict": "ingotIron"}
	lost := object{"id": "betterquesting:placeholder", "tag": object{"orig_id": "gone:gear", "orig_meta": 3, "orig_tag": object{"display:10": object{"Name:8": "Cog"}}}}
	q := written(0, nil)
	q["tasks"] = append(standard("taskID",
		object{"is": "checkbox", "index": 99},
		object{"is": "retrieval", "consume": true, "requiredItems": []object{rod, iron, {"id": "minecraft:air"}}},
		object{"is": "optional_retrieval", "requireOnlyOneItem": 1, "requiredItems": []object{lost, rod}},
		object{"is": "crafting"},
		object{"is": "fluid", "requiredFluids": []object{{"FluidName": "lava", "Amount": 250}}},
		object{"is": "hunt", "target": "witchery.hornedHuntsman", "required": 3},
		object{"is": "location", "name": "Mars", "dimension": 29, "range": 8, "posY": 64},
		object{"is": "location", "name": "New Location", "dimension": -1, "invert": true},
		object{"is": "location", "name": "Lair", "dimension": 7, "hideInfo": true},
		object{"is": "interact_item", "item": rod, "block": object{"blockID": "mod:anvil"}, "requiredUses": 2},
		object{"is": "xp", "amount": 5},
		object{"is": "scoreboard", "scoreDisp": "Fame", "target": 10},
	), object{"taskID": "betterquesting:placeholder", "orig_data": object{"taskID": "bq_standard:tame", "target": "minecraft:wolf"}})
	q["rewards"] = standard("rewardID",
		object{"is": "item", "rewards": []object{iron}}, object{"is": "item", "rewards": []object{rod}},
		object{"is": "choice", "choices": []object{iron, rod}},
		object{"is": "command", "command": "/op secret"},
		object{"is": "questcompletion", "questID": "AAAAAAAAAAAAAAAAAAAAAA=="},
		object{"is": "scoreboard", "score": "Fame", "value": 2},
	)
	return q
}

func TestTasksAndRewards(t *testing.T) {
	b, problems := oneFile([]object{everyDeed()}, lineOf(0, "", 0)).read()
	expect(t, problems, "")
	tasks, rewards := text.QuestParts(b.Default.Entries[0].Body)
	var got []string
	for _, d := range append(tasks.Deeds, rewards...) {
		words := pick(d.Optional, "optional ", "") + spelled(d.Words()) + pick(d.AnyOne, " any", "")
		for _, thing := range d.Items {
			words += fmt.Sprint(" ", thing.Amount, "×", pick(thing.Kind == item.Item, thing.Stack.String(), thing.Name))
		}
		got = append(got, words)
	}
	expect(t, strings.Join(got, "\n"), `hand_in 300×mod:rod:* 1×ingotIron
optional have any 1×gone:gear:3 300×mod:rod:*
have 250×lava
kill(3)(Horned Huntsman)
reach(Mars (place_dimension(29), place_near(8)(0, 64, 0)))
leave(place_dimension(-1))
reach(Lair)
use_item_on(mod:anvil:0 (2×)) 300×mod:rod:*
pay_levels(5)
score(Fame ≥ 10)
tame(1)(Wolf)
tick
receive 1×mod:iron:2 300×mod:rod:*
choose any 1×mod:iron:2 300×mod:rod:*
command
also_completes(@0.0)
gain_score(Fame +2)`)
	expect(t, tasks.Deeds[1].Items[0].Stack.Tags.Name, "Cog")
}

func pagesOf(f files) string {
	b, problems := f.read()
	var pages []string
	for _, edition := range b.Editions {
		for _, entry := range edition.Entries {
			pages = append(pages, fmt.Sprint(edition.Locale, " ", entry.Label(), entry.TitleLangs, " ", text.Plain(entry.Body[:1]), " ", entry.TextLocale))
		}
	}
	return problems + strings.ReplaceAll(strings.Join(pages, "|"), "\n", "")
}

func TestTranslationsFallBackKeyByKey(t *testing.T) {
	keyed := oneFile([]object{written(0, object{"name": "q.0.title", "desc": "q.0.desc"}), written(1, object{"name": "q.1.title", "desc": "typed 5%n"})}, lineOf(0, "", 0, 1))
	keyed["resources/pack/lang/en_us.lang"] = "q.0.title=Wood\nq.0.desc=100%% wood\nq.1.title=Iron"
	keyed["resources/pack/lang/de_de.lang"] = "q.0.title=\nq.0.desc=Nur Holz\nq.1.title=Eisen"
	keyed["resources/pack/lang/ja_jp.lang"] = "other=x"
	expect(t, pagesOf(keyed), "de_DE Wood[en-US] Nur Holz de_DE|de_DE Eisen[] typed 5%n en_US|en_US Wood[] 100% wood en_US|en_US Iron[] typed 5%n en_US")

	byID := files{
		bookFile: `{"questDatabase": [{"questIDHigh": 0, "questIDLow": 88, "name": "Wood", "desc": "Chop."}], "questLines": [{"quests": [{"questIDLow": 88}]}]}`,
		"config/txloader/load/betterquesting/lang/ru_RU.lang":      "betterquesting.quest.AAAAAAAAAAAAAAAAAAAAWA.name=Старое",
		"config/txloader/forceload/betterquesting/lang/ru_RU.lang": "betterquesting.quest.AAAAAAAAAAAAAAAAAAAAWA.name=Дерево",
		"config/txloader/load/betterquesting/lang/template.lang":   "betterquesting.quest.AAAAAAAAAAAAAAAAAAAAWA.name=Wood",
	}
	expect(t, pagesOf(byID), "en_US Wood[] Chop. en_US|ru_RU Дерево[] Chop. en_US")
}

func TestABookOfKeysWithoutEnglishIsInItsOwnLanguage(t *testing.T) {
	keyed := oneFile([]object{written(0, object{"name": "a", "desc": "b"}), written(1, object{"name": "c", "desc": "d"})}, lineOf(0, "", 0, 1))
	keyed["resources/pack/lang/zh_cn.lang"] = "a=木\nb=砍树\nc=铁\nd=挖矿"
	expect(t, pagesOf(keyed), "zh_CN 木[] 砍树 zh_CN|zh_CN 铁[] 挖矿 zh_CN")
}
