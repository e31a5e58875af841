package ftbquests

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/rule"
)

// eagerPlayer has rules under which each quest is done as soon as it can be.
type eagerPlayer struct {
	*pack
	numbers map[string]int
	faults  []string // by number, why a quest's own tasks cannot be done
}

func (e eagerPlayer) Number(entry string) (int, bool) {
	number, found := e.numbers[entry]
	return number, found
}

// Condition takes Ready to mean that a quest's tasks can be worked on.
func (e eagerPlayer) Condition(number int, aspect rule.Aspect) rule.Condition {
	q := e.quests[number]
	met := q.atLeast(q.required(), func(need dependency) rule.Condition {
		if _, isTask := need.on.(*task); isTask || q.needsOnlyAStart() {
			return rule.Any(each(need.quests(), rule.Ready)...)
		}
		return isDone(need)
	})
	switch {
	case aspect == rule.Ready && e.isFlexible(q):
		return rule.Always()
	case aspect == rule.Done && e.faults[number] != "":
		return rule.Never()
	}
	return met
}

// checkDoable reports the quests that players see and can never complete.
func checkDoable(p *pack, game *resources.Game) {
	player := eagerPlayer{p, make(map[string]int, len(p.quests)), make([]string, len(p.quests))}
	for i, q := range p.quests {
		player.numbers[q.entry], player.faults[i] = i, q.fault(game)
	}
	compiler, done := rule.NewCompiler(player, len(p.quests)), make([]rule.Signal, len(p.quests))
	for i := range done {
		done[i] = compiler.Aspect(i, rule.Done)
	}
	values := compiler.Run(func(int) bool { return false }, func(string) bool { return false })
	for i, q := range p.quests {
		if values.Holds(done[i]) || q.chapter.isInvisible() {
			continue
		}
		cause, hint := "it waits for itself, or for a quest that can never be done", "mend that one, or remove the dependency"
		if q.required() > len(q.needs) {
			cause, hint = "min_required_dependencies is more than it has", "lower it, or add dependencies"
		} else if player.faults[i] != "" {
			cause, hint = player.faults[i], "choose the task's item again in the game's editor"
		}
		p.report.Add(diag.Gamef(q.at(), "never-done", "this quest can never be done: %s", cause).WithHint(hint))
	}
}

// fault says why a task that the quest needs cannot be done, or is "".
func (q *quest) fault(game *resources.Game) string {
	for _, t := range q.tasks {
		if t.kind() != "item" || t.isOptional() {
			continue
		}
		wanted := stackIn(t.Get("item"))
		if wanted.isEmpty() {
			return "a task asks for no item"
		}
		if mod, _ := namespaced(wanted.name); wanted.wasMissing && game.HasMods() && !game.HasMod(mod) {
			return "a task asks for " + diag.Quote(wanted.name) + ", whose mod is not in the pack"
		}
	}
	return ""
}
