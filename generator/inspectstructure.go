package generator

import (
	"path"
	"path/filepath"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/file"
	"packbook/generator/internal/game/structure/machine"
)

// StructureInfo is a structure file as it is written, empty margins and all.
type StructureInfo struct {
	Format string `json:"format"` // "mcedit", "sponge", "vanilla", "ruins" or "prototypemachinery"
	Name   string `json:"name"`
	Size   [3]int `json:"size"` // east, up, south
	// Blocks counts the cells that certainly hold a block. For a machine it counts every cell of
	// the pattern, even one that must be air, and not the controller.
	Blocks         int            `json:"blocks"`
	BlocksPerLayer []int          `json:"blocks_per_layer"` // lowest first
	RandomCells    int            `json:"random_cells"`
	Materials      []MaterialInfo `json:"materials"` // what a builder certainly needs
}

// MaterialInfo is a number of items.
type MaterialInfo struct {
	AnyOf []string `json:"any_of"` // "modid:name:meta", or "#id:meta" where nothing names a number; mostly one
	Count int      `json:"count"`
}

// BlueprintInfo is a file of the Builder's Helper mod.
type BlueprintInfo struct {
	Plans []PlanInfo `json:"plans"` // the public ones
}

// PlanInfo is one plan of a blueprint.
type PlanInfo struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Options     []string `json:"options"`
	Chance      int      `json:"chance"` // in 100,000, that a new chunk has it
	Biomes      []string `json:"biomes"` // empty for all
}

// openStructureFile returns nil unless location is a structure or a blueprint. The tree is the
// folder in which a machine's children are looked for.
func openStructureFile(location string) (tree *source.Tree, name string) {
	if !file.IsStructure(location) && !file.IsBlueprint(location) {
		return nil, ""
	}
	if target, err := filepath.EvalSymlinks(location); err == nil && filepath.Ext(target) == filepath.Ext(location) {
		location = target
	}
	dir, name := filepath.Dir(location), filepath.Base(location)
	if full, err := filepath.Abs(dir); err == nil {
		if _, below, found := strings.Cut(filepath.ToSlash(full), "/"+file.MachinesDir+"/"); found {
			dir, name = filepath.Join(dir, strings.Repeat("../", strings.Count(below, "/")+1)), path.Join(below, name)
		}
	}
	tree, err := source.Open(dir)
	if err != nil {
		return nil, ""
	}
	if !tree.IsFile(name) {
		tree.Close()
		return nil, ""
	}
	return tree, name
}

func inspectFile(tree *source.Tree, name string, options Options) (result InspectResult, err error) {
	report := &diag.Report{}
	if file.IsBlueprint(name) {
		plans, _ := file.ReadPlans(tree, name, report)
		result.Blueprint = &BlueprintInfo{Plans: []PlanInfo{}}
		for _, p := range plans {
			result.Blueprint.Plans = append(result.Blueprint.Plans, PlanInfo{p.Name, p.Description, append([]string{}, p.Options...), p.Chance, append([]string{}, p.Biomes...)})
		}
	} else if read := file.Read(tree, name, []*machine.Folder{machine.NewFolder(tree)}, report); read != nil {
		result.Structure = describeStructure(read)
	}
	result.Diagnostics, err = judge(report, diag.Warning, options.Strict)
	return result, err
}

func describeStructure(read *structure.Structure) *StructureInfo {
	certain := []structure.Kind{structure.Fixed, structure.AnyOf, structure.Gap}
	info := &StructureInfo{
		Format: read.Format, Name: read.Name, Size: read.Size, Materials: []MaterialInfo{},
		Blocks: read.Count(certain...), BlocksPerLayer: read.PerLayer(certain...), RandomCells: read.Count(structure.Random),
	}
	if trimmed, _ := read.Trimmed(); trimmed != nil {
		read = trimmed // which puts the controller in its place
	}
	for _, line := range read.Bill().Lines {
		if line.Kind != structure.Random && len(line.Goods) > 0 && line.Count > 0 {
			material := MaterialInfo{Count: line.Count}
			for _, good := range line.Goods {
				material.AnyOf = append(material.AnyOf, good.String())
			}
			info.Materials = append(info.Materials, material)
		}
	}
	return info
}
