package screen

const (
	deepest     = 32   // the game's own limit on nesting; the top level is 0
	largestSide = 4096 // of a canvas or a widget
	mostWidgets = 2000 // in one screen, counting one that is on every tab once for each
	mostTabs    = 16
	mostScreens = 16   // in one script
	longestText = 1000 // in bytes, of a label, a tooltip or an expression
	mostFormats = 8    // placeholders in one tooltip
	// largestNumber keeps the differences and products of numbers finite.
	largestNumber = 1e100
)
