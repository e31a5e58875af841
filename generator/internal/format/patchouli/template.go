package patchouli

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// flatTemplate is the components of a template and of all that it includes, for one page.
type flatTemplate struct {
	parts     []part
	needsJava bool
	work      int // components and includes so far
}

// part is a component, with its variables filled in.
type part struct {
	*jsontree.Value
	kind    string
	at      image.Point
	content []filled // of its main field; several for a tooltip
	lock    string
	owns    bool
}

// mainFields names the field that holds what each kind of component shows.
var mainFields = map[string]string{"text": "text", "header": "text", "item": "item", "image": "image", "tooltip": "tooltip", "entity": "entity"}

func (t *flatTemplate) add(w *writer, template *document, in scope, x, y int) {
	fields := cmp.Or(template.translations[w.locale], template.Value)
	if t.work += 1 + len(fields.Get("components").Items()); t.work > limit.TemplateParts {
		w.warnOnce(diag.Warnf(template.Pos(), "limit", "this template is cut short: %v", limit.Count(limit.TemplateParts, "components")).
			WithHint("look for a template that includes itself"))
		return
	}
	t.needsJava = t.needsJava || fields.Get("processor").Scalar() != ""
	for _, component := range fields.Get("components").Items() {
		p := part{Value: component, kind: typeOf(component), at: image.Pt(x+number(component.Get("x"), 0), y+number(component.Get("y"), 0))}
		t.needsJava = t.needsJava || p.kind == "custom"
		p.lock, p.owns = w.fill(component.Get("advancement"), in).text, strings.EqualFold(w.fill(component.Get("link_recipe"), in).text, "true")
		// What shows only until an advancement is done is a stand-in for what shows after it.
		isStandIn := p.lock != "" && truth(component.Get("negate_advancement"), false)
		guard := w.fill(component.Get("guard"), in)
		if isStandIn || !w.exists(component) || guard.Value != nil && (guard.text == "" || strings.EqualFold(guard.text, "false")) {
			continue
		}
		for _, field := range listed(component.Get(mainFields[p.kind])) {
			p.content = append(p.content, w.fill(field, in))
		}
		t.parts = append(t.parts, p)
	}
	for _, include := range fields.Get("include").Items() {
		name := include.Get("template")
		if id, inner := meant(w.manual, name.Scalar(), template, w.templates); inner == nil {
			w.warnOnce(diag.Warnf(name.Pos(), "unknown-template", "no template %s, so it is left out%s", diag.Quote(name.Scalar()), w.emptiesTheBook()).
				WithHint(w.gaps.hint(id, maps.Keys(w.templates), "write the name of a file in templates")))
		} else if t.work <= limit.TemplateParts {
			t.add(w, inner, w.includedScope(include, in), x+number(include.Get("x"), 0), y+number(include.Get("y"), 0))
		}
	}
}

// isFromPage reports whether the component shows fields of the page, and waits for no processor.
func (p part) isFromPage() bool {
	return len(p.content) > 0 && !slices.ContainsFunc(p.content, func(f filled) bool { return f.isIncomplete || len(f.sources) == 0 })
}

func (p part) shows(field *jsontree.Value) bool {
	return p.isFromPage() && slices.ContainsFunc(p.content, func(f filled) bool { return slices.Contains(f.sources, field) })
}

func (p part) area() image.Rectangle {
	scale, ok := p.Get("scale").Coerced().Float()
	if !ok {
		scale = 1
	}
	side := func(name string) int { return int(min(max(float64(number(p.Get(name), 0))*scale, 0), textureGrid)) }
	return image.Rectangle{p.at, p.at.Add(image.Pt(side("width"), side("height")))}
}

// drawComponents goes from the top down, and puts the items of one height into one row.
func (w *writer) drawComponents(parts []part) []text.Block {
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Or(a.at.Y-b.at.Y, a.at.X-b.at.X) })
	var blocks []text.Block
	rowY, rowEnd := 0, -1
	for _, p := range parts {
		drawn := locked(p.lock, w.drawComponent(p, parts))
		row, isRow := last(drawn).(text.Paragraph)
		if isRow = isRow && p.kind == "item"; isRow && rowEnd == len(blocks) && rowY == p.at.Y {
			blocks[rowEnd-1] = slices.Concat(blocks[rowEnd-1].(text.Paragraph), text.Paragraph(text.Words(" ")), row)
		} else if blocks = append(blocks, drawn...); isRow {
			rowY, rowEnd = p.at.Y, len(blocks)
		}
	}
	return blocks
}

func (w *writer) drawComponent(p part, all []part) []text.Block {
	if len(p.content) == 0 {
		return nil
	}
	switch main := p.content[0]; p.kind {
	case "text":
		return w.prose(w.passageOf(main))
	case "header":
		return w.heading(asTitle(w.passageOf(main)))
	case "item":
		var found []item.Ingredient
		for _, one := range p.content {
			found = append(found, one.items()...)
		}
		return w.slots(found, p.owns && p.lock == "")
	case "entity":
		w.lack = max(w.lack, lacksDetail)
		return nil
	case "tooltip":
		var lines []string
		for _, line := range p.content {
			lines = append(lines, w.passageOf(line).text)
		}
		if tip := strings.TrimSpace(strings.Join(lines, "\n")); tip != "" {
			return []text.Block{text.Paragraph{text.Hover{Content: text.Words("ⓘ"), Tip: tip}}}
		}
		return nil
	default:
		return asBlocks(w.imageComponent(p, all))
	}
}

// imageComponent leaves out the art that lies behind items and words, which makes no sense apart from them.
func (w *writer) imageComponent(p part, all []part) []text.Figure {
	isBackdrop := slices.ContainsFunc(all, func(other part) bool { return (other.kind == "item" || other.kind == "text") && other.at.In(p.area()) })
	if isBackdrop || p.area().Empty() || p.content[0].text == "" {
		return nil
	}
	size := func(name string, otherwise int) int { return max(number(p.Get(name), otherwise), 0) }
	crop := image.Rect(0, 0, size("width", 0), size("height", 0)).Add(image.Pt(size("u", 0), size("v", 0)))
	grid := image.Pt(size("texture_width", textureGrid), size("texture_height", textureGrid))
	return w.picture(p.content[0].text, p.content[0].Pos(), crop, grid, p.area().Dx()*zoom)
}
