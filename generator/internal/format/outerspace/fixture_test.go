package outerspace

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

const sample = `<?xml version="1.0" encoding="UTF-8"?>
<techtree>
<technology id="0010" symbol="HUT" name="Hut"><starting/><discovery level="1" maxImprovement="3"/>
	<structure buildProd="99" maxHP="100" operWorkers="1500" repairShip="0.04" prodBioMod="0.25, 0, 0, 0.75" buildSRes="SR_TL1B:stratResAmountSmall * 3"/>
	<preresearch>Soon.</preresearch><description>Walls
		&amp; a roof.</description><flavor>Home.</flavor></technology>
<technology id="11" symbol="GILLS" name="Gills">
	<discovery level="1" researchMod="(1 + 0.5) * 2" researchRequires="HUT-2" researchDisables="GEARS" finishResearchHandler="finishResTLAdvance" data="B"/></technology>
<technology id="12" symbol="GEARS" name="Gears"><discovery level="1" researchDisables="WITS" finishResearchHandler="finishResTLAdvance"/></technology>
<technology id="13" symbol="WITS" name="Wits"><discovery level="1" researchEnables="4-DART"/></technology>
<technology id="20" symbol="DART" name="Dart"><discovery level="2" researchRaces="HC"/><shipequip subtype="seq_wpn" buildProd="99" weaponClass="0"/></technology>
<technology id="30" symbol="HOOK" name="Hook"><discovery level="1" researchRaces="p"/><project fullInfo="1" buildProd="5"/></technology>
<technology id="31" symbol="RUIN" name="Ruin"><discovery level="99"/></technology>
<technology id="40" symbol="CHEAT" name="Cheat"><discovery level="1" researchRaces="#"/></technology>
</techtree>`

type files map[string]string

func (f files) tree() *source.Tree {
	mapped := make(fstest.MapFS, len(f))
	for name := range f {
		mapped[name] = &fstest.MapFile{Data: []byte(f[name])}
	}
	return source.FromFS(mapped, ".")
}

// load returns the English edition, or nil, and a line for each diagnostic.
func load(tree *source.Tree, game *resources.Game) (*book.Edition, string) {
	var edition *book.Edition
	report := &diag.Report{}
	if draft := read(format.Input{Files: tree, Report: report, Assets: cmp.Or(game, resources.None())}); draft != nil {
		if resolved := book.Resolve(draft, book.Choices{}, report); resolved != nil {
			edition = resolved.Default
		}
		draft.CheckReferences(nil, report)
	}
	var lines []string
	for _, d := range report.Sorted() {
		lines = append(lines, fmt.Sprintf("%d:%d %s %s", d.Line, d.Character(), d.Code, d.Excerpt().Marked))
	}
	return edition, strings.Join(lines, "\n")
}

func loadOne(content string) (*book.Edition, string) {
	return load(files{"a.xml": content}.tree(), nil)
}

// outline gives every line of blocks, with a reference as its id.
func outline(blocks []text.Block) string {
	var s strings.Builder
	for block := range text.All(blocks) {
		for line := range text.Lines(block) {
			for _, inline := range line {
				if to, ok := inline.(text.Reference); ok {
					s.WriteString(to.ID)
				}
				s.WriteString(text.Line{inline}.Plain())
			}
			s.WriteString("|")
		}
	}
	return s.String()
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}
