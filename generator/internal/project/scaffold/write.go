package scaffold

import (
	"errors"
	"io/fs"
	"os"
	"path"
)

// Create writes the file, unless something is in its place already.
func (f File) Create(root *os.Root) (created bool, err error) {
	if err := root.MkdirAll(path.Dir(f.Path), 0o777); err != nil {
		return false, err
	}
	if _, err := root.Lstat(f.Path); !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	file, err := root.OpenFile(f.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return false, err
	}
	_, err = file.Write(f.Content)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = root.Remove(f.Path) // the next run would keep half a file
	}
	return err == nil, err
}
