package patchouli

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/book"
)

type category struct {
	*document
	name   string // its id on the site
	parent *category
	spec   *book.CategorySpec
}

type entry struct {
	*document
	name     string // its id within its category
	category *category
	spec     *book.EntrySpec
}

// emptiesTheBook ends the message about a name that the game cannot find.
func (m *manual) emptiesTheBook() string {
	if m.era == legacy {
		return ""
	}
	return "; from Minecraft 1.20, this empties the whole book in the game"
}

// buildTree puts entries into categories and those into each other. It leaves out what is switched off or has no place.
func (m *manual) buildTree(documents map[string]map[string]*document) {
	m.templates, m.categories, m.entries = documents[templatesDir], map[string]*category{}, map[string]*entry{}
	taken := names{}
	for _, found := range inOrder(documents[categoriesDir]) {
		m.categories[found.id] = &category{document: found, name: taken.claim("", m.siteName(found.id, ""))}
	}
	for _, c := range inOrder(m.categories) {
		m.findParent(c)
	}
	maps.DeleteFunc(m.categories, func(id string, c *category) bool {
		for ; c != nil; c = c.parent {
			if !m.exists(c.Value) {
				m.switchedOff[id] = true
				return true
			}
		}
		return false
	})
	for _, found := range inOrder(documents[entriesDir]) {
		if home := m.homeOf(found); home != nil {
			m.entries[found.id] = &entry{document: found, name: taken.claim(home.name+".", m.siteName(found.id, pathOf(home.id)+"/")), category: home}
		} else {
			m.switchedOff[found.id] = true
		}
	}
}

func inOrder[T any](byID map[string]T) []T {
	var all []T
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		all = append(all, byID[id])
	}
	return all
}

// siteName makes one word of a file's id.
func (m *manual) siteName(id, folder string) string {
	name := strings.TrimPrefix(pathOf(id), folder)
	if namespaceOf(id) != m.namespace() {
		name = namespaceOf(id) + "-" + name
	}
	return strings.NewReplacer("/", "-", ".", "-").Replace(name)
}

// names are those that are taken.
type names map[string]bool

// claim returns wanted, with a number if that is needed.
func (taken names) claim(within, wanted string) string {
	name := wanted
	for n := 2; taken[within+name]; n++ {
		name = wanted + "-" + strconv.Itoa(n)
	}
	taken[within+name] = true
	return name
}

// meant returns the id that a file means by what it wrote: in the book's namespace, else in its own.
func meant[T any](m *manual, written string, by *document, among map[string]*T) (string, *T) {
	written = strings.ToLower(strings.TrimSpace(written))
	if id := qualified(written, namespaceOf(by.id)); among[qualified(written, m.namespace())] == nil && among[id] != nil {
		return id, among[id]
	}
	id := qualified(written, m.namespace())
	return id, among[id]
}

// namedCategory follows the field category or parent.
func (m *manual) namedCategory(field *jsontree.Value, by *document, outcome string) *category {
	id, found := meant(m, field.Scalar(), by, m.categories)
	if found == nil && !m.switchedOff[id] {
		m.Report.Add(diag.Warnf(field.Pos(), "unknown-category", "no category %s, so %s%s", diag.Quote(field.Scalar()), outcome, m.emptiesTheBook()).
			WithHint(m.gaps.hint(id, maps.Keys(m.categories), "write the name of a file in categories, without .json")))
	} else if found != nil && m.era == strict && !strings.Contains(field.Scalar(), ":") {
		m.Report.Add(diag.Gamef(field.Pos(), "no-namespace", "from Minecraft 1.17, the game needs a namespace here").WithHint("write " + diag.Quote(id)))
	}
	return found
}

func (m *manual) findParent(c *category) {
	field := c.Get("parent")
	if field.Scalar() == "" {
		return
	}
	parent, depth := m.namedCategory(field, c.document, "this one is shown at the top"), 0
	for above := parent; above != nil; above = above.parent {
		if depth++; above == c || depth > limit.Nesting {
			m.Report.Add(diag.Warnf(field.Pos(), "category-loop", "this category lies within itself, or too deep, so it is shown at the top").WithHint("take out this parent"))
			return
		}
	}
	c.parent = parent
}

func (m *manual) homeOf(found *document) *category {
	field := found.Get("category")
	switch {
	case !m.exists(found.Value):
		return nil
	case field.Scalar() == "":
		m.Report.Add(diag.Warnf(found.Pos(), "unknown-category", "this entry names no category, so it is left out%s", m.emptiesTheBook()).
			WithHint(`add a line such as "category": "` + m.namespace() + `:basics"`))
		return nil
	}
	return m.namedCategory(field, found, "this entry is left out")
}

func (m *manual) nothingToPublish() diag.Diagnostic {
	return diag.Errorf(diag.File(m.shown), "no-category", "the book %s has no entry that can be published", m.id).
		WithHint("it needs en_us/categories/<name>.json and en_us/entries/<name>.json: beside book.json or, in a mod, at the same place under assets")
}
