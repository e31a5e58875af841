package limit

// What a book's macros, templates and patterns may make.
const (
	TextGrowth       = 16 << 10 // bytes that macros or variables add to one text
	TemplateParts    = 1000     // components on one page, with all that its template includes
	MultiblockBlocks = 262_144  // in one multiblock: 64 cubed
)
