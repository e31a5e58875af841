package scaffold

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
)

const defaultVersion = "main"

// Repository is where a host fetches packbook from.
type Repository struct {
	Name    string // "owner/name" on GitHub; "" leaves a line to fill in
	Version string // a branch, a tag or a commit
}

// The pattern admits nothing that YAML, TOML or a shell would need escaped.
var repositoryPattern = regexp.MustCompile(`^(?:(?:https://)?github\.com/|git@github\.com:)?(\w[\w-]*/[\w.-]*[\w-])/?(?:@(\w[\w./-]*))?$`)

// ParseRepository accepts "", "owner/name" or the repository's address, and after either an optional "@version".
func ParseRepository(written string) (Repository, error) {
	if written == "" {
		return Repository{Version: defaultVersion}, nil
	}
	match := repositoryPattern.FindStringSubmatch(written)
	if match == nil || strings.HasSuffix(match[1], "/.git") {
		return Repository{}, errors.New("name it as on GitHub: owner/name, or owner/name@version")
	}
	return Repository{strings.TrimSuffix(match[1], ".git"), cmp.Or(match[2], defaultVersion)}, nil
}
