package render

import "packbook/generator/internal/output"

// appendIndexes adds the data of search and of the item index.
func (e *edition) appendIndexes(files []output.File) []output.File { return files }
