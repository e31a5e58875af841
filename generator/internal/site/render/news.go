package render

import (
	"slices"
	"strconv"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/model/route"
)

// news is the book's history as one edition's readers may know it.
type news struct {
	steps    []*step // newest first; what is not released yet is among them only if there is any
	entries  map[history.Key]*book.Entry
	last     map[*book.Entry]lastChange
	outdated map[history.Key]history.Outdated
}

// step is a release and its page.
type step struct {
	history.Step
	path string
}

type lastChange struct {
	*step
	index int // in Changes
}

// anchor names a change on its step's page.
func anchor(index int) string { return "change-" + strconv.Itoa(index+1) }

func (e *edition) gatherNews() *news {
	n := &news{entries: map[history.Key]*book.Entry{}, last: map[*book.Entry]lastChange{}}
	if e.site.History == nil {
		return n
	}
	for _, entry := range e.Entries {
		if e.hasEntryPage(entry) && e.site.routes.Entry(entry) != "" {
			n.entries[history.EntryKey(entry)] = entry
		}
	}
	var versions []string
	for _, release := range e.site.History.Releases {
		versions = append(versions, release.Version)
	}
	paths := route.Releases(versions)
	paths[""] = route.Changes
	for _, whole := range e.site.steps() {
		own := &step{whole, paths[whole.Version]}
		if own.Changes = e.publishable(whole.Changes, n); own.Version == "" && len(own.Changes) == 0 {
			continue
		}
		n.steps = append(n.steps, own)
		for i, change := range own.Changes {
			if entry := n.entries[change.Page().Key]; entry != nil && change.New != nil && n.last[entry].step == nil {
				n.last[entry] = lastChange{own, i}
			}
		}
	}
	n.outdated = e.site.History.Outdated(e.Locale)
	for key, outdated := range n.outdated {
		if masked, matters := e.masked(outdated.Change, n); matters {
			n.outdated[key] = history.Outdated{Change: masked, Since: outdated.Since}
		} else {
			delete(n.outdated, key)
		}
	}
	return n
}

// publishable leaves out the entries that have no page. Nobody can tell whether one that is gone
// was a secret, so a masked book leaves those out too.
func (e *edition) publishable(changes []history.Change, n *news) (kept []history.Change) {
	for _, change := range changes {
		key := change.Page().Key
		isGone := !e.site.Book.Masked && !e.site.History.Has(key)
		if n.entries[key] == nil && !isGone {
			continue
		}
		if masked, matters := e.masked(change, n); matters {
			kept = append(kept, masked)
		}
	}
	return kept
}

func (e *edition) masked(change history.Change, n *news) (masked history.Change, matters bool) {
	if !e.site.Book.Masked {
		return change, true
	}
	return change.Mask(func(key history.Key) bool { return e.cardOf(key, n) != nil })
}

// cardOf returns the entry or category that a key stands for, if it has a page.
func (e *edition) cardOf(key history.Key, n *news) *card {
	if category := e.CategoryByID[key.Name()]; key.Kind() == history.Category && category != nil && e.hasCategoryPage(category) {
		return e.categoryCard(category)
	}
	return e.entryCard(n.entries[key])
}

// historyKey is what releases know a page by, or "" for a tool.
func (s *plannedPage) historyKey() history.Key {
	switch s.kind {
	case "front":
		return history.KeyOf(history.Front, "")
	case "category":
		return history.KeyOf(history.Category, s.category.ID)
	case "entry":
		return history.EntryKey(s.entry)
	case "article":
		return history.KeyOf(history.Article, s.article.Name)
	}
	return ""
}

// historyPages lists "What's new", a page for each release, and the translators' page.
func (e *edition) historyPages() (pages []plannedPage) {
	for i, step := range e.news().steps {
		if i == 0 {
			pages = append(pages, plannedPage{kind: "changes", path: route.Changes, label: e.say("whats_new"), canOpen: true, step: step})
		}
		if step.Version != "" {
			pages = append(pages, plannedPage{kind: "changes", path: step.path, label: e.stepTitle(step), canOpen: true, step: step})
		}
	}
	if e.site.hasTranslators() {
		pages = append(pages, plannedPage{kind: "translators", path: route.Translators, label: e.say("translators"), canOpen: true})
	}
	return pages
}

// historyLinks lead from the locale's folder to those pages.
func (e *edition) historyLinks() (links []Link) {
	if e.site.History != nil {
		links = append(links, Link{e.say("whats_new"), route.Changes})
	}
	if e.site.hasTranslators() {
		links = append(links, Link{e.say("translators"), route.Translators})
	}
	return links
}

func (w *writer) historyHead(s *plannedPage, root string) {
	if s.step != nil || s.path == route.Translators {
		w.Raw("<link rel=stylesheet href=", root, assetsDir, w.site.Theme.Style("history").Name, ">")
	}
	if w.site.History != nil && (s.step != nil || s.path == route.Front) {
		w.Raw("<link rel=alternate type=application/atom+xml href=", route.Feed, ">")
	}
}

// fillHistory writes those pages, and what the releases add to any other.
func (w *writer) fillHistory(view *PageView, s *plannedPage) {
	switch {
	case s.step != nil:
		w.changesPage(s)
	case s.path == route.Translators:
		w.translatorsPage()
	case w.site.History == nil:
		return
	case s.path == route.Front:
		w.Raw("<li><a href=", route.Changes, ">")
		w.Text(w.say("whats_new"))
		w.Raw("</a></li>")
		view.Articles = w.Take() + view.Articles
		w.outdatedNotice(s)
	default:
		w.lastChanged(s)
		view.Changed = w.Take()
		w.outdatedNotice(s)
	}
	view.Text = w.Take() + view.Text
}

func (e *edition) stepTitle(s *step) string {
	if s.Version == "" {
		return e.theme.Strings.Fill("since_version", "version", s.Previous.Version)
	}
	return e.theme.Strings.Fill("version", "version", s.Version)
}

// appendNews adds the feed, and the data by which themes/default/js/lib/visit.js tells a returning reader what changed.
func (e *edition) appendNews(files []output.File) []output.File {
	if e.site.History == nil {
		return files
	}
	return append(files, e.feed(), dataFile(e.dir+"changes.js", e.changesData))
}

func (e *edition) releasedSteps() []*step {
	return slices.DeleteFunc(slices.Clone(e.news().steps), func(s *step) bool { return s.Version == "" })
}

func (e *edition) changesData() any {
	type changed struct {
		ID    string `json:"id"`
		URL   string `json:"url"`
		Added bool   `json:"added,omitempty"`
	}
	type release struct {
		Version string    `json:"version"`
		Entries []changed `json:"entries"`
	}
	var releases []release
	for _, step := range e.releasedSteps() {
		own := release{step.Version, []changed{}}
		for i, change := range step.Changes {
			if entry := e.news().entries[change.Page().Key]; entry != nil && change.New != nil {
				own.Entries = append(own.Entries, changed{entry.ID, route.Escape(step.path) + "#" + anchor(i), change.Old == nil})
			}
		}
		releases = append(releases, own)
	}
	return releases
}
