package versions

import (
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/project/load"
)

// longestChange, in bytes, keeps a rewritten page from filling the screen.
const longestChange = 600

// Check warns of lost addresses and of outdated translations. It returns the number of those in each locale.
func Check(p *load.Project, g *load.Guide) map[string]int {
	timeline := g.Timeline()
	if timeline == nil {
		return nil
	}
	checkAddresses(p, timeline)
	counts, speller := map[string]int{}, NewSpeller(p, append(slices.Clip(timeline.Releases), timeline.Now)...)
	texts := history.Texts(g.Book, g.Draft)
	for _, code := range g.Draft.Locales {
		for key, outdated := range timeline.Outdated(code) {
			var changes []string
			for _, field := range outdated.Fields() {
				changes = append(changes, speller.marked(field))
			}
			counts[string(code)]++
			p.Report.Add(diag.Warnf(diag.File(texts[key][code].File), "outdated-translation", "%s has changed in %s since this translation, which version %s already had: %s",
				outdated.New.ID, g.Draft.Default, outdated.Since, diag.Clip(strings.Join(changes, " / "), longestChange)).
				WithHint(fmt.Sprintf(`translate the change; if none is needed, say so with "packbook release VERSION --reviewed %s"`, code)))
		}
	}
	return counts
}

func checkAddresses(p *load.Project, timeline *history.Timeline) {
	at := diag.File(p.SettingsFile)
	if p.SettingsFile == "" {
		at = diag.File(p.InSite(load.ReleasesDir))
	}
	successors := timeline.Successors()
	for _, former := range timeline.Formers() {
		if _, isSettled := p.Settings.Redirects[former.ID]; isSettled || former.Now != nil {
			continue
		}
		p.Report.Add(diag.Warnf(at, "vanished-page", "%s had the address %s in version %s, which now leads nowhere", former.ID, former.Path, former.Version).
			WithHint(fmt.Sprintf(`in site.toml, below [redirects], write %q = %q, or = "" if it is to lead nowhere`, former.ID, successors(former.Page))))
	}
}
