package render

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/search"
)

type pageWords struct {
	Page      string     `json:"page"`
	Subtitles []string   `json:"subtitles,omitempty"`
	Text      []string   `json:"text,omitempty"`
	Locks     [][]string `json:"locks,omitempty"`
}

// writeWords is a dataFile that is encoded page by page, since it holds the whole book's text.
func (e *edition) writeWords(into *bytes.Buffer) error {
	words, encoder := search.Words{ItemName: e.itemName, Target: e.searchTarget}, json.NewEncoder(into)
	encoder.SetEscapeHTML(false)
	into.WriteString("document.currentScript.data=[")
	for key, s := range e.indexedPages() {
		if err := encoder.Encode(pageWords{key, words.OfTitle(s.content.Subtitles()), words.Of(s.content.Body), search.Locks(s.content.Body)}); err != nil {
			return err
		}
		into.WriteByte(',')
	}
	into.WriteString("]\n")
	return nil
}

func (e *edition) searchTarget(to text.Reference) (key, title string, isPublished bool) {
	var target *card
	switch to.Kind {
	case text.ToEntry:
		key, target = "entry:", e.entryCard(e.EntryByID[to.ID])
	case text.ToArticle:
		if article := e.Article(to.ID); article != nil {
			return "", article.Label(), true
		}
	case text.ToCategory:
		key, target = "category:", e.categoryCard(e.CategoryByID[to.ID])
	}
	if target == nil || e.site.Book.Masked && !target.canOpen {
		return "", "", false
	}
	return key + target.id, target.label, true
}

// titleRow is a page in titles.js. A search waits for that file alone, so a row leaves out all that
// themes/default/js/lib/search/outline.js can work out.
type titleRow struct {
	ID       string  `json:"id,omitempty"`       // less the category's, if it starts with that
	Category *string `json:"category,omitempty"` // where it differs from the row before
	Title    string  `json:"title"`
	URL      *string `json:"url,omitempty"` // where it is not the usual one
	Lang     string  `json:"lang,omitempty"`
	Classes  string  `json:"classes,omitempty"`
	Asks     []int   `json:"asks,omitempty"` // among the names
}

// askedFor names the items that complete an entry, and those that it cannot be done without. A tag goes by its first item.
func (e *edition) askedFor(entry *book.Entry) (names []string) {
	for _, spec := range entry.Items {
		names = append(names, e.itemName(spec.First()))
	}
	tasks, _ := text.QuestParts(entry.Body)
	for _, deed := range tasks.Deeds {
		for _, wanted := range deed.Items {
			if shown := wanted.Shown(); shown.Name != "" && !deed.Optional {
				names = append(names, e.ingredientName(item.Of(shown)))
			}
		}
	}
	return names
}

func (e *edition) titlesData() any {
	names, entries, pages := []string{}, make([]titleRow, 0, len(e.Entries)), []titleRow{}
	numbers := map[string]int{}
	for _, category := range e.Categories {
		for i, entry := range category.Entries {
			card := e.cardData(e.entryCard(entry))
			row := titleRow{ID: card.ID, Title: card.Title, Lang: card.Lang, Classes: card.Classes}
			if strings.HasPrefix(card.ID, category.ID+".") {
				row.ID = card.ID[len(category.ID):]
			}
			if i == 0 {
				row.Category = &category.ID
			}
			if card.URL != strings.ToLower(strings.Replace(card.ID, ".", "/", 1)+".html") {
				row.URL = &card.URL
			}
			for _, name := range e.askedFor(entry) {
				name = plainTitle(name)
				if _, isListed := numbers[name]; !isListed {
					numbers[name], names = len(names), append(names, name)
				}
				if !slices.Contains(row.Asks, numbers[name]) {
					row.Asks = append(row.Asks, numbers[name])
				}
			}
			entries = append(entries, row)
		}
	}
	for _, s := range e.indexedPages() {
		if s.category == nil {
			pages = append(pages, titleRow{Title: plainTitle(s.label), URL: new(route.Escape(s.path))})
		}
	}
	return map[string]any{"names": names, "entries": entries, "pages": pages}
}
