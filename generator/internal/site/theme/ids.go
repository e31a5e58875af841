package theme

import "regexp"

var idAttribute = regexp.MustCompile(`\sid\s*=\s*["']?([^\s"'>{]+)`)

// findIDs collects the ids of the templates that stand around an author's text.
func (t *Theme) findIDs() {
	t.ids = map[string]bool{}
	for _, name := range []string{layoutName, partsName, "header.html", "footer.html", "front.html", "category.html", "entry.html", "article.html"} {
		for _, match := range idAttribute.FindAllStringSubmatch(t.templates[name].written, -1) {
			t.ids[match[1]] = true
		}
	}
}

// HeadingID is a heading's anchor, changed if the theme's styles and scripts would take it for a part of their own.
func (t *Theme) HeadingID(anchor string) string {
	if t.ids[anchor] {
		return anchor + ".heading"
	}
	return anchor
}
