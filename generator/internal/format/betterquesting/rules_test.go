package betterquesting

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/progress"
)

// plainQuest follows the game's rules in the plainest way, for the compiled ones to be held against.
type plainQuest struct {
	logic, visibility string
	after             []*plainQuest
	line              *plainLine
	hasTask, done     bool
}

type plainLine struct {
	visibility string
	quests     []*plainQuest
}

func isDone(q *plainQuest) bool { return q.done }

func (q *plainQuest) isUnlocked() bool {
	n, total := len(slices.DeleteFunc(slices.Clone(q.after), func(q *plainQuest) bool { return !q.done })), len(q.after)
	return total == 0 || map[string]bool{"AND": n == total, "OR": n > 0, "XOR": n == 1, "NAND": n < total, "NOR": n == 0, "XNOR": n == total-1}[q.logic]
}

func (q *plainQuest) isDrawn(seen map[*plainQuest]bool) bool {
	seen[q] = true
	switch q.visibility {
	case "NORMAL":
		return q.done || q.isUnlocked() || !slices.ContainsFunc(q.after, func(p *plainQuest) bool { return !p.isUnlocked() })
	case "UNLOCKED", "SECRET":
		return q.done || q.isUnlocked()
	case "CHAIN":
		return len(q.after) == 0 || slices.ContainsFunc(q.after, func(p *plainQuest) bool { return !seen[p] && p.isDrawn(seen) })
	}
	return q.visibility == "ALWAYS" || q.visibility == "COMPLETED" && q.done
}

func (q *plainQuest) standing() progress.Standing {
	isListed := map[string]bool{
		"ALWAYS": true, "COMPLETED": slices.ContainsFunc(q.line.quests, isDone), "UNLOCKED": slices.ContainsFunc(q.line.quests, (*plainQuest).isUnlocked),
	}[q.line.visibility]
	switch {
	case !isListed || !q.isDrawn(map[*plainQuest]bool{}):
		return progress.Standing{}
	case q.done:
		return progress.Standing{State: progress.Completed, Readable: true}
	case q.isUnlocked():
		return progress.Standing{State: progress.Completable, Readable: true}
	}
	return progress.Standing{State: progress.Unlocked}
}

func TestCompiledRulesAreTheGames(t *testing.T) {
	seen := map[progress.State]bool{}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		oneOf := func(words ...string) string { return words[random.IntN(len(words))] }
		quests, lines, save := make([]plainQuest, 40), make([]plainLine, 2), progress.Save{Ticks: map[string]bool{}}
		var database []object
		members := make([][]int, len(lines))
		for i := range quests {
			q, home := &quests[i], random.IntN(len(lines))
			*q = plainQuest{
				logic: oneOf("AND", "AND", "OR", "XOR", "NAND", "NOR", "XNOR"), hasTask: random.IntN(4) > 0, done: random.IntN(4) == 0, line: &lines[home],
				visibility: oneOf("NORMAL", "NORMAL", "ALWAYS", "UNLOCKED", "SECRET", "CHAIN", "COMPLETED", "HIDDEN"),
			}
			after := random.Perm(len(quests))[:random.IntN(4)]
			for _, other := range after {
				q.after = append(q.after, &quests[other])
			}
			one := written(i, object{"questlogic": q.logic, "visibility": q.visibility}, after...)
			// What completes itself under a rule that can fall depends on the order of play, which no save tells.
			if q.hasTask = q.hasTask || q.logic != "AND" && q.logic != "OR"; !q.hasTask {
				delete(one, "tasks")
			}
			database, members[home], q.line.quests = append(database, one), append(members[home], i), append(q.line.quests, q)
			save.Ticks[strconv.Itoa(i)] = q.done
		}
		for range quests {
			for i := range quests {
				quests[i].done = quests[i].done || !quests[i].hasTask && quests[i].isUnlocked()
			}
		}
		lines[0].visibility, lines[1].visibility = "ALWAYS", oneOf("ALWAYS", "UNLOCKED", "COMPLETED", "HIDDEN")

		b, _ := oneFile(database, lineOf(0, lines[0].visibility, members[0]...), lineOf(1, lines[1].visibility, members[1]...)).read()
		states := progress.Compute(b.Default, save)
		for _, entry := range b.Default.AllEntries() {
			i, _ := strconv.Atoi(entry.Name)
			got, want := states.Standing(entry), quests[i].standing()
			if got.RuledOut, seen[want.State] = false, true; got != want {
				t.Fatalf("seed %d, quest %d: got %+v, want %+v", seed, i, got, want)
			}
		}
	}
	expect(t, len(seen), "4")
}

