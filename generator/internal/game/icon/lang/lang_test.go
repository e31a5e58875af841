package lang

import (
	"maps"
	"testing"
)

func TestReadable(t *testing.T) {
	for path, want := range map[string]string{
		"item.darkSteel_sword": "Dark Steel Sword", "blockSAGMill": "SAG Mill", "item_frame": "Item Frame", "mod.gear2": "Gear 2",
		"flint_and_steel": "Flint and Steel", "miner'sAmulet": "Miner's Amulet", "статистики": "Статистики", "item": "Item", "_": "mod:_",
	} {
		if got := Readable("mod", path); got != want {
			t.Errorf("%s: got %q", path, got)
		}
	}
}

func TestLangFiles(t *testing.T) {
	for text, want := range map[string]map[string]string{
		"#a=1\nb=old\nb=§6x=y\nc=%s Ore\nd=5%% \\n": {"b": "x=y", "c": "", "d": `5% \n`},
		"#PARSE_ESCAPES\na\\:b=\\u00e4 \\\n  c":     {"a:b": "ä c"},
	} {
		got := map[string]string{}
		if parseLang(text, got); !maps.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
