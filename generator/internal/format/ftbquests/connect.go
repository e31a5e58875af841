package ftbquests

import (
	"cmp"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/rule"
)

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
	p.cutLoops()
	p.findBranches()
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
			r.table = &table{object: object{inline, hashed(inline.Source())}, file: inline.Pos().File, rewards: rewardsOfTable(inline)}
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

// cutLoops drops each dependency that closes a circle of quests.
func (p *pack) cutLoops() {
	isOnPath := map[*quest]bool{} // false once it is left
	var visit func(*quest)
	visit = func(q *quest) {
		if _, isSeen := isOnPath[q]; isSeen {
			return
		}
		isOnPath[q] = true
		q.needs = slices.DeleteFunc(q.needs, func(need dependency) bool {
			on, isQuest := need.on.(*quest)
			if isQuest && isOnPath[on] {
				p.report.Add(diag.Warnf(need.written.Pos(), "dependency-loop", "this dependency is left out, since %s depends on this quest in turn", on.id).
					WithHint("remove one dependency of the circle; the game can crash on it"))
				return true
			}
			if isQuest {
				visit(on)
			}
			return false
		})
		isOnPath[q] = false
	}
	for _, q := range p.quests {
		visit(q)
	}
}

// findBranches notes the quests of whose dependents only some can be completed.
func (p *pack) findBranches() {
	for _, q := range p.quests {
		for _, need := range q.needs {
			if on, isQuest := need.on.(*quest); isQuest {
				on.dependents = append(on.dependents, q)
			}
		}
	}
	for _, q := range p.quests {
		switch {
		case q.mostDependents() == 0:
		case len(q.dependents) > limit.Branches:
			p.report.Add(diag.Errorf(q.Get("max_completable_dependents").Pos(), "limit", "cannot use this choice: %v", limit.Count(limit.Branches, "branches")))
		default:
			for _, dependent := range q.dependents {
				q.branches = append(q.branches, rule.Marked(dependent.entry))
			}
		}
	}
}
