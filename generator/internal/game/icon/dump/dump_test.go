package dump

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"packbook/generator/internal/model/item"
)

func TestCodePageIsFound(t *testing.T) {
	for names, page := range map[string]encoding.Encoding{
		"Größerer Kürbis|Goldäpfel|Glühbirne|Türöffner":          charmap.Windows1252,
		"Épée enchantée|Bâton|Pelle en fer forgé|Crème de magma": charmap.Windows1252,
		"Камень|Железный слиток|Дубовые доски|Верстак":           charmap.Windows1251,
		"石头|铁锭|橡木木板|工作台|钻石剑|红石火把|金苹果|水桶":                         simplifiedchinese.GBK,
		"石頭|鐵錠|橡木材|工作台|鑽石劍|紅石火把|金蘋果|水桶":                          traditionalchinese.Big5,
		"鉄インゴット|オークの木材|ダイヤモンドの剣|水入りバケツ":                          japanese.ShiftJIS,
		"돌|철괴|참나무 목재|다이아몬드 검|물 양동이":                              korean.EUCKR,
	} {
		want := strings.ReplaceAll("|"+names, "|", "\nmod:a,1,0,false,")
		data, err := page.NewEncoder().Bytes([]byte(want))
		if got := decode(data); err != nil || got != want {
			t.Errorf("%s is read as %s (%v)", names, got, err)
		}
	}
}

func TestRows(t *testing.T) {
	id := item.ID{Name: "m:a", Meta: 2}
	for text, want := range map[string]row{
		`m:a,1,2,true,"A, ""B"""`:                {id, true, `A, "B"`},
		"ITEM NAME,b,c,d,e,f\nm:a,1,2,false,A,x": {id, false, "A"},
		`m:a,1,2,false,"Big" Gear`:               {id, false, `"Big" Gear`},
		`"m:a","1","2","TRUE","A"`:               {id, true, "A"},
		"Item Name;Item ID\nm:a;1;2;false;A\n":   {id, false, "A"},
	} {
		if rows, bad := parsePanel(text); !slices.Equal(rows, []row{want}) || bad.Line != 0 {
			t.Errorf("%s: %v, %v", text, rows, bad)
		}
	}
	if _, bad := parsePanel("Item Name,Item ID\n\nm:a,1,x,false,A"); bad.Line != 3 {
		t.Errorf("the bad line is %d", bad.Line)
	}
}

func TestVariantOfTaggedStacks(t *testing.T) {
	potion := item.ID{Name: "m:potion"}
	x := &Index{tagged: map[string][]tagged{stem(potion): {
		{tags: `:{Potion:'minecraft:healing'}`}, {tags: `:{Potion:'minecraft:healing',Strong:1b}`},
		{tags: `{minecraft:potion_contents=>{potion:"minecraft:luck"}}`}, {tags: `tag:{Genes:[0:{Slot:0b,UID0:"forest",},],Health:20.0d,}`},
	}}}
	for variant, want := range map[string]int{
		`{"Damage":3,"Potion":"minecraft:healing"}`: 0, `{"Potion":"healing","Strong":true}`: 1,
		`{"minecraft:potion_contents":{"potion":"minecraft:luck"}}`: 2, `{"Genes":[{"UID0":"forest"}],"Health":20}`: 3,
		`{"Potion":"minecraft:harming"}`: -1, `{}`: -1,
	} {
		potion.Variant = variant
		if got := slices.IndexFunc(x.tagged[stem(potion)], func(stack tagged) bool { return stack.tags == x.Variant(potion) }); got != want {
			t.Errorf("%s looks like stack %d, want %d", variant, got, want)
		}
	}
}
