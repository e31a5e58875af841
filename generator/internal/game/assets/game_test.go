package assets

import (
	"archive/zip"
	"bytes"
	"path/filepath"
	"testing"

	"packbook/generator/internal/base/diag"
)

func (f files) zipped() string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range f {
		member, _ := archive.Create(name)
		_, _ = member.Write([]byte(content))
	}
	_ = archive.Close()
	return out.String()
}

func TestWhatTheGameLoads(t *testing.T) {
	const overlays = `{"overlays": {"entries": [{"directory": "old", "formats": [1, 9]}, {"directory": "new", "min_format": 10, "max_format": [99, 0]}]}}`
	withOverlays := files{"pack.mcmeta": overlays, texture: "base", "old/" + texture: "old", "new/" + texture: "new"}.zipped()
	for name, c := range map[string]struct {
		files files
		game  string
		want  string
	}{
		"a parked jar":              {files{"mods/a.jar": jar(texture, "live"), "mods/old/a.jar": jar(texture, "parked")}, ".", "live"},
		"the folder of a version":   {files{"mods/1.7.10/a.jar": jar(texture, "live")}, ".", "live"},
		"a jar in a jar":            {files{"mods/a.jar": jar("META-INF/jarjar/b.jar", jar("META-INF/jars/c.jar", jar(texture, "inner")))}, ".", "inner"},
		"a mod that another brings": {files{"mods/a.jar": jar(texture, "own"), "mods/z.jar": jar("META-INF/jars/a.jar", jar(texture, "inner"))}, ".", "own"},
		"KubeJS":                    {files{"mods/a.jar": jar(texture, "mod"), "kubejs/" + texture: "script"}, ".", "script"},
		"the newest overlay":        {files{"mods/a.jar": withOverlays}, ".", "new"},
		"the client's overlay":      {files{"mods/a.jar": withOverlays, "bin/minecraft.jar": jar("version.json", `{"pack_version": {"resource": 8}}`)}, ".", "old"},
		"ATLauncher": {files{
			"instances/p/instance.json": `{"id": "1.20.1"}`, "instances/p/mods/a": "", "libraries/net/minecraft/client/1.20.1/client-1.20.1.jar": jar(texture, "client"),
		}, "instances/p", "client"},
		"the Modrinth App": {files{
			"profiles/p/logs/latest.log": "Loading Minecraft 1.20.1 with", "profiles/p/mods/a": "",
			"meta/versions/1.20.1-47.2/1.20.1-47.2.jar": jar(texture, "client"), "meta/versions/1.21/1.21.jar": jar(texture, "other"),
		}, "profiles/p", "client"},
		"the FTB App": {files{
			"instances/p/instance.json": `{"mcVersion": "1.20.1"}`, "instances/p/mods/a": "", "bin/versions/1.20.1/1.20.1.jar": jar(texture, "client"),
		}, "instances/p", "client"},
	} {
		c.files[c.game+"/config/a"] = ""
		var report diag.Report
		stack := OpenAround(filepath.Join(c.files.write(t), c.game), nil, &report)
		if file, found := stack.Find(texture); !found {
			t.Errorf("%s: not found", name)
		} else if got, _ := file.Read(100, &report); string(got) != c.want || len(report.Sorted()) > 0 {
			t.Errorf("%s: got %q, %v", name, got, report.Sorted())
		}
		stack.Close()
	}
}

func TestJSONIsReadAsTheGameReadsIt(t *testing.T) {
	for text, isRead := range map[string]bool{
		`{"a": 1} and more}`: true, "// note\n{\"a\": /* one */ 1}": true, `{a: 1}`: true, `{"a": 1,}`: false, `{"a": 1`: false,
	} {
		var got struct{ A int }
		if err := DecodeJSON(text, &got); (err == nil && got.A == 1) != isRead {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
}
