package history

import (
	"cmp"
	"strings"
)

// Renamed gives an earlier release the keys of a later one, for the pages that are known by their ids and have others now.
// Such a page is redirected to one that the earlier release lacks, or is an entry that went to another category as it was.
func Renamed(release, later *Release, redirects map[string]string) *Release {
	present, taken := later.ByKey(), release.ByKey()
	byID, arrivals := make(map[string]*Page, len(later.Pages)), map[string][]*Page{}
	for _, page := range later.Pages {
		if byID[page.ID] = page; taken[page.Key] == nil {
			arrivals[page.ownName()] = append(arrivals[page.ownName()], page)
		}
	}
	newKeys := map[Key]Key{}
	for _, page := range release.Pages {
		if present[page.Key] != nil {
			continue
		}
		id, isRedirected := redirects[page.ID]
		target := cmp.Or(byID[page.ID], byID[id])
		if namesakes := arrivals[page.ownName()]; target == nil && !isRedirected && len(namesakes) == 1 && page.isLike(namesakes[0]) {
			target = namesakes[0]
		}
		if target != nil && target.Key.Kind() == page.Key.Kind() && taken[target.Key] == nil {
			newKeys[page.Key], taken[target.Key] = target.Key, page
		}
	}
	if len(newKeys) == 0 {
		return release
	}
	replace := func(key Key) Key { return cmp.Or(newKeys[key], key) }
	changed := *release
	changed.Pages = make([]*Page, len(release.Pages))
	for i, page := range release.Pages {
		changed.Pages[i] = page.withKeys(replace)
		changed.Pages[i].Key = replace(page.Key)
	}
	return &changed
}

// ownName is an entry's id without its category's, and "" for any other page.
func (p *Page) ownName() string {
	if _, name, _ := strings.Cut(p.ID, "."); p.Key.Kind() == Entry {
		return name
	}
	return ""
}

// isLike reports whether two entries of one name are surely the same. Every category may have an "intro".
func (p *Page) isLike(other *Page) bool {
	isSame := func(a, b Text) bool { return len(a) > 0 && a.equal(b) }
	return p.ownName() != "" && (isSame(p.Tasks, other.Tasks) || isSame(p.wholeText(), other.wholeText()))
}
