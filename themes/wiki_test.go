package themes_test

import (
	"strings"
	"testing"

	"packbook/generator"
)

func TestALongPageOnAPhone(t *testing.T) {
	t.Parallel()
	filler := strings.Repeat("Dig down in steps. ", 60)
	project := writeFiles(t, map[string]string{
		"site.toml":             "",
		"pages/faq.md":          "# Questions",
		"pages/server/rules.md": "# Rules\n\nClaim land.[^1]\n\n> [!WARNING]\n> No reactors.\n\n## Goals\n\n" + filler + "\n\n## Contents\n\n" + filler + "\n\n## Main\n\n" + filler + "\n\n[^1]: 100 chunks.",
	})
	site := buildSite(t, generator.Options{Source: writeFiles(t, ladder), Config: project + "/site.toml"})
	b := openTab(t)
	b.phone()
	b.visit(fileURL(site, "en-us/server-rules.html"))
	b.checkFits()
	b.checkAccessibility()

	leadsTo := func(link, words string) {
		t.Helper()
		b.click(link)
		b.waitFor(`((target) => target?.innerText.startsWith(` + quote(words) + `) && target.offsetHeight > 0 &&
			target.getBoundingClientRect().top > -1 && target.getBoundingClientRect().top < innerHeight)(document.querySelector(":target"))`)
	}
	leadsTo(".outline li:nth-child(2) a", "Contents")
	leadsTo(".footnote a", "100 chunks.")
	leadsTo(".footnotes a", "1")

	b.click(`[data-action="contents"]`)
	b.waitFor(`/Questions\s+Server\s+Rules/i.test(document.getElementById("contents").innerText)`)
}
