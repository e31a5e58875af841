package deploy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/output"
)

// Site is what to publish.
type Site struct {
	Files []output.File
	// Version, unless it is "", also keeps a copy of the site under VersionPath.
	Version string
	output.Options
}

// Commit is a site on top of the branch, ready to be pushed.
type Commit struct {
	ID       string   // "" if the branch held this very site already
	Size     int64    // in bytes, with all versions
	Versions []string // the newest first
	// Others are the files that stay on the branch although packbook did not write them.
	Others []string
}

// Commit puts the site on top of the branch, here only. Files that packbook did not write stay;
// if one is in the way, the error is an output.ForeignError.
func (b *Branch) Commit(ctx context.Context, site Site) (Commit, error) {
	result := Commit{Versions: withVersion(b.Versions, site.Version)}
	paths := make([]string, len(site.Files))
	for i, file := range site.Files {
		paths[i] = file.Path
	}
	if len(result.Versions) > 0 {
		if i := slices.IndexFunc(paths, func(path string) bool { return path == versionsFile || isInVersions(path, result.Versions) }); i >= 0 {
			return result, refuse(nil, "bad-static", fmt.Sprintf("the static file %s has a place that the kept versions need", paths[i]), "give it another name")
		}
		paths = append(paths, versionsFile)
	}
	slices.Sort(paths)

	commit, err := b.write(ctx, site, paths, result.Versions)
	if err != nil {
		return result, err
	}
	changed, err := b.checkChanges(ctx, commit, site.Force)
	if err != nil {
		return result, err
	}
	if result.Size, err = b.size(ctx, commit); err != nil {
		return result, err
	}
	if result.Others, err = b.others(ctx, commit, paths, result.Versions); err != nil || !changed {
		return result, err
	}
	result.ID = commit
	return result, nil
}

func isInVersions(path string, versions []string) bool {
	return strings.HasPrefix(path, versionsDir) && slices.ContainsFunc(versions, func(name string) bool { return strings.HasPrefix(path, VersionPath(name)) })
}

// isOurs reports whether packbook wrote a file, given the sorted record and the kept versions.
func isOurs(path string, recorded, versions []string) bool {
	_, isRecorded := slices.BinarySearch(recorded, path)
	return isRecorded || path == output.RecordName || isInVersions(path, versions)
}

// checkChanges reports whether the commit changes anything, and fails if it alters what is someone else's.
func (b *Branch) checkChanges(ctx context.Context, commit string, force bool) (changed bool, err error) {
	if b.tip == "" {
		return true, nil
	}
	changes, err := b.git.list(ctx, "diff-tree", "-r", "-z", "--no-renames", "--name-status", b.tip, commit)
	if err != nil {
		return false, err
	}
	recorded := slices.Sorted(slices.Values(b.recorded))
	var foreign []string
	for change := range slices.Chunk(changes, 2) {
		if kind, path := change[0], change[1]; kind != "A" && !force && !isOurs(path, recorded, b.Versions) {
			foreign = append(foreign, b.String()+":"+path)
		}
	}
	if len(foreign) > 0 {
		return false, &output.ForeignError{Paths: foreign}
	}
	return len(changes) > 0, nil
}

func (b *Branch) others(ctx context.Context, commit string, recorded, versions []string) ([]string, error) {
	all, err := b.git.list(ctx, "ls-tree", "-r", "-z", "--name-only", "--full-tree", commit)
	return slices.DeleteFunc(all, func(path string) bool { return path == DomainFile || isOurs(path, recorded, versions) }), err
}
