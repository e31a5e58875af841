package render

import (
	"bytes"
	"encoding/json"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/theme"
)

// The data that scripts load; themes/default/js/lib/data.js has the same types.
//
// These files keep their names from build to build, so a browser may hold one that is an edition
// older than the others. Each therefore stands alone, and refers to the others by id, never by index.

// dataFile is a script that hands its value to whoever loaded it: from disk, nothing can be fetched.
func dataFile(path string, value func() any) output.File {
	return output.File{Path: path, Render: func(into *bytes.Buffer) error {
		into.WriteString("document.currentScript.data=")
		encoder := json.NewEncoder(into)
		encoder.SetEscapeHTML(false) // it never stands within a page
		return encoder.Encode(value())
	}}
}

func (e *edition) appendData(files []output.File) []output.File {
	files = append(files,
		dataFile(e.dir+"menu.js", e.menuData),
		e.rulesFile(),
		dataFile(e.dir+"cards.js", e.allCards),
	)
	if !e.site.Book.Masked {
		files = append(files, dataFile(e.dir+"names.js", e.namesData))
	}
	if !e.site.Book.Masked && len(e.Facts) > 0 {
		files = append(files, dataFile(e.dir+"facts.js", e.factsData))
	}
	for _, category := range e.Categories {
		if e.hasCategoryPage(category) {
			files = append(files,
				dataFile(e.dir+e.site.routes.InCategory(category, "cards.js"), func() any { return e.listedCards(category) }),
				dataFile(e.dir+e.site.routes.InCategory(category, "needs.js"), func() any { return e.needsData(category) }),
			)
			if e.site.routes.HasMap(category) {
				files = append(files, dataFile(e.dir+e.site.routes.InCategory(category, "map.js"), func() any { return e.mapData(category) }))
			}
		}
	}
	return e.appendIndexes(files)
}

type iconData struct {
	File    string `json:"file,omitempty"`
	Crisp   bool   `json:"crisp,omitempty"`
	Look    string `json:"look,omitempty"`
	Letters string `json:"letters,omitempty"`
}

func (s *Site) iconData(wanted book.Icon) iconData { return s.Icons.show(wanted).data() }

func (shown *shownIcon) data() iconData {
	return iconData{shown.file, shown.image != nil && shown.image.Crisp, shown.look, shown.letters}
}

type cardData struct {
	ID       string   `json:"id"`
	Category string   `json:"category,omitempty"` // an entry's
	Title    string   `json:"title"`
	Lang     string   `json:"lang,omitempty"`
	Icon     iconData `json:"icon"`
	URL      string   `json:"url,omitempty"`
	Classes  string   `json:"classes,omitempty"`

	// These are a category's.
	Parent    string `json:"parent,omitempty"`
	Book      string `json:"book,omitempty"`
	Tree      string `json:"tree,omitempty"`
	Reference bool   `json:"reference,omitempty"`
	Group     bool   `json:"group,omitempty"`
}

func (e *edition) cardData(c *card) cardData {
	data := cardData{ID: c.id, Title: c.label, Icon: e.site.iconOf(c).data(), Classes: c.classes()}
	if c.canOpen || !e.site.Book.Masked {
		data.URL = route.Escape(c.path)
	}
	if c.Locale != e.theme.Spoken {
		data.Lang = c.Locale.Tag()
	}
	if len(c.TitleLangs) > 0 && c.TitleLangs[0] != "" {
		data.Lang = c.TitleLangs[0]
	}
	return data
}

// allCards lists every entry in reading order.
func (e *edition) allCards() any {
	cards := make([]cardData, 0, len(e.Entries))
	for _, category := range e.Categories {
		for _, entry := range category.Entries {
			cards = append(cards, e.entryCardData(entry))
		}
	}
	return cards
}

// listedCards lists what a category lists. An entry whose home is another names that one.
func (e *edition) listedCards(category *book.Category) []cardData {
	cards := make([]cardData, len(category.Listed))
	for i, placed := range category.Listed {
		cards[i] = e.entryCardData(placed.Entry)
	}
	return cards
}

func (e *edition) entryCardData(entry *book.Entry) cardData {
	data := e.cardData(e.entryCard(entry))
	data.Category = entry.Category.ID
	return data
}

func (e *edition) menuData() any {
	type article struct {
		Title string `json:"title"`
		URL   string `json:"url"`
		Group string `json:"group,omitempty"`
	}
	menu := struct {
		Title      string        `json:"title"`
		Strings    theme.Strings `json:"strings"`
		Categories []cardData    `json:"categories"`
		Articles   []article     `json:"articles"`
		Itemless   bool          `json:"itemless,omitempty"`
	}{plainTitle(e.title()), e.theme.Strings, []cardData{}, []article{}, !e.ShowsItems()}
	for _, category := range e.Categories {
		data := e.cardData(e.categoryCard(category))
		data.Reference, data.Group = category.Reference, category.Group
		if category.Within != nil {
			data.Parent = category.Within.ID
		}
		if companion := category.Companion(); companion != nil {
			data.Book = companion.ID
		}
		if e.hasCategoryPage(category) && (len(category.Entries) > 0 || e.site.routes.HasMap(category)) {
			data.Tree = route.Escape(e.site.routes.Tree(category))
		}
		menu.Categories = append(menu.Categories, data)
	}
	if e.site.History != nil {
		menu.Articles = append(menu.Articles, article{Title: e.say("whats_new"), URL: route.Changes})
	}
	for _, a := range e.Articles {
		if !a.Unlisted {
			menu.Articles = append(menu.Articles, article{plainTitle(a.Label()), route.Escape(e.site.routes.Article(a)), a.Group})
		}
	}
	return menu
}

// rulesFile is made once for the editions that share their rules.
func (e *edition) rulesFile() output.File {
	path := e.dir + "rules.js"
	if e.site.Book.Masked {
		return dataFile(path, func() any { return progress.FixedRules(e.Edition, e.states) })
	}
	own := dataFile(path, func() any { return progress.PlayableRules(e.site.Book, e.Edition, e.site.Start) })
	return output.File{Path: path, Render: func(into *bytes.Buffer) (err error) {
		into.Write(e.site.rules.Get(e.Logic(), func(*book.Logic) []byte {
			var content bytes.Buffer
			err = own.Render(&content)
			return content.Bytes()
		}))
		return err
	}}
}
