package history

import (
	"slices"

	"packbook/generator/internal/base/locale"
)

// Timeline is the releases, oldest first, and then the book as it is now.
type Timeline struct {
	Releases []*Release
	Now      *Release
	byKey    []map[Key]*Page // for each release, and last for Now
}

// NewTimeline joins the releases, Renamed, to the present.
func NewTimeline(releases []*Release, now *Release, redirects map[string]string) *Timeline {
	t, next := &Timeline{Releases: make([]*Release, len(releases)), Now: now}, now
	for i, release := range slices.Backward(releases) {
		// A page is easiest to recognise in the release after it, and a redirect names it as it is now.
		if next != now {
			release = Renamed(release, next, nil)
		}
		next = Renamed(release, now, redirects)
		t.Releases[i] = next
	}
	for _, release := range t.all() {
		t.byKey = append(t.byKey, release.ByKey())
	}
	return t
}

func (t *Timeline) all() []*Release { return append(slices.Clip(t.Releases), t.Now) }

func (t *Timeline) present() map[Key]*Page { return t.byKey[len(t.Releases)] }

// Has reports whether the book has a page now.
func (t *Timeline) Has(key Key) bool { return t.present()[key] != nil }

// Latest returns a page as it is now, or as the last release that had it did. It is nil if none had.
func (t *Timeline) Latest(key Key) *Page {
	for _, pages := range slices.Backward(t.byKey) {
		if pages[key] != nil {
			return pages[key]
		}
	}
	return nil
}

// Step is what one release changed.
type Step struct {
	*Release
	Previous *Release // nil for the first, which has no changes
	Changes  []Change
}

// Steps lists the present's changes and then each release's, newest first.
func (t *Timeline) Steps() []Step {
	all := t.all()
	steps := make([]Step, len(all))
	for i, release := range all {
		if steps[i].Release = release; i > 0 {
			steps[i].Previous, steps[i].Changes = all[i-1], Compare(all[i-1], release)
		}
	}
	slices.Reverse(steps)
	return steps
}

// Former is an address that a release had and the book lacks.
type Former struct {
	*Page
	Version string // the last that had it
	Now     *Page  // the same page at its new address, or nil
}

// Formers lists the lost addresses, those of the newest release first. A nil Timeline has none.
func (t *Timeline) Formers() (formers []Former) {
	if t == nil {
		return nil
	}
	known := map[string]bool{}
	for _, release := range slices.Backward(t.all()) {
		for _, page := range release.Pages {
			if !known[page.Path] && release != t.Now {
				formers = append(formers, Former{page, release.Version, t.present()[page.Key]})
			}
			known[page.Path] = true
		}
	}
	return formers
}

// Outdated is a translation whose original has changed since it was written.
type Outdated struct {
	Change        // the original then and now, with nothing different but the words that the translation has not followed
	Since  string // the first version that is known to have had this translation
}

// Outdated finds a locale's translations that stayed the same while their originals changed.
func (t *Timeline) Outdated(code locale.Code) map[Key]Outdated {
	found := map[Key]Outdated{}
	for _, page := range t.Now.Pages {
		if _, isTranslated := page.Translations[code]; !isTranslated {
			continue
		}
		then, since := *page, ""
		if original, version := t.translatedFrom(page, code, titleDigest); original != nil && !original.Title.equal(page.Title) {
			then.Title, since = original.Title, version
		}
		if original, version := t.translatedFrom(page, code, textDigest); original != nil && !original.wholeText().equal(page.wholeText()) {
			then.Text, then.Secret, since = original.Text, original.Secret, version
		}
		if since != "" {
			found[page.Key] = Outdated{newChange(&then, page), since}
		}
	}
	return found
}

// The places in Digests.
const (
	titleDigest = iota
	textDigest
)

// translatedFrom goes back to the first release in which a field's translation was as it is now.
func (t *Timeline) translatedFrom(page *Page, code locale.Code, field int) (original *Page, version string) {
	for i, release := range slices.Backward(t.Releases) {
		then := t.byKey[i][page.Key]
		if then == nil || release.Locale != t.Now.Locale {
			break
		}
		if digests, wasTranslated := then.Translations[code]; !wasTranslated || digests[field] != page.Translations[code][field] {
			break
		}
		if original, version = then, release.Version; slices.Contains(release.Reviewed, code) {
			break
		}
	}
	return original, version
}
