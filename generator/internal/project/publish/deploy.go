package publish

import (
	"cmp"
	"context"
	"errors"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/project/deploy"
	"packbook/generator/internal/project/load"
)

// AimAt reads the branch that the site will go to, and makes the site fit it: a folder, at the branch's address,
// with a version picker if it will keep versions. The branch is nil if the report or the error says why.
func (p *Publisher) AimAt(ctx context.Context, remote, name, version string) (*deploy.Branch, error) {
	dir := "."
	if p.SiteFiles != nil {
		dir = p.SiteDir
	}
	branch, err := deploy.Fetch(ctx, deploy.Target{Dir: dir, Remote: remote, Branch: name})
	if err != nil {
		return nil, p.reportRefusal(err)
	}
	p.Settings.Out = ""
	p.Settings.BaseURL = cmp.Or(p.Settings.BaseURL, branch.GitHub.Address(cmp.Or(p.ownDomain(), branch.Domain)))
	p.keepsVersions = version != "" || len(branch.Versions) > 0
	return branch, nil
}

func (p *Publisher) ownDomain() string {
	if p.SiteFiles == nil {
		return ""
	}
	content, _ := p.SiteFiles.Read(load.StaticDir+"/"+deploy.DomainFile, limit.TextFile) // reading the static files reports any obstacle
	return deploy.ParseDomain(content)
}

// Commit renders the files into a commit. What kept it from that is in the report, if the author can mend it.
func (p *Publisher) Commit(ctx context.Context, branch *deploy.Branch, plan Plan, version string) (deploy.Commit, error) {
	scale := newScale(plan.Files)
	commit, err := branch.Commit(ctx, deploy.Site{
		Files: scale.files, Version: version, Options: output.Options{Force: p.Options.Force, Progress: p.Options.Meter("Writing files")},
	})
	if p.reportForeign(err, "choose another branch with --branch, or replace it with --force; the branch's history keeps it either way") {
		return commit, nil
	} else if err != nil {
		return commit, p.reportRefusal(err)
	}
	p.checkSize(commit.Size, plan, scale)
	p.reportLeftOver(branch.String(), commit.Others, plan)
	return commit, nil
}

// Push sends a commit to its branch, with the same kinds of failure as Commit.
func (p *Publisher) Push(ctx context.Context, branch *deploy.Branch, commit deploy.Commit) error {
	p.Options.Announce("Pushing to " + branch.String())
	return p.reportRefusal(branch.Push(ctx, commit))
}

// reportRefusal returns any other error.
func (p *Publisher) reportRefusal(err error) error {
	if refusal, ok := errors.AsType[deploy.Refusal](err); ok {
		p.Report.Add(refusal.Diagnostic)
		return nil
	}
	return err
}
