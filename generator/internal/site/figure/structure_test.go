package figure

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/model/book"
)

func emptySet(places Places, report *diag.Report) *Set {
	places.Icons = icon.Open(source.FromFS(fstest.MapFS{"icons.toml": {}}, "icons"), assets.Open(nil, report), "", report)
	return Load(context.Background(), &book.Book{}, places, report)
}

func loadDrawing(t *testing.T, files fstest.MapFS, name string, memo *source.Memo) (*Drawing, []diag.Diagnostic) {
	t.Helper()
	report, tree := &diag.Report{}, source.FromFS(files, "book")
	s := emptySet(Places{Books: []*source.Tree{tree}, Memo: memo}, report)
	s.load(tree.Path(name))
	shown, ok := s.byFile[tree.Path(name)].(*Structure)
	if !ok {
		t.Fatal(report.Sorted())
	}
	return shown.Drawing, report.Sorted()
}

func TestAStructureIsDrawnAgainOnlyWhenItChanges(t *testing.T) {
	child := func(block string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`{"id": "b", "type": "template", "pattern": [{"pos": {"x": 1}, "blockId": "` + block + `"}]}`)}
	}
	memo, files := &source.Memo{}, fstest.MapFS{
		"de/a.json": {Data: []byte(`{"id": "a", "type": "template", "pattern": [], "children": ["b"]}`)},
		"de/b.json": child("m:near"), "be/b.json": child("m:far"),
	}
	first, _ := loadDrawing(t, files, "de/a.json", memo)
	again, problems := loadDrawing(t, files, "de/a.json", memo)
	if first != again || len(problems) != 1 || problems[0].Code != "missing-texture" || !strings.Contains(problems[0].Message, "m:near") {
		t.Errorf("the same drawing: %t, with %v", first == again, problems)
	}
	files["de/b.json"] = child("m:new")
	if changed, _ := loadDrawing(t, files, "de/a.json", memo); changed.Bill.Lines[1].Goods[0].Name != "m:new" {
		t.Error("a change to the child was missed")
	}
}

func TestAHugeStructureKeepsItsBill(t *testing.T) {
	content := fmt.Sprintf("dimensions=1,600,600\nrule1=0,100,dirt\nlayer\n%sendlayer", strings.Repeat(strings.Repeat("1,", 600)+"\n", 600))
	d, problems := loadDrawing(t, fstest.MapFS{"a.tml": {Data: []byte(content)}}, "a.tml", nil)
	if d.Bill.Lines[0].Count != 600*600 || d.Views() != nil || d.Layers != nil || len(problems) != 2 || problems[0].Code != "limit" {
		t.Errorf("%d blocks, with %v", d.Bill.Lines[0].Count, problems)
	}
}
