package deploy

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os/exec"
	"strings"
	"time"
)

// patience is how long a stopped Git's own helpers, such as ssh, may keep its output open.
const patience = 300 * time.Millisecond

// repository is the author's Git, run in a folder of their project. So their own settings and sign-in apply.
type repository struct{ dir string }

// gitError is what a Git command said when it failed.
type gitError struct{ command, said string }

func (e *gitError) Error() string {
	return "git " + e.command + " failed: " + strings.Join(strings.Fields(e.said), " ")
}

// saidBy is Git's own words for a failure, for a hint to end with.
func saidBy(err error) string {
	if failure, ok := errors.AsType[*gitError](err); ok && failure.said != "" {
		return "\nGit said:\n  " + strings.ReplaceAll(failure.said, "\n", "\n  ")
	}
	return ""
}

// run returns a command's output, less the line end. It does so after a failure too.
func (r repository) run(ctx context.Context, arguments ...string) (string, error) {
	return r.feed(ctx, nil, arguments...)
}

func (r repository) feed(ctx context.Context, input io.Reader, arguments ...string) (string, error) {
	var printed, said bytes.Buffer
	git := exec.CommandContext(ctx, "git", arguments...)
	git.Dir, git.Stdin, git.Stdout, git.Stderr, git.WaitDelay = r.dir, input, &printed, &said, patience
	err := git.Run()
	if _, failed := errors.AsType[*exec.ExitError](err); ctx.Err() != nil {
		err = context.Cause(ctx)
	} else if failed {
		err = &gitError{arguments[0], strings.TrimSpace(strings.ReplaceAll(said.String(), "\r", ""))}
	} else if errors.Is(err, exec.ErrWaitDelay) { // it succeeded, and left a helper running
		err = nil
	}
	return strings.TrimRight(printed.String(), "\r\n"), err
}

// list runs a command that was given -z.
func (r repository) list(ctx context.Context, arguments ...string) ([]string, error) {
	printed, err := r.run(ctx, arguments...)
	return strings.FieldsFunc(printed, func(r rune) bool { return r == 0 }), err
}
