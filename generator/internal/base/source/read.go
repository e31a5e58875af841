package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"syscall"

	"packbook/generator/internal/base/limit"
)

// Read returns a file of at most maxSize bytes. The error gives the cause alone, without the name.
func (t *Tree) Read(name string, maxSize int64) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, errOutside
	}
	if t.root != nil {
		return readInRoot(t.root, t.stored(name), maxSize)
	}
	file, err := t.files.Open(t.stored(name))
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	return readAtMost(file, maxSize)
}

func readInRoot(root *os.Root, name string, maxSize int64) ([]byte, error) {
	// Without O_NONBLOCK, a named pipe would never open.
	file, err := root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	return readAtMost(file, maxSize)
}

// ReadMany calls use with a Read for the files of one folder, which opens the way to that folder only once.
func (t *Tree) ReadMany(dir string, use func(read func(fileName string, maxSize int64) ([]byte, error))) {
	var inner *os.Root
	if t.root != nil {
		if inner, _ = t.root.OpenRoot(t.stored(dir)); inner != nil {
			defer inner.Close()
		}
	}
	use(func(fileName string, maxSize int64) ([]byte, error) {
		if inner != nil {
			if data, err := readInRoot(inner, fileName, maxSize); err == nil {
				return data, nil
			}
		}
		// A link may leave the folder and still be within the tree.
		return t.Read(path.Join(dir, fileName), maxSize)
	})
}

// Check returns the error that Read would, and reads only a tiny file.
func (t *Tree) Check(name string, maxSize int64) error {
	info, err := t.stat(name)
	if err != nil {
		return Cause(err)
	}
	if mayBePointer(info.Size()) {
		_, err := t.Read(name, maxSize)
		return err
	}
	return checkSize(info, maxSize)
}

// ReadFile reads a file that the user named on the command line, as Tree.Read does.
func ReadFile(location string, maxSize int64) ([]byte, error) {
	file, err := os.Open(location)
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	return readAtMost(file, maxSize)
}

func checkSize(info fs.FileInfo, maxSize int64) error {
	switch {
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case info.Size() > maxSize || info.Size() < 0:
		return limit.Bytes(maxSize)
	}
	return nil
}

func readAtMost(file fs.File, maxSize int64) ([]byte, error) {
	info, err := file.Stat()
	if err == nil {
		err = checkSize(info, maxSize)
	}
	if err != nil {
		return nil, Cause(err)
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, Cause(err)
	}
	if isPointer(data) {
		return nil, errLFS
	}
	return data, nil
}
