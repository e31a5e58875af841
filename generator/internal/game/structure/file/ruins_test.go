package file

import (
	"slices"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/structure"
)

func template(rules, rows string) string {
	return "dimensions=1," + string(rune('1'+len(rows)/2)) + ",1\n" + rules + "\nlayer\n" + rows + "\nendlayer\n"
}

func TestRuinsRules(t *testing.T) {
	for rules, want := range map[string]string{
		"rule1=0,100,50-5":                                         "air; torch@5",
		"rule1=0,100,4,4,48,0":                                     "air; random cobblestone@0 50% mossy_cobblestone@0 25%",
		"rule9=7,100,mod:my-block-3-addbonemeal":                   "air; mod:my-block@3",
		"rule1=0,100,preserveBlock":                                "air; keep",
		"rule1=-2,50,3*dirt,stone":                                 "air; random dirt@0 37.5% stone@0 12.5% if -2",
		"rule1=0,100,?dirt":                                        "air; random dirt@0 100%",
		"rule1=0,100,MobSpawner:Zombie,MobSpawner:Bat":             "air; mob_spawner@0 Bat, Zombie",
		"rule1=0,100,EasyChest-2,ChestGenHook:a/b:3":               "air; chest@2 loot",
		"rule1=0,100,teBlock;mod:tank;{a:1,b:[2,3]}-4":             "air; mod:tank@4",
		"rule1=0,100,CommandBlock:/say a, b:@":                     "air; command_block@0",
		"rule1=3*0,100,dirt\n^0,100,stone":                         "air; random dirt@0 75% stone@0 25%",
		"=0,100,sand\nrule1=0,100,dirt":                            "sand@0; dirt@0",
		`rule1=1,5,{Name:"minecraft:oak_log",Properties:{axis:x}}`: "keep; oak_log[axis=x]",
		`rule1={Name:fence,Properties:{up:true,age:1}}`:            "keep; fence[age=1,up=true]",
		`rule1=0,100,{Name:a,Ruins:{weight:3}}{Name:"ruins:null"}`: "keep; random a 75%",
	} {
		checkCells(t, want, "a.tml", template(rules, "0\n1"))
	}
}

func TestRuinsGroupsShareARollAndRepeat(t *testing.T) {
	checkCells(t, "random sand@0 75% clay@0 25%; random dirt@0 75% stone@0 25%; ice@0", "a.tml",
		template("2*rule1=3*0,100,dirt\n^0,100,stone\nrule2^0,100,sand\n^0,100,clay\nrule5=0,100,ice", "2\n3\n5"))
}

const ruin = "\ufeff# A ruin\r\ndimensions=5, 2, 3\r\nembed_into_distance=1\r\nbiomesToSpawnIn=bog, deep ocean\r\ndimensionsToSpawnIn=nether\r\n" +
	"rule1=0,100,dirt\r\nrule2=0,100,ice\r\nlayer\r\n1,0,0,9,\r\n\r\n0, 0, 2\r\n9,9,9\r\nendlayer\r\n"

func TestRuinsRowsRunFromSouthToNorth(t *testing.T) {
	got := checkCells(t, "air; ice@0; air; air; dirt@0; air", "a.tml", ruin)
	if got.Size != (structure.Point{2, 1, 3}) || got.Buried != 1 || !slices.Equal(got.Biomes, []string{"bog", "deep ocean"}) {
		t.Errorf("got %+v", got)
	}
}

func TestRuinsMistakes(t *testing.T) {
	for want, content := range map[string]string{
		`a.tml:0 bad-structure: no "dimensions"`:       "",
		"a.tml:1 bad-structure: not three numbers":     "dimensions=1,x,1",
		"a.tml:0 bad-structure: no layer":              "dimensions=1,1,1",
		"a.tml:2 bad-structure: 1 of its 999999999 ro": "dimensions=1,999999999,1\nlayer\n0",
		"a.tml:3 bad-structure: 2 of its 3 numbers":    "dimensions=1,1,3\nlayer\n0,0,",
		`a.tml:4 bad-structure: no rule "2"`:           template("rule1=0,100,dirt", "2"),
		"a.tml:6 bad-structure: follows a layer":       template("", "0") + "rule1=0,100,dirt",
		"a.tml:2 bad-structure: condition,chance":      template("rule1=dirt", "1"),
		"a.tml:2 bad-structure: malformed":             template("rule1=0,100,{Name:a", "1"),
		"a.tml:2 bad-structure: before the first rule": template("^0,100,dirt", "0"),
		"a.tml:0 limit: different blocks":              template("999999999*rule1=0,100,dirt", "1"),
	} {
		checkProblem(t, diag.Error, want, "a.tml", content)
	}
	checkProblem(t, diag.Warning, "a.tml:2 unknown-block: makes it air", "a.tml", template("rule1=0,100,dirt,4", "1"))
	checkProblem(t, diag.Warning, `a.tml:0 unknown-block: "minecraft:stoen"`, "a.tml", template("rule1=0,100,stoen", "1"))
}

func FuzzRuins(f *testing.F) {
	fuzz(f, "a.tml", ruin, template("2*rule1=3*1,50,2*4-1,EasyChest\n^0,100,5\nrule2^0,100,teBlock;1;{a:[1]}", "1\n4"),
		template(`rule1=0,100,{Name:"a:b",Properties:{facing:east},Ruins:{weight:2}}{Name:air}`, "0\n1"))
}
