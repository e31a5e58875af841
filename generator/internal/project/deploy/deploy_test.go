package deploy

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/output"
)

// project is a repository whose remote is a bare one beside it. Git may open nothing but folders.
type project struct {
	*testing.T
	dir, remote string
}

func newProject(t *testing.T) project {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("this test needs git")
	}
	top := t.TempDir()
	for name, value := range map[string]string{"GIT_ALLOW_PROTOCOL": "file", "GIT_CONFIG_GLOBAL": os.DevNull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": top} {
		t.Setenv(name, value)
	}
	p := project{t, filepath.Join(top, "pack"), filepath.Join(top, "remote.git")}
	p.git(top, "init", "--bare", "remote.git")
	p.git(top, "init", "-b", "main", "pack")
	p.git(p.dir, "remote", "add", "origin", p.remote)
	return p
}

func (p project) git(dir string, arguments ...string) string {
	p.Helper()
	printed, err := repository{dir}.run(p.Context(), append([]string{"-c", "user.name=test", "-c", "user.email=test@example.org"}, arguments...)...)
	if err != nil {
		p.Fatal(err)
	}
	return printed
}

func (p project) target() Target { return Target{p.dir, "origin", "gh-pages"} }

func (p project) fetch() *Branch {
	p.Helper()
	b, err := Fetch(p.Context(), p.target())
	if err != nil {
		p.Fatal(err)
	}
	return b
}

// site has files that are given as "path=content".
func site(version string, files ...string) Site {
	s := Site{Version: version}
	for _, file := range files {
		path, content, _ := strings.Cut(file, "=")
		s.Files = append(s.Files, output.Fixed(path, []byte(content)))
	}
	return s
}

func (p project) try(b *Branch, s Site) (Commit, error) {
	commit, err := b.Commit(p.Context(), s)
	if err != nil {
		return commit, err
	}
	return commit, b.Push(p.Context(), commit)
}

func (p project) publish(s Site) Commit {
	p.Helper()
	result, err := p.try(p.fetch(), s)
	if err != nil {
		p.Fatal(err)
	}
	return result
}

// byHand pushes a commit from another clone. A file with no content is removed.
func (p project) byHand(files ...string) string {
	p.Helper()
	clone := p.TempDir()
	p.git(clone, "clone", "--branch", "gh-pages", p.remote, ".")
	for _, file := range files {
		if path, content, _ := strings.Cut(file, "="); content == "" {
			p.git(clone, "rm", "-r", path)
		} else if err := os.WriteFile(filepath.Join(clone, path), []byte(content), 0o666); err != nil {
			p.Fatal(err)
		}
	}
	p.git(clone, "add", ".")
	p.git(clone, "commit", "-m", "By hand")
	p.git(clone, "push")
	return p.git(clone, "rev-parse", "HEAD")
}

func (p project) holds(want ...string) {
	p.Helper()
	paths, _ := repository{p.remote}.list(p.Context(), "ls-tree", "-r", "-z", "--name-only", "gh-pages")
	var got []string
	for _, path := range paths {
		if path != output.RecordName {
			got = append(got, path+"="+p.git(p.remote, "show", "gh-pages:"+path))
		}
	}
	if slices.Sort(want); !slices.Equal(got, want) {
		p.Errorf("the branch holds\n%q, not\n%q", got, want)
	}
}

func refusedAs(t *testing.T, err error, code string) {
	t.Helper()
	if refusal, ok := errors.AsType[Refusal](err); !ok || refusal.Code != code {
		t.Errorf("got %v, not %s", err, code)
	}
}

