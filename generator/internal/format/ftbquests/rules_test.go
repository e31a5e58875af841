package ftbquests

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
)

// team plays a madeBook by the mod's rules, spelled out quest by quest with no conditions and no circuit.
type team struct {
	*madeBook
	completed, started      map[id]bool
	done, visible, ruledOut []bool
}

func (t *team) flag(i int, own, chapters string) bool {
	if value, isSet := t.quests[i].flags[own]; isSet {
		return value
	}
	if value, isSet := t.chapters[i/questsInAChapter][chapters]; isSet {
		return value
	}
	return t.flags[chapters]
}

// inChapter counts the quests of a need's chapter that pass a test.
func (t *team) inChapter(need madeNeed, test func(int) bool) (count int) {
	for i := range t.quests {
		if chapterID(i) == need.id() && test(i) {
			count++
		}
	}
	return count
}

func (t *team) holds(need madeNeed, startIsEnough bool) bool {
	switch {
	case t.completed[need.id()] || startIsEnough && t.started[need.id()]:
		return true
	case !need.isChapter:
		return t.done[need.quest]
	}
	isBegun := t.inChapter(need, func(i int) bool { return t.done[i] }) > 0
	return isBegun && (startIsEnough || t.inChapter(need, func(i int) bool { return !t.done[i] && !t.quests[i].flags["optional"] }) == 0)
}

func (t *team) sees(need madeNeed) bool {
	if need.isChapter {
		return t.inChapter(need, func(i int) bool { return t.visible[i] && !t.flag(i, "", "always_invisible") }) > 0
	}
	return need.isTask || t.visible[need.quest]
}

func (t *team) isLost(need madeNeed) bool {
	if need.isTask || need.isChapter {
		return false
	}
	chosen := 0
	for i, q := range t.quests {
		if t.completed[questID(i)] && slices.Contains(q.needs, need) {
			chosen++
		}
	}
	most := t.quests[need.quest].mostDependent
	return t.ruledOut[need.quest] || most > 0 && chosen >= most
}

func (t *team) standing(i int) progress.Standing {
	q := t.quests[i]
	count := func(test func(madeNeed) bool) int {
		return len(slices.DeleteFunc(slices.Clone(q.needs), func(need madeNeed) bool { return !test(need) }))
	}
	required := len(q.needs)
	if q.least > 0 && required > 0 {
		required = q.least
	} else if strings.HasPrefix(q.requirement, "one") {
		required = min(required, 1)
	}
	met := count(func(need madeNeed) bool { return t.holds(need, strings.HasSuffix(q.requirement, "started")) }) >= required
	t.ruledOut[i] = !t.completed[questID(i)] && len(q.needs)-count(t.isLost) < min(required, len(q.needs))
	t.done[i] = t.completed[questID(i)] || !q.hasTask && met && !t.ruledOut[i]
	switch {
	case q.flags["invisible"] && !t.done[i], t.ruledOut[i] && t.flags["hide_excluded_quests"]:
	case len(q.needs) == 0:
		t.visible[i] = true
	case t.flag(i, "hide_until_deps_complete", "hide_quest_until_deps_complete"):
		t.visible[i] = met
	case t.flag(i, "hide_until_deps_visible", "hide_quest_until_deps_visible"):
		t.visible[i] = count(t.sees) >= required
	default:
		t.visible[i] = count(t.sees) > 0
	}
	isStartable := (met || t.flag(i, "flexible", "flexible")) && !t.ruledOut[i]
	standing := progress.Standing{State: progress.Unlocked, RuledOut: t.ruledOut[i]}
	standing.Readable = t.done[i] || isStartable || !t.flag(i, "hide_details_until_startable", "hide_quest_details_until_startable")
	switch {
	case !t.visible[i] || t.flag(i, "", "always_invisible"):
		return progress.Standing{State: progress.Hidden}
	case t.done[i]:
		standing.State = progress.Completed
	case met && !t.ruledOut[i]:
		standing.State = progress.Completable
	}
	return standing
}

func spellSave(completed, started map[id]bool) string {
	times := func(ids map[id]bool) (s string) {
		for each := range ids {
			s += each.String() + ": 1700000000000L\n"
		}
		return s
	}
	return "{\ncompleted: {\n" + times(completed) + "}\nstarted: {\n" + times(started) + "}\n}"
}

func TestRandomBooksFollowTheModsRules(t *testing.T) {
	const size = 3 * questsInAChapter
	seen := map[progress.Standing]bool{}
	for seed := range uint64(60) {
		d := newDice(seed)
		generated := generate(d, size)
		l := generated.files().load(t)
		for _, odds := range []int{1000, 8, 3, 2} {
			player := &team{generated, map[id]bool{}, map[id]bool{}, make([]bool, size), make([]bool, size), make([]bool, size)}
			for i := range size {
				for _, each := range []id{questID(i), taskID(i)} {
					if d.oneIn(odds) {
						player.completed[each] = true
					} else if d.oneIn(odds) {
						player.started[each] = true
					}
				}
			}
			states := progress.Compute(l.Default, readSave("a.snbt", []byte(spellSave(player.completed, player.started)), "", l.report))
			for i := range size {
				want := player.standing(i)
				if got := states.Standing(l.quest(locale.English, questID(i).String())); got != want {
					t.Fatalf("seed %d, one in %d done: quest %d is %+v, and not %+v\n%+v", seed, odds, i, got, want, *generated.quests[i])
				}
				seen[want] = true
			}
		}
	}
	expect(t, len(seen), "7") // hidden, completed, completable, and unlocked in four ways
}

