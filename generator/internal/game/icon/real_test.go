package icon

import (
	"strings"
	"testing"

	"packbook/generator/internal/model/item"
	"packbook/internal/realdata"
)

func TestRealModsAreDrawnUnlessTheyNeedCodeOrTheClient(t *testing.T) {
	for mod, archive := range map[string]string{"create": "data/assets/create-1.20.1/assets.zip", "botania": "data/patchouli/botania-1.20.1.zip"} {
		l, built := open(t, "", realdata.Path(t, archive)), 0
		for _, name := range l.loader.Items(mod) {
			id := item.ID{Name: mod + ":" + name}
			if _, hasModel := l.stack.Find("assets/" + mod + "/models/item/" + name + ".json"); !hasModel || l.language(mod).ModernKey(id) == "" {
				continue
			}
			if figure, _, err := l.assetFigure(id); figure != nil {
				built++
			} else if !strings.Contains(err.Error(), "code") && !strings.Contains(err.Error(), "client jar") {
				t.Errorf("%s: %v", id.Name, err)
			}
		}
		if built < 500 {
			t.Errorf("only %d models of %s were built", built, mod)
		}
		expectReport(t, l)
	}
}
