package icon

import (
	"os"
	"path/filepath"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
)

// FuzzFiles puts any text in the place of each kind of file that the library parses.
func FuzzFiles(f *testing.F) {
	seeds := [][2]string{
		{"icons.toml", "version=1\n[\"m:a\"]\ntop=\"m:t\"\nshape=\"slab\"\nname={en_US=\"A\"}"},
		{"itempanel.csv", panelHeader + "m:a,1,0,false,\"A, \xe4\"\n"},
		{"item.csv", "Name,ID,Has Block\nm:a,1,true"},
		{"icon-exports-metadata.json", `{"meta":[{"id":"m:a","local_name":"A"}]}`},
		{manifestFile, `{"version":1,"items":{"m:b:0":{"source":"dump","file":"a.png","names":{"en_US":"A"}}}}`},
		{"assets/m/lang/en_US.lang", "#PARSE_ESCAPES\nitem.a.name=\\u00e4\\\n b"},
		{"assets/m/textures/t.png.mcmeta", `{"animation":{"width":8,"height":4,"frametime":2,"frames":[1,{"index":0,"time":3}]}}`},
		{"assets/m/items/a.json", `{"model":{"type":"composite","models":[{"type":"model","model":"m:item/a","tints":[{"value":[1,0,0]}]}]}}`},
		{"assets/m/blockstates/b.json", `{"forge_marker":1,"variants":{"k":{"v":{"x":90,"submodel":{"s":{"model":"m:item/a"}}}}}}`},
		{"assets/m/models/item/a.json", `{"textures":{"t":"m:t"},"display":{"gui":{"rotation":[30,45,0]}},"elements":[{"from":[0,0,0],"to":[4,4,4],
			"rotation":{"axis":"y","angle":45,"rescale":true},"faces":{"up":{"texture":"#t","uv":[0,0,4,4],"rotation":90,"tintindex":0}}}]}`},
		{"assets/m/models/a.obj", square + "f 1/1 2/2 3/3 -1/4\n"},
		{"assets/m/models/sq.mtl", "newmtl paint\nKd 1 .5 0\nforge_TintIndex 0\nmap_Kd m:t"},
		{"assets/m/models/item/a.json", `{"loader":"forge:composite","transform":{"rotation":[{"x":9}],"scale":2},"children":{"a":{"parent":"m:item/obj"},"b":{"loader":"forge:fluid_container","fluid":"water"}}}`},
		{"assets/minecraft/atlases/blocks.json", `{"sources":[{"type":"unstitch","resource":"m:t","regions":[{"sprite":"m:s","x":0,"y":0,"width":1,"height":0.5}]}]}`},
		{"assets/m/textures/t.png", strip(red)},
	}
	for kind, seed := range seeds {
		f.Add(uint8(kind), seed[1])
	}
	const itemModel = "assets/m/models/item/a.json"
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		name := seeds[int(kind)%len(seeds)][0]
		files{"assets/m/textures/t.png": strip(red, blue), itemModel: `{"parent":"item/generated","textures":{"layer0":"m:t"}}`}.writeTo(t, dir)
		files{
			"assets/m/models/item/obj.json": `{"loader":"forge:obj","model":"m:models/a.obj"}`, "assets/m/models/item/sprite.json": flat("m:s"),
			"assets/m/models/a.obj": square + "f 1 2 3\n", "assets/m/models/sq.mtl": "newmtl paint\nmap_Kd m:t",
		}.writeTo(t, dir)
		files{name: text}.writeTo(t, dir)
		defer os.Remove(filepath.Join(dir, name))
		var report diag.Report
		stack := assets.Open([]string{dir}, &report)
		defer stack.Close()
		l := Open(source.FromFS(os.DirFS(dir), "own"), stack, "", &report)
		for _, name := range []string{"m:a", "m:b", "m:obj", "m:sprite"} {
			if icon := l.Icon(id(name)); (icon.Image == nil) != (icon.Source == Placeholder) || l.Name(id(name), "de_DE") == "" {
				t.Errorf("%s has the source %s and the name %q", name, icon.Source, l.Name(id(name), "de_DE"))
			}
		}
	})
}
