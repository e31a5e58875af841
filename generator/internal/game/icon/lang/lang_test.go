package lang

import (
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

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{"§6x=y ": "x=y", "%s Ore": "", "%material Ingot": "", "5%%\nmore": "5% more"} {
		if got := Plain(text); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
