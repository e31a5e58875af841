package limit

// Counts within one machine screen.
const (
	ScreenNesting    = 32   // the game's own limit; the top level is 0
	ScreenSide       = 4096 // pixels, of a canvas or a widget
	ScreenWidgets    = 2000 // counting one that is on every tab once for each
	ScreenTabs       = 16
	ScreensInAScript = 16
	ScreenText       = 1000 // bytes in a label, a tooltip or an expression
	TooltipFormats   = 8    // placeholders in one tooltip
	// ScreenNumber keeps the differences and products of numbers finite.
	ScreenNumber = 1e100
)
