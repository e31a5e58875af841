package load

import (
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
