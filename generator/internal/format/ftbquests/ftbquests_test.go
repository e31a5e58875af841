package ftbquests

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

func TestChaptersAreInTheGamesOrder(t *testing.T) {
	chapter := func(number int, more string) string {
		return fmt.Sprintf(`{ id: "C%d" title: "T" quests: [{ id: "A%d" }] %s }`, number, number, more)
	}
	l := files{
		"./chapter_groups.snbt":      `{ chapter_groups: [{ id: "E2" title: "Late" } { id: "E1" title: "Early" } { id: "E3" title: "Unfinished" }] }`,
		"./chapters/a.snbt":          chapter(1, `group: "E1" order_index: 0`),
		"./chapters/b.snbt":          chapter(2, `group: "E2" order_index: 1`),
		"./chapters/c 1.5.snbt":      chapter(3, `group: "E2" order_index: 0`),
		"./chapters/d.snbt":          chapter(4, `group: "" order_index: 9`),
		"./chapters/e.snbt":          chapter(5, `group: "E3" always_invisible: true`),
		"./chapters/empty.snbt":      `{ id: "C6" }`,
		"./chapters/only_links.snbt": `{ id: "C7" order_index: 10 quest_links: [{ id: "F1" linked_quest: "A1" }] }`,
	}.load(t)
	var order []string
	for _, category := range l.Default.Categories {
		order = append(order, fmt.Sprint(category.ID, ":", len(category.Listed), "+", len(category.Children)))
	}
	expect(t, order, "[d:1+0 only_links:1+0 group_00000000000000e2:0+2 c 1_5:1+0 b:1+0 group_00000000000000e1:0+1 a:1+0]")
	expect(t, []any{len(l.Default.InternalCategories), len(l.Default.Entries), l.quest(locale.English, "A1").Key(), l.mistakes()}, "[2 4 00000000000000A1 ]")
}

func TestTheQuestFolderMayBeGivenAlone(t *testing.T) {
	found, in := open(t, filepath.Join(oneChapter(`{ id: "A1" }`).write(t), questFolder))
	expect(t, len(found.Read(in).Entries), "1")
}

func TestTheOldLayoutIsNamed(t *testing.T) {
	l := files{"config/ftbquests/normal/file.snbt": "{}"}.load(t)
	expect(t, []any{l.Book == nil, l.mistakes()}, "[true normal:0 old-format]")
}

func TestTheMap(t *testing.T) {
	l := files{
		"./data.snbt": `{ default_quest_shape: "gear" }`,
		"./chapters/one.snbt": `{ id: "C1" default_quest_size: 2.0d default_hide_dependency_lines: true
			quests: [
				{ id: "A1" x: -1.5d y: 2.0d icon: { id: "ftbquests:custom_icon" tag: { Icon: "pack:a" } } }
				{ id: "A2" size: 0.5d shape: "heart" icon_scale: 1.5d dependencies: ["A1"] hide_dependency_lines: false tasks: [{ id: "B2" item: "a:b" }] }
				{ id: "A3" shape: "addon" dependencies: ["A1"] }]
			images: [
				{ image: "pack:a" x: 1.0d width: 2.0d height: 1.0d order: 1 rotation: 90.0d corner: true hover: ["&aOne" "two"] click: "#A2" dependency: "A1" }
				{ image: "#80FF0000" width: 1.0d height: 1.0d alpha: 0 click_action: "open_uri:https://example.org" }
				{ image: "pack:a" width: 1.0d height: 1.0d dev: true }
				{ image: "pack:gone" width: 1.0d height: 1.0d }] }`,
		"./chapters/two.snbt":                      `{ id: "C2" quest_links: [{ id: "F1" linked_quest: "A2" x: 3.0d }] }`,
		"kubejs/assets/pack/textures/a.png":        png(4, 12),
		"kubejs/assets/pack/textures/a.png.mcmeta": `{"animation": {}}`,
	}.load(t)
	first, second, third := l.quest(locale.English, "A1"), l.quest(locale.English, "A2"), l.quest(locale.English, "A3")
	expect(t, []any{first.Placements, second.Placements, third.Placements[0].Shape}, "[[{one -42 56 48 48 gear 0}] [{one 0 0 12 12 heart 1.5} {two 84 0 24 24 heart 1.5}] circle]")
	expect(t, []any{second.After[0].Line == book.Drawn, third.After[0].Line == book.Drawn}, "[true false]")
	expect(t, []any{first.Icon.Picture == png(4, 4), second.Icon.Item.Name, third.Icon == drawTick()}, "[true a:b true]")
	backdrop := l.Default.CategoryByID["one"].Backdrop
	area, picture := backdrop[0], backdrop[1]
	expect(t, []any{len(backdrop), area.Tint == text.RGB(0xff0000), area.Transparency, spell(text.Line{area.Link})}, "[2 true 1 [](https://example.org)]")
	expect(t, []any{picture.X, picture.Y, picture.Width, picture.Picture.Crop, picture.Tooltip, spell(text.Line{picture.Link}), picture.ShownAfter},
		"[-8 12 48 (0,0)-(4,4) §aOne§r\ntwo [](one.00000000000000A2) one.00000000000000A1]")
	expect(t, l.mistakes(), "one.snbt:10 missing-picture")
}

