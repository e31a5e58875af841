package render

import (
	"html"
	"strings"

	"packbook/generator/internal/model/history"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/model/text"
)

// changeGroup is a heading of a release's page. An entry stands under the first that fits it.
type changeGroup struct {
	key  string // of the heading's string
	fits func(history.Change) bool
}

func changeGroups() []changeGroup {
	return []changeGroup{
		{"changes_added", func(c history.Change) bool { return c.Old == nil }},
		{"changes_removed", func(c history.Change) bool { return c.New == nil }},
		{"changes_moved", history.Change.IsMove},
		{"changes_changed", func(c history.Change) bool { return c.Old != nil && c.New != nil && !c.IsMove() }},
	}
}

// changesPage writes "What's new", or one release's page. themes/default/css/history.css masks it.
func (w *writer) changesPage(s *plannedPage) {
	level := "h2"
	if s.path == route.Changes {
		level = "h3"
		w.Raw("<div class=since-visit></div>")
		w.Element("h2", w.stepTitle(s.step))
	}
	if s.step.Date != "" {
		w.Raw("<p class=released>")
		w.Element("time", s.step.Date)
		w.Raw("</p>")
	}
	w.Raw("<div class=step>")
	for _, group := range changeGroups() {
		w.changeGroup(s.step, group, level)
	}
	if s.step.Previous == nil {
		w.Element("p class=no-changes", w.say("first_version"))
	} else {
		w.Element("p class=no-changes", w.say("no_changes"))
	}
	w.Raw("</div>")
	w.versionLinks(s)
}

func (w *writer) changeGroup(s *step, group changeGroup, level string) {
	isOpen := false
	for i, change := range s.Changes {
		if !group.fits(change) {
			continue
		}
		if !isOpen {
			w.Raw(`<section class="changes `, group.key, `">`)
			w.Element(level, w.say(group.key))
			w.Raw("<div>")
			isOpen = true
		}
		w.Raw("<div class=change id=", anchor(i), ">")
		w.changedEntry(change, s)
		w.differences(change, s.Release)
		w.Raw("</div>")
	}
	if isOpen {
		w.Raw("</div></section>")
	}
}

// changedEntry names the entry and its category. One that is gone has only the words that it had.
func (w *writer) changedEntry(change history.Change, s *step) {
	if c := w.cardOf(change.Page().Key, w.news()); c != nil {
		w.Raw("<ul class=tiles>")
		w.tile(c, func() {}, func() {
			if home := w.cardOf(change.Page().Category, w.news()); home != nil && !change.IsMove() {
				w.Element("small class=where", plainTitle(home.label))
			}
		})
		w.Raw("</ul>")
	} else {
		w.Raw("<p class=gone")
		w.language(s.Locale)
		w.Raw(">")
		w.Text(w.formerTitle(change.Page()))
		w.Raw("</p>")
	}
	if change.IsMove() && change.Old.Category != change.New.Category {
		w.Raw("<p>")
		w.phrase("moved_from_to",
			text.Value{Name: "from", Content: text.Line{w.recordedPart(history.Part{Link: change.Old.Category})}},
			text.Value{Name: "to", Content: text.Line{w.recordedPart(history.Part{Link: change.New.Category})}})
		w.Raw("</p>")
	}
}

// differences writes the changed words, tasks and rewards. They are in the release's language.
func (w *writer) differences(change history.Change, release *history.Release) {
	fields := change.Fields()
	if len(fields) == 0 {
		return
	}
	w.Raw("<dl class=differences>")
	for _, field := range fields {
		if field.IsSecret {
			w.Raw("<div class=secret>")
		} else {
			w.Raw("<div>")
		}
		w.Element("dt", w.say("changed_"+field.Name))
		if field.IsList() {
			w.Raw("<dd class=members>")
		} else {
			w.Raw("<dd")
			w.language(release.Locale)
			w.Raw(">")
		}
		for _, run := range field.Runs() {
			tags := [...][2]string{history.Removed: {"<del>", "</del>"}, history.Added: {"<ins>", "</ins>"}}[run.Fate]
			if field.Name == "after" { // the whole line is masked with its page
				tags[0] = strings.Replace(tags[0], ">", " class=of-page>", 1)
			}
			w.Raw(tags[0])
			w.recorded(run.Line)
			w.Raw(tags[1])
		}
		w.Raw("</dd></div>")
	}
	w.Raw("</dl>")
}

func (w *writer) recorded(line history.Line) { w.line(line.Inlines(w.recordedPart)) }

// recordedPart links to a page as it is now, so that the link is masked as any other.
func (w *writer) recordedPart(part history.Part) text.Inline {
	if part.Link == "" {
		return text.Span{Text: text.Strip(w.ingredientLabel(part.Ingredient()))}
	}
	to := text.Reference{Kind: text.ToEntry}
	if part.Link.Kind() == history.Category {
		to.Kind = text.ToCategory
	}
	if c := w.cardOf(part.Link, w.news()); c != nil {
		to.ID = c.id
	} else if gone := w.site.History.Latest(part.Link); gone != nil && !w.site.Book.Masked {
		return text.RawInline("<span class=gone-page><span>" + html.EscapeString(w.formerTitle(gone)) + "</span></span>")
	}
	return to
}

// formerTitle is the name that a page had, as plain words.
func (e *edition) formerTitle(page *history.Page) string {
	return page.Label().Spell(func(history.Part) string { return "" }, e.say)
}

func (w *writer) versionLinks(here *plannedPage) {
	w.Raw("<section>")
	w.Element("h2", w.say("all_versions"))
	w.Raw("<ul class=releases>")
	for _, step := range w.news().steps {
		w.Raw("<li><a")
		w.Attribute("href", w.place.page(step.path, ""))
		if step.path == here.path {
			w.Raw(" aria-current=page")
		}
		w.Raw(">")
		w.Text(w.stepTitle(step))
		w.Raw("</a> ")
		w.Element("small", step.Date)
		w.Raw("</li>")
	}
	w.Raw("</ul><p><a type=application/atom+xml href=", w.place.page(route.Feed, ""), ">")
	w.Text(w.say("feed"))
	w.Raw("</a></p></section>")
}

// lastChanged says in which version an entry last changed, and links to that change.
func (w *writer) lastChanged(s *plannedPage) {
	last, found := w.news().last[s.entry]
	if !found {
		return
	}
	key, version := "changed_in", last.Version
	switch {
	case version == "":
		key, version = "changed_since", last.Previous.Version
	case last.Changes[last.index].Old == nil:
		key = "added_in"
	}
	w.Raw("<a")
	w.Attribute("href", w.place.page(last.path, anchor(last.index)))
	w.Raw(">")
	w.Text(w.theme.Strings.Fill(key, "version", version))
	w.Raw("</a>")
}
