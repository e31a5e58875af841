package betterquesting

import (
	"cmp"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
)

// unlistedID is the category of the quests that are in no line, and that others need.
const unlistedID = "unlisted"

// questBook is a database with its ids looked up.
type questBook struct {
	*database
	settings
	chapters  []*chapter
	nodes     []*node // every quest
	published []*node
	byID      map[id]*node
}

// chapter is a line, with the members that exist.
type chapter struct {
	*line
	nodes []*node
}

// node is a quest among the others.
type node struct {
	*quest
	entryID  string // "" for one that is left out
	home     *chapter
	places   []place
	needs    []need
	dangling []prerequisite
}

type place struct {
	*chapter
	member
}

type need struct {
	*node
	link prerequisite
}

func arrange(db *database, s settings, report *diag.Report) *questBook {
	b := &questBook{database: db, settings: s, byID: make(map[id]*node, len(db.quests))}
	for _, q := range db.quests {
		// The later of two takes the other's place, as in the game.
		if twin := b.byID[q.id]; twin != nil {
			report.Add(duplicate("quest", twin.face, q.face))
			twin.quest = q
			continue
		}
		n := &node{quest: q}
		b.nodes, b.byID[q.id] = append(b.nodes, n), n
	}
	b.link()
	b.addChapters(report)
	b.publish()
	return b
}

func duplicate(noun string, dropped, kept face) diag.Diagnostic {
	return diag.Warnf(dropped.at, "duplicate-id", "the %s %s is left out, because %s has the same id, %s", noun, diag.Quote(dropped.name), diag.Quote(kept.name), kept.id).
		WithHint("the other one is in " + kept.at.File)
}

func (b *questBook) link() {
	lastNeededBy := map[id]*node{}
	for _, n := range b.nodes {
		for _, link := range n.prerequisites {
			if needed := b.byID[link.id]; needed == nil {
				n.dangling = append(n.dangling, link)
			} else if lastNeededBy[link.id] != n {
				n.needs, lastNeededBy[link.id] = append(n.needs, need{needed, link}), n
			}
		}
	}
}

func (b *questBook) addChapters(report *diag.Report) {
	byID := map[id]*line{}
	for _, l := range b.lines {
		byID[l.id] = l
	}
	for _, l := range b.lines {
		if kept := byID[l.id]; kept != l {
			report.Add(duplicate("quest line", l.face, kept.face))
			continue
		}
		c := &chapter{line: l}
		for _, m := range l.members {
			if n := b.byID[m.id]; n == nil {
				report.Add(diag.Warnf(m.at, "unknown-member", "the quest line %s holds quest %s, which does not exist", diag.Quote(l.name), m.id))
			} else if !n.isIn(c) {
				c.nodes, n.places = append(c.nodes, n), append(n.places, place{c, m})
			}
		}
		b.chapters = append(b.chapters, c)
	}
}

func (n *node) isIn(c *chapter) bool {
	return slices.ContainsFunc(n.places, func(p place) bool { return p.chapter == c })
}

// publish gives an id to each quest that is in a line, and to all that these need.
func (b *questBook) publish() {
	for _, n := range b.nodes {
		if len(n.places) > 0 {
			n.home = slices.MaxFunc(n.places, func(a, b place) int { return cmp.Compare(n.tiesTo(a.chapter), n.tiesTo(b.chapter)) }).chapter
			n.entryID, b.published = book.EntryID(n.home.id.String(), n.id.String()), append(b.published, n)
		}
	}
	for i := 0; i < len(b.published); i++ {
		for _, needed := range b.published[i].needs {
			if needed.entryID == "" {
				needed.entryID, b.published = book.EntryID(unlistedID, needed.id.String()), append(b.published, needed.node)
			}
		}
	}
}

// tiesTo counts the quest's prerequisites in a line. One that players never see is the last choice for a home.
func (n *node) tiesTo(c *chapter) int {
	if c.visibility == hidden {
		return -1
	}
	ties := 0
	for _, needed := range n.needs {
		if needed.isIn(c) {
			ties++
		}
	}
	return ties
}

func (b *questBook) visibilityOf(n *node) visibility {
	return cmp.Or(n.visibility, b.visibility)
}
