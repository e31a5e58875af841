package figure

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/isometric"
)

// longestInlinePlan, in bytes, keeps a large structure from making a huge page.
const longestInlinePlan = 24 << 10

// Drawing is a structure as a page shows it.
type Drawing struct {
	*structure.Structure // trimmed
	Bill                 *structure.Bill

	// Views returns the picture in each of its turns, or nothing if it would be too large.
	Views func() []*Picture
	// Layers is the plan, as Structure.Plan writes it, or nil if it would be too large.
	Layers []string
	// PlanFiles hold a plan that is too long for the page: first as plain text, then as a script.
	PlanFiles []*Picture
}

// newDrawing returns nil if there is nothing to show.
func newDrawing(file string, read *structure.Structure, icons *icon.Library) (*Drawing, []diag.Diagnostic) {
	at := diag.File(file)
	trimmed, err := read.Trimmed()
	if err != nil {
		return nil, []diag.Diagnostic{structure.Unreadable(at, err, "")}
	} else if trimmed == nil {
		return nil, []diag.Diagnostic{diag.Warnf(at, "bad-structure", "this structure holds no block, so nothing is shown").WithHint("check the area that was saved")}
	}
	d := &Drawing{Structure: trimmed, Bill: trimmed.Bill(), Views: func() []*Picture { return nil }}
	var remarks []diag.Diagnostic
	leaveOut := func(what string, cause error) {
		remarks = append(remarks, diag.Warnf(at, "limit", "this structure gets no %s: %v", what, cause).WithHint("split it into several files"))
	}
	if err := d.addPlan(); err != nil {
		leaveOut("plan", err)
	}
	if slices.Max(d.Size[:]) > limit.PictureSide {
		leaveOut("picture", limit.Count(limit.PictureSide, "blocks along one side"))
		return d, remarks
	}
	scene := isometric.NewScene(trimmed, d.Bill, icons)
	d.Views = sync.OnceValue(func() []*Picture { return drawViews(scene) })
	if len(scene.Untextured) > 0 && icons.HasSources() {
		var names []string
		for _, id := range scene.Untextured {
			names = append(names, id.String())
		}
		remarks = append(remarks, diag.Warnf(at, "missing-texture", "a plain colour stands in for the texture of %s", structure.FirstFew(names)).
			WithHint("add the mod's jar or an item dump with --assets, or give the block a look in site/icons"))
	}
	return d, remarks
}

func drawViews(scene *isometric.Scene) []*Picture {
	views := make([]*image.NRGBA, isometric.Turns)
	for turn := range views {
		views[turn] = scene.Draw(turn)
	}
	isometric.Crop(views)
	pictures := make([]*Picture, len(views))
	for turn, view := range views {
		content := raster.Encode(view)
		pictures[turn] = &Picture{output.ContentName(content, ".png"), content, view.Rect.Dx(), view.Rect.Dy()}
	}
	return pictures
}

func (d *Drawing) addPlan() error {
	switch {
	case len(d.Cells) > limit.PlanCells:
		return limit.Count(limit.PlanCells, "cells")
	case d.Size[0]*d.Size[2] > limit.LayerCells:
		return limit.Count(limit.LayerCells, "cells in a layer")
	case d.Size[1] > limit.PictureSide:
		return limit.Count(limit.PictureSide, "layers")
	case len(d.Bill.Marks) > limit.PlanMarks:
		return limit.Count(limit.PlanMarks, "different blocks")
	}
	if d.Layers = d.Plan(d.Bill); len(d.Cells)*(d.Bill.MarkWidth()+1) <= longestInlinePlan {
		return nil
	}
	var plain strings.Builder
	for y, layer := range d.Layers {
		fmt.Fprintf(&plain, "--- %d ---\n%s\n\n", y+1, layer)
	}
	// A page that is opened from disk may load a script, but not fetch data.
	listed, err := json.Marshal(d.Layers)
	for _, f := range [][2]string{{".txt", plain.String()}, {".js", "document.currentScript.layers=" + string(listed)}} {
		d.PlanFiles = append(d.PlanFiles, &Picture{Name: output.ContentName([]byte(f[1]), f[0]), Content: []byte(f[1])})
	}
	return err
}
