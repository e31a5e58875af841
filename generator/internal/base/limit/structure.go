package limit

// Counts within one structure.
const (
	NBTTags         = 4_194_304 // in one binary file
	StructureBlocks = 16_384    // different blocks, or blocks in all its rules
	StructureParts  = 1024      // children of a machine, and theirs

	// Past these, a structure gets its list of materials, and no picture or no plan.
	PictureSide = 512       // blocks along any side
	PlanCells   = 2_097_152 // 128 cubed
	LayerCells  = 65_536    // 256 squared
	PlanMarks   = 1000      // different marks
)
