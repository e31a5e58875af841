package betterquesting

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
)

const settingsFile = "betterquesting.cfg"

// settings are those of the mod's that decide what a player sees.
type settings struct {
	visibility visibility // of a quest that gives none
	// viewMode lets players read the locked quests that they see.
	viewMode bool
	// listsLockedLines has GT New Horizons' fork list a line that is meant to wait for its first unlocked quest.
	listsLockedLines bool
}

// readSettings takes the mod's defaults for whatever is not there, as the game does.
func readSettings(config *source.Tree) settings {
	written := map[string]string{}
	if config != nil {
		data, _ := config.Read(settingsFile, limit.TextFile)
		content, _ := charset.Decode(data, locale.English)
		for row := range strings.Lines(content) {
			key, value, _ := strings.Cut(strings.TrimSpace(row), "=")
			written[key] = strings.ToUpper(value)
		}
	}
	return settings{
		visibility:       cmp.Or(parseVisibility(written[`S:"Default Quest Visibility"`]), normal),
		viewMode:         written[`B:"View mode"`] == "TRUE",
		listsLockedLines: written[`B:"View mode all quest line"`] != "FALSE",
	}
}
