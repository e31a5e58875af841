package ftbquests

import (
	"slices"
	"strconv"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/progress"
)

// readSave reads a team's file. themes/default/js/saves/ftbquests.js does the same in the browser.
func readSave(file string, data []byte, _ string, report *diag.Report) progress.Save {
	const where = "a team's save is in the world's ftbquests folder, and is named after the team or its one player"
	root, mistake := jsontree.ParseSNBT(file, data)
	if mistake != nil { // early builds for Minecraft 26.1 write JSON5 under the old name
		if root, _ = jsontree.ParseJSON5(file, data); root == nil {
			report.Add(mistake.WithHint(where))
			return progress.Save{}
		}
	}
	if root.Get("completed").Kind() != jsontree.Object {
		report.Add(diag.Errorf(diag.File(file), "not-a-save", "this is no save of FTB Quests: it lists nothing as completed").WithHint(where))
		return progress.Save{}
	}
	// A repeatable quest is no longer "completed" once its rewards are claimed.
	done := slices.Concat(root.Get("completed").Members(), aboveZero(root.Get("completion_count")))
	started := slices.Concat(root.Get("started").Members(), aboveZero(root.Get("task_progress")))
	base := 16
	if slices.ContainsFunc(slices.Concat(done, started), func(m jsontree.Member) bool { return len(m.Name) != len(bookID.String()) }) {
		base = 10
	}
	save := progress.Save{Ticks: map[string]bool{}, Facts: map[string]bool{}}
	for _, of := range savedIDs(done, base) {
		save.Ticks[of.String()], save.Facts[doneFact(of)] = true, true
	}
	for _, of := range savedIDs(started, base) {
		if !save.Ticks[of.String()] {
			save.Facts[startedFact(of)] = true
		}
	}
	return save
}

func aboveZero(counts *jsontree.Value) (above []jsontree.Member) {
	for _, member := range counts.Members() {
		if count, _ := member.Value.Float(); count > 0 {
			above = append(above, member)
		}
	}
	return above
}

func savedIDs(members []jsontree.Member, base int) (ids []id) {
	for _, member := range members {
		if number, err := strconv.ParseUint(member.Name, base, 64); err == nil {
			ids = append(ids, id(number))
		}
	}
	return ids
}
