package generator

import (
	"cmp"
	"context"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/project/deploy"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/publish"
)

// DeployOptions says what to deploy, and where. Options.Out plays no part.
type DeployOptions struct {
	Options
	Remote string // defaults to "origin"
	Branch string // defaults to "gh-pages"
	// As names a version, such as "1.2". The site is then also kept under a path of its own, which later deploys leave alone.
	As string
}

// DeployResult describes a branch that holds a site.
type DeployResult struct {
	Outcome
	Pages   int
	Locales []string
	Icons   IconCounts
	Size    int64 // in bytes, of the whole branch

	Target   string   // such as "origin/gh-pages"
	Commit   string   // the one that was pushed; "" if the branch held this very site already
	IsFirst  bool     // packbook had not deployed to this branch before
	Versions []string // those that are kept, the newest first
	// Each of these is "" where it cannot be known.
	URL, VersionURL string
	SettingsURL     string // where GitHub Pages is switched on
}

// Deploy builds the site and pushes it to a branch, with the Git that is installed. It leaves the work tree, the index
// and the local branches as they are, and never forces a push. If the input has errors, it pushes nothing.
func Deploy(ctx context.Context, options DeployOptions) (result DeployResult, err error) {
	if err := deploy.CheckVersion(options.As); options.As != "" && err != nil {
		return result, load.OptionError("the version", options.As, err)
	}
	project, err := load.Open(load.Options(options.Options))
	defer project.Close()
	if err != nil {
		return result, err
	}
	// After each step, the author's mistakes so far decide whether the next may run.
	failed := func(stepErr error) bool {
		result.Outcome, err = verdict(project, diag.Warning)
		err = cmp.Or(stepErr, err)
		return err != nil
	}
	publisher := publish.New(project)
	branch, stepErr := publisher.AimAt(ctx, cmp.Or(options.Remote, "origin"), cmp.Or(options.Branch, "gh-pages"), options.As)
	if failed(stepErr) {
		return result, err
	}
	plan, stepErr := publisher.Plan(ctx, project.Read(project.Report))
	if failed(stepErr) {
		return result, err
	}
	commit, stepErr := publisher.Commit(ctx, branch, plan, options.As)
	if failed(stepErr) || failed(publisher.Push(ctx, branch, commit)) {
		return result, err
	}

	result.Pages, result.Locales, result.Icons, result.Size = plan.Pages, plan.Locales, countIcons(project.Icons, plan.Items), commit.Size
	result.Target, result.Commit, result.IsFirst, result.Versions = branch.String(), commit.ID, branch.IsFirst(), commit.Versions
	result.URL, result.SettingsURL = project.Settings.BaseURL, branch.GitHub.Settings()
	if result.URL != "" && options.As != "" {
		result.VersionURL = strings.TrimSuffix(result.URL, "/") + "/" + deploy.VersionPath(options.As)
	}
	return result, nil
}
