package assets

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
)

type files map[string]string

func (f files) write(t *testing.T) string {
	dir := t.TempDir()
	for name, content := range f {
		location := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(location), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(location, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// jar holds one file.
func jar(name, content string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	member, _ := archive.Create(name)
	_, _ = member.Write([]byte(content))
	_ = archive.Close()
	return out.String()
}

const texture = "assets/mod/textures/a.png"

func TestLayouts(t *testing.T) {
	dir := files{
		"mods/a.jar": jar(texture, "a"), "mods/b.jar": jar(texture, "b"),
		"wrapped.zip":                  jar("My Pack/"+texture, "wrapped"),
		"windows.zip":                  jar(`assets\Mod\textures\A.png`, "windows"),
		"pack/" + texture:              "pack",
		"resources/mod/textures/a.png": "loader",
	}.write(t)
	for given, want := range map[string]string{
		"mods": "b", "mods/b.jar mods/a.jar": "a", "wrapped.zip": "wrapped", "windows.zip": "windows",
		"mods pack": "pack", "pack/assets": "pack", "resources": "loader",
	} {
		var locations []string
		for name := range strings.FieldsSeq(given) {
			locations = append(locations, filepath.Join(dir, name))
		}
		var report diag.Report
		stack := Open(locations, &report)
		if file, found := stack.Find(texture); !found {
			t.Errorf("%s: not found", given)
		} else if got, _ := file.Read(100, &report); string(got) != want || len(report.Sorted()) > 0 {
			t.Errorf("%s: got %q, %v", given, got, report.Sorted())
		}
		stack.Close()
	}
}

func TestBadInput(t *testing.T) {
	whole := jar(texture, "too long")
	dir := files{"mods/cut.jar": whole[:len(whole)/2], "mods/good.jar": whole, "mods/techs/1000.png": "picture"}.write(t)
	var report diag.Report
	stack := Open([]string{filepath.Join(dir, "mods"), filepath.Join(dir, "typo")}, &report)
	defer stack.Close()
	file, _ := stack.Find(texture)
	if _, ok := file.Read(3, &report); ok {
		t.Error("a file past the limit was read")
	}
	var got []string
	for _, d := range report.Sorted() {
		got = append(got, filepath.Base(d.File)+" "+d.Code+" "+"EW"[d.Severity:d.Severity+1])
	}
	if want := []string{"cut.jar bad-archive W", "a.png limit W", "typo missing-assets E"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if len(stack.Pictures("1000.png")) != 1 || stack.Pictures("a.png") != nil {
		t.Error("Picture should find loose files only")
	}
}

func TestDiscover(t *testing.T) {
	dir := files{
		"prism/libraries/com/mojang/minecraft/1.7.10/minecraft-1.7.10-client.jar": "",
		"prism/instances/p/mmc-pack.json":                                         `{"components":[{"uid":"net.minecraft","version":"1.7.10"}]}`,
		"prism/instances/p/.minecraft/config/TechTree/a":                          "",
		"prism/instances/p/.minecraft/mods/a.jar":                                 "",

		"mc/versions/1.7.10/1.7.10.jar": "", "mc/versions/1.21/1.21.jar": "",
		"mc/versions/forge/forge.json":  `{"inheritsFrom":"1.7.10"}`,
		"mc/assets/indexes/1.7.10.json": `{"objects":{"minecraft/lang/de_DE.lang":{"hash":"abcd"}}}`,
		"mc/assets/objects/ab/abcd":     "tile.stone.name=Stein",
		"mc/options.txt":                "fov:1\r\nresourcePacks:[\"file/on.zip\"]\r\n",
		"mc/resourcepacks/on.zip":       "", "mc/resourcepacks/off.zip": "",
		"mc/mods/a.jar": "", "mc/dumps/a": "", "mc/icon-exports-x128/a": "", "mc/icon-exports-x32/a": "",

		"copied/versions/1.12.2/1.12.2.jar": "", "copied/versions/forge/forge.jar": "",
		"copied/versions/forge/forge.json":   `{"inheritsFrom":"1.7.10"}`,
		"lacking/versions/1.12.2/1.12.2.jar": "", "lacking/versions/forge/forge.json": `{"inheritsFrom":"1.7.10"}`,
		"lacking/launcher_profiles.json": `{"profiles":{"p":{"lastVersionId":"forge"}}}`,

		"book/en_US/a.txt": "",
	}.write(t)
	const prism = "minecraft-1.7.10-client.jar mods"
	for source, want := range map[string]string{
		"prism/instances/p": prism, "prism/instances/p/.minecraft": prism, "prism/instances/p/.minecraft/config/TechTree": prism,
		"mc":     "1.7.10.json 1.7.10.jar mods on.zip dumps icon-exports-x32 icon-exports-x128",
		"copied": "forge.jar", "lacking": "",
		"book": "", "absent": "",
	} {
		var got []string
		for _, found := range placesIn(GameOf(filepath.Join(dir, source))) {
			got = append(got, filepath.Base(found.location))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q", source, got)
		}
	}
	var report diag.Report
	stack := Open([]string{filepath.Join(dir, "mc")}, &report)
	defer stack.Close()
	if file, found := stack.Find("assets/minecraft/lang/de_DE.lang"); !found {
		t.Error("the launcher's languages are not found")
	} else if got, _ := file.Read(100, &report); string(got) != "tile.stone.name=Stein" {
		t.Errorf("got %q", got)
	}
}
