package history

import "fmt"

// Successors returns a guess at the id of the page that took a lost one's place: a new page with the same
// text, title, tasks or name, or else the lost page's category, or the front page.
func (t *Timeline) Successors() func(lost *Page) string {
	// A trait that several pages share tells nothing.
	owners, shared := map[string]*Page{}, map[string]bool{}
	for _, page := range t.Now.Pages {
		for _, trait := range traits(page) {
			shared[trait], owners[trait] = owners[trait] != nil, page
		}
	}
	return func(lost *Page) string {
		for _, trait := range traits(lost) {
			if owner := owners[trait]; owner != nil && !shared[trait] && !t.wereNeighbours(lost.Key, owner.Key) {
				return owner.ID
			}
		}
		if category := t.present()[lost.Category]; category != nil {
			return category.ID
		}
		return FrontID
	}
}

func (t *Timeline) wereNeighbours(a, b Key) bool {
	for _, pages := range t.byKey {
		if pages[a] != nil && pages[b] != nil {
			return true
		}
	}
	return false
}

func traits(page *Page) (all []string) {
	for i, words := range []Text{page.Text, page.Title, page.Tasks} {
		if len(words) > 0 {
			all = append(all, fmt.Sprint(page.Key.Kind(), i, digest(words)))
		}
	}
	if name := page.ownName(); name != "" {
		all = append(all, "."+name)
	}
	return all
}
