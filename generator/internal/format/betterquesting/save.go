package betterquesting

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/progress"
)

const namesFile = "NameCache.json"

// readSave reads QuestProgress.json, or one player's file from the folder of that name.
func readSave(file string, data []byte, player string, report *diag.Report) progress.Save {
	content, mistake := parseObject(file, data)
	if mistake != nil {
		report.Add(*mistake)
		return progress.Save{}
	}
	if content.get("questProgress") == nil {
		report.Add(diag.Errorf(diag.File(file), "not-a-save", "this file holds no quest progress").
			WithHint("the game's save is in the world's betterquesting folder: QuestProgress.json, or the player's file in QuestProgress"))
		return progress.Save{}
	}
	done, names := completedByPlayer(content), playerNames(file)
	if player == "" {
		// One player's own file may mention the others of their party.
		player = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		if done[strings.ToLower(player)] == nil && len(done) <= 1 {
			for _, ticks := range done {
				return progress.Save{Ticks: ticks}
			}
			return progress.Save{}
		}
		if done[strings.ToLower(player)] == nil {
			report.Add(diag.Errorf(diag.File(file), "several-players", "this save holds %d players", len(done)).WithHint(choices(done, names)))
		}
		return progress.Save{Ticks: done[strings.ToLower(player)]}
	}
	for _, uuid := range slices.Concat(slices.Sorted(maps.Keys(done)), slices.Sorted(maps.Keys(names))) {
		if strings.EqualFold(player, uuid) || strings.EqualFold(player, names[uuid]) {
			return progress.Save{Ticks: done[uuid]}
		}
	}
	report.Add(diag.Errorf(diag.File(file), "unknown-player", "this save has no player %s", diag.Quote(player)).WithHint(choices(done, names)))
	return progress.Save{}
}

func completedByPlayer(save fields) map[string]map[string]bool {
	done := map[string]map[string]bool{}
	for _, record := range save.list("questProgress") {
		quest, found := record.id("questID", "questID")
		for _, completion := range record.list("completed") {
			if uuid := strings.ToLower(completion.text("uuid")); found && uuid != "" {
				if done[uuid] == nil {
					done[uuid] = map[string]bool{}
				}
				done[uuid][quest.String()] = true
			}
		}
	}
	return done
}

// playerNames reads the names that the mod keeps beside the save or its folder. Without them, players go by their UUIDs.
func playerNames(saveFile string) map[string]string {
	names := map[string]string{}
	for _, dir := range []string{"..", "."} {
		file := filepath.Join(filepath.Dir(saveFile), dir, namesFile)
		data, _ := source.ReadFile(file, limit.TextFile)
		content, _ := parseObject(file, data)
		for _, player := range content.list("nameCache") {
			names[strings.ToLower(player.text("uuid"))] = player.text("name")
		}
	}
	return names
}

func choices(done map[string]map[string]bool, names map[string]string) string {
	var flags []string
	for uuid := range done {
		flags = append(flags, "--player "+cmp.Or(names[uuid], uuid))
	}
	if slices.Sort(flags); len(flags) == 0 {
		return "nobody in it has completed a quest, so leave --player out"
	}
	return "choose one of these:\n" + strings.Join(flags, "\n")
}
