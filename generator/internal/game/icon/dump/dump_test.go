package dump

import (
	"slices"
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
		"Größerer Kürbis":         charmap.Windows1252,
		"Épée enchantée":          charmap.Windows1252,
		"Złoty miecz, Płytka":     charmap.Windows1250,
		"Камень, Железный слиток": charmap.Windows1251,
		"石头, 铁锭, 橡木木板, 工作台":       simplifiedchinese.GBK,
		"石頭, 鐵錠, 橡木材, 工作台":        traditionalchinese.Big5,
		"鉄インゴット, オークの木材":          japanese.ShiftJIS,
		"돌, 철괴, 참나무 목재":           korean.EUCKR,
	} {
		want := "mod:a,1,0,false," + names + "\n"
		data, err := page.NewEncoder().Bytes([]byte(want))
		if got := decode(data, nil); err != nil || got != want {
			t.Errorf("%s is read as %s (%v)", names, got, err)
		}
	}
}

func TestPicturesSettleTheCodePage(t *testing.T) {
	data, _ := charmap.Windows1253.NewEncoder().Bytes([]byte("mod:a,1,0,false,Πέτρα"))
	if got := decode(data, folder{"Πέτρα": {}}); got != "mod:a,1,0,false,Πέτρα" {
		t.Errorf("got %s", got)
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
