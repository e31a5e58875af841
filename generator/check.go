package generator

import (
	"context"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/publish"
	"packbook/generator/internal/project/versions"
)

// CheckResult is what Check found.
type CheckResult struct {
	Outcome
	Locales []Translation
}

// Translation counts one locale's pages.
type Translation struct {
	Locale      string `json:"locale"`
	Default     bool   `json:"default,omitempty"`
	Translated  int    `json:"translated"`
	Missing     int    `json:"missing"`
	Identical   int    `json:"identical"` // word for word as in the default locale; not among Translated
	TreeDiffers int    `json:"tree_differs"`
	Outdated    int    `json:"outdated,omitempty"` // among Translated or Identical
}

// Check finds all that Build would, and also what will break or vanish in the game. It writes nothing.
func Check(ctx context.Context, options Options) (CheckResult, error) {
	project, err := load.Open(load.Options(options))
	defer project.Close()
	if err != nil {
		return CheckResult{}, err
	}
	var result CheckResult
	g := project.Read(project.Report)
	if g.Draft != nil {
		for _, code := range slices.Sorted(slices.Values(g.Draft.Locales)) {
			c := g.Draft.Coverage(code)
			result.Locales = append(result.Locales, Translation{string(code), code == g.Draft.Default, c.Translated, c.Missing, c.Identical, c.TreeDiffers, 0})
		}
	}
	if g.Book != nil {
		project.CheckItemIDs(g.ItemUses())
		outdated := versions.Check(project, g)
		for i, l := range result.Locales {
			result.Locales[i].Outdated = outdated[l.Locale]
		}
		if err := publish.New(project).Try(ctx, g); err != nil {
			return result, err
		}
	}
	result.Outcome, err = verdict(project, diag.Game)
	return result, err
}
