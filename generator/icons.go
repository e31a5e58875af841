package generator

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/publish"
)

// IconCounts says where the icons of a book's items came from.
type IconCounts struct {
	// BySource has the keys "override", "dump", "vanilla", "model", "guess" and "placeholder".
	BySource map[string]int
	// HadSources says whether there were any assets or icons of the author's to look in.
	HadSources bool
	// NeedsDump is set for a pack of 1.12 or earlier that has no dump, and few icons without one.
	NeedsDump bool
}

func countIcons(library *icon.Library, ids []item.ID) IconCounts {
	plain := map[item.ID]bool{}
	for _, id := range ids {
		plain[id.Plain()] = true
	}
	counts := IconCounts{map[string]int{}, library.HasSources(), library.NeedsDump(slices.Collect(maps.Keys(plain)))}
	for id := range plain {
		counts.BySource[string(library.Icon(id).Source)]++
	}
	return counts
}

// IconsResult describes an export.
type IconsResult struct {
	Outcome
	Out    string
	Counts IconCounts
	Icons  map[string]Icon // by "modid:name:meta"
}

// Icon is one item's icon.
type Icon struct {
	Name   string   `json:"name"`
	Source string   `json:"source"`
	From   []string `json:"from"`
	File   string   `json:"file"` // within IconsResult.Out; "" for a placeholder
	// Reason says why it is a placeholder.
	Reason string `json:"reason,omitempty"`

	UsedBy  []string `json:"-"` // the ids of the pages, and the names of the figures' files, that show it
	OwnFile string   `json:"-"` // where the author could put a picture of their own
}

// ExportIcons writes just what the site takes from the game, so that it can be built without the
// game's files. Options.Out defaults to site/icons/exported, where builds look by themselves.
func ExportIcons(ctx context.Context, options Options) (IconsResult, error) {
	project, err := load.OpenToExport(load.Options(options))
	defer project.Close()
	if err != nil {
		return IconsResult{}, err
	}
	result := IconsResult{Out: project.ExportDir(), Icons: map[string]Icon{}}
	g := project.Read(project.Report)
	if result.Outcome, err = verdict(project, diag.Warning); cmp.Or(err, ctx.Err()) != nil {
		return result, cmp.Or(err, ctx.Err())
	}

	site, err := publish.New(project).AskEverything(ctx, g)
	if err != nil || project.Report.HasErrors() {
		outcome, failure := verdict(project, diag.Warning)
		return IconsResult{Outcome: outcome}, cmp.Or(err, failure)
	}
	uses := g.ItemUses()
	project.CheckItemIDs(uses)
	for id, files := range site.Figures.ItemUses() {
		for _, file := range files {
			uses[id.Plain()] = append(uses[id.Plain()], book.Use{Page: path.Base(file), File: file})
		}
	}
	for id := range uses { // also in the locales that the settings leave out today
		project.Icons.Icon(id)
		for _, code := range g.Draft.Locales {
			project.Icons.Name(id, code)
		}
	}
	exported, err := project.Icons.Export()
	if err != nil {
		return result, err
	}
	result.Counts = IconCounts{map[string]int{}, project.Icons.HasSources(), project.Icons.NeedsDump(slices.Collect(maps.Keys(uses)))}
	for id, found := range exported {
		if id.Variant != "" { // its plain item stands for it
			continue
		}
		result.Counts.BySource[string(found.Source)]++
		var pages []string
		for _, use := range uses[id] {
			pages = append(pages, use.Page)
		}
		slices.Sort(pages)
		result.Icons[id.String()] = Icon{
			Name: found.Name, Source: string(found.Source), From: append([]string{}, found.From...), File: found.File, Reason: found.Reason,
			UsedBy: slices.Compact(pages), OwnFile: filepath.ToSlash(project.InSite(filepath.Join(load.IconsDir, icon.OwnFileName(id)))),
		}
	}
	result.Outcome, err = verdict(project, diag.Warning)
	return result, err
}
