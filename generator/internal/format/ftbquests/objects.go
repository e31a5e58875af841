package ftbquests

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
)

// object is what groups, chapters, quests, links, tasks, rewards and tables have in common.
type object struct {
	fields
	id id
}

// at is where the object's id stands, or else its opening brace.
func (o object) at() diag.Pos { return cmp.Or(o.Get("id"), o.Value).Pos() }

// pack is a whole quest book.
type pack struct {
	object // the file "data"
	groups []*group
	// chapters are in the order of the game's list.
	chapters []*chapter
	quests   []*quest
	tables   []*table
	byID     map[id]identified

	report *diag.Report
}

// identified is a pointer to any of the types that embed an object.
type identified interface{ at() diag.Pos }

type group struct {
	object
	rank     int // from 1, since chapters without a group come first
	chapters []*chapter
}

type chapter struct {
	object
	name, file string
	group      *group // may be nil
	quests     []*quest
	links      []*link
}

type quest struct {
	object
	chapter *chapter
	tasks   []*task
	rewards []*reward
	needs   []dependency
}

// link draws a quest again, in another chapter.
type link struct {
	object
	quest *quest
}

type task struct {
	object
	quest *quest
}

type reward struct {
	object
	table *table // what it draws from; may be nil
}

type table struct {
	object
	file    string // "" for one that is written within its reward
	rewards []*reward
}

// dependency is a quest, a task, a chapter or a group that a quest names.
type dependency struct {
	on      identified
	written *jsontree.Value
}

// quest is the one that the dependency names, or whose task it names. It is nil for a chapter or a group.
func (d dependency) quest() *quest {
	switch on := d.on.(type) {
	case *quest:
		return on
	case *task:
		return on.quest
	}
	return nil
}

func readPack(f folder) *pack {
	p := &pack{object: object{f.one("data"), bookID}, byID: map[id]identified{}, report: f.Report}
	for _, written := range f.one("chapter_groups").objects("chapter_groups") {
		g := &group{rank: len(p.groups) + 1}
		g.object, p.groups = p.identify(written, g, "group"), append(p.groups, g)
	}
	for _, file := range f.readAll(f.list("chapters")) {
		if file.Value != nil {
			p.addChapter(file, f.Files.Path(file.name))
		}
	}
	for _, file := range f.readAll(f.list("reward_tables")) {
		if file.Value != nil {
			t := &table{file: file.name}
			t.object, p.tables = p.identify(file.fields, t, file.name), append(p.tables, t)
			t.rewards = rewardsOfTable(file.fields)
		}
	}
	p.arrange()
	p.connect()
	return p
}

func (p *pack) addChapter(file *file, shown string) {
	c := &chapter{name: stem(file.name), file: shown}
	c.object, p.chapters = p.identify(file.fields, c, c.name), append(p.chapters, c)
	for _, written := range file.objects("quests") {
		q := &quest{chapter: c}
		q.object, c.quests = p.identify(written, q, c.name), append(c.quests, q)
		for _, written := range q.objects("tasks") {
			t := &task{quest: q}
			t.object, q.tasks = p.identify(written, t, c.name), append(q.tasks, t)
		}
		for _, written := range q.objects("rewards") {
			r := &reward{}
			r.object, q.rewards = p.identify(written, r, c.name), append(q.rewards, r)
		}
	}
	for _, written := range file.objects("quest_links") {
		l := &link{}
		l.object, c.links = p.identify(written, l, c.name), append(c.links, l)
	}
}

// rewardsOfTable reads rewards that nothing can depend on, and that had no ids before Minecraft 1.21.
func rewardsOfTable(written fields) []*reward {
	var rewards []*reward
	for _, each := range written.objects("rewards") {
		own, _ := idIn(each.Get("id"))
		rewards = append(rewards, &reward{object: object{each, own}})
	}
	return rewards
}

