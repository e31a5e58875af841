package questline

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	codepages "golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/text"
	"packbook/internal/realdata"
)

func TestEveryKindOfSourceIsFound(t *testing.T) {
	for _, dir := range []string{
		"src/main/resources/assets/hangulquest/data/questlines/", "Mod-main/src/main/resources/assets/hangulquest/data/questlines/",
		"assets/hangulquest/data/questlines/", "hangulquest/data/questlines/", "data/questlines/",
		"config/hangulquest/questlines/", "questlines/", "",
	} {
		tree := files{dir + "a.json": kindling, dir + "_template.json": "{"}.tree()
		top, found := find(tree)
		if b, problems := load(t, tree.Sub(top)); !found || b == nil || strings.Contains(summary(problems), "_template") {
			t.Errorf("%q: found %v, %s", dir, found, summary(problems))
		}
	}
	if _, found := find(files{"package.json": "{}", "data/a.json": "[]"}.tree()); found {
		t.Error("other JSON passes for trails")
	}
}

func TestPage(t *testing.T) {
	b, problems := guide(t, files{"questlines/kindling.json": edited(`"tier": 1`, `"tier": 2, "grammar": ["L1.a"]`)})
	entry := b.Default.EntryByID["level1.kindling"]
	expect(t, summary(problems), "")
	expect(t, fmt.Sprint(entry.Title, entry.TitleLangs, entry.Icon.Item, entry.Tickable), "[Kindling 불씨] [ ko] minecraft:torch:0 true")
	expect(t, outline(entry.Body[:1]), "Topic | ko«불» | Grammar | L1.a | Korean level | 1 | Tier | 2 | Words needed | 2 | Dimension | Overworld")
	expect(t, outline(stepsOf(entry)[0]), "Read this clue in the game. | Hint | ko«횃불»: ko«밝아요.» | Solution | Place 1 <torch> Torch.")
	open, whole := outline(text.BeforeCompletion(entry.Body)), outline(entry.Body)
	expect(t, open[strings.LastIndex(open, "Words | "):], "Words |  | Word | Example | <torch> | ko«횃불» / Torch | ko«횃불이 있어요.»")
	expect(t, strings.TrimPrefix(whole, open), " | Reward | ko«끝!» / All aglow. | Badge | Kindling | Words | ko«횃불»")
}

func TestTextFallsBackToEnglishAlone(t *testing.T) {
	languages := files{
		"lang/content/en_us.json": `{"hangulquest.trail.kindling.step.s1.clue": "Glow.", "hangulquest.trail.kindling.step.s1.hint": "Glow."}`,
		"lang/content/de_de.json": `{"hangulquest.trail.kindling.step.s1.clue": "Leuchte.", "hangulquest.word.torch.gloss": "Fackel"}`,
		"lang/content/fr_fr.json": `{"hangulquest.trail.kindling.step.s1.hint": "Torche.", "hangulquest.word.torch.gloss": "torche"}`,
	}
	for _, c := range []struct {
		inline string
		code   locale.Code
		want   string
	}{
		{``, "en_US", "Glow. | Hint"},
		{``, "de_DE", "Leuchte. | Tipp"},
		{``, "fr_FR", "en«Glow.» | Indice | Torche."},
		{`"clue": {"ko": "빛"},`, "de_DE", "ko«빛» / Leuchte. | Tipp"},
		{`"clue": {"en": "Shine."},`, "de_DE", "en«Shine.» | Tipp | en«Glow.»"},
		{`"clue": {"de": "Strahle."},`, "de_DE", "Strahle. | Tipp | en«Glow.»"},
		{`"clue": {"de": "Strahle."},`, "en_US", "Read this clue in the game. | Hint | Glow."},
		{`"clue": {"ko": "빛"}, "reverse": true,`, "en_US", "ko«빛» | Translation | Glow. | Hint"},
	} {
		languages["questlines/kindling.json"] = edited(`"id": "s1",`, `"id": "s1", `+c.inline)
		b, _ := guide(t, languages)
		got, _, _ := strings.Cut(outline(stepsOf(b.Edition(c.code).Entries[0])[0]), " | ko«횃불»")
		expect(t, got, c.want)
	}
}

