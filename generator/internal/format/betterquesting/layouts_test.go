package betterquesting

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
)

const (
	typedWood = `"properties:10": {"betterquesting:10": {"name:8": "Wood", "isMain:1": 0, "ismain:1": 1}}`
	typedIron = `"properties:10": {"betterquesting:10": {"name:8": "Iron"}}`
	typedLine = `"properties:10": {"betterquesting:10": {"name:8": "Start"}}`
)

func layouts() map[string]files {
	return map[string]files{
		"typed": {"DefaultQuests.json": `{"questDatabase:9": {"1:10": {"questID:3": 0, ` + typedWood + `}, "0:10": {"questID:3": 1, "preRequisites:11": [0], ` + typedIron + `}},
			"questLines:9": {"0:10": {"lineID:3": 0, ` + typedLine + `, "quests:9": {"0:10": {"id:3": 0, "x:3": -12, "size:3": 48}, "1:10": {"id:3": 1}}}}}`},
		"untyped": {"DefaultQuests.json": `{"questDatabase": [{"questID": 0, "properties": {"betterquesting": {"name": "Wood", "isMain": true}}},
			{"questID": 1, "preRequisites": [0], "properties": {"betterquesting": {"name": "Iron"}}}],
			"questLines": [{"lineID": 0, "properties": {"betterquesting": {"name": "Start"}}, "quests": [{"id": 0, "x": -12, "size": 48}, {"id": 1}]}]}`},
		"flat": {"DefaultQuests.json": `{"questDatabase": [{"questID": 0, "name": "Wood", "isMain": true}, {"questID": 1, "name": "Iron", "preRequisites": [0]}],
			"questLines": [{"name": "Start", "quests": [{"id": 0, "x": -12, "size": 48}, {"id": 1}]}]}`},
		"with numbers as text": {"DefaultQuests.json": `{"questDatabase": [{"questID": "1", "name": "Iron", "preRequisites": ["0"]}, {"questID": "0", "name": "Wood", "isMain": "1"}],
			"questLines": [{"name": "Start", "quests": [{"id": "0", "x": "-12", "size": "48"}, {"id": "1"}]}]}`},
		"a folder for each line": {
			"DefaultQuests.json":                        "stale",
			"DefaultQuests/QuestLinesOrder.txt":         "\ufeffAAAAAAAAAAAAAAAAAAAAAA==: Start\r\n",
			"DefaultQuests/QuestLines/S/QuestLine.json": `{"questLineIDHigh:4": 0, "questLineIDLow:4": 0, ` + typedLine + `}`,
			"DefaultQuests/QuestLines/S/a.json":         `{"questIDHigh:4": 0, "questIDLow:4": 0, "x:3": -12, "sizeX:3": 48, "sizeY:3": 48}`,
			"DefaultQuests/QuestLines/S/b.json":         `{"questIDHigh:4": 0, "questIDLow:4": 1}`,
			"DefaultQuests/Quests/S/7.json":             `{"questIDHigh:4": 0, "questIDLow:4": 0, ` + typedWood + `}`,
			"DefaultQuests/Quests/S/8.json":             `{"questIDHigh:4": 0, "questIDLow:4": 1, "preRequisites:9": {"0:10": {"questIDHigh:4": 0, "questIDLow:4": 0}}, ` + typedIron + `}`,
		},
		"a file for each line": {
			"DefaultQuests/QuestLines/0.json": `{"lineID:3": 0, ` + typedLine + `, "quests:9": {"0:10": {"id:3": 0, "x:3": -12, "sizeX:3": 48, "sizeY:3": 48}, "1:10": {"id:3": 1}}}`,
			"DefaultQuests/Quests/0/0.json":   `{` + typedWood + `}`,
			"DefaultQuests/Quests/0/1.json":   `{"preRequisites:11": [0], ` + typedIron + `}`,
		},
	}
}

func TestEveryLayoutInEveryPlaceGivesTheSameBook(t *testing.T) {
	for name, layout := range layouts() {
		for _, prefix := range []string{"config/betterquesting/", "Pack-main/overrides/config/betterquesting/", ".minecraft/Config/BetterQuesting/", "betterquesting/", ""} {
			t.Run(name+" in "+prefix, func(t *testing.T) {
				moved := files{}
				for file, content := range layout {
					moved[prefix+file] = content
				}
				b, problems := moved.read()
				expect(t, problems, "")
				expect(t, outline(b.Default), "Start: 0.0=Wood[] 0.1=Iron[0.0]")
				wood := b.Default.EntryByID["0.0"]
				expect(t, []any{wood.Key(), wood.Marks == book.Main, wood.Placements}, "[0 true [{0 12 24 48 48 octagon 0}]]")
			})
		}
	}
}

