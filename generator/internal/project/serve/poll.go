package serve

import (
	"context"
	"hash/maphash"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"packbook/generator/internal/base/source"
)

// pollPause lies between two looks at the files, so that a slow drive is never asked twice at once.
const pollPause = 300 * time.Millisecond

// poller finds changes by looking at every file again and again. It needs no events, and sees through links.
type poller struct {
	seed    maphash.Seed
	ignored []string
	seen    map[string]stamps // by root
}

// stamps holds a number for each path, which changes when its file does.
type stamps map[string]uint64

func newPoller() *poller { return &poller{seed: maphash.MakeSeed()} }

func (p *poller) Close() error { return nil }

func (p *poller) follow(roots, ignored []string) error {
	known := p.seen
	p.seen, p.ignored = map[string]stamps{}, ignored
	for _, root := range roots {
		root = filepath.Clean(root)
		if p.seen[root] = known[root]; known[root] == nil {
			p.seen[root] = p.look(root, stamps{})
		}
	}
	return nil
}

func (p *poller) next(ctx context.Context) ([]string, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pollPause):
		}
		if changed := p.changes(); len(changed) > 0 {
			return changed, nil
		}
	}
}

// changes returns the paths that differ from the last look.
func (p *poller) changes() []string {
	changed := map[string]bool{}
	for root, before := range p.seen {
		now := p.look(root, stamps{})
		for _, either := range []stamps{before, now} {
			for path := range either {
				if before[path] != now[path] {
					changed[path] = true
				}
			}
		}
		p.seen[root] = now
	}
	return slices.Sorted(maps.Keys(changed))
}

// look stamps top and all below it. targets has the links' folders that were met, so that each is walked once.
func (p *poller) look(top string, targets stamps) stamps {
	found := stamps{}
	if info, err := os.Stat(top); err != nil {
		return found
	} else if !info.IsDir() {
		return stamps{top: p.stamp(info)}
	}
	_ = walk(top, p.ignored, func(path string, child fs.DirEntry) error { // only this function's errors would be returned
		if child.Type()&fs.ModeSymlink != 0 {
			found[path] = p.stampLink(path, targets)
		} else if info, err := child.Info(); err == nil {
			found[path] = p.stamp(info)
		}
		return nil
	})
	return found
}

func (p *poller) stamp(info fs.FileInfo) uint64 {
	if info.IsDir() { // its time also changes with an editor's swap file
		return 1
	}
	return maphash.Comparable(p.seed, [2]int64{info.Size(), info.ModTime().UnixNano()})
}

// stampLink sums up all that a link leads to.
func (p *poller) stampLink(link string, targets stamps) uint64 {
	target, err := realPath(link)
	if err != nil || leadsUp(link) {
		return 1
	}
	if _, isKnown := targets[target]; !isKnown {
		targets[target] = 1
		for path, stamp := range p.look(target, targets) {
			targets[target] += maphash.String(p.seed, path) ^ stamp
		}
	}
	return targets[target]
}

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// leadsUp reports whether a link leads to a folder that it lies in, which may be as large as the whole drive.
func leadsUp(link string) bool {
	target, err := realPath(link)
	dir, _ := realPath(filepath.Dir(link)) // it exists if the link does
	return err == nil && within(dir, target)
}

// walk visits what a build may read below a folder. It follows top itself if that is a link, and no other.
func walk(top string, ignored []string, visit func(path string, child fs.DirEntry) error) error {
	return filepath.WalkDir(top+string(filepath.Separator), func(path string, child fs.DirEntry, walkErr error) error {
		switch path = filepath.Clean(path); {
		case walkErr != nil:
			return nil //nolint:nilerr // the build reports what cannot be read
		case !source.IsClutter(child.Name()) && !within(path, ignored...):
			return visit(path, child)
		case child.IsDir():
			return fs.SkipDir
		}
		return nil
	})
}
