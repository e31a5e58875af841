package ftbquests

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
	"packbook/generator/internal/model/text"
)

// object is what groups, chapters, quests, links, tasks, rewards and tables have in common.
type object struct {
	fields
	id id
}

// at is where the object's id stands, or else its opening brace.
func (o object) at() diag.Pos { return cmp.Or(o.Get("id"), o.Value).Pos() }

func (o object) key() id { return o.id }

// pack is a whole quest book.
type pack struct {
	object // the file "data"
	groups []*group
	// chapters are in the order of the game's list.
	chapters   []*chapter
	quests     []*quest
	tables     []*table
	byID       map[id]identified
	categories map[string]bool // the ids that groups and chapters have on the site

	report *diag.Report
}

// identified is a pointer to any of the types that embed an object.
type identified interface {
	at() diag.Pos
	key() id
}

type group struct {
	object
	category string // its id on the site
	rank     int    // from 1, since chapters without a group come first
	chapters []*chapter
}

type chapter struct {
	object
	category string // its id on the site
	file     string
	group    *group // may be nil
	quests   []*quest
	links    []*link
}

type quest struct {
	object
	entry   string // its id on the site
	chapter *chapter
	tasks   []*task
	rewards []*reward
	needs   []dependency

	dependents []*quest
	branches   []rule.Condition // that each dependent was chosen, where not all can be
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
	file    string
	rewards []*reward
	page    string // its name on the site, or "" if no player draws from it
	uses    []text.Verb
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

// quests are those that the dependency names, in whole or in part. The caller must not change them.
func (d dependency) quests() (all []*quest) {
	switch on := d.on.(type) {
	case *chapter:
		return on.quests
	case *group:
		for _, c := range on.chapters {
			all = append(all, c.quests...)
		}
		return all
	}
	return []*quest{d.quest()}
}

func readPack(f *folder) *pack {
	p := &pack{object: object{f.one("data"), bookID}, byID: map[id]identified{}, categories: map[string]bool{}, report: f.Report}
	for _, written := range f.one("chapter_groups").objects("chapter_groups") {
		g := &group{rank: len(p.groups) + 1}
		g.object, p.groups = p.identify(written, g, "group"), append(p.groups, g)
		g.category = p.claim("group_"+strings.ToLower(g.id.String()), g.id)
	}
	for _, file := range f.readAll(f.list("chapters")) {
		if file.Value != nil {
			p.addChapter(file, f.Files.Path(file.name))
		}
	}
	for _, file := range f.readAll(f.list("reward_tables")) {
		if file.Value != nil {
			t := &table{file: f.Files.Path(file.name)}
			t.object, p.tables = p.identify(file.fields, t, file.name), append(p.tables, t)
			t.rewards = rewardsOfTable(file.fields)
		}
	}
	p.arrange()
	return p
}

// claim makes a category's id of a name. A dot would be taken for the start of an entry's name.
func (p *pack) claim(name string, owner id) string {
	for name = strings.ReplaceAll(name, ".", "_"); name == "" || p.categories[name]; {
		name += "_" + owner.String()
	}
	p.categories[name] = true
	return name
}

func (p *pack) addChapter(file *file, shown string) {
	c := &chapter{file: shown}
	c.object, p.chapters = p.identify(file.fields, c, file.name), append(p.chapters, c)
	c.category = p.claim(stem(file.name), c.id)
	for _, written := range file.objects("quests") {
		q := &quest{chapter: c}
		q.object, c.quests = p.identify(written, q, c.category), append(c.quests, q)
		q.entry = book.EntryID(c.category, q.id.String())
		for _, written := range q.objects("tasks") {
			t := &task{quest: q}
			t.object, q.tasks = p.identify(written, t, c.category), append(q.tasks, t)
		}
		for _, written := range q.objects("rewards") {
			r := &reward{}
			r.object, q.rewards = p.identify(written, r, c.category), append(q.rewards, r)
		}
	}
	for _, written := range file.objects("quest_links") {
		l := &link{}
		l.object, c.links = p.identify(written, l, c.category), append(c.links, l)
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
		for own = hashed(place + written.Source()); p.byID[own] != nil; {
			own = hashed(own.String() + strconv.Itoa(len(p.byID)))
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
