// Package deploy publishes a site as a commit on a branch of a remote, with the author's own Git.
// It writes objects and the remote's tracking branch, and never the work tree, the index or a branch of theirs.
package deploy

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/output"
)

// Target says where a site goes.
type Target struct {
	Dir    string // any folder of the author's repository
	Remote string
	Branch string
}

func (t Target) String() string { return t.Remote + "/" + t.Branch }

func (t Target) ref() string { return "refs/heads/" + t.Branch }

// Refusal is an obstacle that the author can remove.
type Refusal struct{ diag.Diagnostic }

func (r Refusal) Error() string { return r.Message }

// refuse explains a failure of Git's, and passes on any other, such as Ctrl-C. cause may be nil.
func refuse(cause error, code, message, hint string) error {
	if _, isGits := errors.AsType[*gitError](cause); cause != nil && !isGits {
		return cause
	}
	return Refusal{diag.Errorf(diag.Pos{}, code, "%s", message).WithHint(hint + saidBy(cause))}
}

// Branch is the target as the remote has it.
type Branch struct {
	Target
	GitHub   GitHub   // zero if the remote is elsewhere
	Domain   string   // what its CNAME file says, or ""
	Versions []string // those that it keeps, the newest first

	git      repository
	tip      string   // "" if the branch is new
	recorded []string // what packbook wrote at its top
}

// Fetch reads the target. It asks the remote before anything is built, so that a missing permission costs no time.
func Fetch(ctx context.Context, target Target) (*Branch, error) {
	b := &Branch{Target: target, git: repository{target.Dir}}
	for _, step := range []func(context.Context) error{b.checkRepository, b.findRemote, b.fetch, b.read} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// IsFirst reports whether packbook has never deployed here.
func (b *Branch) IsFirst() bool { return len(b.recorded) == 0 }

func (b *Branch) checkRepository(ctx context.Context) error {
	if _, err := exec.LookPath("git"); err != nil {
		return refuse(nil, "no-git", "deploying needs Git, and this computer has none that a terminal can find",
			"install it from https://git-scm.com, then open a new terminal")
	}
	if _, err := b.git.run(ctx, "rev-parse", "--git-dir"); err != nil {
		return refuse(err, "no-repository", "this project is not in a Git repository that can be used",
			"to start one, run \"git init\" here\nthen "+b.howToAddRemote())
	}
	if _, err := b.git.run(ctx, "check-ref-format", b.ref()); err != nil {
		return refuse(err, "bad-branch", diag.Quote(b.Branch)+" cannot be the name of a branch", "leave --branch out to use gh-pages")
	}
	if current, _ := b.git.run(ctx, "symbolic-ref", "--quiet", "HEAD"); current == b.ref() { // fails if no branch is checked out
		return refuse(nil, "bad-branch", "you are working on the branch "+b.Branch+", and the site needs one of its own",
			"switch to the branch that holds your pack, or name another with --branch")
	}
	return nil
}

func (b *Branch) howToAddRemote() string {
	return "create a repository on GitHub, and run \"git remote add " + b.Remote + " https://github.com/YOU/REPOSITORY.git\""
}

func (b *Branch) findRemote(ctx context.Context) error {
	listed, err := b.git.run(ctx, "remote")
	if err != nil {
		return err
	}
	if remotes := strings.Fields(listed); !slices.Contains(remotes, b.Remote) {
		hint := b.howToAddRemote()
		if len(remotes) > 0 {
			hint = "choose one with --remote: " + strings.Join(remotes, ", ")
		}
		return refuse(nil, "no-remote", "this repository has no remote named "+diag.Quote(b.Remote)+" to push the site to", hint)
	}
	// Git's settings can rewrite an address to GitHub or away from it, so both forms count.
	written, _ := b.git.run(ctx, "config", "--get", "remote."+b.Remote+".url")
	rewritten, _ := b.git.run(ctx, "remote", "get-url", "--", b.Remote)
	if b.GitHub = parseGitHub(written); b.GitHub.IsZero() {
		b.GitHub = parseGitHub(rewritten)
	}
	return nil
}

func (b *Branch) fetch(ctx context.Context) error {
	unreachable := func(err error) error {
		return refuse(err, "unreachable-remote", "cannot read the remote "+diag.Quote(b.Remote),
			"check your connection, that \"git remote -v\" shows the right address, and that Git is signed in to an account that may see it")
	}
	listed, err := b.git.run(ctx, "ls-remote", "--", b.Remote, b.ref())
	if err != nil {
		return unreachable(err)
	}
	if !slices.Contains(strings.Fields(listed), b.ref()) {
		return nil
	}
	tracking := "refs/remotes/" + b.String()
	if _, err := b.git.run(ctx, "fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--refmap=", "--", b.Remote, "+"+b.ref()+":"+tracking); err != nil {
		return unreachable(err)
	}
	b.tip, err = b.git.run(ctx, "rev-parse", "--verify", tracking)
	return err
}

func (b *Branch) read(ctx context.Context) error {
	if b.tip == "" {
		return nil
	}
	present, err := b.git.list(ctx, "ls-tree", "-z", "--name-only", "--full-tree", b.tip, "--", output.RecordName, DomainFile, versionsFile)
	if err != nil {
		return err
	}
	contents := map[string]string{}
	for _, name := range present {
		if contents[name], err = b.git.run(ctx, "cat-file", "blob", b.tip+":"+name); err != nil {
			return err
		}
	}
	b.Domain = ParseDomain([]byte(contents[DomainFile]))
	if b.recorded, err = output.ParseRecord([]byte(contents[output.RecordName]), b.String()); err != nil {
		return err
	}
	if slices.Contains(b.recorded, versionsFile) {
		b.Versions, err = b.keptVersions(ctx, contents[versionsFile])
	}
	return err
}

// size is how many bytes a commit's files take on a host.
func (b *Branch) size(ctx context.Context, commit string) (int64, error) {
	files, err := b.git.list(ctx, "ls-tree", "-r", "-z", "--long", "--full-tree", commit)
	var total int64
	for _, file := range files {
		if fields := strings.Fields(file); len(fields) > 3 { // mode, type, id, size, path
			size, _ := strconv.ParseInt(fields[3], 10, 64) // a submodule has "-"
			total += size
		}
	}
	return total, err
}

// Push never forces, so the remote takes the commit only if nobody else's came between.
func (b *Branch) Push(ctx context.Context, commit Commit) error {
	if commit.ID == "" {
		return nil
	}
	status, err := b.git.run(ctx, "push", "--porcelain", "--no-follow-tags", "--no-recurse-submodules", "--", b.Remote, commit.ID+":"+b.ref())
	switch {
	case err == nil:
		return nil
	case strings.Contains(status, "[rejected]"):
		return refuse(nil, "branch-moved", fmt.Sprintf("someone else pushed to %s while the site was being built, so nothing was changed", b),
			"deploy again: their commit stays, and yours goes on top of it")
	}
	return refuse(err, "push-refused", fmt.Sprintf("the site was built, but cannot be pushed to %s", b),
		"check your connection, that Git is signed in to an account that may write to the repository, and that no rule protects the branch")
}
