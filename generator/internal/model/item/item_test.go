package item

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes the seed, so that a run can be repeated. -rapid.seed=0 explores.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestParseStack(t *testing.T) {
	for _, c := range []struct {
		written, spec string
		count         int
	}{
		{"minecraft:log", "minecraft:log:*", 0},
		{"minecraft:log:", "minecraft:log:*", 0},
		{"minecraft:log:2x39", "minecraft:log:2", 39},
		{"minecraft:log:*x2", "minecraft:log:*", 2},
		{"minecraft:logx2", "minecraft:logx2:*", 0},
		{"BuildCraft|Core:woodenGearItem", "BuildCraft|Core:woodenGearItem:*", 0},
		{"Natura:N Crops:3", "Natura:N Crops:3", 0},
		{"IC2:blanks:349525", "IC2:blanks:349525", 0},
		{"mod:wool:42, 35,37-40,", "mod:wool:35,37-40,42", 0},
		{"mod:wool:1,2", "mod:wool:1-2", 0},
		{"mod:wool:(41-43)", "mod:wool:41-43", 0},
		{`mod:box:1+{"display":{"Name":"Box x2"}}x64`, "mod:box:1", 64},
		{"mod:box+{a:1}x3", "mod:box:*", 3},
		{"mod:a+b:1", "mod:a+b:1", 0},
	} {
		got, err := ParseStack(c.written)
		if err != nil || got.NBTError != nil || got.String() != c.spec || got.Count != c.count {
			t.Errorf("%s: got %v x%d, errors %v and %v", c.written, got.Spec, got.Count, err, got.NBTError)
		}
	}
	for _, written := range []string{"stone", ":stone", "mod:", "mod:a:b", "mod:a:5-2", "mod:a:-1", "mod:a:1,,2", "mod:a:99999999999"} {
		if got, err := ParseStack(written); err == nil {
			t.Errorf("%s was read as %v", written, got.Spec)
		}
	}
}

func TestTags(t *testing.T) {
	for written, want := range map[string]*Tags{
		`{Damage:3}`: nil,
		`{display:{Name:§6Old,Lore:[0:"a",1:7]}}`:                {Name: "§6Old", Lore: []string{"a", "7"}},
		`{display:{Name:'{"text":"A","extra":[{"text":"B"}]}'}}`: {Name: "AB"},
		`{ench:[]}`: {Enchanted: true},
		`{ench:[{id:16s,lvl:2s},{id:200,lvl:1}]}`:                 {Enchanted: true, Enchantments: []Enchantment{{"Sharpness", "16", 2}, {"", "200", 1}}},
		`{Enchantments:[{id:"minecraft:luck_of_the_sea",lvl:3}]}`: {Enchanted: true, Enchantments: []Enchantment{{"Luck of the Sea", "minecraft:luck_of_the_sea", 3}}},
	} {
		if got, _ := ParseStack("mod:a:0+" + written); !reflect.DeepEqual(got.Tags, want) {
			t.Errorf("%s: got %+v", written, got.Tags)
		}
	}
	if got, err := ParseStack("mod:a:1+{broken:x5"); err != nil || got.NBTError == nil || got.String() != "mod:a:1" {
		t.Errorf("unreadable NBT should leave the plain item; got %+v, %v", got, err)
	}
}

// anyMetas draws a meta list as an author might write it, with the values that it stands for.
func anyMetas(t *rapid.T) (written string, values map[int]bool) {
	values = map[int]bool{}
	var parts []string
	for range rapid.IntRange(1, 4).Draw(t, "parts") {
		low := rapid.IntRange(0, 30).Draw(t, "low")
		high := low + rapid.IntRange(0, 3).Draw(t, "length")
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%d-%d", low, high), fmt.Sprintf("-%d", low)))
		for value := low; value <= high; value++ {
			values[value] = true
		}
	}
	return strings.Join(parts, ","), values
}

func TestMetasHoldExactlyWhatWasWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		written, values := anyMetas(t)
		name := rapid.StringMatching(`[A-Za-z|]{1,6}:[\pL .'/0-9]{1,8}`).Draw(t, "name")
		count := rapid.IntRange(1, 999).Draw(t, "count")
		got, err := ParseStack(fmt.Sprintf("%s:%s+{a:x1}x%d", name, written, count))
		if err != nil || got.Name != name || got.Count != count {
			t.Fatalf("got %+v, %v", got, err)
		}
		for value := range 40 {
			if got.Metas.Meets(Only(value)) != values[value] {
				t.Fatalf("%v is wrong about %d", got.Metas, value)
			}
		}
		if again, _ := ParseSpec(got.String()); !reflect.DeepEqual(again, got.Spec) {
			t.Fatalf("%v was read back as %v", got.Spec, again)
		}
	})
}

func TestIndexFindsWhatMeets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		anySpec := rapid.Custom(func(t *rapid.T) Spec {
			written, _ := anyMetas(t)
			spec, _ := ParseSpec(rapid.SampledFrom([]string{"m:a:" + written, "m:a:3", "m:a", "m:b:3"}).Draw(t, "spec"))
			return spec
		})
		specs, wanted := rapid.SliceOf(anySpec).Draw(t, "specs"), anySpec.Draw(t, "wanted")
		index := NewIndex(func(file func(Spec, int) bool) {
			for i, spec := range specs {
				file(spec, i)
			}
		})
		from := rapid.IntRange(0, len(specs)).Draw(t, "from")
		want := slices.IndexFunc(specs[from:], wanted.Meets)
		if got, found := index.Earliest(wanted, func(i int) bool { return i >= from }); found != (want >= 0) || found && got != from+want {
			t.Fatalf("got %d, want %d", got, from+want)
		}
	})
}

func FuzzParseStack(f *testing.F) {
	f.Add(`mod:a:1,3-4+{display:{Name:"a"},Enchantments:[{id:"a:b_c",lvl:1}]}x2`)
	f.Fuzz(func(t *testing.T, written string) {
		got, err := ParseStack(written)
		if again, againErr := ParseSpec(got.String()); err == nil && (againErr != nil || !reflect.DeepEqual(again, got.Spec)) {
			t.Errorf("%v was read back as %v, %v", got.Spec, again, againErr)
		}
	})
}
