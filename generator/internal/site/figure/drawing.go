package figure

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/cache"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/isometric"
)

// longestInlinePlan, in bytes, keeps a large structure from making a huge page.
const longestInlinePlan = 24 << 10

// Drawing is a structure as a page shows it.
type Drawing struct {
	*structure.Structure // trimmed
	Bill                 *structure.Bill

	// Layers is the plan, as Structure.Plan writes it, or nil if it would be too large.
	Layers []string
	// PlanFiles hold a plan that is too long for the page: first as plain text, then as a script.
	PlanFiles []*Picture

	scene *isometric.Scene // nil if a picture would be too large
	cache *cache.Folder
	mu    sync.Mutex
	views []*Picture
}

// newDrawing returns nil if there is nothing to show.
func (s *Set) newDrawing(file string, read *structure.Structure) (*Drawing, []diag.Diagnostic) {
	at := diag.File(file)
	trimmed, err := read.Trimmed()
	if err != nil {
		return nil, []diag.Diagnostic{structure.Unreadable(at, err, "")}
	} else if trimmed == nil {
		return nil, []diag.Diagnostic{diag.Warnf(at, "bad-structure", "this structure holds no block, so nothing is shown").WithHint("check the area that was saved")}
	}
	d := &Drawing{Structure: trimmed, Bill: trimmed.Bill(), cache: s.places.Cache}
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
	d.scene = s.studio.NewScene(trimmed, d.Bill)
	if len(d.scene.Untextured) > 0 && s.places.Icons.HasSources() {
		var names []string
		for _, id := range d.scene.Untextured {
			names = append(names, id.Short())
		}
		hint := "give each a look in site/icons"
		if reason := s.places.Icons.Icon(d.scene.Untextured[0]).Reason; reason != "" {
			hint = names[0] + " has no icon either: " + reason + "; mend that, or " + hint
		}
		remarks = append(remarks, diag.Warnf(at, "missing-texture", "a plain colour stands in for the texture of %s", structure.FirstFew(names)).
			WithHint(hint))
	}
	return d, remarks
}

// Draw draws, on all cores, the structures that pages would otherwise draw one by one.
func (s *Set) Draw(ctx context.Context, progress func(done, total int)) error {
	drawings := map[*Drawing]bool{}
	for _, shown := range s.All() {
		if built, ok := shown.(*Structure); ok && built.Drawing != nil {
			drawings[built.Drawing] = true
		}
	}
	return parallel.Try(ctx, slices.Collect(maps.Keys(drawings)), progress, func(d *Drawing) error { return d.draw(ctx) })
}

// Views returns the picture in each of its turns, or nothing if it would be too large.
func (d *Drawing) Views() []*Picture {
	_ = d.draw(context.Background()) // only a context's end can stop it
	return d.views
}

func (d *Drawing) draw(ctx context.Context) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.scene == nil || d.views != nil {
		return nil
	}
	model, err := d.scene.Model(ctx)
	if err != nil {
		return err
	}
	files, err := cache.Keep(d.cache, model.Digest(), func() (files [][]byte, err error) {
		err = model.Views(ctx, func(view *image.NRGBA) { files = append(files, raster.EncodeLarge(view)) })
		return files, err
	})
	if err != nil {
		return err
	}
	for _, content := range files {
		view, _ := NewPicture("", content) // it is sound, and far below the limit
		d.views = append(d.views, view)
	}
	return nil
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
