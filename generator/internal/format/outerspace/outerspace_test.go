package outerspace

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/resources/resourcestest"
	"packbook/generator/internal/model/text"
	"packbook/internal/realdata"
)

func TestEveryKindOfSourceIsFound(t *testing.T) {
	for dir, want := range map[string]string{"": ".", "xml/": ".", "server/lib/ige/ospace/Rules/": ".", "game-main/server/lib/ige/ospace/Rules/": "game-main"} {
		top, _ := find(files{dir + "a.xml": sample, "pom.xml": "<project/>"}.tree())
		expect(t, top, want)
	}
	if _, found := find(files{"pom.xml": "<project/>"}.tree()); found {
		t.Error("other XML passes for technologies")
	}
}

func TestTree(t *testing.T) {
	edition, problems := loadOne(sample)
	expect(t, problems, "")
	var ids []string
	for _, category := range edition.Categories {
		for _, entry := range category.Entries {
			ids = append(ids, entry.ID)
		}
	}
	expect(t, ids, "[level1.10 level1.12 level1.13 level1.11 level2.20 appendix.30 appendix.31]")
	dart, openers := edition.EntryByID["level2.20"], edition.CategoryByID["level2"].Openers
	expect(t, []string{dart.Requires[0].ID, fmt.Sprint("sublevel ", dart.Requires[0].Link.Level), openers[0].ID, openers[1].ID}, "[level1.13 sublevel 4 level1.11 level1.12]")
	expect(t, dart.Tags, "[{Race Cyborg} {Race Human} {Kind Ship equipment}]")
	expect(t, []bool{edition.EntryByID["level1.10"].Stages.Given > 0, dart.Stages.Given > 0, dart.Tickable}, "[true false true]")
	expect(t, outline(edition.CategoryByID["level1"].Body), "Where you must pick one|level1.11, level1.12 or level1.13|")
}

func TestPages(t *testing.T) {
	edition, _ := loadOne(sample)
	for id, want := range map[string][2]string{
		"level1.10": {
			"Soon.|Level|1|Races|Bionic, Cyborg, Human|Starts at|sublevel 2|Research|Sublevel|Research points|Total|1|960|known|2|960|known|3|1,440|1,440|",
			"Stats|Build cost|19 construction points|Build resources|0.3 Titanium|Workers|1,500|Food depends on|25% environment, 75% constant|" +
				"Sublevel|1|2|3|Hit points|75|87.5|100|Ship repair per turn|3%|3.5%|4%|Needed for|Sublevel 2|level1.11|Description|Walls & a roof.|Home.|",
		},
		"level1.11": {
			"Pick one. Researching this rules out level1.12 and level1.13.|Level|1|Races|Bionic, Cyborg, Human|Makes your race|Bionic|Opens|level 2, at sublevel 3|" +
				"Research|Sublevel|Research points|Total|1|2,880|2,880|2|2,880|5,760|3|4,320|10,080|4|5,760|15,840|5|7,200|23,040|",
		},
		"appendix.31": {"Level|cannot be researched|Races|Bionic, Cyborg, Human|"},
	} {
		body := edition.EntryByID[id].Body
		expect(t, outline(text.BeforeCompletion(body)), want[0])
		expect(t, outline(body), want[0]+want[1])
	}
	if dart := outline(edition.EntryByID["level2.20"].Body); !strings.HasSuffix(dart, "Build cost|99 construction points|Type|Weapon|Target size|small|") {
		t.Error(dart)
	}
	if hook := outline(text.BeforeCompletion(edition.EntryByID["appendix.30"].Body)); !strings.Contains(hook, "Build cost") {
		t.Errorf("fullInfo is masked: %s", hook)
	}
}

func TestTheWikisSpelling(t *testing.T) {
	edition, problems := loadOne(`<Technology id="1" symbol="A" name="Ray"><Discovery level="99"/><Flavor>Zap.</Flavor>
		<shipequip isStarting="1" subtype="seq_wep" buildSRes="[SR_TL1A,SR_TL1A, SR_BIO1]" prodEnMod="[0, 1, 0, 0]"/></Technology>`)
	expect(t, problems, "0:0 wiki-spelling ")
	expect(t, edition.Entries[0].Stages.Given > 0, "true")
	_, stats, _ := strings.Cut(outline(edition.Entries[0].Body), "Stats|")
	expect(t, stats, "Build resources|1 Mutagen, 2 Uranium|Type|Weapon|Energy depends on|100% minerals|Description|Zap.|")
}

