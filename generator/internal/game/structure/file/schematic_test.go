package file

import (
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"packbook/generator/internal/base/diag"
)

type tags = map[string]any

// encode writes a tag's payload, and returns its type.
func encode(value any) (kind byte, payload []byte) {
	counted := func(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }
	switch value := value.(type) {
	case int:
		return 3, counted(value)
	case []byte:
		return 7, append(counted(len(value)), value...)
	case string:
		return 8, append(counted(len(value))[2:], value...)
	case []any:
		for _, element := range value {
			var each []byte
			kind, each = encode(element)
			payload = append(payload, each...)
		}
		return 9, slices.Concat([]byte{kind}, counted(len(value)), payload)
	}
	for _, key := range slices.Sorted(maps.Keys(value.(tags))) {
		_, name := encode(key)
		kind, each := encode(value.(tags)[key])
		payload = slices.Concat(payload, []byte{kind}, name, each)
	}
	return 10, append(payload, 0)
}

// nbtFile joins sets of tags; the later count.
func nbtFile(sets ...tags) string {
	root := tags{}
	for _, set := range sets {
		maps.Copy(root, set)
	}
	_, payload := encode(root)
	return "\x0a\x00\x00" + string(payload)
}

var (
	twoWide = tags{"Width": 2, "Height": 1, "Length": 1}
	mcedit  = tags{"Blocks": []byte{1, 35}, "Data": []byte{0, 0xF4}}
	sponge  = tags{"Palette": tags{"minecraft:air": 0, "a:b[z=1,facing=east]": 300}, "BlockData": []byte{0xAC, 2, 0}}
	vanilla = tags{"size": []any{2, 1, 1}, "DataVersion": 2865, "blocks": []any{tags{"pos": []any{1, 0, 0}, "state": 0}}}
	oak     = []any{tags{"Name": "minecraft:oak_log", "Properties": tags{"axis": "x"}}}
)

func TestBinaryFormats(t *testing.T) {
	added := tags{"AddBlocks": []byte{0x12}}
	for _, c := range [][2]string{
		{"stone@0; wool@4", nbtFile(twoWide, mcedit)},
		{"#257@0; #547@4", nbtFile(twoWide, mcedit, added)},
		{"#513@0; #291@4", nbtFile(twoWide, mcedit, added, tags{"WEOriginX": 0})},
		{"stone@0; #803@4", nbtFile(twoWide, mcedit, tags{"Add": []byte{0, 3}})},
		{"a:b@0; #547@4", nbtFile(twoWide, mcedit, added, tags{"SchematicaMapping": tags{"a:b": 257}})},
		{"stone@0; a:c@4", nbtFile(twoWide, mcedit, tags{"BlockIDs": tags{"35": "a:c"}})},
		{"a:b[facing=east,z=1]; air", nbtFile(twoWide, sponge)},
		{"a:b[facing=east,z=1]; air", nbtFile(tags{"Schematic": tags{"Width": 2, "Height": 1, "Length": 1, "Blocks": tags{"Palette": sponge["Palette"], "Data": sponge["BlockData"]}}})},
		{"keep; oak_log[axis=x]", nbtFile(vanilla, tags{"palette": oak})},
		{"keep; random oak_log[axis=x] 50% ice 50%", nbtFile(vanilla, tags{"palettes": []any{oak, []any{tags{"Name": "ice"}}}})},
	} {
		checkCells(t, c[0], "a.nbt", c[1])
	}
}

func TestBinaryMistakes(t *testing.T) {
	for want, content := range map[string]string{
		"a.nbt:0 bad-structure: cut short":      nbtFile(twoWide, mcedit)[:20],
		"a.nbt:0 bad-structure: it is NBT, but": nbtFile(tags{"Data": tags{}}),
		"a.nbt:0 bad-structure: fewer blocks":   nbtFile(mcedit, tags{"Width": 65535, "Height": 65535, "Length": 65535}),
		"a.nbt:0 bad-structure: 2 by 0 by 1":    nbtFile(twoWide, mcedit, tags{"Height": 0}),
		`a.nbt:0 bad-structure: "Classic"`:      nbtFile(twoWide, mcedit, tags{"Materials": "Classic"}),
		"a.nbt:0 bad-structure: no block 7":     nbtFile(twoWide, sponge, tags{"BlockData": []byte{0, 7}}),
		"a.nbt:0 bad-structure: no block 0":     nbtFile(vanilla),
		"a.nbt:0 bad-structure: outside":        nbtFile(vanilla, tags{"palette": oak, "size": []any{1, 1, 1}}),
		"a.nbt:0 limit: 16777216 cells":         nbtFile(vanilla, tags{"size": []any{1 << 30, 1 << 30, 1 << 30}}),
	} {
		checkProblem(t, diag.Error, want, "a.nbt", content)
	}
	checkProblem(t, diag.Warning, `a.nbt:0 unknown-block: "#253"`, "a.nbt", nbtFile(twoWide, tags{"Blocks": []byte{1, 253}}))
}

func FuzzSchematic(f *testing.F) {
	fuzz(f, "a.nbt", nbtFile(twoWide, mcedit, tags{"AddBlocks": []byte{1}}), nbtFile(twoWide, sponge), nbtFile(vanilla, tags{"palettes": []any{oak, oak}}))
}

func TestBlockEntitiesTellAModsBlocksApart(t *testing.T) {
	oneBlock := tags{"Blocks": []byte{200, 200}, "BlockIDs": tags{"200": "a:te"}}
	listed := func(key, first, second string) tags {
		return tags{"TileEntities": []any{tags{"id": "te", key: first}, tags{"x": 1, "id": "te", key: second}, tags{"x": 9, "id": "outside"}}}
	}
	placed := func(x int, id string) tags { return tags{"pos": []any{x, 0, 0}, "state": 0, "nbt": tags{"id": id}} }
	for _, c := range [][2]string{
		{"a:te@0 a:port; a:te@0 a:hatch", nbtFile(twoWide, oneBlock, listed("id", "a:port", "a:hatch"))},
		{"a:te@0 a:port; a:te@0 a:hatch", nbtFile(twoWide, oneBlock, listed("MetaId", "a:port", "a:hatch"))},
		{"a:te@0; a:te@0", nbtFile(twoWide, oneBlock, listed("id", "a:port", "a:port"))},
		{"a:te a:port; a:te a:hatch", nbtFile(vanilla, tags{"palette": []any{tags{"Name": "a:te"}}, "blocks": []any{placed(0, "a:port"), placed(1, "a:hatch")}})},
		{"a:te a:port; a:te a:hatch", nbtFile(twoWide, tags{"Palette": tags{"a:te": 0}, "BlockData": []byte{0, 0}, "BlockEntities": []any{
			tags{"Pos": []any{0, 0, 0}, "Id": "a:port"}, tags{"Pos": []any{1, 0, 0}, "Id": "a:hatch"},
		}})},
	} {
		checkCells(t, c[0], "a.schematic", c[1])
	}
}
