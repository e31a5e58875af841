package output

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

const lockName = ".packbook-lock"

// lock keeps other builds from writing to place. The system holds the lock, not the file, so a killed build blocks nothing.
func lock(file, place string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return nil, err
	}
	busy := fmt.Errorf("another packbook is writing to %s; build again when it is done", place)
	held := flock.New(file, flock.SetPermissions(0o666))
	if isLocked, err := held.TryLock(); err != nil {
		return func() { _ = os.Remove(file) }, nil //nolint:nilerr // some network drives have no locks; any other obstacle shows when the site is written
	} else if !isLocked {
		return nil, busy
	}
	// A build that was just ending may have removed the file, and a third one made it anew.
	locked, _ := held.Stat()
	if named, err := os.Stat(file); err != nil || !os.SameFile(locked, named) {
		_ = held.Unlock()
		return nil, busy
	}
	return func() {
		err := os.Remove(file)
		if _ = held.Unlock(); err != nil {
			_ = os.Remove(file) // Windows removes only a file that is closed
		}
	}, nil
}

// replaceAlone is replace for a file that another build may be writing too.
func replaceAlone(path string, write func(io.Writer) error) error {
	unlock, err := lock(path+lockName, path)
	if err != nil {
		return err
	}
	defer unlock()
	return replace(path, write)
}