func TestOnlyTheRemoteBranchChanges(t *testing.T) {
	p := newProject(t)
	p.git(p.dir, "config", "core.autocrlf", "input")
	p.git(p.dir, "config", "user.useConfigOnly", "true") // and it has no name
	if err := os.WriteFile(filepath.Join(p.dir, ".gitignore"), []byte("*.html\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	p.git(p.dir, "add", ".")
	before := p.git(p.dir, "status", "--porcelain", "--branch")

	p.publish(site("", "index.html=a\r\nb", "old/gone.html=x"))
	if result := p.publish(site("", "index.html=a\r\nb", "木 1.html=c")); result.Size != int64(len("a\r\nbc"+"packbook files 1\nindex.html\n木 1.html\n")) {
		t.Errorf("got %+v", result)
	}
	p.holds("index.html=a\r\nb", "木 1.html=c")
	if again := p.publish(site("", "index.html=a\r\nb", "木 1.html=c")); again.ID != "" || p.git(p.remote, "rev-list", "--count", "gh-pages") != "2" {
		t.Error("an unchanged site was committed")
	}
	if p.git(p.dir, "status", "--porcelain", "--branch") != before || p.git(p.dir, "for-each-ref", "--format=%(refname)") != "refs/remotes/origin/gh-pages" {
		t.Error("the repository has changed")
	}
	p.git(p.remote, "fsck", "--strict")
}

func TestOthersWorkStays(t *testing.T) {
	p := newProject(t)
	p.publish(site("", "index.html=1"))
	theirs := p.byHand("CNAME=Guide.example.org", "map.html=theirs")
	if domain := p.fetch().Domain; domain != "guide.example.org" {
		t.Errorf("the domain is %q", domain)
	}
	if others := p.publish(site("", "index.html=2")).Others; !slices.Equal(others, []string{"map.html"}) {
		t.Errorf("others: %q", others)
	}
	p.holds("CNAME=Guide.example.org", "index.html=2", "map.html=theirs")
	p.git(p.remote, "merge-base", "--is-ancestor", theirs, "gh-pages")

	for _, path := range []string{"map.html", "map.html/below.html"} {
		_, err := p.try(p.fetch(), site("", path+"=ours"))
		if foreign, ok := errors.AsType[*output.ForeignError](err); !ok || !slices.Equal(foreign.Paths, []string{"origin/gh-pages:map.html"}) {
			t.Errorf("%s: got %v", path, err)
		}
	}
	forced := site("", "map.html=ours", "CNAME=new.example.org")
	forced.Force = true
	p.publish(forced)
	p.publish(site("", "index.html=3"))
	p.holds("CNAME=new.example.org", "index.html=3")
}

func TestACommitThatComesBetweenStays(t *testing.T) {
	p := newProject(t)
	p.publish(site("", "index.html=1"))
	b := p.fetch()
	p.byHand("map.html=theirs")
	_, err := p.try(b, site("", "index.html=2"))
	refusedAs(t, err, "branch-moved")
	p.holds("index.html=1", "map.html=theirs")
}

func TestVersions(t *testing.T) {
	p := newProject(t)
	list := func(kept, shown string) string {
		return `versions.json={"version":1,"kept":[` + kept + `],"shown":"` + shown + `"}`
	}
	p.publish(site("1.0", "index.html=wrong", "typo.html=x", "404.html=x"))
	p.publish(site("2.0-Beta", "index.html=2"))
	p.publish(site("1.0", "index.html=1"))
	p.publish(site("", "index.html=3"))
	const both = `"2.0-Beta","1.0"`
	p.holds("index.html=3", list(both, ""), "v/1.0/index.html=1", "v/1.0/"+list(both, "1.0"), "v/2.0-beta/index.html=2", "v/2.0-beta/"+list(both, "2.0-Beta"))

	_, err := p.try(p.fetch(), site("", "v/1.0/a.html=x"))
	refusedAs(t, err, "bad-static")

	p.byHand("v/2.0-beta")
	p.publish(site("", "index.html=3"))
	p.holds("index.html=3", list(`"1.0"`, ""), "v/1.0/index.html=1", "v/1.0/"+list(`"1.0"`, "1.0"))

	p.byHand(`versions.json={"version":2}`)
	_, err = Fetch(t.Context(), p.target())
	refusedAs(t, err, "bad-versions")
}

func TestAFailedPagePushesNothing(t *testing.T) {
	p := newProject(t)
	p.publish(site("", "index.html=1"))
	broken, failure := site("", "index.html=2"), errors.New("no ink")
	broken.Files = append(broken.Files, output.File{Path: "z.html", Render: func(*bytes.Buffer) error { return failure }})
	if _, err := p.try(p.fetch(), broken); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	p.holds("index.html=1")
}

func TestObstaclesAreNamed(t *testing.T) {
	p := newProject(t)
	p.git(p.dir, "remote", "add", "gone", filepath.Join(p.dir, "nowhere"))
	for target, code := range map[Target]string{
		{t.TempDir(), "origin", "gh-pages"}: "no-repository",
		{p.dir, "upstream", "gh-pages"}:     "no-remote",
		{p.dir, "gone", "gh-pages"}:         "unreachable-remote",
		{p.dir, "origin", "main"}:           "bad-branch",
		{p.dir, "origin", "a:b"}:            "bad-branch",
	} {
		_, err := Fetch(t.Context(), target)
		refusedAs(t, err, code)
	}
	if runtime.GOOS != "windows" {
		if err := os.WriteFile(filepath.Join(p.remote, "hooks/pre-receive"), []byte("#!/bin/sh\necho members only\nexit 1\n"), 0o777); err != nil {
			t.Fatal(err)
		}
		_, err := p.try(p.fetch(), site("", "index.html=1"))
		if refusal, _ := errors.AsType[Refusal](err); refusal.Code != "push-refused" || !strings.Contains(refusal.Hint, "members only") {
			t.Errorf("got %+v", refusal)
		}
	}
	t.Setenv("PATH", t.TempDir())
	_, err := Fetch(t.Context(), p.target())
	refusedAs(t, err, "no-git")
}

func TestAddresses(t *testing.T) {
	for remote, want := range map[string]string{
		"https://github.com/Owner/Pack.git":            "https://owner.github.io/Pack/",
		"https://name:secret@github.com/owner/pack/":   "https://owner.github.io/pack/",
		"git@github.com:owner/my.pack.git":             "https://owner.github.io/my.pack/",
		"git@github.com-work:123/pack":                 "https://123.github.io/pack/",
		"ssh://git@ssh.github.com:443/owner/pack.git":  "https://owner.github.io/pack/",
		"https://github.com/Owner/owner.github.io.git": "https://owner.github.io/",
		"https://github.com.example.org/owner/pack":    "",
		"/srv/github.com/owner/pack":                   "",
	} {
		if got := parseGitHub(remote).Address(""); got != want {
			t.Errorf("%s: got %q", remote, got)
		}
	}
	for content, want := range map[string]string{"\ufeffguide.example.org\r\n": "https://guide.example.org/", "not a domain": "", `a.b"><x`: ""} {
		if got := (GitHub{}).Address(ParseDomain([]byte(content))); got != want {
			t.Errorf("%q: got %q", content, got)
		}
	}
}
