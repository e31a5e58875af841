package screen

import (
	"fmt"
	"image"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
)

// Read reads a file of runtime JSON. It returns nil, after a warning, for one that the game would reject.
func Read(file string, data []byte, report *diag.Report) *Screen {
	return read(file, data, report, func(at diag.Pos) diag.Pos { return at })
}

// reader holds what is gathered from one document.
type reader struct {
	report   *diag.Report
	locate   func(diag.Pos) diag.Pos // from a place in the JSON to one in the author's file
	keys     keyring
	arts     []*Art
	artCache map[artName]*Art
	widgets  int // drawn so far
	copies   int // how often the widget being read is drawn
	rejected bool
}

func read(file string, data []byte, report *diag.Report, locate func(diag.Pos) diag.Pos) *Screen {
	root, mistake := jsontree.Parse(file, data)
	if mistake != nil {
		mistake.Severity, mistake.Pos = diag.Warning, locate(mistake.Pos)
		report.Add(*mistake)
		return nil
	}
	r := &reader{report: report, locate: locate, keys: keyring{byName: map[keyName]*Key{}}, artCache: map[artName]*Art{}}
	document := object{root, r}
	s := &Screen{Canvas: r.canvas(document)}
	if r.rejected {
		return nil
	}
	r.fillTabs(s, document)
	if r.rejected {
		return nil
	}
	s.View, s.Keys, s.Arts = s.view(), r.keys.finish(), r.arts
	return s
}

func (r *reader) canvas(document object) image.Rectangle {
	canvas := document.child("canvas")
	size := image.Pt(canvas.integer(0, "width"), canvas.integer(0, "height"))
	if canvas.field("width") == nil || canvas.field("height") == nil {
		r.reject(document.Value, `add "canvas": {"width": 384, "height": 256}`, "it has no canvas size")
	} else if min(size.X, size.Y) < 1 || max(size.X, size.Y) > limit.ScreenSide {
		r.reject(canvas.Value, "the usual size is 384 by 256", "its canvas must be 1 to %d pixels on each side", limit.ScreenSide)
	}
	return image.Rectangle{Max: size}
}

func (r *reader) warn(at *jsontree.Value, code, hint, format string, args ...any) {
	r.report.Add(diag.Warnf(r.locate(at.Pos()), code, format, args...).WithHint(hint))
}

// reject gives up on the screen. Only the first reason is reported, since the rest may follow from it.
func (r *reader) reject(at *jsontree.Value, hint, format string, args ...any) {
	if !r.rejected {
		r.warn(at, "bad-screen", hint, "this screen is not drawn: %s", fmt.Sprintf(format, args...))
	}
	r.rejected = true
}

// list returns the objects of an array of widgets or tabs.
func (o object) list(name string) []object {
	value := o.field(name)
	if value != nil && value.Kind() != jsontree.Array {
		o.r.warn(value, "dropped-widget", "put them between [ and ]", "%s is ignored, since it is not a list", diag.Quote(name))
	}
	var objects []object
	for _, item := range value.Items() {
		objects = append(objects, object{item, o.r})
	}
	return objects
}
