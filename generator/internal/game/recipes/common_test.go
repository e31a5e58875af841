package recipes

import (
	"strings"
	"testing"
)

func TestEveryRowOfTheTableNamesItems(t *testing.T) {
	for name, members := range commonRows() {
		if len(members) == 0 || strings.ContainsAny(name+strings.Join(members, ""), "{}*=") {
			t.Errorf("%s = %q", name, members)
		}
		if ore, isOre := strings.CutPrefix(name, "ore:"); isOre {
			if stacks := oreMembers(ore); len(stacks) != len(members) || stacks[len(stacks)-1].Name == "" {
				t.Errorf("%s gives %v", name, stacks)
			}
		}
	}
}
