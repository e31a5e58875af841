package render

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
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
		return json.NewEncoder(into).Encode(value())
	}}
}

func (e *edition) appendData(files []output.File) []output.File {
	files = append(files,
		dataFile(e.dir+"menu.js", e.menuData),
		dataFile(e.dir+"rules.js", e.rulesData),
		dataFile(e.dir+"cards.js", func() any { return e.entryCards(e.Categories...) }),
	)
	if !e.site.Book.Masked {
		files = append(files, dataFile(e.dir+"names.js", e.namesData))
	}
	for _, category := range e.Categories {
		if e.hasCategoryPage(category) {
			files = append(files, dataFile(e.dir+e.site.routes.InCategory(category, "cards.js"), func() any { return e.entryCards(category) }))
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

func (s *Site) iconData(wanted book.Icon) iconData {
	shown := s.Icons.show(wanted)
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
	Tree      string `json:"tree,omitempty"`
	Reference bool   `json:"reference,omitempty"`
}

func (e *edition) cardData(c *card) cardData {
	data := cardData{ID: c.id, Title: c.label, Icon: e.site.iconData(c.icon), Classes: c.classes()}
	if c.canOpen || !e.site.Book.Masked {
		data.URL = route.Escape(c.path)
	}
	if c.Locale != e.theme.Spoken {
		data.Lang = c.Locale.Tag()
	}
	return data
}

// entryCards lists the categories' entries in reading order.
func (e *edition) entryCards(categories ...*book.Category) []cardData {
	cards := make([]cardData, 0, len(e.Entries)*len(categories)/max(1, len(e.Categories)))
	for _, category := range categories {
		for _, entry := range category.Entries {
			data := e.cardData(e.entryCard(entry))
			data.Category = category.ID
			cards = append(cards, data)
		}
	}
	return cards
}

func (e *edition) menuData() any {
	type article struct {
		Title string `json:"title"`
		URL   string `json:"url"`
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
		data.Reference = category.Reference
		if e.hasCategoryPage(category) && len(category.Entries) > 0 {
			data.Tree = route.Escape(e.site.routes.Tree(category))
		}
		menu.Categories = append(menu.Categories, data)
	}
	for _, a := range e.Articles {
		if !a.Unlisted {
			menu.Articles = append(menu.Articles, article{plainTitle(a.Label()), route.Escape(e.site.routes.Article(a))})
		}
	}
	return menu
}

// namesData lets a reader type what they found. English names count too, since many mods have no others.
func (e *edition) namesData() any {
	type named struct {
		Item  string   `json:"item"`
		Names []string `json:"names"`
	}
	all, seen := []named{}, map[string]bool{}
	for _, entry := range e.Entries {
		for _, spec := range entry.Items {
			if written := spec.String(); !seen[written] {
				names := slices.Compact([]string{e.itemName(spec.First()), e.site.Icons.Name(spec.First(), locale.English)})
				all, seen[written] = append(all, named{written, names}), true
			}
		}
	}
	return all
}

type categoryRule struct {
	ID       string `json:"id"`
	Tutorial bool   `json:"tutorial,omitempty"`
	Order    int    `json:"order,omitempty"`
	Openers  []int  `json:"openers,omitempty"`
	// A masked book cannot be played, so it carries its states.
	State     string `json:"state,omitempty"`
	Completed int    `json:"completed,omitempty"`
	Total     int    `json:"total,omitempty"`
}

type entryRule struct {
	ID       string   `json:"id"`
	Category int      `json:"in"`
	After    []int    `json:"after,omitempty"`
	Items    []string `json:"items,omitempty"`
	Hidden   bool     `json:"hidden,omitempty"`
	Tickable bool     `json:"tickable,omitempty"`
	Granted  bool     `json:"granted,omitempty"`
	Order    int      `json:"order,omitempty"`
	Branches uint16   `json:"branches,omitempty"`
	State    string   `json:"state,omitempty"`
}

// rulesData is all that masking needs before the first paint, and no more.
func (e *edition) rulesData() any {
	rules := struct {
		Categories []categoryRule `json:"categories"`
		Entries    []entryRule    `json:"entries"`
		StartItems []string       `json:"startItems,omitempty"`
		StartTicks []string       `json:"startTicks,omitempty"`
		HasSaves   bool           `json:"hasSaves,omitempty"`
	}{Categories: make([]categoryRule, len(e.Categories)), Entries: make([]entryRule, len(e.Entries)), HasSaves: e.site.Book.ProgressInGame}
	for i, category := range e.Categories {
		rules.Categories[i] = e.categoryRule(category)
	}
	for i, entry := range e.Entries {
		rules.Entries[i] = e.entryRule(entry)
	}
	if !e.site.Book.Masked {
		rules.StartItems, rules.StartTicks = specStrings(e.site.Start.Items), slices.Sorted(maps.Keys(e.site.Start.Ticks))
	}
	return rules
}

func (e *edition) categoryRule(category *book.Category) categoryRule {
	rule := categoryRule{ID: category.ID, Tutorial: category.Tutorial, Order: category.Order}
	for _, opener := range category.Openers {
		rule.Openers = append(rule.Openers, opener.Index)
	}
	if e.site.Book.Masked {
		tally := e.states.Category(category)
		rule.State, rule.Completed, rule.Total = tally.State.String(), tally.Completed, tally.Total
	}
	return rule
}

func (e *edition) entryRule(entry *book.Entry) entryRule {
	rule := entryRule{
		ID: entry.ID, Category: entry.Category.Index, Items: specStrings(entry.Items),
		Hidden: entry.Hidden, Tickable: entry.Tickable, Granted: entry.Granted, Order: entry.Order,
	}
	for _, needed := range entry.Requires {
		rule.After = append(rule.After, needed.Index)
	}
	if e.site.Book.Masked {
		rule.State = e.states.Entry(entry).String()
	} else {
		rule.Branches = entry.Branches
	}
	return rule
}

func specStrings(specs []item.Spec) []string {
	written := make([]string, len(specs))
	for i, spec := range specs {
		written[i] = spec.String()
	}
	return written
}
