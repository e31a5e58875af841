package themes_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"packbook/generator"
)

// hostLikeNetlify builds the sample and serves it on loopback, with the headers of netlify.toml.
func hostLikeNetlify(t *testing.T, spoilers string) (site fs.FS, address string) {
	var netlify struct {
		Headers []struct {
			For    string
			Values map[string]string
		}
	}
	if _, err := toml.DecodeFile("../netlify.toml", &netlify); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	site = os.DirFS(dir)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, rule := range netlify.Headers {
			if strings.HasPrefix(r.URL.Path, strings.TrimSuffix(rule.For, "*")) {
				for name, value := range rule.Values {
					w.Header().Set(name, value)
				}
			}
		}
		name, status := strings.TrimPrefix(r.URL.Path, "/"), http.StatusOK
		if _, err := fs.Stat(site, name); err != nil {
			name, status = "404.html", http.StatusNotFound
		}
		content, _ := fs.ReadFile(site, name)
		// Go's own table varies with the machine.
		if kind, found := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}[path.Ext(name)]; found {
			w.Header().Set("Content-Type", kind)
		}
		w.WriteHeader(status)
		_, _ = w.Write(content)
	}))
	t.Cleanup(server.Close)
	buildSite(t, generator.Options{Source: "../content", Config: "../site/site.toml", Out: dir, Spoilers: spoilers, BaseURL: server.URL})
	return site, server.URL + "/"
}

func filesBelow(t *testing.T, site fs.FS, dir string) []string {
	var names []string
	err := fs.WalkDir(site, dir, func(name string, child fs.DirEntry, err error) error {
		if err == nil && !child.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

// onePageOfEachKind tells pages apart by their declared kind and by the scripts and style sheets that they load.
func onePageOfEachKind(t *testing.T, site fs.FS) []string {
	traits, kinds := regexp.MustCompile(`data-page="?[\w-]+|[\w.-]+\.(?:js|css)\b|<(?:style|form|canvas|figure|svg)|http-equiv`), map[string]bool{}
	return slices.DeleteFunc(filesBelow(t, site, "."), func(name string) bool {
		if path.Ext(name) != ".html" || name == "storage.html" { // only pages on disk load that one
			return true
		}
		content, err := fs.ReadFile(site, name)
		if err != nil {
			t.Fatal(err)
		}
		kind := strings.Join(slices.Compact(slices.Sorted(slices.Values(traits.FindAllString(string(content), -1)))), " ")
		seen := kinds[kind]
		kinds[kind] = true
		return seen
	})
}

// openWatchedTab notes what the policy blocks, across pages.
func openWatchedTab(t *testing.T) *tab {
	b := openTab(t)
	b.beforeEachPage(`addEventListener("securitypolicyviolation", (event) => {
		sessionStorage.blocked = (sessionStorage.blocked ?? "") + location.pathname + " " + event.effectiveDirective + " " + event.blockedURI + "\n";
	})`)
	return b
}

// blocked lets fonts, pictures and pending reports arrive first.
func (b *tab) blocked() string {
	return eval[string](b, `Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => (image.loading = "eager", image.decode()))])
		.then(() => new Promise((resolve) => setTimeout(resolve, 20))).then(() => sessionStorage.blocked ?? "")`)
}

func TestEveryKindOfPageWorksUnderThePolicy(t *testing.T) {
	t.Parallel()
	for _, spoilers := range []string{"show", "hide"} {
		site, address := hostLikeNetlify(t, spoilers)
		b := openWatchedTab(t)
		pages := onePageOfEachKind(t, site)
		if t.Log(pages); len(pages) < 8 {
			t.Fatal("too few kinds of page were found")
		}
		for _, page := range append(pages, "no/such/page.html") {
			if b.visit(address + page); page == "index.html" {
				b.waitFor(`location.pathname !== "/index.html"`)
				b.waitUntilShown()
			}
			if blocked := b.blocked(); blocked != "" {
				t.Fatalf("the policy blocked:\n%s", blocked)
			}
			if eval[bool](b, `document.querySelector("form[action]") !== null`) {
				t.Errorf("%s has a form that the policy will not let it send", page)
			}
		}
		b.follow("#front")
	}
}

func TestSearchAndProgressWorkUnderThePolicy(t *testing.T) {
	t.Parallel()
	_, address := hostLikeNetlify(t, "show")
	b := openWatchedTab(t)
	b.visit(address + "en-us/search.html")
	b.click("#search input")
	b.press("kiln")
	b.follow(`#search a[href*="fire/kiln.html"]`)
	b.visit(address + "en-us/progress.html")
	b.click("#found input")
	b.press("saltwick:driftwood\r")
	b.waitFor(`document.querySelector('#now [data-entry="shore.knife"]')`)
	if blocked := b.blocked(); blocked != "" {
		t.Errorf("the policy blocked:\n%s", blocked)
	}
}

func TestOnlyFilesNamedByContentAreCachedForLong(t *testing.T) {
	t.Parallel()
	site, address := hostLikeNetlify(t, "show")
	namedByContent := regexp.MustCompile(`[./][0-9a-f]{12}\.\w+$`)
	for _, name := range filesBelow(t, site, ".") {
		answer, err := http.Head(address + name)
		if err != nil {
			t.Fatal(err)
		}
		answer.Body.Close()
		if caching := answer.Header.Get("Cache-Control"); strings.Contains(caching, "immutable") != namedByContent.MatchString(name) {
			t.Errorf("%s has Cache-Control %q", name, caching)
		}
		if policy := answer.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") {
			t.Fatalf("%s has the policy %q", name, policy)
		}
	}
}
