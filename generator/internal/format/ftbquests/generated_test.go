package ftbquests

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const questsInAChapter = 20

type dice struct{ *rand.Rand }

func newDice(seed uint64) dice     { return dice{rand.New(rand.NewPCG(seed, 0))} }
func (d dice) oneIn(odds int) bool { return d.IntN(odds) == 0 }

// flags sets a few of the names, to true or to false.
func (d dice) flags(odds int, names ...string) map[string]bool {
	flags := map[string]bool{}
	for _, name := range names {
		if d.oneIn(odds) {
			flags[name] = !d.oneIn(3)
		}
	}
	return flags
}

// madeBook is a random book. Each of its quests depends only on earlier ones.
type madeBook struct {
	flags    map[string]bool
	chapters []map[string]bool
	quests   []*madeQuest
}

type madeQuest struct {
	flags                map[string]bool
	needs                []madeNeed
	requirement          string
	least, mostDependent int
	hasTask              bool
}

// madeNeed names a quest, its task, or its whole chapter.
type madeNeed struct {
	quest             int
	isTask, isChapter bool
}

func questID(quest int) id   { return id(0x1000000 + quest) }
func taskID(quest int) id    { return id(0x2000000 + quest) }
func chapterID(quest int) id { return id(0x3000000 + quest/questsInAChapter) }

func (n madeNeed) id() id {
	switch {
	case n.isChapter:
		return chapterID(n.quest)
	case n.isTask:
		return taskID(n.quest)
	}
	return questID(n.quest)
}

func generate(d dice, size int) *madeBook {
	b := &madeBook{flags: d.flags(2, "hide_excluded_quests", "flexible")}
	for i := range size {
		if i%questsInAChapter == 0 {
			b.chapters = append(b.chapters, d.flags(5, "always_invisible", "flexible", "hide_quest_until_deps_complete", "hide_quest_until_deps_visible", "hide_quest_details_until_startable"))
		}
		q := &madeQuest{
			flags:       d.flags(7, "invisible", "optional", "flexible", "hide_until_deps_complete", "hide_until_deps_visible", "hide_details_until_startable"),
			requirement: []string{"all_completed", "all_completed", "one_completed", "all_started", "one_started"}[d.IntN(5)], hasTask: !d.oneIn(10),
		}
		seen := map[id]bool{}
		for range d.IntN(min(i+1, 4)) {
			need := madeNeed{quest: i - 1 - d.IntN(min(i, 30))}
			need.isTask, need.isChapter = b.quests[need.quest].hasTask && d.oneIn(8), chapterID(need.quest) != chapterID(i) && d.oneIn(8)
			if !seen[need.id()] {
				seen[need.id()], q.needs = true, append(q.needs, need)
			}
		}
		if d.oneIn(8) {
			q.least = d.IntN(4)
		}
		if d.oneIn(6) {
			q.mostDependent = 1 + d.IntN(2)
		}
		b.quests = append(b.quests, q)
	}
	return b
}

func spellFlags(flags map[string]bool) string {
	var s strings.Builder
	for name, isOn := range flags {
		if name == "flexible" {
			fmt.Fprintf(&s, "progression_mode: %q ", map[bool]string{true: "flexible", false: "linear"}[isOn])
		} else {
			fmt.Fprintf(&s, "%s: %t ", name, isOn)
		}
	}
	return s.String()
}

func (b *madeBook) chapterFile(chapter int) string {
	var s strings.Builder
	first := chapter * questsInAChapter
	fmt.Fprintf(&s, "{ id: %q order_index: %d %s quests: [\n", chapterID(first), chapter, spellFlags(b.chapters[chapter]))
	for i := first; i < min(first+questsInAChapter, len(b.quests)); i++ {
		q := b.quests[i]
		fmt.Fprintf(&s, "{ id: %q x: %d.0d description: [\"&6Step %d&r of the way.\" \"\" \"Keep going.\"] %s dependency_requirement: %q min_required_dependencies: %d max_completable_dependents: %d dependencies: [",
			questID(i), i-first, i, spellFlags(q.flags), q.requirement, q.least, q.mostDependent)
		for _, need := range q.needs {
			fmt.Fprintf(&s, "%q ", need.id())
		}
		if s.WriteString("]"); q.hasTask {
			fmt.Fprintf(&s, " tasks: [{ id: %q item: \"mod:part_%d\" }]", taskID(i), i)
		}
		s.WriteString(" }\n")
	}
	return s.String() + "] }"
}

func (b *madeBook) files() files {
	f := files{"./data.snbt": "{ " + spellFlags(b.flags) + "}"}
	for chapter := range b.chapters {
		f[fmt.Sprintf("./chapters/c%d.snbt", chapter)] = b.chapterFile(chapter)
	}
	return f
}
