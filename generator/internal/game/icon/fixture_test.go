package icon

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

var (
	red   = color.NRGBA{200, 0, 0, 255}
	green = color.NRGBA{0, 200, 0, 255}
	blue  = color.NRGBA{0, 0, 200, 255}
	white = color.NRGBA{255, 255, 255, 255}
)

// strip is a PNG of 16 by 16 frames, one below the other.
func strip(frames ...color.NRGBA) string {
	picture := image.NewNRGBA(image.Rect(0, 0, 16, 16*len(frames)))
	for i := range 256 * len(frames) {
		picture.SetNRGBA(i%16, i/16, frames[i/256])
	}
	return string(raster.Encode(picture))
}

// files is a project: "own" is its site/icons and "pack" its assets.
type files map[string]string

func (f files) writeTo(t testing.TB, dir string) string {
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

func (f files) open(t testing.TB) *Library {
	dir := f.writeTo(t, t.TempDir())
	if _, err := os.Stat(filepath.Join(dir, "pack")); err != nil {
		return open(t, filepath.Join(dir, "own"))
	}
	return open(t, filepath.Join(dir, "own"), filepath.Join(dir, "pack"))
}

func open(t testing.TB, own string, locations ...string) *Library {
	return openTo(t, "", own, locations...)
}

func openTo(t testing.TB, exportTo, own string, locations ...string) *Library {
	report := new(diag.Report)
	stack := assets.Open(locations, report)
	t.Cleanup(stack.Close)
	tree, err := source.Open(own)
	if err == nil {
		t.Cleanup(tree.Close)
	}
	l := Open(tree, stack, exportTo, report)
	t.Cleanup(l.Close)
	return l
}

func id(s string) item.ID {
	spec, _ := item.ParseSpec(s)
	return spec.First()
}

// Places on an icon, in hundredths.
var (
	centre      = image.Pt(50, 50)
	topFace     = image.Pt(50, 25)
	leftFace    = image.Pt(28, 65)
	rightFace   = image.Pt(72, 65)
	transparent = color.NRGBA{}
)

type look map[image.Point]color.NRGBA

func expect(t *testing.T, l *Library, name string, origin Source, want look) {
	t.Helper()
	got := l.Icon(id(name))
	if got.Source != origin || (got.Image == nil) != (origin == Placeholder) {
		t.Errorf("%s comes from %s %v, want %s; %v", name, got.Source, got.From, origin, l.report.Sorted())
		return
	}
	for at, c := range want {
		picture := got.Image.pixels()
		if found := picture.NRGBAAt(at.X*picture.Rect.Dx()/100, at.Y*picture.Rect.Dy()/100); found != c {
			t.Errorf("%s at %v is %v, want %v", name, at, found, c)
		}
	}
}

// expectReport compares the diagnostics, as "file:line code", with want.
func expectReport(t *testing.T, l *Library, want ...string) {
	t.Helper()
	var got []string
	for _, d := range l.report.Sorted() {
		got = append(got, strings.TrimSuffix(filepath.Base(d.File)+":"+strconv.Itoa(d.Line), ":0")+" "+d.Code)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q\n%v", got, want, l.report.Sorted())
	}
}
