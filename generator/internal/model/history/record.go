package history

import (
	"hash/crc32"
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/model/text"
)

// FrontID is what settings call the front page.
const FrontID = "index"

// ArticleID is what settings call a Markdown page.
func ArticleID(name string) string { return name + ".md" }

// OtherIDs lists the ids of the front page and of the Markdown pages.
func OtherIDs(draft *book.Draft) []string {
	ids := []string{FrontID}
	for name := range draft.Articles {
		ids = append(ids, ArticleID(name))
	}
	return ids
}

// Texts returns each page's translations.
func Texts(b *book.Book, draft *book.Draft) map[Key]book.Translations {
	texts := map[Key]book.Translations{KeyOf(Front, ""): draft.Front}
	for _, category := range b.Default.Categories {
		texts[KeyOf(Category, category.ID)] = category.Texts
	}
	for _, entry := range b.Default.Entries {
		texts[EntryKey(entry)] = entry.Texts
	}
	for name, translations := range draft.Articles {
		texts[KeyOf(Article, name)] = translations
	}
	return texts
}

// Record takes down the default locale's pages of a book that is not masked. Its draft has the locales that are not published.
// It passes over the translations that skips names.
func Record(b *book.Book, draft *book.Draft, skips func(locale.Code) bool) *Release {
	edition, routes := b.Default, route.New(b)
	r := recorder{Release: &Release{Locale: draft.Default}, keys: make(map[string]Key, len(edition.Entries)), skips: skips}
	for _, entry := range edition.Entries {
		r.keys[entry.ID] = EntryKey(entry)
	}
	type source struct {
		*Page
		texts book.Translations
		entry *book.Entry
	}
	sources := []source{{&Page{Key: KeyOf(Front, ""), ID: FrontID, Path: route.Front}, draft.Front, nil}}
	for _, category := range edition.Categories {
		key := KeyOf(Category, category.ID)
		sources = append(sources, source{&Page{Key: key, ID: category.ID, Path: routes.Category(category)}, category.Texts, nil})
		for _, entry := range category.Entries {
			sources = append(sources, source{&Page{Key: r.keys[entry.ID], ID: entry.ID, Path: routes.Entry(entry), Category: key}, entry.Texts, entry})
		}
	}
	for _, article := range edition.Articles {
		page := &Page{Key: KeyOf(Article, article.Name), ID: ArticleID(article.Name), Path: routes.Article(article)}
		sources = append(sources, source{page, draft.Articles[article.Name], nil})
	}
	sources = slices.DeleteFunc(sources, func(s source) bool { return s.texts[r.Locale] == nil })
	r.Pages = make([]*Page, len(sources))
	parallel.EachIndex(len(sources), func(i int) {
		s := sources[i]
		if r.Pages[i] = s.Page; s.entry != nil {
			r.describe(s.Page, s.entry)
		}
		r.addWords(s.Page, s.texts)
	})
	return r.Release
}

// EntryKey is what an entry is known by.
func EntryKey(entry *book.Entry) Key { return KeyOf(Entry, entry.Key()) }

type recorder struct {
	*Release
	keys  map[string]Key // of the entries, by id
	skips func(locale.Code) bool
}

func (r recorder) addWords(page *Page, texts book.Translations) {
	page.Title, page.Text, page.Secret = r.words(texts[r.Locale])
	for code, content := range texts {
		if code != r.Locale && !r.skips(code) {
			if page.Translations == nil {
				page.Translations = map[locale.Code]Digests{}
			}
			title, public, secret := r.words(content)
			page.Translations[code] = Digests{digest(title), digest(slices.Concat(public, secret))}
		}
	}
}

func (r recorder) words(content *book.Content) (title, public, secret Text) {
	t := transcriber{keys: r.keys}
	for _, line := range content.Title {
		t.add(text.Styled(line), &title)
	}
	t.blocks(content.Body, &t.public)
	return title, t.public, t.secret
}

func digest(words Text) (sum uint32) {
	for _, line := range words {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(line.identity()+"\n"))
	}
	return sum
}
