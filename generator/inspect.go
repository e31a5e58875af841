package generator

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/project/load"
)

// InspectResult is a source as packbook read it.
type InspectResult struct {
	Outcome
	// One of these is set.
	Book      *BookInfo
	Structure *StructureInfo
	Blueprint *BlueprintInfo
}

// BookInfo is one locale of a book, with its states at Options.Progress. Titles keep their § codes.
type BookInfo struct {
	Locale       string                  `json:"locale"`
	Locales      []string                `json:"locales"`
	Title        []string                `json:"title"`
	TutorialDone bool                    `json:"tutorial_done"`
	Categories   map[string]CategoryInfo `json:"categories"`
	Entries      map[string]EntryInfo    `json:"entries"`

	Order []string `json:"-"` // the categories' ids in reading order
}

// CategoryInfo is one category.
type CategoryInfo struct {
	Title    []string `json:"title"`
	Icon     string   `json:"icon"`
	Tutorial bool     `json:"tutorial"`
	State    string   `json:"state"`
	URL      string   `json:"url"`
	Group    []string `json:"group,omitempty"` // the title of the heading that it is listed under

	Order []string `json:"-"` // its entries' ids in reading order
}

// EntryInfo is one entry.
type EntryInfo struct {
	Title    []string `json:"title"`
	Icon     string   `json:"icon"`
	Items    []string `json:"items"`
	After    []string `json:"after"`
	Hidden   bool     `json:"hidden"`
	State    string   `json:"state"`
	Fallback bool     `json:"fallback"`
	URL      string   `json:"url"` // "" for what no player can ever see
}

// Inspect reads a book in the one locale of Options.Locales, or else in its default locale.
// Options.Source may also be one structure file, or one blueprint.
func Inspect(ctx context.Context, options Options) (InspectResult, error) {
	if tree, name := openStructureFile(options.Source); tree != nil {
		defer tree.Close()
		return inspectFile(tree, name, options)
	}
	if len(options.Locales) > 1 {
		return InspectResult{}, load.OptionError("the locales", strings.Join(options.Locales, ", "), errors.New("name one"))
	}
	project, err := load.Open(load.Options(options))
	defer project.Close()
	if err != nil {
		return InspectResult{}, err
	}
	var result InspectResult
	g := project.Read(project.Report)
	if result.Outcome, err = verdict(project, diag.Warning); err == nil {
		result.Book = describe(g)
	}
	return result, cmp.Or(err, ctx.Err())
}

func describe(g *load.Guide) *BookInfo {
	edition, routes := g.Default, route.New(g.Book)
	states := progress.Compute(edition, g.Save)
	url := func(path string) string { return edition.Locale.Slug() + "/" + route.Escape(path) }
	info := &BookInfo{
		Locale: string(edition.Locale), Title: lines(edition.Front), TutorialDone: states.TutorialDone,
		Categories: map[string]CategoryInfo{}, Entries: map[string]EntryInfo{},
	}
	for _, code := range slices.Sorted(slices.Values(g.Draft.Locales)) {
		info.Locales = append(info.Locales, string(code))
	}
	for _, category := range edition.Categories {
		if category.Group {
			continue
		}
		described := CategoryInfo{
			Title: lines(category.Page), Icon: iconID(category.Icon), Tutorial: category.Tutorial,
			State: states.Category(category).State.String(), URL: url(routes.Category(category)),
		}
		if category.Within != nil && category.Within.Group {
			described.Group = lines(category.Within.Page)
		}
		for _, entry := range category.Entries {
			described.Order = append(described.Order, entry.ID)
			info.Entries[entry.ID] = describeEntry(entry, states.Entry(entry), url(routes.Entry(entry)))
		}
		info.Categories[category.ID], info.Order = described, append(info.Order, category.ID)
	}
	for _, category := range edition.InternalCategories {
		info.Categories[category.ID] = CategoryInfo{Title: lines(category.Page), Icon: iconID(category.Icon), State: progress.Hidden.String()}
		info.Order = append(info.Order, category.ID)
	}
	for _, entry := range edition.InternalEntries {
		home := info.Categories[entry.CategoryID]
		home.Order = append(home.Order, entry.ID)
		info.Categories[entry.CategoryID], info.Entries[entry.ID] = home, describeEntry(entry, progress.Hidden, "")
	}
	return info
}

func describeEntry(entry *book.Entry, state progress.State, url string) EntryInfo {
	info := EntryInfo{
		Title: lines(entry.Page), Icon: iconID(entry.Icon), Items: []string{}, After: []string{},
		Hidden: entry.Hidden || url == "", State: state.String(), Fallback: entry.Fallback, URL: url,
	}
	for _, spec := range entry.Items {
		info.Items = append(info.Items, spec.String())
	}
	for _, needed := range slices.Concat(entry.Requires, entry.Behind) {
		info.After = append(info.After, needed.ID)
	}
	slices.Sort(info.After)
	return info
}

// lines is never nil, which JSON would print as null.
func lines(page book.Page) []string { return append([]string{}, page.Title...) }

func iconID(icon book.Icon) string {
	if icon.Item.Name == "" {
		return ""
	}
	return icon.Item.String()
}
