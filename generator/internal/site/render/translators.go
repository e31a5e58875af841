package render

import (
	"slices"
	"strconv"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/model/text"
)

// translation is how far one edition has come.
type translation struct {
	total             int
	missing, outdated []*plannedPage
}

// hasTranslators reports whether the site has the page for them.
func (s *Site) hasTranslators() bool { return len(s.Book.Editions) > 1 }

func (e *edition) assessTranslation() (t translation) {
	pages := e.pages()
	for i := range pages {
		s := &pages[i]
		if s.content.Content == nil || s.content.Unlisted || s.entry != nil && s.entry.Local || !hasWords(s.content) {
			continue
		}
		if t.total++; s.content.IsUntranslated() {
			t.missing = append(t.missing, s)
		} else if _, isOutdated := e.news().outdated[s.historyKey()]; isOutdated {
			t.outdated = append(t.outdated, s)
		}
	}
	return t
}

// hasWords reports whether there is anything to translate. Many quests have only their items.
func hasWords(page book.Page) bool {
	return len(page.Title) > 0 || slices.ContainsFunc(page.Body, func(block text.Block) bool { return !text.IsQuestPart(block) })
}

// outdatedNotice leads from a translation that has fallen behind to its original.
func (w *writer) outdatedNotice(s *plannedPage) {
	if _, isOutdated := w.news().outdated[s.historyKey()]; !isOutdated {
		return
	}
	w.Raw("<p class=notice>")
	w.Text(w.say("outdated_notice"))
	original := w.site.main()
	if address := w.place.static(original.dir + s.path); address != "" && original.Locale == w.site.History.Now.Locale {
		w.Raw(" <a hreflang=", original.tag)
		w.Attribute("href", address)
		w.Raw(">")
		w.Text(w.theme.Strings.Fill("read_original", "language", original.name))
		w.Raw("</a>")
	}
	w.Raw("</p>")
}

// translatorsPage shows every locale's progress, and what this one lacks.
func (w *writer) translatorsPage() {
	w.Raw("<div class=table tabindex=0><table class=locales><thead><tr>")
	for _, key := range []string{"language", "translated", "translation_outdated", "translation_missing"} {
		w.Element("th", w.say(key))
	}
	w.Raw("</tr></thead><tbody>")
	for _, other := range w.site.editions {
		w.localeRow(other)
	}
	w.Raw("</tbody></table></div>")

	own := w.translation()
	if len(own.outdated) > 0 {
		w.Raw("<section class=changes>")
		w.Element("h2", w.say("translation_outdated"))
		w.Element("p", w.say("outdated_help"))
		for _, s := range own.outdated {
			w.Raw("<div class=change><p>")
			w.pageLink(s)
			w.Raw("</p>")
			w.differences(w.news().outdated[s.historyKey()].Change, w.site.History.Now)
			w.Raw("</div>")
		}
		w.Raw("</section>")
	}
	if len(own.missing) > 0 {
		w.Raw("<section>")
		w.Element("h2", w.say("translation_missing"))
		w.missingPages(own.missing)
		w.Raw("</section>")
	}
}

func (w *writer) localeRow(other *edition) {
	t := other.translation()
	done := t.total - len(t.missing) - len(t.outdated)
	w.Raw("<tr><th scope=row><a href=", w.place.static(other.dir+route.Translators), other.linkLanguage)
	if other == w.edition {
		w.Raw(" aria-current=page")
	}
	w.Raw(">", other.name, "</a></th><td><progress aria-hidden=true max=", strconv.Itoa(t.total), " value=", strconv.Itoa(done), "></progress> ")
	w.Raw(strconv.Itoa(100*done/max(t.total, 1)), "%</td><td>", strconv.Itoa(len(t.outdated)), "</td><td>", strconv.Itoa(len(t.missing)), "</td></tr>")
}

// missingPages has a fold for each category, since a new locale lacks thousands.
func (w *writer) missingPages(pages []*plannedPage) {
	for len(pages) > 0 {
		category := pages[0].category
		count := slices.IndexFunc(pages, func(s *plannedPage) bool { return s.category != category })
		if count < 0 {
			count = len(pages)
		}
		if category != nil {
			w.Raw(`<details class="fold missing"><summary><span class=reference`)
			w.identify(w.categoryCard(category))
			w.Raw(">")
			w.Element("span class=name", plainTitle(category.Label()))
			w.Raw("</span></summary>")
		}
		w.Raw("<ul class=missing>")
		for _, s := range pages[:count] {
			w.Raw("<li>")
			w.pageLink(s)
			w.Raw("</li>")
		}
		if w.Raw("</ul>"); category != nil {
			w.Raw("</details>")
		}
		pages = pages[count:]
	}
}

func (w *writer) pageLink(s *plannedPage) {
	switch {
	case s.entry != nil:
		w.reference(text.Reference{Kind: text.ToEntry, ID: s.entry.ID})
	case s.category != nil:
		w.reference(text.Reference{Kind: text.ToCategory, ID: s.category.ID})
	default:
		w.anchor(w.place.page(s.path, ""), nil, s.label)
	}
}
