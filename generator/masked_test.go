package generator_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator"
)

type bookWriter func([]*sketch) (files map[string]string, save []string)

const sketchCount = 18

func randomSketches(seed uint64) []*sketch {
	random := rand.New(rand.NewPCG(seed, 1))
	entries := make([]*sketch, sketchCount)
	for i := range entries {
		n := 100 + i
		e := &sketch{id: n, category: i * 3 / sketchCount, isShy: i > 0 && random.IntN(3) == 0, title: n, icon: n + 100, text: n + 200, link: n + 300, afterwards: n + 400, place: 3 * i}
		for _, back := range random.Perm(min(i, 3))[:min(i, 1+random.IntN(2))] {
			e.after = append(e.after, entries[i-1-back])
		}
		e.isDone = i < 2 || i < 7 && random.IntN(4) > 0 && !slices.ContainsFunc(e.after, func(e *sketch) bool { return !e.isDone })
		entries[i] = e
	}
	for _, e := range entries {
		e.mentions = entries[random.IntN(sketchCount)]
	}
	return entries
}

func writeSketches(t *testing.T, write bookWriter, entries []*sketch) generator.Options {
	files, save := write(entries)
	pack := fstest.MapFS{"save.txt": {Data: []byte(strings.Join(save, "\n"))}, "site/site.toml": {Data: []byte(files["site.toml"])}}
	for name, content := range files {
		pack["pack/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	dir := t.TempDir()
	must(t, os.CopyFS(dir, pack))
	return generator.Options{
		Source: filepath.Join(dir, "pack"), Config: filepath.Join(dir, "site", "site.toml"), Progress: filepath.Join(dir, "save.txt"),
		Spoilers: "omit", Locales: []string{"en_US"},
	}
}

// changeWhatIsMasked gives other numbers to all traits that the game keeps from the player, and counts the entries that have any.
func changeWhatIsMasked(t *testing.T, entries []*sketch, book *generator.BookInfo, isPadlocked bool) (masked int) {
	states := map[string]string{}
	for _, info := range book.Entries {
		for _, line := range info.Title {
			states[line] = cmp.Or(states[line], info.State)
		}
	}
	for _, e := range entries {
		var secrets []*int
		switch states[word(e.title)] {
		case "hidden":
			secrets = []*int{&e.id, &e.place, &e.link, &e.icon, &e.title, &e.text}
		case "discovered":
			secrets = []*int{&e.link, &e.title, &e.text}
			if isPadlocked {
				secrets = append(secrets, &e.icon)
			}
		case "unlocked":
			secrets = []*int{&e.text}
		case "":
			t.Fatalf("the book lacks %s", word(e.title))
		}
		if masked += min(len(secrets), 1); !e.isDone {
			secrets = append(secrets, &e.afterwards)
		}
		for _, trait := range secrets {
			*trait = 9001 - *trait // this also turns their order round
		}
	}
	return masked
}

func TestMaskedContentChangesNoByte(t *testing.T) {
	for name, write := range map[string]bookWriter{
		"techtree": asTechTree, "betterquesting": asBetterQuesting, "ftbquests": asFTBQuests,
		"patchouli": asPatchouli, "outerspace": asOuterSpace, "questline": asQuestlines,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(5) {
				entries := randomSketches(seed)
				options := writeSketches(t, write, entries)
				inspected, err := generator.Inspect(t.Context(), options)
				if err != nil {
					t.Fatal(err, inspected.Diagnostics)
				}
				before := allFiles(t, mustBuild(t, options))
				if masked := changeWhatIsMasked(t, entries, inspected.Book, name == "patchouli"); masked < 3 {
					t.Fatalf("seed %d masks only %d entries", seed, masked)
				}
				after := allFiles(t, mustBuild(t, writeSketches(t, write, entries)))
				if !strings.Contains(strings.Join(slices.Collect(maps.Values(after)), ""), word(entries[0].text)) {
					t.Errorf("seed %d: the first entry's text is missing", seed)
				}
				for _, path := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after))) {
					if a, b := before[path], after[path]; a != b {
						at := 0
						for at < min(len(a), len(b)) && a[at] == b[at] {
							at++
						}
						t.Fatalf("seed %d: %s differs:\n%.300q\n%.300q", seed, path, a[max(at-150, 0):], b[max(at-150, 0):])
					}
				}
			}
		})
	}
}
