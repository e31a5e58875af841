package icon

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

var (
	exportedIDs     = []item.ID{id("mod:fire"), id("mod:gear"), id("mod:mine"), id("mod:borrowed"), id("mod:absent")}
	exportedLocales = []locale.Code{"de_DE", "en_US", "fr_FR"}
)

func project(t *testing.T) (own, pack, exported string) {
	const m = "pack/assets/mod/"
	dir := files{
		"own/mod/mine.png":            strip(green),
		"own/icons.toml":              "[\"mod:borrowed\"]\ncube = \"mod:items/gear\"\nname = \"Loan\"",
		m + "models/item/fire.json":   `{"parent":"block/cube_all","textures":{"all":"mod:fire"}}`,
		m + "textures/fire.png":       strip(red, blue),
		m + "textures/items/gear.png": strip(white), m + "textures/fire.png.mcmeta": `{"animation":{}}`,
		m + "lang/en_us.json": `{"block.mod.fire":"Blaze"}`, m + "lang/de_de.json": `{"block.mod.fire":"Feuer"}`,
	}.writeTo(t, t.TempDir())
	return filepath.Join(dir, "own"), filepath.Join(dir, "pack"), filepath.Join(dir, "own", "exported")
}

func askAndExport(l *Library, ids ...item.ID) (map[item.ID]Exported, error) {
	for _, id := range ids {
		l.Icon(id)
		for _, code := range exportedLocales {
			l.Name(id, code)
		}
	}
	return l.Export()
}

func mustExport(t *testing.T, l *Library, ids ...item.ID) map[item.ID]Exported {
	t.Helper()
	written, err := askAndExport(l, ids...)
	if err != nil {
		t.Fatal(err)
	}
	return written
}

func expectSame(t *testing.T, live, restored *Library) {
	t.Helper()
	for _, id := range exportedIDs {
		if !reflect.DeepEqual(live.Icon(id), restored.Icon(id)) {
			t.Errorf("%v has another icon, from %s", id, restored.Icon(id).Source)
		}
		for _, code := range exportedLocales {
			if want, got := live.Name(id, code), restored.Name(id, code); got != want {
				t.Errorf("%v in %s is %q, want %q", id, code, got, want)
			}
		}
	}
	expectReport(t, restored)
}

func TestExportReplacesTheAssets(t *testing.T) {
	own, pack, exported := project(t)
	live := openTo(t, exported, own, pack)
	written := mustExport(t, live, exportedIDs...)
	pictured := 0
	for _, each := range written {
		if each.File != "" {
			pictured++
		}
	}
	if pictured != 4 || written[id("mod:fire")].File == "" || live.Icon(id("mod:fire")).Image.Animation == nil {
		t.Fatalf("wrote %v", written)
	}
	expectSame(t, live, open(t, own))
	expectSame(t, live, open(t, "", exported))

	mustExport(t, openTo(t, exported, own), exportedIDs...)
	expectSame(t, live, open(t, own))
	if kept := mustExport(t, openTo(t, exported, ""), exportedIDs...); !reflect.DeepEqual(kept, written) {
		t.Errorf("without the assets, the export is said to hold %v, and not %v", kept, written)
	}
	expectSame(t, live, open(t, "", exported))

	if err := os.Remove(filepath.Join(own, "mod", "mine.png")); err != nil {
		t.Fatal(err)
	}
	expect(t, open(t, own), "mod:mine", Placeholder, nil)
}

func TestExportsOfVersion1Open(t *testing.T) {
	exported := files{
		"own/exported/" + manifestFile: `{"version": 1, "items": {"mod:gear:0": {"source": "model", "file": "a.png", "names": {"en_US": "Cog"}}}}`,
		"own/exported/a.png":           strip(red),
	}
	expect(t, exported.open(t), "mod:gear", Model, look{centre: red})

	exported["own/exported/"+journal.FileName] = `{"version": 1, "packs": [{"id": "mod", "archive": true}], "answers": {
		"the mod mod": [{"in": "mod", "is": "Gears"}], "the block mod:gear": {"textures": ["` + base64.StdEncoding.EncodeToString([]byte(strip(red))) + `"],
		"quads": [{"at": [[0,16,0], [16,0,0], [0,0,16]], "uv": [0,0,1,1], "half": true}]}}}`
	l := exported.open(t)
	if name, _ := l.Mod("mod"); name != "Gears" || l.Name(id("mod:gear"), "de_DE") != "Cog" || !l.Block("mod:gear", "").Quads[0].IsHalf {
		t.Errorf("the mod is %q", name)
	}
	expectReport(t, l)
}

func TestExportRanksBetweenModelsAndGuesses(t *testing.T) {
	own, pack, exported := project(t)
	dump := files{"mod__gear.png": strip(blue), "mod__fire.png": strip(blue)}.writeTo(t, t.TempDir())
	mustExport(t, openTo(t, exported, own, dump), exportedIDs...)
	l := open(t, own, pack)
	expect(t, l, "mod:gear", Dump, look{centre: blue})
	expect(t, l, "mod:fire", Model, look{topFace: red})
}

func TestExportTouchesOnlyItsOwnFiles(t *testing.T) {
	own, pack, exported := project(t)
	l := openTo(t, exported, own, pack)
	written := mustExport(t, l, exportedIDs...)
	retouched := written[id("mod:gear")].File
	files{"notes.png": "mine", retouched: "retouched"}.writeTo(t, exported)
	if _, err := l.Export(); err == nil || !strings.Contains(err.Error(), retouched) {
		t.Errorf("over a retouched picture: %v", err)
	}
	killed := strip(red, green, blue)
	files{"packbook-123.tmp": "half", journal.BlobName([]byte(killed), ".png"): killed}.writeTo(t, exported)
	mustExport(t, openTo(t, exported, own, pack))
	left, _ := filepath.Glob(filepath.Join(exported, "*"))
	if len(left) != 4 {
		t.Errorf("want the two lists and the author's two files, got %v", left)
	}
	files{manifestFile: `{"version":2}`}.writeTo(t, exported)
	if _, err := openTo(t, exported, own).Export(); err == nil {
		t.Error("a newer export was overwritten")
	}
	expectReport(t, open(t, own), manifestFile+" bad-export")
}
