package questline

import (
	"maps"
	"slices"
	"strconv"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
)

// chapter is a category: one of chapters.json, a Korean level, or the catch-all.
type chapter struct {
	*jsontree.Value // nil unless it is from chapters.json
	id              string
	level           int // 0 unless it is a level
	first           *trail
}

// readChapters gives every trail its category, and returns the categories that have trails.
func (r *reader) readChapters() []*chapter {
	var chapters []*chapter
	categoryOf := func(t *trail) string { return levelID(t.level) }
	if root := r.parseShared(r.dataFile("chapters.json"), korean, chaptersFile); root != nil {
		chapters = r.listedChapters(root)
		categoryOf = func(*trail) string { return chapters[len(chapters)-1].id }
	} else {
		for level := 1; level <= highestLevel; level++ {
			chapters = append(chapters, &chapter{id: levelID(level), level: level})
		}
	}
	firsts := map[string]*trail{}
	for _, t := range slices.Backward(r.trails) {
		if t.category == "" {
			t.category = categoryOf(t)
		}
		firsts[t.category] = t
	}
	for _, c := range chapters {
		c.first = firsts[c.id]
	}
	return slices.DeleteFunc(chapters, func(c *chapter) bool { return c.first == nil })
}

func levelID(level int) string { return "level" + strconv.Itoa(level) }

// listedChapters ends with the catch-all.
func (r *reader) listedChapters(root *jsontree.Value) []*chapter {
	var chapters []*chapter
	taken := map[string]bool{}
	for _, listed := range root.Get("chapters").Items() {
		id := textOf(listed.Get("id"))
		c := &checker{reader: r, subject: "chapter " + diag.Quote(id)}
		if taken[id] {
			c.warn(listed.Get("id"), "duplicate-id", "give it another id", "an earlier chapter has the same id, so the two are joined")
		} else {
			chapters, taken[id] = append(chapters, &chapter{Value: listed, id: id}), true
		}
		for _, written := range listed.Get("trails").Items() {
			c.enrol(written, id)
		}
	}
	rest := "other"
	for taken[rest] {
		rest += "_"
	}
	return append(chapters, &chapter{id: rest})
}

func (c *checker) enrol(written *jsontree.Value, category string) {
	id := textOf(written)
	switch t := c.trailByID[id]; {
	case t == nil && c.skipped[id]:
	case t == nil:
		c.warn(written, "unknown-trail", c.hint(id, maps.Keys(c.trailByID), "remove it from the list"), "there is no trail %s", diag.Quote(id))
	case t.category != "":
		c.warn(written, "repeated-trail", "list it once", "%s stays in its first chapter, %s", diag.Quote(id), diag.Quote(t.category))
	default:
		t.category = category
	}
}
