package generator_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator"
)

// enterFolder makes a folder with these files, and works in it.
func enterFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func workingFiles(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, child fs.DirEntry, err error) error {
		if err != nil || child.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func packGuideAt(dir string) map[string]string {
	return map[string]string{
		dir + "/en_US/index.txt":      "Pack\n[text]\nHello.",
		dir + "/en_US/metal.txt":      "Metal\n[text]\nHello.",
		dir + "/en_US/metal/iron.txt": "Iron\n[items]\nmod:iron\n[text]\nSmelt it.",
	}
}

func mustInit(t *testing.T, options generator.InitOptions) generator.InitResult {
	t.Helper()
	result, err := generator.Init(options)
	if err != nil {
		t.Fatalf("%v: %+v", err, result.Diagnostics)
	}
	return result
}

// checkAndBuildStrictly fails unless the project is free of warnings and its site has the page.
func checkAndBuildStrictly(t *testing.T, config, page string) {
	t.Helper()
	options := generator.Options{Config: config, Strict: true}
	if checked, err := generator.Check(t.Context(), options); err != nil {
		t.Fatalf("%v: %+v", err, checked.Diagnostics)
	}
	built, err := generator.Build(t.Context(), options)
	if err != nil {
		t.Fatalf("%v: %+v", err, built.Diagnostics)
	}
	if _, err := os.Stat(filepath.Join(filepath.Dir(built.Open), page)); err != nil {
		t.Error(err)
	}
}

func TestInitStartsAGuideWithoutWarnings(t *testing.T) {
	enterFolder(t, nil)
	result := mustInit(t, generator.InitOptions{Dir: "packs/My Pack (2)"})
	t.Chdir("packs/My Pack (2)")
	files := workingFiles(t)
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, slices.Sorted(slices.Values(result.Written))) {
		t.Errorf("reported %q, but wrote %q", result.Written, got)
	}
	for _, line := range []string{"\nversion = 1\n", "\nid = \"my-pack-2\"\n", "\nsource = \"../content\"\n"} {
		if !strings.Contains(files["site/site.toml"], line) {
			t.Errorf("the settings lack %q", line)
		}
	}
	if want := []string{".github/workflows/guide.yml:20", "netlify.toml:4"}; !slices.Equal(result.ToFillIn, want) {
		t.Errorf("to fill in: %q, want %q", result.ToFillIn, want)
	}
	checkAndBuildStrictly(t, "", "en-us/about.html")
}

func TestInitPointsAtTheGuideThatIsThere(t *testing.T) {
	for _, dir := range []string{"config/TechTree", "overrides/config/TechTree", ".minecraft/Config/techtree", "the pack/config/TechTree", "content"} {
		t.Run(dir, func(t *testing.T) {
			files := packGuideAt(dir)
			files["scripts/recipes.zs"] = ""
			enterFolder(t, files)
			result := mustInit(t, generator.InitOptions{})
			want := []string{"site/site.toml", "site/.gitignore", ".github/workflows/guide.yml", "netlify.toml"}
			if result.Source != dir || !slices.Equal(result.Written, want) {
				t.Errorf("the guide is in %q, and it wrote %q", result.Source, result.Written)
			}
			checkAndBuildStrictly(t, "", "en-us/metal/iron.html")
		})
	}
}

func TestInitWritesNoGuideIntoAPackThatHasOne(t *testing.T) {
	const book = `{"name": "Manual", "landing_text": "Hello."}`
	var mod bytes.Buffer
	jar := zip.NewWriter(&mod)
	if err := errors.Join(jar.AddFS(fstest.MapFS{"data/mod/patchouli_books/manual/book.json": {Data: []byte(book)}}), jar.Close()); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		files  map[string]string
		source string
	}{
		"quests":          {map[string]string{"config/ftbquests/quests/chapters/a.snbt": `{id: "01"}`}, "."},
		"a wrapped pack":  {map[string]string{"pack/config/ftbquests/quests/chapters/a.snbt": `{id: "01"}`, "docs/a.md": ""}, "pack"},
		"the pack's book": {map[string]string{"patchouli_books/manual/book.json": book, "config/a.cfg": ""}, "."},
		"a mod's book":    {map[string]string{"mods/mod.jar": mod.String(), "config/a.cfg": ""}, "."},
		"technologies":    {map[string]string{"res/techs.xml": `<techspec><techtree><technology id="1" name="A"/></techtree></techspec>`}, "res"},
	} {
		t.Run(name, func(t *testing.T) {
			enterFolder(t, c.files)
			if result := mustInit(t, generator.InitOptions{}); result.Source != c.source || len(result.Written) != 4 {
				t.Errorf("the guide is in %q, and it wrote %q", result.Source, result.Written)
			}
		})
	}
}

func TestInitFillsTheEmptyGuideThatTheModLeaves(t *testing.T) {
	enterFolder(t, map[string]string{"config/TechTree/en_US/index.txt": ""})
	result := mustInit(t, generator.InitOptions{})
	if !slices.Contains(result.Written, "config/TechTree/en_US/basics/wood.txt") || !slices.Equal(result.Kept, []string{"config/TechTree/en_US/index.txt"}) {
		t.Errorf("wrote %q, kept %q", result.Written, result.Kept)
	}
}

