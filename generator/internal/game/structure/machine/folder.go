package machine

import (
	"cmp"
	"path"
	"strings"
	"sync"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
)

// Folder finds structure files by their ids. It reads them only when a child is first looked for.
type Folder struct {
	byID func() map[string]*jsontree.Value
}

// NewFolder looks in tree and all its sub-folders. Of two files with one id, the first by name counts.
func NewFolder(tree *source.Tree) *Folder {
	return &Folder{sync.OnceValue(func() map[string]*jsontree.Value {
		byID := map[string]*jsontree.Value{}
		names, _ := tree.Walk(".") // what cannot be read shows as a missing child
		for _, name := range names {
			if !strings.EqualFold(path.Ext(name), ".json") {
				continue
			}
			data, _ := tree.Read(name, limit.DataFile)
			root, _ := jsontree.Parse(tree.Path(name), data)
			if id, _ := root.Get("id").Text(); isStructure(root) && byID[id] == nil {
				byID[id] = root
			}
		}
		return byID
	})}
}

func isStructure(root *jsontree.Value) bool {
	kind, _ := root.Get("type").Text()
	return root.Get("pattern") != nil || strings.EqualFold(kind, "template") || strings.EqualFold(kind, "slice")
}

// Title returns a structure's name or id. It is not ok for JSON that is about something else; a
// file that is not JSON at all counts as a structure, so that Read gets to say what is wrong.
func Title(data []byte) (title string, ok bool) {
	root, problem := jsontree.Parse("", data)
	name, _ := root.Get("name").Text()
	id, _ := root.Get("id").Text()
	return cmp.Or(name, id), problem != nil || isStructure(root)
}
