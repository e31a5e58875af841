package figure

import (
	"path"
	"reflect"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/blueprint"
	"packbook/generator/internal/game/structure/file"
	"packbook/generator/internal/game/structure/machine"
	"packbook/generator/internal/model/item"
)

// Structure is something to build, or a blueprint's plans, or both.
type Structure struct {
	Plans    []*blueprint.Plan
	*Drawing // nil for a blueprint that has no companion
	// IsBrief says that it is one of many in a page's text, so that all but its picture is folded away.
	IsBrief bool
	// IsPictureOnly says that a brief one needs neither materials nor a plan.
	IsPictureOnly bool

	file string // as source.Tree.Path spells it
}

// Kind implements Figure.
func (*Structure) Kind() string { return "structure" }

// Pictures implements Figure. The first call draws them.
func (s *Structure) Pictures() []*Picture {
	if s.Drawing == nil {
		return nil
	}
	if s.IsPictureOnly {
		return s.Views()[:1]
	}
	return slices.Concat(s.Views(), s.PlanFiles)
}

// Items implements Figure.
func (s *Structure) Items() (ids []item.ID) {
	if s.Drawing == nil {
		return nil
	}
	for _, line := range s.Bill.Lines {
		for _, good := range line.Goods {
			if !good.IsUnknown() {
				ids = append(ids, good.ID)
			}
		}
	}
	return ids
}

func (s *Set) loadStructure(tree *source.Tree, name string) (Figure, error) {
	if !file.IsStructure(name) && !file.IsBlueprint(name) {
		return nil, errOtherKind
	}
	if _, ok := file.Title(tree, name); !ok {
		return nil, errOtherKind
	}
	// The rest of the page is still worth building, so no mistake in these files stops the build.
	report := &diag.Report{}
	defer func() {
		for _, problem := range report.Sorted() {
			problem.Severity = diag.Warning
			s.report.Add(problem)
		}
	}()
	shown := &Structure{}
	if file.IsBlueprint(name) {
		shown = s.loadBlueprint(tree, name, report)
	} else {
		shown.Drawing = s.drawingOf(tree, name, report)
	}
	if shown.Drawing == nil && len(shown.Plans) == 0 {
		return nil, nil
	}
	shown.file = tree.Path(name)
	return shown, nil
}

func (s *Set) loadBlueprint(tree *source.Tree, name string, report *diag.Report) *Structure {
	plans, ok := file.ReadPlans(tree, name, report)
	shown := &Structure{Plans: plans}
	if companion := file.Companion(tree, name); companion != "" {
		shown.Drawing = s.drawingOf(tree, companion, report)
	} else if ok && len(plans) == 0 {
		report.Add(diag.Warnf(diag.File(tree.Path(name)), "bad-blueprint", "this blueprint has no public plan, so nothing is shown").
			WithHint(`a plan that players may use starts with "public plan NAME DESCRIPTION"`))
	}
	return shown
}

// remembered is a file as it was last read, and what was made of it.
type remembered struct {
	read    *structure.Structure
	drawing *Drawing
	remarks []diag.Diagnostic
}

// drawingOf reads the file every time, since a machine changes with its children, and draws only what has changed.
func (s *Set) drawingOf(tree *source.Tree, name string, report *diag.Report) *Drawing {
	read := file.Read(tree, name, s.foldersAround(tree, name), report)
	if read == nil {
		return nil
	}
	last := source.Remember(s.drawn, tree.Path(name), func() *remembered { return &remembered{} })
	if !reflect.DeepEqual(read, last.read) {
		last.read = read
		last.drawing, last.remarks = s.newDrawing(tree.Path(name), read)
	}
	report.Add(last.remarks...)
	return last.drawing
}

// foldersAround lists where a machine's children may be. The game has one folder for all; a book
// may have a copy for each locale, so there the nearest comes first.
func (s *Set) foldersAround(tree *source.Tree, name string) []*machine.Folder {
	trees := []*source.Tree{tree}
	if tree != s.places.Machines {
		trees = []*source.Tree{tree.Sub(path.Dir(name)), tree, s.places.Machines}
	}
	var folders []*machine.Folder
	for _, each := range trees {
		if each != nil {
			if s.folders[each.Path(".")] == nil {
				s.folders[each.Path(".")] = machine.NewFolder(each)
			}
			folders = append(folders, s.folders[each.Path(".")])
		}
	}
	return folders
}

// withoutCompanions drops the structures that a blueprint among the figures already shows.
func withoutCompanions(figures []Figure) []Figure {
	shown := map[*Drawing]bool{}
	for _, each := range figures {
		if s, ok := each.(*Structure); ok && len(s.Plans) > 0 {
			shown[s.Drawing] = true
		}
	}
	return slices.DeleteFunc(figures, func(each Figure) bool {
		s, ok := each.(*Structure)
		if !ok || len(s.Plans) > 0 {
			return false
		}
		isRepeat := shown[s.Drawing]
		shown[s.Drawing] = true
		return isRepeat
	})
}
