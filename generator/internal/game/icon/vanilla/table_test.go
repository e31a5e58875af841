package vanilla

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/model"
)

func TestEveryRowIsWellFormed(t *testing.T) {
	tree := source.FromFS(fstest.MapFS{"a.png": {Data: raster.Encode(image.NewNRGBA(image.Rect(0, 0, 1, 1)))}}, ".")
	skin := model.Skin{Side: model.NewLoader(nil, new(diag.Report)).ReadTexture(assets.InTree(tree, "a.png"), nil).Plain()}
	for id, rows := range theTable().rows {
		for _, r := range rows {
			if flat := r.shape == "item" || r.shape == "sprite" || r.shape == "still"; !flat && model.Shaped(r.shape, skin) == nil {
				t.Errorf("%v has the unknown shape %s", id, r.shape)
			}
			if strings.ContainsAny(id.Name+r.textures+r.keys, "{}#") {
				t.Errorf("%v is not expanded: %v", id, r)
			}
		}
	}
	if got := len(theTable().names); got < 411 {
		t.Errorf("the table has %d names, and 1.12 has 411", got)
	}
}
