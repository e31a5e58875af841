package themes_test

import (
	"path/filepath"
	"slices"
	"testing"

	"packbook/generator"
)

// twoChapters is a book whose third entry waits for the first.
func twoChapters(t *testing.T, spoilers string) string {
	source := writeFiles(t, map[string]string{
		"en_US/index.txt": "Book\n[text]\nHello.", "en_US/c.txt": "Stone Age\n[text]\nHello.", "en_US/d.txt": "The Tin Age\n[icon]\nmod:ingot\n[text]\nHello.",
		"en_US/c/a.txt": "First\n[items]\nmod:first\n[text]\nHello.", "en_US/c/b.txt": "Second\n[items]\nmod:second\n[text]\nHello.",
		"en_US/c/z.txt": "Third\n[after]\n.a\n[items]\nmod:third\n[text]\nHello.", "en_US/d/a.txt": "Fourth\n[items]\nmod:fourth\n[text]\nHello.",
	})
	return buildSite(t, generator.Options{Source: source, Spoilers: spoilers})
}

func TestPreviousAndNextRunThroughCategoryPages(t *testing.T) {
	t.Parallel()
	for spoilers, want := range map[string][]string{
		"show": {"Stone Age", "First", "Second", "Third", "The Tin Age", "Fourth"},
		"hide": {"Stone Age", "First", "Second", "The Tin Age", "Fourth"},
		"omit": {"Stone Age", "First", "Second", "The Tin Age", "Fourth"},
	} {
		b := openTab(t)
		b.visit(fileURL(twoChapters(t, spoilers), "en-us/c/index.html"))
		for _, link := range []string{".pager > :last-child a", ".pager > :first-child a"} {
			for _, title := range want[1:] {
				b.follow(link)
				b.checkTexts("article h1", title)
			}
			b.waitFor("!document.querySelector(" + quote(link) + ")")
			slices.Reverse(want)
		}
	}
}

func TestPreviousAndNextFollowTheSpoilerSwitch(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.visit(fileURL(twoChapters(t, "show"), "en-us/c/b.html"))
	for _, want := range []string{"Third", "The Tin Age", "Third"} {
		b.checkTexts(".pager > :last-child a[href] .name", want)
		b.click(`[data-action="spoilers"]`)
	}
}

func TestTheFrontPageShowsWhereToStartAndThenWhereToGoOn(t *testing.T) {
	t.Parallel()
	site := twoChapters(t, "show")
	b := openTab(t)
	b.visit(fileURL(site, "en-us/index.html"))
	b.checkTexts(".resume .label > *", "First", "Start here")
	b.waitFor(`document.querySelectorAll('[data-category="d"] [data-letters="TA"]').length === 2`)
	b.visit(fileURL(site, "en-us/d/a.html"))
	b.follow(".brand")
	b.checkTexts(".resume .label > :not(.status)", "Fourth", "Continue reading")
}

func TestChapterGroupsAreHeadings(t *testing.T) {
	t.Parallel()
	chapter := func(id, title, group string) string {
		return `{id: "` + id + `", filename: "c` + id + `", title: "` + title + `", group: "` + group + `", quests: [{id: "A` + id + `", title: "Quest", tasks: [{id: "B` + id + `", type: "checkmark"}]}]}`
	}
	const quests = "config/ftbquests/quests/"
	source := writeFiles(t, map[string]string{
		quests + "data.snbt": "{version: 13}", quests + "chapter_groups.snbt": `{chapter_groups: [{id: "F1", title: "Magic"}]}`,
		quests + "chapters/c1.snbt": chapter("1", "Welcome", ""), quests + "chapters/c2.snbt": chapter("2", "Runes", "F1"),
	})
	b := openTab(t)
	for _, spoilers := range []string{"show", "omit"} {
		b.visit(fileURL(buildSite(t, generator.Options{Source: filepath.Join(source, quests), Spoilers: spoilers}), "en-us/index.html"))
		b.checkTexts("main section .name", "Welcome", "Magic", "Runes")
		b.checkTexts("main h2 .name, #contents .group .name", "Magic", "Magic")
		b.checkTexts("#contents .name", "Welcome", "Magic", "Runes")
		b.checkAccessibility()
	}
}
