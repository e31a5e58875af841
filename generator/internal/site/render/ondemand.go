package render

import (
	"strings"

	"packbook/generator/internal/base/output"
)

// What the names start with of the data files that a reader needs few of.
const choicesFile, recipesFile = "choices-", "recipes-"

// appendOnDemand adds those files. Listing them takes a look at the whole book.
func (e *edition) appendOnDemand(files []output.File) []output.File {
	return e.appendRecipes(e.appendChoices(files))
}

// isOnDemand reports whether appendOnDemand may have this path.
func (e *edition) isOnDemand(path string) bool {
	name, isOwn := strings.CutPrefix(path, e.dir)
	return isOwn && strings.HasSuffix(name, ".js") && !strings.Contains(name, "/") &&
		(strings.HasPrefix(name, choicesFile) || strings.HasPrefix(name, recipesFile))
}
