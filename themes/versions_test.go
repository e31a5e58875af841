package themes_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"packbook/generator"
)

func TestTheVersionPickerStaysOnThePage(t *testing.T) {
	findProgram(t, "PACKBOOK_GIT", "git")
	host := t.TempDir()
	server := httptest.NewServer(http.FileServer(http.Dir(host)))
	t.Cleanup(server.Close) // after the tab's
	b := openTab(t)
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	project := writeFiles(t, map[string]string{"site.toml": ""})
	git := func(arguments ...string) {
		if said, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", project}, arguments...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
	}
	remote, later := filepath.Join(t.TempDir(), "remote.git"), maps.Clone(ladder)
	later["en_US/metal/gold.txt"] = "Gold\n[items]\nmod:gold\n[text]\nShiny."
	git("init", "--bare", remote)
	git("init")
	git("remote", "add", "origin", remote)
	for _, version := range []struct {
		as    string
		files map[string]string
	}{{"1.0-Beta", ladder}, {"", later}} {
		options := generator.Options{Source: writeFiles(t, version.files), Config: filepath.Join(project, "site.toml")}
		_, err := generator.Deploy(t.Context(), generator.DeployOptions{Options: options, As: version.as})
		b.check(err)
	}
	git("clone", "--branch", "gh-pages", remote, filepath.Join(host, "pack"))

	pick := func(version, wantPath string) {
		t.Helper()
		b.waitFor(`document.querySelector(".versions select")`)
		eval[bool](b, `((picker) => { picker.value = `+quote(version)+`; return picker.dispatchEvent(new Event("change")) })(document.querySelector(".versions select"))`)
		b.waitFor(`location.pathname + location.hash === ` + quote(wantPath) + ` && document.querySelector(".versions select")?.value === ` + quote(version))
	}
	b.phone()
	b.visit(server.URL + "/pack/de-de/start/planks.html#main")
	pick("1.0-Beta", "/pack/v/1.0-beta/de-de/start/planks.html#main")
	b.waitForText("für Version 1.0-Beta")
	b.checkFits()
	b.checkAccessibility()
	pick("", "/pack/de-de/start/planks.html#main")

	b.visit(server.URL + "/pack/en-us/metal/gold.html")
	pick("1.0-Beta", "/pack/v/1.0-beta/en-us/metal/") // this server shortens index.html
}