func TestLocales(t *testing.T) {
	b, _ := guide(t, files{
		"questlines/a.json":       strings.Replace(child("ash", "kindling"), `"titleEn"`, `"titleDe": "Asche", "titleEn"`, 1),
		"lang/content/ja_jp.json": `{"hangulquest.word.torch.gloss": "松明"}`,
	})
	german := b.Edition("de_DE").EntryByID
	if german["level1.ash"].Fallback || !german["level1.kindling"].Fallback {
		t.Error("only the trail without German should be shown as not translated")
	}
	japanese := b.Edition("ja_JP").Entries[0]
	expect(t, fmt.Sprint(japanese.TitleLangs), "[en ko]")
	expect(t, outline(stepsOf(japanese)[0][2:]), "en«Solution» | en«Place »1en« »<torch> 松明.")
}

func TestChapters(t *testing.T) {
	b, problems := guide(t, files{
		"questlines/a.json": strings.Replace(child("ash", "kindling"), `"order": 5`, `"order": 9`, 1),
		"questlines/b.json": child("blaze", "kindling"),
		"questlines/c.json": child("coal"),
		"data/chapters.json": `{"chapters": [{"id": "other", "titleKo": "불", "trails": ["ash", "blaze", "blase"]},
			{"id": "empty", "trails": ["ash"]}]}`,
	})
	expect(t, entryIDs(b), "other.blaze other.ash other_.coal other_.kindling")
	expect(t, b.Default.EntryByID["other.ash"].Requires[0].ID, "other_.kindling")
	expect(t, summary(problems), `data/chapters.json:1: chapter "other": there is no trail "blase" [unknown-trail]
data/chapters.json:2: chapter "empty": "ash" stays in its first chapter, "other" [repeated-trail]`)
}

func TestOverride(t *testing.T) {
	for _, c := range []struct {
		own, title string
		warns      bool
	}{
		{kindling, "Kindling", false},
		{edited(`"Kindling"`, `"Mine"`), "Kindling", true},
		{edited(`"Kindling"`, `"Mine", "override": true`), "Mine", false},
		{edited(`"Kindling"`, `"Mine", "override": true`, `"tier": 1,`, ``), "Kindling", false},
	} {
		b, problems := guide(t, files{"data/questlines/kindling.json": kindling, "questlines/kindling.json": c.own})
		expect(t, fmt.Sprint(b.Default.Entries[0].Label(), strings.Contains(summary(problems), "duplicate-id")), fmt.Sprint(c.title, c.warns))
	}
}

