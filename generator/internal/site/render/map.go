package render

import (
	"fmt"
	"math"
	"slices"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/figure"
)

// The theme's sheets for the pages that draw entries.
const mapStyle, treeStyle = "map", "tree"

func (s *Site) hasMaps() bool {
	return slices.ContainsFunc(s.editions, func(e *edition) bool { return slices.ContainsFunc(e.Categories, s.routes.HasMap) })
}

func (e *edition) showsMap(s *plannedPage) bool {
	return s.kind == "category" && e.site.routes.HasMap(s.category)
}

// drawingStyles come with the page, so that the drawing's place is kept free until it is there.
func (w *writer) drawingStyles(s *plannedPage, root string) {
	name := treeStyle
	if w.showsMap(s) {
		name = mapStyle
	} else if s.kind != "tree" && s.kind != "overview" {
		return
	}
	w.Raw("<link rel=stylesheet href=", root, assetsDir, w.site.Theme.Style(name).Name, ">")
}

// mapData is <category>/map.js; themes/default/js/lib/map/drawing.js has the same types.
type mapData struct {
	Entries []mappedEntry `json:"entries"`
	Scenery []sceneryData `json:"scenery,omitempty"`
}

type mappedEntry struct {
	ID     string      `json:"id"`
	Places []placeData `json:"places"`
	// The entries that a line comes from, by their index in this file.
	Lines      []int `json:"lines,omitempty"`
	LinesIfLit []int `json:"linesIfLit,omitempty"`
}

type boxData struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

type placeData struct {
	boxData
	Shape     string  `json:"shape,omitempty"`
	IconScale float64 `json:"iconScale,omitempty"`
}

type sceneryData struct {
	boxData
	File         string  `json:"file,omitempty"` // from the site's top
	Crisp        bool    `json:"crisp,omitempty"`
	Rotation     float64 `json:"rotation,omitempty"`
	Tint         string  `json:"tint,omitempty"`
	Transparency float64 `json:"transparency,omitempty"`
	Tooltip      string  `json:"tooltip,omitempty"`
	After        string  `json:"after,omitempty"`

	// Where it leads: to the web, or to a page of the entry or the category named.
	Address  string `json:"address,omitempty"`
	URL      string `json:"url,omitempty"`
	Entry    string `json:"entry,omitempty"`
	Category string `json:"category,omitempty"`
}

func (e *edition) mapData(category *book.Category) mapData {
	drawn := slices.DeleteFunc(slices.Clone(category.Listed), func(placed book.Placed) bool { return len(placed.Places) == 0 })
	indexes := make(map[*book.Entry]int, len(drawn))
	for i, placed := range drawn {
		indexes[placed.Entry] = i
	}
	data := mapData{Entries: make([]mappedEntry, len(drawn))}
	for i, placed := range drawn {
		data.Entries[i] = entryOnMap(placed, indexes)
	}
	for _, scenery := range category.Backdrop {
		if shown, isVisible := e.sceneryData(scenery); isVisible {
			data.Scenery = append(data.Scenery, shown)
		}
	}
	return data
}

func entryOnMap(placed book.Placed, indexes map[*book.Entry]int) mappedEntry {
	entry := mappedEntry{ID: placed.ID}
	for _, place := range placed.Places {
		entry.Places = append(entry.Places, placeData{boxOf(place.X, place.Y, place.Width, place.Height), place.Shape, measure(place.IconScale)})
	}
	for _, needed := range placed.Requires {
		switch from, isHere := indexes[needed.Entry]; {
		case isHere && needed.Link.Line == book.Drawn:
			entry.Lines = append(entry.Lines, from)
		case isHere && needed.Link.Line == book.DrawnOnHover:
			entry.LinesIfLit = append(entry.LinesIfLit, from)
		}
	}
	return entry
}

func boxOf(x, y, width, height float64) boxData {
	return boxData{measure(x), measure(y), measure(math.Abs(width)), measure(math.Abs(height))}
}

// measure makes a number short, and one that JSON and a browser can hold.
func measure(value float64) float64 {
	if math.IsNaN(value) {
		return 0
	}
	return math.Round(max(-limit.MapExtent, min(value, limit.MapExtent))*100) / 100
}

// sceneryData reports false where there is nothing to draw. A placeholder the size of a backdrop would only puzzle.
func (e *edition) sceneryData(scenery book.Scenery) (data sceneryData, isVisible bool) {
	data = sceneryData{
		boxData: boxOf(scenery.X, scenery.Y, scenery.Width, scenery.Height), Tooltip: scenery.Tooltip,
		Rotation: measure(scenery.Rotation), Transparency: measure(scenery.Transparency),
	}
	if tint, isTinted := scenery.Tint.RGB(); isTinted {
		data.Tint = fmt.Sprintf("#%06x", tint)
	}
	if !e.site.Book.Masked { // a masked book holds only what is shown
		data.After = scenery.ShownAfter
	}
	e.linkScenery(&data, scenery.Link)
	switch {
	case scenery.Picture != nil:
		if shown, ok := e.site.Figures.Named(text.Figure{Held: scenery.Picture}).(*figure.Illustration); ok {
			// The game never blurs a picture that it enlarges.
			data.File, data.Crisp = figuresDir+shown.Name, shown.Crisp || float64(shown.Width) <= data.Width
		}
	case !scenery.Icon.IsZero():
		if icon := e.site.iconData(scenery.Icon); icon.File != "" {
			data.File, data.Crisp = iconsDir+icon.File, icon.Crisp
		}
	default:
		return data, data.Tint != ""
	}
	return data, data.File != ""
}

func (e *edition) linkScenery(data *sceneryData, link text.Inline) {
	if to, ok := link.(text.Link); ok {
		data.Address = to.URL
	}
	to, _ := link.(text.Reference)
	if entry := e.EntryByID[to.ID]; to.Kind == text.ToEntry && entry != nil && e.hasEntryPage(entry) {
		data.Entry, data.URL = entry.ID, route.Escape(e.site.routes.Entry(entry))
	}
	if category := e.CategoryByID[to.ID]; to.Kind == text.ToCategory && category != nil && e.hasCategoryPage(category) {
		data.Category, data.URL = category.ID, route.Escape(e.site.routes.Category(category))
	}
}