func TestTheModsSettings(t *testing.T) {
	pack := oneFile([]object{written(0, nil), written(1, nil, 0), written(2, nil, 1)}, lineOf(0, "", 0, 1, 2))
	last := func() progress.Standing {
		b, _ := pack.read()
		return progress.Compute(b.Default, progress.Save{}).Standing(b.Default.EntryByID["0.2"])
	}
	expect(t, last(), "{hidden false false}")
	pack["config/betterquesting.cfg"] = "general {\r\n  S:\"Default Quest Visibility\"=ALWAYS\r\n  B:\"View mode\"=true\r\n}"
	expect(t, last(), "{unlocked true false}")
}

func TestSaves(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, namesFile), []byte(`{"nameCache": [{"uuid": "B", "name": "Alex"}, {"uuid": "c", "name": "Kim"}]}`), 0o666); err != nil {
		t.Fatal(err)
	}
	const shared = `{"questProgress:9": {"0:10": {"questID:3": 4, "completed:9": {"0:10": {"uuid:8": "a"}, "1:10": {"uuid:8": "b"}}},
		"1:10": {"questIDHigh:4": 1, "questIDLow:4": -1, "completed:9": {"0:10": {"uuid:8": "b"}}}, "2:10": {"questID:3": 5, "completed:9": {}}}}`
	for _, c := range [][4]string{
		{"QuestProgress.json", shared, "alex", "map[0000000000000001ffffffffffffffff:true 4:true]"},
		{"QuestProgress.json", shared, "A", "map[4:true]"},
		{"QuestProgress.json", shared, "Kim", "map[]"},
		{"QuestProgress/a.json", shared, "", "map[4:true]"},
		{"QuestProgress.json", `{"questProgress": [{"questID": 1, "completed": [{"uuid": "a"}]}]}`, "", "map[1:true]"},
		{"QuestProgress.json", shared, "", "map[] several-players choose one of these:\n--player Alex\n--player a"},
		{"QuestProgress.json", `{"questProgress": []}`, "Sam", "map[] unknown-player nobody in it has completed a quest, so leave --player out"},
	} {
		var report diag.Report
		got := fmt.Sprint(readSave(filepath.Join(dir, c[0]), []byte(c[1]), c[2], &report).Ticks)
		for _, d := range report.Sorted() {
			got += " " + d.Code + " " + d.Hint
		}
		expect(t, got, c[3])
	}
}

// BenchmarkRead shows how the cost grows with the book. Its one line waits for a completed quest, and a tenth of the links lead forwards, into loops.
func BenchmarkRead(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		random := rand.New(rand.NewPCG(1, 0))
		quests, members := make([]object, size), make([]int, size)
		for i := range quests {
			after := []int{max(i-1, 0), min(max(i+2-random.IntN(20), 0), size-1)}
			quests[i], members[i] = written(i, object{"questlogic": "OR", "desc": "Some words about it."}, after[:min(i, 2)]...), i
		}
		pack := oneFile(quests, lineOf(0, "COMPLETED", members...))
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				resolved, _ := pack.read()
				progress.Compute(resolved.Default, progress.Save{})
			}
		})
	}
}