func TestRules(t *testing.T) {
	const swim, skipped = `{"type": "SWIM"}`, "; the trail is skipped"
	anchored := `{"type": "PLACE_REL", "block": "a:b", "count": 1, "relation": "UNDER", "anchor": "@%s"}`
	for _, c := range [][3]string{
		{`"topic": "불",`, ``, `1: trail "kindling": trail lacks the field "topic"` + skipped + ` [missing-field]`},
		{`"tier": 1,`, `"tier": 1, "teir": 2,`, `3: trail "kindling": trail has no field "teir" [unknown-field]`},
		{`"tier": 1`, `"tier": 6`, `3: trail "kindling": "tier" cannot be 6` + skipped + ` [bad-value]`},
		{`"tier": 1`, `"tier": "1"`, `3: trail "kindling": expected a number for "tier", found text` + skipped + ` [bad-value]`},
		{`"tier": 1,`, `"tier": 1`, `3: this is not valid JSON: unexpected """` + skipped + ` [malformed-json]`},
		{`"불씨"`, `"불씨 2, ssi"`, `2: trail "kindling": "titleKo" holds "s", which is not Hangul [not-hangul]`},
		{`"koreanLevel": 1`, `"koreanLevel": 2`, `3: trail "kindling": koreanLevel is 2, but depth 1 calls for 1 [wrong-level]`},
		{`"completed": []`, `"completed": ["cool"]`, `4: trail "kindling": its parent "cool" is not here, so the guide does not wait for it [unknown-parent]`},
		{`"teach": ["torch"]`, `"teach": ["troch"]`, `6: trail "kindling", step "s1": there is no concept "troch" [unknown-concept]`},
		{`"id": "s1",`, `"id": "s1", "hint": {"ko": "빛"},`, `6: trail "kindling", step "s1": the hint has no English text [missing-english]`},
		{`"id": "finale"`, `"id": "s1"`, `9: trail "kindling", step "s1": an earlier step has the same id` + skipped + ` [duplicate-step]`},
		{swim, `{"type": "SWIM", "far": 1}`, `9: trail "kindling", step "finale": SWIM has no field "far"` + skipped + ` [unknown-field]`},
		{swim, `{"type": "TRANSIT", "direction": "UP"}`, `9: trail "kindling", step "finale": "direction" cannot be "UP"` + skipped + ` [bad-value]`},
		{swim, `{"type": "FLY"}`, `9: trail "kindling", step "finale": unknown goal type "FLY", so its fields are shown as they are [unknown-type]`},
		{swim, `{"type": "REACH_HEIGHT", "minY": 60, "maxY": 10}`, `9: trail "kindling", step "finale": minY is above maxY, so no player can meet this [empty-range]`},
		{swim, `{"type": "AVOID", "action": ` + swim + `}`, `9: trail "kindling", step "finale": AVOID needs koreanLevel 3 or higher [wrong-level]`},
		{swim, fmt.Sprintf(anchored, "finale"), `9: trail "kindling", step "finale": no earlier step "finale" places a block` + skipped + ` [bad-anchor]`},
		{swim, fmt.Sprintf(anchored, "s1"), `9: trail "kindling", step "finale": an earlier step as the anchor needs koreanLevel 5 or higher [wrong-level]`},
	} {
		b, problems := guide(t, files{"questlines/kindling.json": edited(c[0], c[1]), "questlines/c.json": child("coal")})
		expect(t, summary(problems), "questlines/kindling.json:"+c[2])
		if published := len(b.Default.Entries) == 2; published == strings.Contains(c[2], skipped) || problems[0].Severity == diag.Error {
			t.Errorf("%s: published is %v, severity %v", c[2], published, problems[0].Severity)
		}
	}
}

func TestShippedTrailsNeedAllTheirEnglish(t *testing.T) {
	_, problems := guide(t, files{"data/questlines/kindling.json": kindling})
	if len(problems) != 4 || !strings.Contains(problems[0].Hint, `"hangulquest.trail.kindling.step.s1.clue"`) {
		t.Errorf("got %v", problems)
	}
}

func TestLevelFollowsTheDeepestParent(t *testing.T) {
	_, problems := guide(t, files{
		"questlines/2.json": child("two", "kindling"), "questlines/3.json": child("three", "two"), "questlines/4.json": child("four", "kindling", "three"),
	})
	expect(t, summary(problems), `questlines/4.json:3: trail "four": koreanLevel is 1, but depth 4 calls for 2 [wrong-level]`)
}

