package deploy

import (
	"regexp"
	"strings"
)

// DomainFile tells GitHub Pages the site's own domain. GitHub commits it to the branch when one is set.
const DomainFile = "CNAME"

// GitHub names a repository on github.com.
type GitHub struct{ Owner, Name string }

// Both a URL and ssh's "user@host:path". People with two accounts give ssh a host such as "github.com-work".
var githubAddress = regexp.MustCompile(`(?i)^(?:[a-z+]+://)?(?:[^/]*@)?(?:www\.|ssh\.)?github\.com(?:-\w+)?(?::\d+/|:/?|/)([\w-]+)/([\w.-]+?)(?:\.git)?/?$`)

func parseGitHub(remote string) GitHub {
	if match := githubAddress.FindStringSubmatch(remote); match != nil {
		return GitHub{match[1], match[2]}
	}
	return GitHub{}
}

// IsZero reports whether g names none.
func (g GitHub) IsZero() bool { return g == GitHub{} }

// Settings is the page on which Pages is switched on, or "".
func (g GitHub) Settings() string {
	if g.IsZero() {
		return ""
	}
	return "https://github.com/" + g.Owner + "/" + g.Name + "/settings/pages"
}

// Address is where Pages serves the repository, or "" if that cannot be known. domain may be "".
func (g GitHub) Address(domain string) string {
	host := strings.ToLower(g.Owner) + ".github.io"
	switch {
	case domain != "":
		return "https://" + domain + "/"
	case g.IsZero():
		return ""
	case strings.EqualFold(g.Name, host):
		return "https://" + host + "/"
	}
	return "https://" + host + "/" + g.Name + "/"
}

var domainName = regexp.MustCompile(`^[\s\x{feff}]*(?:https?://)?([\w-]+(?:\.[\w-]+)+)/?(?:\s|$)`)

// ParseDomain reads a CNAME file. It returns "" if that does not start with a domain.
func ParseDomain(content []byte) string {
	if match := domainName.FindSubmatch(content); match != nil {
		return strings.ToLower(string(match[1]))
	}
	return ""
}
