package output

import (
	"io/fs"
	"os"
	"slices"
	"strings"
)

// Others lists the files in an output folder that its record does not name, less those in hidden folders such as .git.
func Others(dir string) ([]string, error) {
	recorded, err := readRecord(dir)
	if err != nil {
		return nil, err
	}
	slices.Sort(recorded)
	var others []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, child fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return nil //nolint:nilerr // a folder that cannot be read was not written by a build
		case path == "." || path == RecordName:
		case child.IsDir() && strings.HasPrefix(child.Name(), "."):
			return fs.SkipDir
		case !child.IsDir() && !contains(recorded, path):
			others = append(others, path)
		}
		return nil
	})
	return others, err
}