func TestMistakes(t *testing.T) {
	for quests, want := range map[string]string{
		`{ id: "A1" title: "Open }`:                                                                        "one.snbt:2 malformed-snbt",
		"{ id: \"A1\" }\n{ id: \"#00a1\" }":                                                                "one.snbt:3 duplicate-id",
		`{ id: "FFFFFFFFFFFFFFFF" } { id: "A2" dependencies: ["FFFFFFFFFFFFFFFF"] }`:                       "one.snbt:2 bad-id",
		`{ id: "A1" title: "R\&D" }`:                                                                       "one.snbt:2 dropped-escape",
		`{ id: "A1" dependencies: ["A9"] }`:                                                                "one.snbt:2 unknown-dependency",
		`{ id: "A1" dependencies: ["A1"] }`:                                                                "one.snbt:2 unknown-dependency",
		`{ id: "A1" dependencies: ["B1"] rewards: [{ id: "B1" }] }`:                                        "one.snbt:2 unknown-dependency",
		"{ id: \"A1\" dependencies: [\"A2\"] }\n{ id: \"A2\" dependencies: [\"A1\"] }":                     "one.snbt:3 dependency-loop",
		`{ id: "A1" } { id: "A2" dependencies: ["A1"] min_required_dependencies: 2 }`:                      "one.snbt:2 never-done",
		`{ id: "A1" dependencies: ["C1"] }`:                                                                "one.snbt:2 never-done",
		`{ id: "A1" } { id: "A2" dependencies: ["C1"] optional: true }`:                                    "",
		`{ id: "A1" dependencies: ["B1"] tasks: [{ id: "B1" item: "a:b" }] }`:                              "one.snbt:2 never-done",
		`{ id: "A1" dependencies: ["B1"] tasks: [{ id: "B1" item: "a:b" }] progression_mode: "flexible" }`: "",
		"{ id: \"A1\" tasks: [{ id: \"B1\" item: \"air\" }] }\n{ id: \"A2\" dependencies: [\"A1\"] }":      "one.snbt:2 never-done, one.snbt:3 never-done",
	} {
		if got := oneChapter(quests).load(t).mistakes(); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", quests, got, want)
		}
	}
}

func TestABrokenFileIsTheOnlyMistake(t *testing.T) {
	l := oneChapter(`{ id: "A1" dependencies: ["A2"] }`).with("./chapters/two.snbt", `{ id: "C2" quests: [{ id: "A2" }`).load(t)
	expect(t, []any{l.Book == nil, len(l.report.Sorted()), l.report.HasErrors()}, "[true 1 true]")
}

func TestAnInvisibleChapterMayBeUnfinished(t *testing.T) {
	l := oneChapter(`{ id: "A1" }`).with("./chapters/two.snbt", `{ id: "C2" always_invisible: true quests: [
		{ id: "A2" title: "A & B" description: ["{image:a:b}"] tasks: [{ id: "B2" item: "air" }] }] }`).load(t)
	expect(t, l.report.Sorted(), "[]")
}

func TestADraftMayBeUnfinishedAndPublishesNoTable(t *testing.T) {
	found, in := open(t, oneChapter(`{ id: "A1" title: "A & B" rewards: [{ id: "B1" type: "random" table_data: { rewards: [{ item: "a:b" }] } }] }`).write(t))
	in.Drafts = []string{"one"}
	expect(t, []any{len(found.Read(in).Articles), in.Report.Sorted()}, "[0 []]")
}

func TestTooManyBranches(t *testing.T) {
	quests := `{ id: "A1" max_completable_dependents: 1 }`
	for i := range limit.Branches + 1 {
		quests += fmt.Sprintf(`{ id: "1%03d" dependencies: ["A1"] }`, i)
	}
	expect(t, oneChapter(quests).load(t).mistakes(), "one.snbt:2 limit")
}

// readInMemory reads one chapter, with the game's files of in.
func readInMemory(in format.Input, name, chapter string) loaded {
	in.Files, in.Report = source.FromFS(fstest.MapFS{"chapters/" + name: {Data: []byte(chapter)}}, "."), &diag.Report{}
	return resolve(read(in, nil), in.Report)
}

func FuzzChapter(f *testing.F) {
	f.Add(generate(newDice(1), 6).chapterFile(0))
	f.Add(`{ images: [{ image: "#FFF" corner: 1b rotation: 1e99 }] quest_links: [{ linked_quest: 2 }] quests: [{ id: 2
		tasks: [{ item: { id: "ftbfiltersystem:smart_filter" tag: { "ftbfiltersystem:filter": "or(item(a:b)and(mod(c)))" } } } { type: "location" position: [I; 1] }]
		rewards: [{ type: "loot" table_data: { empty_weight: 1 rewards: [{ weight: 0 item: "a:b" }] } }] }] }`)
	_, in := open(f, described().write(f))
	f.Fuzz(func(t *testing.T, chapter string) {
		l := readInMemory(in, "one.snbt", chapter)
		// What is resolved later knows no line of the file, so the reader must leave it nothing to report.
		for _, d := range l.report.DownTo(diag.Error) {
			if l.draft != nil && d.Code != "limit" {
				t.Errorf("%s: %s", d.Code, d.Message)
			}
		}
		if l.Book != nil {
			l.Default.Logic()
			for _, article := range l.Default.Articles {
				if odds := outline(article.Body); strings.Contains(odds, "NaN%") {
					t.Error(odds)
				}
			}
		}
	})
}

// BenchmarkRead reads, resolves and compiles generated books. The time for each quest should not grow with the book.
func BenchmarkRead(b *testing.B) {
	for _, size := range []int{2000, 20000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			generated := generate(newDice(1), size)
			for i := 50; i < size; i += 50 { // circles, for the reader to cut
				generated.quests[i-1].needs = append(generated.quests[i-1].needs, madeNeed{quest: i})
				generated.quests[i].needs = append(generated.quests[i].needs, madeNeed{quest: i - 1})
			}
			found, in := open(b, generated.files().write(b))
			for b.Loop() {
				in.Report, in.Assets = &diag.Report{}, resources.None() // a game remembers the names that it was asked for
				resolve(found.Read(in), in.Report).Default.Logic()
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*size), "µs/quest")
		})
	}
}
