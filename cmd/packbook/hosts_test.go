package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"packbook/generator"
)

// These tests read the commands of action.yml and netlify.toml from those files, and run them as the hosts would.

// buildMachine runs scripts in one folder. It fetches nothing: Go has its modules, and Git may open only folders.
type buildMachine struct {
	t   *testing.T
	dir string
	env []string
}

func newBuildMachine(t *testing.T) *buildMachine {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil || runtime.GOOS == "windows" {
		t.Skip("this test needs a POSIX system with bash")
	}
	if testing.Short() {
		t.Skip("this test compiles packbook")
	}
	// Every copy of the repository is compiled anew, which is quicker unoptimised.
	const quickCompile = "GOFLAGS='-gcflags=packbook/...=-N -l -dwarf=false' -ldflags=-s"
	return &buildMachine{t, t.TempDir(), []string{quickCompile, "GOPROXY=off", "GIT_ALLOW_PROTOCOL=file", "TMPDIR=" + t.TempDir(), "REPOSITORY=" + repositoryTop(t), "GITHUB_STEP_SUMMARY="}}
}

func repositoryTop(t *testing.T) string {
	t.Helper()
	top, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	return top
}

func (m *buildMachine) try(script string, env ...string) (string, error) {
	shell := exec.CommandContext(m.t.Context(), "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	shell.Dir = m.dir
	shell.Env = append(append(shell.Environ(), m.env...), env...)
	said, err := shell.CombinedOutput()
	return string(said), err
}

func (m *buildMachine) must(script string, env ...string) {
	m.t.Helper()
	if said, err := m.try(script, env...); err != nil {
		m.t.Fatalf("%s\n%v: %s", script, err, said)
	}
}

// copyRepository takes the working files, so that what is tested need not be committed.
func (m *buildMachine) copyRepository() {
	m.must(`for part in go.mod go.sum netlify.toml cmd generator themes content site; do cp -R "$REPOSITORY/$part" .; done; rm -rf site/public`)
}

func (m *buildMachine) initProject(options generator.InitOptions) {
	m.t.Helper()
	options.Dir = m.dir
	if _, err := generator.Init(options); err != nil {
		m.t.Fatal(err)
	}
}

func (m *buildMachine) read(file string) string {
	m.t.Helper()
	data, err := os.ReadFile(filepath.Join(m.dir, file))
	if err != nil {
		m.t.Fatal(err)
	}
	return string(data)
}

func (m *buildMachine) checkListed(site, address string) {
	m.t.Helper()
	if sitemap := m.read(site + "/sitemap.xml"); !strings.Contains(sitemap, "<loc>"+address+"</loc>") {
		m.t.Errorf("the sitemap lacks %s:\n%.500s", address, sitemap)
	}
}

type netlifyFile struct {
	Build struct {
		Command, Publish string
		Environment      map[string]string
		Processing       map[string]any
	}
	Context map[string]struct{ Command string }
	Headers []map[string]any
}

func readNetlifyFile(t *testing.T, dir string) netlifyFile {
	t.Helper()
	var file netlifyFile
	if _, err := toml.DecodeFile(filepath.Join(dir, "netlify.toml"), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func (m *buildMachine) netlifyBuild(context string) (script string, env []string) {
	file := readNetlifyFile(m.t, m.dir)
	env = []string{"CONTEXT=" + context, "URL=https://example.org", "DEPLOY_PRIME_URL=https://preview.example.org"}
	for name, value := range file.Build.Environment {
		env = append(env, name+"="+value)
	}
	return cmp.Or(file.Context[context].Command, file.Build.Command), env
}

func (m *buildMachine) checkNetlifyPublishes(context, address string) {
	m.t.Helper()
	script, env := m.netlifyBuild(context)
	m.must(script, env...)
	file := readNetlifyFile(m.t, m.dir) // as Netlify does, once more after the build
	m.checkListed(file.Build.Publish, address)
	frames := map[string]string{"production": "'none'", "deploy-preview": "https://app.netlify.com"}[context]
	if headers := fmt.Sprint(file.Headers); !strings.Contains(headers, "; frame-src "+frames+";") {
		m.t.Errorf("%s must allow the frames %s: %s", context, frames, headers)
	}
}

func TestNetlifyBuildsThisRepository(t *testing.T) {
	t.Parallel()
	m := newBuildMachine(t)
	m.copyRepository()
	m.checkNetlifyPublishes("production", "https://example.org/en-us/fire/kiln.html")
	m.checkNetlifyPublishes("deploy-preview", "https://preview.example.org/en-us/fire/kiln.html")
}

func TestNetlifyBuildsANewProject(t *testing.T) {
	t.Parallel()
	origin := newBuildMachine(t)
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("this test needs git")
	}
	origin.copyRepository()
	origin.must(`git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm test && git tag v1.0.0`,
		"GIT_CONFIG_GLOBAL="+os.DevNull)

	for context, c := range map[string]struct{ config, address string }{
		"production":     {"site/site.toml", "https://example.org"},
		"deploy-preview": {"my site/guide.toml", "https://preview.example.org"},
	} {
		m := newBuildMachine(t)
		m.env = append(m.env, "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url."+origin.dir+".insteadOf", "GIT_CONFIG_VALUE_0=https://github.com/owner/name")
		m.initProject(generator.InitOptions{PackbookRepo: "owner/name@v1.0.0", Config: filepath.Join(m.dir, c.config)})
		m.checkNetlifyPublishes(context, c.address+"/en-us/about.html")
	}
}

func TestNetlifySaysWhichLineIsNotFilledIn(t *testing.T) {
	m := newBuildMachine(t)
	m.initProject(generator.InitOptions{})
	script, env := m.netlifyBuild("production")
	if said, err := m.try(script, env...); err == nil || !strings.Contains(said, "PACKBOOK_REPOSITORY: fill it in") {
		t.Errorf("got %v: %s", err, said)
	}
}

func TestNewProjectsAreServedAsThisRepositoryIs(t *testing.T) {
	m := &buildMachine{t: t, dir: t.TempDir()}
	m.initProject(generator.InitOptions{})
	ours, theirs := readNetlifyFile(t, repositoryTop(t)), readNetlifyFile(t, m.dir)
	if len(ours.Headers) == 0 || !reflect.DeepEqual(ours.Headers, theirs.Headers) || !reflect.DeepEqual(ours.Build.Processing, theirs.Build.Processing) {
		t.Errorf("the two files differ:\n%+v\n%+v", ours, theirs)
	}
	m.dir = repositoryTop(t)
	needed := regexp.MustCompile(`(?m)^go (\S+)`).FindStringSubmatch(m.read("go.mod"))[1]
	for _, file := range []netlifyFile{ours, theirs} {
		if asked := file.Build.Environment["GO_VERSION"]; version.Compare("go"+asked, "go"+needed) < 0 {
			t.Errorf("Netlify is asked for Go %s, but go.mod needs %s", asked, needed)
		}
	}
}

// runAction runs the shell steps of action.yml. with holds the values of its expressions, such as "inputs.command".
func (m *buildMachine) runAction(with map[string]string) (string, error) {
	var (
		inputDefault = regexp.MustCompile(`(?m)^  ([\w-]+):\n(?:    .*\n)*?    default: "?([^"\n]*)`)
		shellStep    = regexp.MustCompile(`(?m)^      shell: bash\n((?:      .*\n)*?)      run: \|\n((?:        .*\n)+)`)
		variable     = regexp.MustCompile(`(\w+): \$\{\{ (\S+)(?: \|\| (\S+))? }}`)
	)
	action := (&buildMachine{t: m.t, dir: repositoryTop(m.t)}).read("action.yml")
	for _, input := range inputDefault.FindAllStringSubmatch(action, -1) {
		with["inputs."+input[1]] = cmp.Or(with["inputs."+input[1]], input[2])
	}
	steps := shellStep.FindAllStringSubmatch(action, -1)
	if len(steps) != strings.Count(action, "run:") {
		m.t.Fatal("action.yml has a shell step that this test cannot read")
	}
	var log strings.Builder
	var failure error
	for _, step := range steps {
		if strings.Contains(step[2], "${{") {
			m.t.Fatalf("an input must reach the shell through env:\n%s", step[2])
		}
		env := []string{"GITHUB_ACTION_PATH=" + repositoryTop(m.t)}
		for _, v := range variable.FindAllStringSubmatch(step[1], -1) {
			env = append(env, fmt.Sprintf("%s=%s", v[1], cmp.Or(with[v[2]], with[v[3]])))
		}
		said, err := m.try(step[2], env...)
		log.WriteString(said)
		failure = cmp.Or(failure, err) // the last step runs after a failure too
	}
	return log.String(), failure
}

func TestActionChecksBuildsAndPreparesPages(t *testing.T) {
	t.Parallel()
	m := newBuildMachine(t)
	m.env = append(m.env, "RUNNER_TEMP="+t.TempDir())
	m.initProject(generator.InitOptions{})
	expect := func(status int, words string, with map[string]string) {
		t.Helper()
		said, err := m.runAction(with)
		got := 0
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			got = exit.ExitCode()
		}
		if got != status || !strings.Contains(said, words) {
			t.Fatalf("with %v: want status %d and %q, got %v: %s", with, status, words, err, said)
		}
	}

	expect(0, "Built", map[string]string{"inputs.command": "publish", "steps.pages.outputs.base_url": "https://example.org/pack"})
	m.checkListed("site/public", "https://example.org/pack/en-us/about.html")

	m.must(`cp -R content './-my $guide; (1)'`)
	expect(0, "Open my guide.zip", map[string]string{"inputs.source": "-my $guide; (1)", "inputs.config": "site/site.toml", "inputs.out": "my guide.zip"})

	m.must(`printf 'Stone\n[text]\nDig.\n' > content/en_US/basics/stone.txt`)
	expect(0, "::warning file=content/en_US/basics/stone.txt,", map[string]string{"inputs.command": "check"})
	expect(1, "::warning", map[string]string{"inputs.command": "check", "inputs.strict": "true"})

	m.must(`printf 'Stone\n[after]\n.pickax\n' > content/en_US/basics/stone.txt`)
	expect(1, "::error file=content/en_US/basics/stone.txt,line=3,", map[string]string{"inputs.command": "check"})
	expect(2, "must be check, build or publish", map[string]string{"inputs.command": "deploy"})
}

func TestActionSumsUpAPullRequest(t *testing.T) {
	t.Parallel()
	origin, m := newBuildMachine(t), newBuildMachine(t)
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("this test needs git")
	}
	origin.initProject(generator.InitOptions{})
	origin.must(`git init -q && git config user.name test && git config user.email test@example.org && git config uploadpack.allowAnySHA1InWant true
		git add . && git commit -qm base && git rev-parse HEAD > .git/base
		for i in $(seq 12); do printf 'Stone %s\n[text]\nDig.\n' $i > content/en_US/basics/stone$i.txt; done
		git add . && git commit -qm request`, "GIT_CONFIG_GLOBAL="+os.DevNull)
	m.must(`git clone -q --depth 1 "file://$ORIGIN" .`, "ORIGIN="+origin.dir)
	m.env = append(m.env, "RUNNER_TEMP="+t.TempDir(), "GITHUB_STEP_SUMMARY="+filepath.Join(m.dir, ".git/summary"))
	with := map[string]string{"inputs.command": "check", "github.event.pull_request.base.sha": strings.TrimSpace(origin.read(".git/base"))}

	said, err := m.runAction(with)
	summary := m.read(".git/summary")
	if err != nil || strings.Count(summary, "| content/en\\_US/basics/stone") < 12 || strings.Count(summary, "- <b>Stone ") != 12 {
		t.Fatalf("%v: %s\nThe summary:\n%s", err, said, summary)
	}
	m.must(`test -z "$(git status --porcelain)" && test "$(git worktree list | wc -l)" -eq 1`)

	m.must(`rm .git/summary && printf 'Stone\n[after]\n.pickax\n' > content/en_US/basics/stone1.txt`)
	said, err = m.runAction(with)
	if summary := m.read(".git/summary"); err == nil || !strings.Contains(summary, "has 1 error") || !strings.Contains(summary, "Nothing is compared") {
		t.Fatalf("%v: %s\nThe summary:\n%s", err, said, summary)
	}
}