func TestInitOverwritesNothingAndRevivesNothing(t *testing.T) {
	enterFolder(t, map[string]string{"netlify.toml": "# mine"})
	if result := mustInit(t, generator.InitOptions{}); !slices.Equal(result.Kept, []string{"netlify.toml"}) || len(result.ToFillIn) != 1 {
		t.Errorf("kept %q, with %q to fill in", result.Kept, result.ToFillIn)
	}
	if err := errors.Join(os.RemoveAll("content/en_US/basics"), os.RemoveAll("site/pages")); err != nil {
		t.Fatal(err)
	}
	before := workingFiles(t)
	again := mustInit(t, generator.InitOptions{PackbookRepo: "owner/name"})
	if before["netlify.toml"] != "# mine" || len(again.Written) > 0 || !maps.Equal(before, workingFiles(t)) {
		t.Errorf("files changed; it reports %q", again.Written)
	}
}

func TestInitFollowsSettingsThatAreThere(t *testing.T) {
	enterFolder(t, map[string]string{"pack/site/site.toml": "\uFEFFsource = '..\\book.zip'\r\n"})
	if result := mustInit(t, generator.InitOptions{Dir: "pack"}); result.Source != "book.zip" || len(result.Written) != 3 {
		t.Errorf("the guide is in %q, and it wrote %q", result.Source, result.Written)
	}

	files := packGuideAt("config/TechTree")
	files["site/site.toml"] = `title = "Pack"`
	enterFolder(t, files)
	found := mustInit(t, generator.InitOptions{}).Diagnostics
	if len(found) != 1 || !strings.Contains(found[0].Hint, `source = "../config/TechTree"`) {
		t.Errorf("got %+v", found)
	}
}

func TestInitPutsTheSettingsWhereAsked(t *testing.T) {
	enterFolder(t, nil)
	mustInit(t, generator.InitOptions{Config: "docs/web/guide.toml"})
	if workflow := workingFiles(t)[".github/workflows/guide.yml"]; strings.Count(workflow, `config: "docs/web/guide.toml"`) != 2 {
		t.Errorf("both jobs must name the settings:\n%s", workflow)
	}
	checkAndBuildStrictly(t, "docs/web/guide.toml", "en-us/about.html")
}

func TestInitNamesWhatIsInItsWay(t *testing.T) {
	for name, c := range map[string]struct {
		files           map[string]string
		dir, file, code string
	}{
		"a file as the project": {map[string]string{"pack.zip": "x"}, "pack.zip", "pack.zip", "unwritable"},
		"a file as a folder":    {map[string]string{".github": "x"}, ".", ".github/workflows/guide.yml", "unwritable"},
		"the guide itself":      {packGuideAt("book"), "book", "book", "bad-project"},
		"foreign settings":      {map[string]string{"site/site.toml": "colour = 1"}, ".", "site/site.toml", "unknown-setting"},
	} {
		t.Run(name, func(t *testing.T) {
			enterFolder(t, c.files)
			result, err := generator.Init(generator.InitOptions{Dir: c.dir})
			if found := result.Diagnostics; !errors.Is(err, generator.ErrInput) || len(found) != 1 || found[0].File != c.file || found[0].Code != c.code {
				t.Errorf("got %v: %+v", err, found)
			}
		})
	}
}

func TestInitRejectsWrongOptionsBeforeWriting(t *testing.T) {
	enterFolder(t, nil)
	for _, options := range []generator.InitOptions{{PackbookRepo: "packbook"}, {Dir: "new", Config: "site.toml"}, {Config: "it's.toml"}, {Config: "."}} {
		if _, err := generator.Init(options); !errors.Is(err, generator.ErrOption) || len(workingFiles(t)) > 0 {
			t.Errorf("%+v: got %v", options, err)
		}
	}
}

func TestEveryCommentedSettingWorks(t *testing.T) {
	logo, err := os.ReadFile("../site/icons/saltwick/bell.png")
	if err != nil {
		t.Fatal(err)
	}
	enterFolder(t, map[string]string{
		"site/banner.png": string(logo), "site/background.png": string(logo),
		"site/logo.png": string(logo), "site/start_obtained.txt": "minecraft:log:0\n", "site/theme/.gitkeep": "",
		"mods/assets/minecraft/textures/blocks/stone.png": string(logo), "dumps/logo.png": string(logo),
		"config/TechTree/.gitkeep": "", "config/bp/block.tml": "dimensions=1,1,1\nrule1=0,100,{Name:\"minecraft:stone\"}\nlayer\n1\nendlayer\n",
	})
	mustInit(t, generator.InitOptions{})
	settings := regexp.MustCompile(`(?m)^# (\[.*\]|\S+ = .*)$`).ReplaceAllString(workingFiles(t)["site/site.toml"], "$1")
	settings = strings.Replace(settings, `"../config/TechTree"`, `".."`, 1) // as the catalogue's comment asks
	if err := os.WriteFile("site/site.toml", []byte(settings), 0o666); err != nil {
		t.Fatal(err)
	}
	checkAndBuildStrictly(t, "", "de-de/basics/logs.html") // from the locales and from the last setting, a redirect
}
