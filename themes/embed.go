// Package themes holds the default theme, which is compiled into packbook.
package themes

import (
	"embed"
	"io/fs"
)

//go:embed default
var files embed.FS

// Default returns the default theme's templates, styles, scripts, fonts and strings.
func Default() fs.FS {
	theme, _ := fs.Sub(files, "default") // fails only for a malformed name
	return theme
}