func TestBrokenTrailsLeaveTheRestStanding(t *testing.T) {
	b, problems := guide(t, files{
		"questlines/broken.json": "{", "questlines/a.json": child("ash", "broken", "kindling"),
		"questlines/hen.json": child("hen", "egg"), "questlines/egg.json": child("egg", "hen"),
	})
	expect(t, entryIDs(b), "level1.ash level1.kindling")
	if got := summary(problems); strings.Count(got, "dependency-loop") != 2 || !strings.Contains(got, `"broken" was skipped`) {
		t.Error(got)
	}
	if facts := outline(b.Default.EntryByID["level1.ash"].Body[:1]); !strings.HasSuffix(facts, "Also requires | broken") {
		t.Error(facts)
	}
	if b, problems = guide(t, files{"questlines/kindling.json": "[]"}); b != nil || problems[0].Code != "no-trail" {
		t.Error(summary(problems))
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	windows := strings.ReplaceAll(kindling, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	codePage, _ := codepages.EUCKR.NewEncoder().String(windows)
	for _, content := range []string{"\ufeff" + windows, wide, codePage} {
		b, _ := guide(t, files{"questlines/kindling.json": content})
		expect(t, b.Default.Entries[0].Title[1], "불씨")
	}
}

func TestTheModsOwnTrails(t *testing.T) {
	tree, err := source.Open(realdata.Path(t, "data/hangulquest"))
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	b, problems := load(t, tree)
	expect(t, fmt.Sprint(len(b.Default.Entries), len(b.Editions), summary(problems)), "16 2")
	finale := stepsOf(b.Default.EntryByID["cave.steinpfad"])[3]
	expect(t, outline(finale[len(finale)-1:]), "Solution | Place 1 <torch> Torch on top of a pillar of <cobblestone> Cobblestone, at night.")
}

func FuzzRead(f *testing.F) {
	for _, c := range solutions {
		f.Add(edited(`{"type": "SWIM"}`, c[0]), concepts, `{"chapters": [{"id": "a", "trails": ["kindling"]}]}`, `{"hangulquest.word.torch.gloss": "§cFackel"}`)
	}
	f.Fuzz(func(t *testing.T, trail, words, chapters, language string) {
		b, problems := guide(t, files{
			"questlines/kindling.json": trail, "questlines/a.json": child("ash", "kindling"),
			"data/concepts.json": words, "data/chapters.json": chapters, "lang/content/de_de.json": language,
		})
		if b == nil && !strings.Contains(summary(problems), "no-trail") {
			t.Error("there is neither a book nor a reason")
		}
		for _, d := range problems {
			if d.Excerpt(); d.Hint == "" || len(d.Message) > 1000 {
				t.Errorf("unhelpful: %v", d)
			}
		}
	})
}

func TestOwnTrailsBorrowTheModsWords(t *testing.T) {
	mod := t.TempDir()
	if err := os.CopyFS(filepath.Join(mod, "assets", "hangulquest"), fstest.MapFS{
		"data/concepts.json":         {Data: []byte(concepts)},
		"data/questlines/other.json": {Data: []byte(child("other"))},
		"lang/content/en_us.json":    {Data: []byte(`{"hangulquest.word.torch.gloss": "firebrand"}`)},
		"lang/content/fr_fr.json":    {Data: []byte(`{}`)},
	}); err != nil {
		t.Fatal(err)
	}
	b, problems := load(t, files{"questlines/kindling.json": kindling}.tree(), mod)
	expect(t, summary(problems), "")
	expect(t, entryIDs(b), "level1.kindling")
	if page := outline(b.Default.Entries[0].Body); len(b.Editions) != 1 || !strings.Contains(page, "ko«횃불»") || !strings.Contains(page, "firebrand") {
		t.Errorf("in %d locales, the page reads %s", len(b.Editions), page)
	}
}

func TestAChapterWithoutATranslationIsNamedByItsWordOrInKorean(t *testing.T) {
	b, _ := guide(t, files{
		"questlines/a.json": child("ash"), "questlines/b.json": child("blaze"), "lang/content/en_us.json": `{"hangulquest.word.torch.gloss": "torch"}`,
		"data/chapters.json": `{"chapters": [{"id": "fire_light", "titleKo": "불과 빛", "trails": ["ash"]},
			{"id": "sticks", "titleKo": "횃불", "trails": ["blaze"]}, {"id": "no_title", "trails": ["kindling"]}]}`,
	})
	var titles []string
	for _, category := range b.Default.Categories {
		titles = append(titles, strings.Join(category.Title, "/"))
	}
	expect(t, strings.Join(titles, ", "), "불과 빛, Torch/횃불, No Title")
}

func TestAnItemIsNamedByItsBroaderWordInATranslation(t *testing.T) {
	for name, want := range map[string]string{
		"oak_door": "Tür (Eiche)", "dark_oak_door": "Tür (Schwarzeiche)", "iron_door": "Tür (Eisen)", "warped_door": "Tür (Warped Door)",
	} {
		b, _ := guide(t, files{
			"questlines/kindling.json": edited("minecraft:torch", "minecraft:"+name),
			"data/concepts.json": `[{"id": "torch", "ko": "횃불"}, {"id": "iron", "ko": "철"}, {"id": "door", "ko": "문", "items": ["minecraft:oak_door"],
				"covers": ["minecraft:dark_oak_door", "minecraft:iron_door", "minecraft:warped_door"]}]`,
			"lang/content/de_de.json": `{"hangulquest.word.door.gloss": "Tür", "hangulquest.word.iron.gloss": "Eisen",
				"hangulquest.trail.kindling.step.s1.clue": "Los!"}`,
		})
		if step := outline(stepsOf(b.Edition("de_DE").Entries[0])[0]); !strings.Contains(step, "<"+name+"> "+want) {
			t.Errorf("%s: %s", name, step)
		}
	}
}
