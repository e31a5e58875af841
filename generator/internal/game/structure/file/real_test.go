package file

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
	"packbook/generator/internal/game/structure/machine"
	"packbook/internal/realdata"
)

type measured struct {
	Size, Min                        structure.Point
	BlocksPerLayer                   []int
	RandomCells, AirCells, KeepCells int
	Counts                           map[string]int
	Probes                           []struct {
		Pos   structure.Point
		Block string
	}
}

// TestRealFiles compares with what another program measured in other people's files, which cannot be part of this repository.
func TestRealFiles(t *testing.T) {
	tree, err := source.Open(realdata.Path(t, "data/structures"))
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	data, _ := tree.Read("expected.json", 1<<20)
	var expected struct{ Files map[string]measured }
	if err := json.Unmarshal(data, &expected); err != nil || len(expected.Files) == 0 {
		t.Fatal(err)
	}
	folders := []*machine.Folder{machine.NewFolder(tree.Sub("prototypemachinery"))}
	for name, want := range expected.Files {
		t.Run(name, func(t *testing.T) { want.check(t, Read(tree, name, folders, &diag.Report{})) })
	}
}

func (want measured) check(t *testing.T, got *structure.Structure) {
	layers := got.PerLayer(structure.Fixed, structure.AnyOf, structure.Gap)
	// A rule that never places a block is empty here, and random there.
	random, empty := got.Count(structure.Random), got.Count(structure.Air, structure.Keep)
	if got.Size != want.Size || !slices.Equal(layers, want.BlocksPerLayer) || random > want.RandomCells ||
		got.Format == "ruins" && empty-want.AirCells-want.KeepCells != want.RandomCells-random {
		t.Errorf("size %v, layers %v, %d random", got.Size, layers, random)
	}
	counts, wanted := map[string]int{}, map[string]int{}
	for _, index := range got.Cells {
		if key := keyOf(got.Palette[index]); key != "" {
			counts[key]++
		}
	}
	for key, count := range want.Counts {
		wanted[comparableKey(key)] += count
	}
	if want.Counts != nil && !maps.Equal(counts, wanted) {
		t.Errorf("got %v, want %v", counts, wanted)
	}
	for _, probe := range want.Probes {
		if key := keyOf(got.Palette[got.At(probe.Pos.Minus(want.Min))]); key != comparableKey(probe.Block) {
			t.Errorf("%v holds %s, want %s", probe.Pos, key, probe.Block)
		}
	}
}

func keyOf(cell structure.Cell) string {
	switch cell.Kind {
	case structure.Gap:
		return "minecraft:air@0"
	case structure.Random:
		return ""
	}
	var keys []string
	for _, option := range cell.Options {
		keys = append(keys, option.Block.String())
	}
	return comparableKey(strings.Join(slices.Sorted(slices.Values(keys)), "|"))
}

var special = regexp.MustCompile(`^([A-Z_]+|minecraft:(mob_spawner|chest|skull|command_block)@\d+)$`)

// comparableKey names numbers, sorts properties, and lumps together the blocks that Ruins has words of its own for.
func comparableKey(key string) string {
	var id, meta int
	if before, after, _ := strings.Cut(key, "@"); json.Unmarshal([]byte(strings.TrimPrefix(before, "#")), &id) == nil && json.Unmarshal([]byte(after), &meta) == nil {
		key = block.Numbered(id, meta).String()
	}
	if strings.HasSuffix(key, "]") {
		return block.Parse(key, block.Flattened).String()
	}
	return special.ReplaceAllString(key, "special")
}
