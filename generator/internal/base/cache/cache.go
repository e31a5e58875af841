// Package cache keeps the results of slow work on disk, from one run to the next. Whatever goes
// wrong with it only means that the work is done again, so it reports nothing.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	layout   = "v1" // of the folder and its files
	lifetime = 30 * 24 * time.Hour
)

// Folder is a cache. A nil one keeps nothing.
type Folder struct {
	dir     string
	program string // no program trusts what another build of it has made
	pruned  sync.Once
}

// Open returns the cache in the user's folder for such things, or nil if there is none.
func Open() *Folder {
	top, err := os.UserCacheDir()
	if err != nil {
		return nil
	}
	return In(filepath.Join(top, "packbook"))
}

// In returns the cache in a folder, which is made when it is first needed.
func In(dir string) *Folder {
	self, err := os.Executable()
	if err != nil {
		return nil
	}
	info, err := os.Stat(self)
	if err != nil {
		return nil
	}
	return &Folder{dir: filepath.Join(dir, layout), program: fmt.Sprint(info.Size(), info.ModTime().UnixNano())}
}

// Keep returns what work made for this key before, or else has it work. The key must cover all that the result depends on.
func Keep[V any](f *Folder, key []byte, work func() (V, error)) (V, error) {
	if f == nil {
		return work()
	}
	sum := sha256.Sum256(append([]byte(f.program), key...))
	name := hex.EncodeToString(sum[:])
	var value V
	if kept := f.read(name); kept != nil && gob.NewDecoder(bytes.NewReader(kept)).Decode(&value) == nil {
		return value, nil
	}
	value, err := work()
	if encoded := new(bytes.Buffer); err == nil && gob.NewEncoder(encoded).Encode(value) == nil {
		f.write(name, encoded.Bytes())
	}
	return value, err
}

// seal starts each file. It shows up one that is cut short, damaged, renamed or still being written.
func seal(name string, content []byte) []byte {
	sum := sha256.New()
	sum.Write([]byte(name))
	sum.Write(content)
	return sum.Sum(nil)
}

func (f *Folder) read(name string) []byte {
	file := filepath.Join(f.dir, name)
	data, err := os.ReadFile(file)
	if err != nil || len(data) < sha256.Size || !bytes.Equal(data[:sha256.Size], seal(name, data[sha256.Size:])) {
		return nil
	}
	_ = os.Chtimes(file, time.Time{}, time.Now())
	return data[sha256.Size:]
}

func (f *Folder) write(name string, content []byte) {
	f.pruned.Do(f.prune)
	if os.MkdirAll(f.dir, 0o700) == nil {
		_ = os.WriteFile(filepath.Join(f.dir, name), append(seal(name, content), content...), 0o600)
	}
}

// prune removes what no run has used for a long time.
func (f *Folder) prune() {
	files, _ := os.ReadDir(f.dir)
	for _, file := range files {
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > lifetime {
			_ = os.Remove(filepath.Join(f.dir, file.Name()))
		}
	}
}
