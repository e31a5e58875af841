package icon

import (
	"image/color"
	"path/filepath"
	"testing"

	"packbook/generator/internal/model/item"
)

func TestStacksThatDifferByTags(t *testing.T) {
	const exports = "pack/icon-exports-x32/"
	dir := files{
		exports + "mod__vial__0__{Kind__'mod__heal'}.png": strip(red), exports + "mod__vial__0__{Kind__'mod__harm',Strong__1b}.png": strip(green),
		exports + "fluid__seed_oil.png": strip(blue), exports + "mod__vial__0.png": strip(white),
		"pack/icon-exports-metadata.json": `{"meta":[{"id":"mod:vial","local_name":"Vial","image_file":"mod__vial__0.png"},
			{"id":"mod:vial","local_name":"Vial of Healing","components":{},"image_file":"mod__vial__0__{Kind__'mod__heal'}.png"}]}`,
		"pack/itempanel.csv":                  panelHeader + "mod:bee,7,0,true,Forest Bee\nmod:bee,7,0,true,Ice Bee\n",
		"pack/itempanel.json":                 "{id:7s,tag:{Species:\"forest\",},Damage:0s,}\n{id:7s,tag:{Species:\"ice\",},Damage:0s,}\n",
		"pack/itempanel_icons/Forest Bee.png": strip(green), "pack/itempanel_icons/Ice Bee.png": strip(blue),
	}.writeTo(t, t.TempDir())
	check := func(l *Library) {
		t.Helper()
		for _, c := range []struct {
			item, tags, name string
			colour           color.NRGBA
		}{
			{"mod:vial", `{Kind:"mod:heal",Wear:3}`, "Vial of Healing", red}, {"mod:vial", `{Strong:1,Kind:"mod:harm"}`, "Vial", green},
			{"mod:vial", `{Kind:"mod:leap"}`, "Vial", white}, {"mod:bee", `{Health:20,Species:"ice"}`, "Ice Bee", blue},
			{"forge:bucketfilled", `{Amount:1000,FluidName:"seed_oil"}`, "Seed Oil Bucket", blue},
		} {
			stack := item.ID{Name: c.item, Variant: c.tags}
			if picture, name := l.Icon(stack).Image, l.Name(stack, "en_US"); picture == nil || picture.pixels().NRGBAAt(0, 0) != c.colour || name != c.name {
				t.Errorf("%s%s is %q, or has the wrong picture", c.item, c.tags, name)
			}
		}
	}
	own := filepath.Join(dir, "own")
	live := openTo(t, filepath.Join(own, "exported"), own, filepath.Join(dir, "pack"))
	check(live)
	if _, err := live.Export(); err != nil {
		t.Fatal(err)
	}
	check(open(t, own))
}