// identify files an object under its id. Where the game would roll a new one, it gets one that
// follows from place and what it holds, so that its address lasts.
func (p *pack) identify(written fields, owner identified, place string) object {
	o := object{fields: written}
	own, isID := idIn(written.Get("id"))
	switch first := p.byID[own]; {
	case first != nil:
		p.report.Add(diag.Warnf(o.at(), "duplicate-id", "the id %s is taken: it is also in %s, line %d", own, first.at().File, first.at().Line).
			WithHint("change a few of its digits; otherwise the game gives one of the two a random id"))
	case !isID || !own.isKept():
		p.report.Add(diag.Gamef(o.at(), "bad-id", "the game gives this a random id, so nothing can refer to it").
			WithHint("an id has 16 digits from 0 to 9 and A to F, and the first is 7 at most"))
	}
	if !isID || own == bookID || p.byID[own] != nil {
		hash := fnv.New64a()
		hash.Write([]byte(place + written.Source()))
		for own = id(hash.Sum64()); p.byID[own] != nil; own = id(hash.Sum64()) {
			hash.Write([]byte(strconv.Itoa(len(p.byID))))
		}
	}
	o.id, p.byID[own] = own, owner
	return o
}

// named returns the object whose id is written there, or nil.
func (p *pack) named(written *jsontree.Value) identified {
	wanted, _ := idIn(written)
	return p.byID[wanted]
}

// arrange puts the chapters into their groups, and into the game's order.
func (p *pack) arrange() {
	ranks := map[*chapter]int{}
	for _, c := range p.chapters {
		if c.group, _ = p.named(c.Get("group")).(*group); c.group != nil {
			ranks[c] = c.group.rank
		}
	}
	slices.SortStableFunc(p.chapters, func(a, b *chapter) int {
		return cmp.Or(ranks[a]-ranks[b], cmp.Compare(a.whole("order_index"), b.whole("order_index")))
	})
	for _, c := range p.chapters {
		p.quests = append(p.quests, c.quests...)
		if c.group != nil {
			c.group.chapters = append(c.group.chapters, c)
		}
	}
}

// connect resolves the ids by which objects name one another, and drops those that the game drops.
func (p *pack) connect() {
	for _, q := range p.quests {
		p.connectDependencies(q)
		p.connectTables(q.rewards)
	}
	for _, t := range p.tables {
		p.connectTables(t.rewards)
	}
	for _, c := range p.chapters {
		c.links = slices.DeleteFunc(c.links, func(l *link) bool {
			if l.quest, _ = p.named(l.Get("linked_quest")).(*quest); l.quest == nil {
				p.dangles(cmp.Or(l.Get("linked_quest"), l.Value), "unknown-quest", "this link is not drawn: no quest has its id")
			}
			return l.quest == nil
		})
	}
}

func (p *pack) connectDependencies(q *quest) {
	seen := map[identified]bool{}
	for _, written := range q.Get("dependencies").Items() {
		on := p.named(written)
		switch on.(type) {
		case nil:
			p.dangles(written, "unknown-dependency", "this dependency is dropped: nothing has its id")
		case *quest, *task, *chapter, *group:
			if on == identified(q) {
				p.dangles(written, "unknown-dependency", "this dependency is dropped: it is the quest's own id")
			} else if !seen[on] {
				seen[on], q.needs = true, append(q.needs, dependency{on, written})
			}
		default:
			p.dangles(written, "unknown-dependency", "this dependency is dropped: it is no quest, task or chapter")
		}
	}
}

func (p *pack) connectTables(rewards []*reward) {
	for _, r := range rewards {
		if inline := (fields{r.Get("table_data")}); inline.Kind() == jsontree.Object {
			r.table = &table{object: object{fields: inline}, rewards: rewardsOfTable(inline)}
			p.connectTables(r.table.rewards)
		} else if wanted, isNumber := r.Get("table_id").Coerced().Int64(); isNumber && wanted > 0 {
			if r.table, _ = p.byID[id(wanted)].(*table); r.table == nil {
				p.dangles(r.Get("table_id"), "unknown-table", "this reward gives nothing: no reward table has the id "+id(wanted).String())
			}
		}
	}
}

func (p *pack) dangles(written *jsontree.Value, code, message string) {
	p.report.Add(diag.Gamef(written.Pos(), code, "%s", message).WithHint("remove it, or choose it again in the game's editor"))
}