func TestMistakes(t *testing.T) {
	for _, c := range [][3]string{
		{`id="31"`, `id="10"`, `13:17 duplicate-id 10`},
		{`symbol="RUIN"`, `symbol="HOOK"`, `13:29 duplicate-symbol HOOK`},
		{`"HUT-2"`, `"HAT-2"`, `8:69 unknown-symbol HAT-2`},
		{`"HUT-2"`, `"HUT"`, `8:69 bad-value HUT`},
		{`"HUT-2"`, `"HUT-4"`, `8:69 sublevel-too-high HUT-4`},
		{`"HUT-2"`, `"CHEAT-1"`, `8:69 needs-developer-item CHEAT-1`},
		{`maxImprovement="3"`, `researchRequires="GILLS-1"`, `3:97 dependency-loop GILLS-1`},
		{`(1 + 0.5) * 2`, `exit(1)`, `8:36 bad-expression exit(1)`},
		{`maxHP="100"`, `maxHP="1,5"`, `4:35 bad-value 1,5`},
		{`maxHP="100"`, `maxHp="100"`, `4:28 unknown-attribute maxHp`},
		{`<starting/>`, `<startin/>`, `3:48 unknown-element startin`},
		{`<discovery level="99"/>`, ``, `13:2 missing-attribute technology`},
		{`SR_TL1B`, `GOLD`, `4:118 unknown-resource GOLD:stratResAmountSmall * 3`},
		{`</flavor>`, `</flavour>`, `6:52 malformed-xml >`},
		{`maxHP="100"`, `maxHP=100`, `4:34 malformed-xml 1`},
		{`Soon.`, strings.Repeat("<b>", limit.Nesting), `5:1543 limit b`},
	} {
		_, problems := loadOne(strings.Replace(sample, c[0], c[1], 1))
		expect(t, problems, c[2])
	}
}

func TestATechnologyThatNeedsItsRival(t *testing.T) {
	_, problems := loadOne(`<techtree>
<technology id="1" symbol="A" name="Sail"><discovery level="1" researchDisables="C"/></technology>
<technology id="2" symbol="B" name="Mast"><discovery level="1" researchRequires="A-1"/></technology>
<technology id="3" symbol="C" name="Oar"><discovery level="1" researchRequires="B-1"/></technology>
</techtree>`)
	expect(t, problems, "3:82 needs-own-rival A-1")
}

func TestEntitiesAreNotExpanded(t *testing.T) {
	edition, problems := loadOne("<!DOCTYPE techtree [<!ENTITY big \"text\">]>\n<techtree>&big;</techtree>")
	if edition != nil || problems != "2:15 malformed-xml ;" {
		t.Error(problems)
	}
}

func TestEncodings(t *testing.T) {
	czech := strings.NewReplacer("Hut", "Chýše", "\n", "\r\n").Replace(sample)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(czech, "UTF-8", "UTF-16", 1))
	declared := strings.Replace(czech, "UTF-8", "ISO-8859-2", 1)
	narrow, _ := charmap.ISO8859_2.NewEncoder().String(declared)
	for _, content := range []string{"\ufeff" + czech, wide, narrow, declared} {
		edition, problems := loadOne(content)
		expect(t, edition.EntryByID["level1.10"].Label()+problems, "Chýše")
	}
}

func TestIcons(t *testing.T) {
	emblems := drawEmblems()
	png := emblems["mine"].Picture
	all := files{"a.xml": sample, "icons/0010.png": png, "12.png": "not a picture"}
	edition, problems := load(all.tree(), resourcestest.New(t, files{"techs/11.png": png}))
	expect(t, problems, "0:0 bad-picture ")
	for id, want := range map[string]string{"level1.10": png, "level1.11": png, "level1.12": emblems[""].Picture, "level2.20": emblems["shipequip"].Picture} {
		if edition.EntryByID[id].Icon.Picture != want {
			t.Errorf("%s has the wrong icon", id)
		}
	}
}

func TestExpressions(t *testing.T) {
	for expression, want := range map[string]float64{"+2": 2, "1 + 2 * 3": 7, "(1.00 + .5) * 1.5": 2.25, "3/2": 1, "3/2.0": 1.5, "5 - -1": 6, "stratResAmountBig*2": 20} {
		if got, err := calculate(expression); got != want || err != nil {
			t.Errorf("%s is %v, %v", expression, got, err)
		}
	}
	for _, expression := range []string{"", "1 +", "2**3", "4 // 2", "1/0", "-1", "1e300", "os.system", "f(1)", "'a'", "1,5", strings.Repeat("(", 1e6)} {
		if got, err := calculate(expression); err == nil {
			t.Errorf("%.20s is %v", expression, got)
		}
	}
}

func TestTheGamesOwnTechnologies(t *testing.T) {
	tree, err := source.Open(realdata.Path(t, "data/outerspace"))
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	edition, problems := load(tree, nil)
	expect(t, problems, "69:32 duplicate-symbol QDEV3")
	var expected struct {
		Groups [][]int `json:"exclusion_groups"`
	}
	data, _ := tree.Read("expected.json", limit.DataFile)
	if err := json.Unmarshal(data, &expected); err != nil {
		t.Fatal(err)
	}
	grouped, starting, playable := 0, 0, 0
	for _, entry := range edition.Entries {
		grouped += strings.Count(entry.Title[1], "Pick one")
		playable += strings.Count(entry.CategoryID, "level")
		if entry.Stages.Given > 0 {
			starting++
		}
	}
	expect(t, []int{len(edition.Entries), playable, starting}, "[317 267 22]")
	expect(t, grouped, strconv.Itoa(len(slices.Concat(expected.Groups...))))
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add(`<?xml version="1.0" encoding="latin1"?><Technology id='1' symbol="A" name="` + "\xe9" + `"><Discovery level="1" researchMod="1/2"/><mine minerate="3"/></Technology>`)
	f.Fuzz(func(t *testing.T, content string) {
		edition, problems := load(files{"a.xml": content, "b.xml": "<techtree/>"}.tree(), nil)
		if edition == nil && problems == "" || strings.Contains(problems, " dead-link ") || strings.Contains(problems, " unknown-dependency ") {
			t.Errorf("problems: %q", problems)
		}
	})
}
