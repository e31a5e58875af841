package book

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"packbook/generator/internal/model/text"
)

func (r *resolver) addArticles() {
	for _, name := range slices.Sorted(maps.Keys(r.draft.Articles)) {
		if page, found := r.page(r.draft.Articles[name]); found {
			r.Articles = append(r.Articles, &Article{Page: page, Name: name})
		}
	}
	slices.SortStableFunc(r.Articles, func(a, b *Article) int { return cmp.Compare(a.Rank, b.Rank) })
	groupArticles(r.Articles)
}

// groupArticles names each folder after the article that has its name, which then belongs to it.
func groupArticles(articles []*Article) {
	titles := map[string]string{} // by folder
	for _, article := range articles {
		for dir := path.Dir(article.Name); dir != "." && !article.Unlisted; dir = path.Dir(dir) {
			titles[dir] = folderTitle(path.Base(dir))
		}
	}
	for _, article := range articles {
		if titles[article.Name] != "" {
			titles[article.Name] = cmp.Or(strings.TrimSpace(text.Strip(article.Heading(""))), titles[article.Name])
		}
	}
	for _, article := range articles {
		var parts []string
		for dir := article.Name; dir != "."; dir = path.Dir(dir) {
			if titles[dir] != "" {
				parts = slices.Insert(parts, 0, titles[dir])
			}
		}
		article.Group = strings.Join(parts, " › ")
	}
}

func folderTitle(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToTitle(first)) + strings.NewReplacer("-", " ", "_", " ").Replace(name[size:])
}
