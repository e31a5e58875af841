package load

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/recipes/written"
)

// openRecipes lays the author's recipes over the game's.
func (p *Project) openRecipes() *recipes.Library {
	var own written.File
	if p.SiteFiles != nil && p.SiteFiles.Has(written.FileName) {
		if data, err := p.SiteFiles.Read(written.FileName, limit.TextFile); err != nil {
			p.Report.Add(p.SiteFiles.Unreadable(written.FileName, err))
		} else {
			own = written.ParseFile(p.SiteFiles.Path(written.FileName), data, p.Report)
		}
	}
	return recipes.Open(p.Assets, own, p.Report)
}

// warnOfScripts says once that the item index has fewer recipes than it might, until the settings choose.
func (p *Project) warnOfScripts(report *diag.Report) {
	if p.Settings.Recipes == "" && p.Recipes.HasScripts() {
		report.Add(diag.Warnf(p.Settings.Where("recipes"), "scripted-recipes",
			"this pack's scripts may change its mods' recipes, so only those that a page names are shown, each as the mod's default").
			WithHint(`in the settings, write recipes = "named" to keep it so, or recipes = "all" to show the rest too; ` + written.FileName + " replaces or hides one"))
	}
}
