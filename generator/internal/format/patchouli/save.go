package patchouli

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/progress"
)

// readSave reads a world's advancements/<uuid>.json, or the quests that were ticked in patchouli_data.json.
// themes/default/js/saves/patchouli.js does the same in the browser.
func readSave(file string, data []byte, _ string, report *diag.Report) progress.Save {
	root, mistake := jsontree.Parse(file, data)
	if mistake != nil {
		report.Add(*mistake)
		return progress.Save{}
	}
	save := progress.Save{Facts: map[string]bool{}, Ticks: map[string]bool{}}
	isSave := root.Get("bookData") != nil || root.Kind() == jsontree.Object && len(root.Members()) == 0 || root.Get("DataVersion") != nil && len(root.Members()) == 1
	for _, member := range root.Members() {
		if isDone, isAdvancement := member.Value.Get("done").Bool(); isAdvancement {
			if isSave = true; isDone {
				save.Facts[member.Name] = true
			}
		}
	}
	for _, book := range root.Get("bookData").Members() {
		for _, id := range book.Value.Get("completedManualQuests").Items() {
			save.Ticks[id.Scalar()] = true
		}
	}
	if !isSave {
		report.Add(diag.Errorf(diag.File(file), "not-a-save", "this file lists no advancements").
			WithHint("the game's save is <your UUID>.json, in the world's advancements folder"))
	}
	return save
}