func TestTheQuestFolderItself(t *testing.T) {
	bare := files{}
	for file, content := range layouts()["a file for each line"] {
		bare[strings.TrimPrefix(file, "DefaultQuests/")] = content
	}
	b, _ := bare.read()
	expect(t, outline(b.Default), "Start: 0.0=Wood[] 0.1=Iron[0.0]")
}

func TestLongIDsKeepEveryBit(t *testing.T) {
	long := id{-9_007_199_254_740_993, 9_007_199_254_740_993}
	expect(t, []string{long.String(), id{0, -1}.String(), id{0, 88}.base64()}, "[ffdfffffffffffff0020000000000001 0000000000000000ffffffffffffffff AAAAAAAAAAAAAAAAAAAAWA]")
	if back, ok := parseBase64(long.base64() + "=="); !ok || back != long {
		t.Errorf("got %v", back)
	}
}

func TestHomesAndWhatIsLeftOut(t *testing.T) {
	b, problems := oneFile(
		[]object{
			written(0, nil), written(1, nil), written(2, nil, 1, 3), written(3, nil, 4), written(4, nil), written(5, nil),
			written(6, object{"visibility": "HIDDEN"}), written(7, nil), written(8, nil),
		},
		lineOf(0, "HIDDEN", 7, 8), lineOf(1, "", 0, 2, 6, 8), lineOf(2, "", 1, 2), lineOf(3, ""),
	).read()
	expect(t, problems, "")
	expect(t, outline(b.Default), "L1: 1.0=Q0[] 1.8=Q8[] 2.2=Q2[2.1 unlisted.3] L2: 2.1=Q1[] 2.2=Q2[2.1 unlisted.3] L3: unlisted_title: unlisted.4=Q4[] unlisted.3=Q3[unlisted.4]")
	expect(t, len(b.Default.InternalEntries), "2")
}

func TestMistakesNameTheQuest(t *testing.T) {
	strange, gift := written(6, nil), written(7, nil)
	strange["tasks"] = []object{{"taskID": "other:dance"}}
	gift["rewards"] = []object{{"rewardID": "bq_standard:questcompletion", "quest": 8}}
	b, problems := oneFile(
		[]object{
			written(0, nil, 1), written(1, nil, 0), written(2, nil, 99), written(3, object{"questlogic": "OR"}, 99, 4, 6), written(4, nil, 3),
			written(5, object{"name": "Old"}), written(5, nil), strange, gift, written(8, nil, 8),
		},
		lineOf(0, "", 0, 1, 2, 3, 4, 5, 6, 7, 8, 98),
	).read()
	if len(b.Default.Entries) != 9 {
		t.Errorf("got %s", outline(b.Default))
	}
	expect(t, problems, `dependency-loop: the quest "Q0" (0) depends on itself, and there is no way into that loop
never-unlocked: the quest "Q0" (0) can never be unlocked: it needs "Q1" (1), which can never be completed
never-unlocked: the quest "Q1" (1) can never be unlocked: it needs "Q0" (0), which can never be completed
unknown-dependency: the quest "Q2" (2) needs quest 99, which does not exist
never-unlocked: the quest "Q2" (2) can never be unlocked: it needs a quest that does not exist
unknown-dependency: the quest "Q3" (3) needs quest 99, which does not exist
duplicate-id: the quest "Old" is left out, because "Q5" has the same id, 5
unknown-type: the quest "Q6" (6) has a task or reward of the type "other:dance", which is shown by that id alone
unknown-member: the quest line "L0" holds quest 98, which does not exist`)
}

func TestABrokenFileStopsTheBook(t *testing.T) {
	for content, want := range map[string]string{"{\n \"a\": 1\n \"b\": 2}": "3:2", "[]": "1:1"} {
		layout := layouts()["a file for each line"]
		layout["DefaultQuests/Quests/0/1.json"] = content
		var report diag.Report
		if layout.draft(resources.None(), &report) != nil {
			t.Error("half a book was read")
		}
		d := report.Sorted()[0]
		expect(t, fmt.Sprint(d.Severity == diag.Error, " ", d.File, ":", d.Line, ":", d.Column), "true pack/DefaultQuests/Quests/0/1.json:"+want)
	}
	_, problems := files{bookFile: "{}"}.read()
	expect(t, problems, "no-quests: this holds no quests")
}

func FuzzBook(f *testing.F) {
	for _, layout := range layouts() {
		f.Add(layout["DefaultQuests.json"])
	}
	f.Add(oneFile([]object{everyDeed()}, lineOf(0, "", 0))[bookFile])
	f.Fuzz(func(t *testing.T, content string) {
		if b, problems := (files{bookFile: content}).read(); b == nil && problems == "" {
			t.Error("no book, and no word why")
		} else if b != nil {
			b.Default.Logic()
		}
	})
}
