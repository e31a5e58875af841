package ftbquests

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// In pixels of the map: a quest of size 1 takes six sevenths of a step of the grid.
const (
	gridStep  = 28
	questSide = 24
	// farthest, in steps, keeps a stray number from stretching the map without end.
	farthest = 10_000
)

func (f fields) length(name string) float64 { return min(max(f.number(name), -farthest), farthest) }

// place puts a quest, or a link to it, on a chapter's map.
func (p *pack) place(drawn object, q *quest, c *chapter) book.Placement {
	size := cmp.Or(max(drawn.length("size"), 0), max(c.length("default_quest_size"), 0), 1)
	shape := cmp.Or(drawn.setting("shape"), q.setting("shape"), q.chapter.setting("default_quest_shape"), p.setting("default_quest_shape"))
	if !slices.Contains([]string{"square", "rsquare", "diamond", "pentagon", "hexagon", "octagon", "heart", "gear", "none"}, shape) {
		shape = "circle"
	}
	return book.Placement{
		CategoryID: c.category, X: gridStep * drawn.length("x"), Y: gridStep * drawn.length("y"),
		Width: questSide * size, Height: questSide * size, Shape: shape, IconScale: max(q.length("icon_scale"), 0),
	}
}

func (q *quest) lineFrom(needed *quest) book.LineStyle {
	if needed.flag("hide_dependent_lines") || q.flagOr("hide_dependency_lines", q.chapter.flag("default_hide_dependency_lines")) {
		return book.DrawnOnHover
	}
	return book.Drawn
}

// backdrop is a chapter's pictures, the lowest first.
func (w *writer) backdrop(c *chapter) (backdrop []book.Scenery) {
	images := slices.DeleteFunc(c.objects("images"), func(f fields) bool { return f.flag("dev") })
	slices.SortStableFunc(images, func(a, b fields) int { return cmp.Compare(a.whole("order"), b.whole("order")) })
	for _, written := range images {
		if scenery, isShown := w.scenery(written); isShown {
			backdrop = append(backdrop, scenery)
		}
	}
	return backdrop
}

func (w *writer) scenery(f fields) (s book.Scenery, isShown bool) {
	s = book.Scenery{
		X: gridStep * f.length("x"), Y: gridStep * f.length("y"), Rotation: f.length("rotation"),
		Width: questSide * f.length("width"), Height: questSide * f.length("height"),
	}
	if f.flag("corner") { // turning about the top left corner moves the centre
		cos, sin := raster.Cos(s.Rotation), raster.Cos(s.Rotation-90)
		s.X += (float64(s.Width*(cos-1)) - float64(s.Height*sin)) / 2
		s.Y += (float64(s.Width*sin) + float64(s.Height*(cos-1))) / 2
	}
	if tint, isTinted := f.Get("color").Int64(); isTinted && tint&0xffffff != 0xffffff {
		s.Tint = text.RGB(uint32(tint))
	}
	name, opacity := f.text("image"), 1.0
	if shown, isItem := strings.CutPrefix(name, "item:"); isItem {
		s.Icon = book.Icon{Item: plainItem(withNamespace(shown)).First()}
	} else if colour, own, isColour := areaColour(name); isColour {
		s.Tint, opacity = cmp.Or(s.Tint, colour), own
	} else if s.Picture = w.picture(wantedPicture{name: name}, cmp.Or(f.Get("image"), f.Value).Pos); s.Picture == nil {
		return s, false
	}
	if alpha, isSet := f.Get("alpha").Float(); isSet {
		opacity *= min(max(alpha/0xff, 0), 1)
	}
	own, _ := idIn(f.Get("id"))
	s.Transparency, s.Link = 1-opacity, w.sceneryLink(f)
	s.Tooltip = coded(w.heading(object{f, own}, textField{"hover", "title"}).line, "\n")
	if after, isQuest := w.pack.named(f.Get("dependency")).(*quest); isQuest {
		s.ShownAfter = after.entry
	}
	return s, s.Width > 0 && s.Height > 0
}

// sceneryLink reads "click" or, from newer builds, "click_action" as "type:data" or as {type, data}.
func (w *writer) sceneryLink(f fields) text.Inline {
	_, data, _ := strings.Cut(f.text("click_action"), ":")
	target := cmp.Or(f.text("click"), data, fields{f.Get("click_action")}.text("data"))
	if isWebAddress(target) {
		return text.Link{URL: target}
	}
	if to, found := w.reference(target); found && !to.KeepsWords {
		return to
	}
	return nil
}