func (l loaded) states(save progress.Save, quests ...string) (states []progress.State) {
	snapshot := progress.Compute(l.Default, save)
	for _, digits := range quests {
		states = append(states, snapshot.Entry(l.quest(locale.English, digits)))
	}
	return states
}

func saved(completed ...id) progress.Save {
	set := map[id]bool{}
	for _, each := range completed {
		set[each] = true
	}
	return readSave("a.snbt", []byte(spellSave(set, nil)), "", &diag.Report{})
}

func TestRulesThatRandomBooksLack(t *testing.T) {
	const tick = `type: "checkmark"`
	l := oneChapter(`
		{ id: "A1" tasks: [{ id: "B1" `+tick+` } { id: "B2" `+tick+` optional_task: true }] }
		{ id: "A2" dependencies: ["A1"] hide: true tasks: [{ id: "B3" `+tick+` }] }
		{ id: "A3" dependencies: ["B2"] tasks: [{ id: "B4" `+tick+` }] }
		{ id: "A4" invisible: true invisible_until_tasks: 1 can_repeat: true tasks: [{ id: "B5" `+tick+` } { id: "B6" `+tick+` }] }`).
		with("./chapter_groups.snbt", `{ chapter_groups: [{ id: "E1" title: "G" }] }`).
		with("./chapters/two.snbt", `{ id: "C2" group: "E1" quests: [{ id: "A5" tasks: [{ id: "B7" `+tick+` }] }] }`).
		with("./chapters/three.snbt", `{ id: "C3" quests: [{ id: "A6" dependencies: ["E1"] tasks: [{ id: "B8" `+tick+` }] }] }`).load(t)
	quests := []string{"A2", "A3", "A4", "A6"}
	expect(t, l.states(progress.Save{}, quests...), "[hidden unlocked hidden unlocked]")
	expect(t, l.states(saved(0xA1, 0xB1, 0xB5, 0xA5), quests...), "[completable unlocked completable completable]")
	expect(t, l.states(progress.Save{Ticks: map[string]bool{id(0xA1).String(): true}}, "A3"), "[completable]")
	expect(t, l.quest(locale.English, "A4").Marks == book.Optional|book.Repeatable, "true")
	expect(t, outline(l.quest(locale.English, "A6").Body), "finish_chapter [](group_00000000000000e1) | tick")
}

func TestLinksSayHowTheyCount(t *testing.T) {
	l := oneChapter(`
		{ id: "A1" max_completable_dependents: 1 } { id: "A2" tasks: [{ id: "B2" item: "a:b" }] } { id: "A3" }
		{ id: "A4" dependencies: ["A1"] }
		{ id: "A5" dependencies: ["A1" "A2" "B2" "A3"] min_required_dependencies: 2 dependency_requirement: "one_started" }`).load(t)
	describe := func(digits string) (links []string) {
		for _, link := range l.quest(locale.English, digits).After {
			links = append(links, fmt.Sprint(link.ID[len(link.ID)-2:], " ", []string{"needed", "one of", "excluding"}[link.Kind], " ", link.Started))
		}
		return links
	}
	expect(t, describe("A4"), "[A1 needed false A5 excluding false]")
	expect(t, []any{describe("A5"), l.quest(locale.English, "A5").Quota.Least}, "[[A1 one of true A2 one of true A3 one of true] 2]")
}

func TestSaves(t *testing.T) {
	const read = "[00000000000000A1 00000000000000A2] [done:00000000000000A1 done:00000000000000A2 started:00000000000000B1]"
	for written, want := range map[string]string{
		"\ufeff{\r\n# a note\r\ncompleted: { 00000000000000A1: 5L }\r\nstarted: { 00000000000000A1: 4L }\r\n" +
			"task_progress: { 00000000000000B1: 3, 00000000000000B2: 0 }\r\ncompletion_count: { 00000000000000a2: 1, 00000000000000A3: 0 }\r\n}": read,
		`{completed: {"161": 5, "162": 6,}, /* JSON5 */ started: {"177": 4}}`: read,
		`{ completed: { } }`: "[] []",
		`{ quests: [] }`:     "[] [] not-a-save",
		`{ completed: {`:     "[] [] malformed-snbt",
	} {
		report := &diag.Report{}
		save := readSave("a.snbt", []byte(written), "", report)
		got := fmt.Sprint(slices.Sorted(maps.Keys(save.Ticks)), slices.Sorted(maps.Keys(save.Facts)))
		for _, d := range report.Sorted() {
			got += " " + d.Code
		}
		expect(t, got, want)
	}
}

func FuzzSave(f *testing.F) {
	f.Add(spellSave(map[id]bool{2: true}, map[id]bool{3: true}))
	f.Fuzz(func(t *testing.T, written string) {
		for tick := range readSave("a.snbt", []byte(written), "", &diag.Report{}).Ticks {
			if len(tick) != len(bookID.String()) {
				t.Errorf("it ticks %q", tick)
			}
		}
	})
}
