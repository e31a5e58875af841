package deploy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A kept version is a copy of the site in a folder of its own. Its files are the very same, so Git stores
// them once, and their canonical addresses send search engines to the newest.
const (
	versionsDir    = "v/"
	versionsFile   = "versions.json"
	versionsFormat = 1
)

// versionList is the versionsFile of one copy. themes/default/js/versions.js reads it.
type versionList struct {
	Format int      `json:"version"`
	Kept   []string `json:"kept"`  // the newest first
	Shown  string   `json:"shown"` // "" at the site's top
}

func (l versionList) encode() []byte {
	encoded, _ := json.Marshal(l) // strings and numbers cannot fail
	return append(encoded, '\n')
}

var versionName = regexp.MustCompile(`^[A-Za-z0-9]([\w.+-]{0,62}[A-Za-z0-9])?$`)

// CheckVersion accepts what can be a folder on every system, and a part of an address as it is.
func CheckVersion(name string) error {
	if !versionName.MatchString(name) {
		return errors.New("write it like 1.2 or 2.0-beta: letters and digits, with . - _ or + between them")
	}
	return nil
}

// VersionPath is a kept version's folder within the site. It is in lower case, like all of a site's paths.
func VersionPath(name string) string { return versionsDir + strings.ToLower(name) + "/" }

// keptVersions reads the list, less the versions whose folder someone has deleted.
func (b *Branch) keptVersions(ctx context.Context, content string) ([]string, error) {
	var list versionList
	if err := json.Unmarshal([]byte(content), &list); err != nil && content != "" {
		return nil, refuse(nil, "bad-versions", fmt.Sprintf("cannot read %s on %s: %v", versionsFile, b, err), "undo the last change to that file, or delete it")
	}
	if list.Format > versionsFormat {
		return nil, refuse(nil, "bad-versions", fmt.Sprintf("a newer packbook deployed to %s", b), "update packbook")
	}
	folders, err := b.git.list(ctx, "ls-tree", "-z", "--name-only", "--full-tree", b.tip, "--", versionsDir)
	return slices.DeleteFunc(list.Kept, func(name string) bool {
		return CheckVersion(name) != nil || !slices.Contains(folders, strings.TrimSuffix(VersionPath(name), "/"))
	}), err
}

// withVersion puts a new version first, and leaves one that is deployed again in its place. name may be "".
func withVersion(kept []string, name string) []string {
	if name == "" || slices.ContainsFunc(kept, func(other string) bool { return strings.EqualFold(other, name) }) {
		return kept
	}
	return append([]string{name}, kept...)
}
