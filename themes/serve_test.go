package themes_test

import (
	"archive/zip"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"packbook/generator"
)

// preview serves until the test ends, and returns the address. Call it before openTab: cleanups run
// in reverse, and a tab that outlives its server reports the requests that fail.
func preview(t testing.TB, options generator.ServeOptions) string {
	t.Helper()
	ctx, stop := context.WithCancel(context.Background())
	address, ended := make(chan string, 1), make(chan error, 1)
	options.OnListen = func(a string) { address <- a }
	go func() { ended <- generator.Serve(ctx, options) }()
	select {
	case a := <-address:
		t.Cleanup(func() {
			stop()
			if err := <-ended; err != nil {
				t.Error(err)
			}
		})
		return a
	case err := <-ended:
		stop()
		t.Fatal(err)
		return ""
	}
}

// save writes a file as many editors do: under another name, which is then changed.
func (b *tab) save(path, content string) {
	b.t.Helper()
	b.check(os.MkdirAll(filepath.Dir(path), 0o777))
	b.check(os.WriteFile(path+".tmp", []byte(content), 0o666))
	b.check(os.Rename(path+".tmp", path))
}

func TestPreviewFollowsEveryKindOfEdit(t *testing.T) {
	t.Parallel()
	files, long := maps.Clone(ladder), strings.Repeat("\n\nMore.", 100)
	files["en_US/start/wood.txt"] = "Wood\n[items]\nmod:log\n[text]\nFirst draft." + long
	book, project := writeFiles(t, files), writeFiles(t, map[string]string{"site.toml": ""})
	address := preview(t, generator.ServeOptions{Options: generator.Options{Source: book, Config: project + "/site.toml"}})
	b := openTab(t)
	b.visit(address + "en-us/start/wood.html")

	eval[bool](b, "scrollTo(0, 900), true")
	b.save(book+"/en_US/start/wood.txt", "Wood\n[items]\nmod:log\n[text]\nSecond draft."+long)
	b.waitFor(`document.body.innerText.includes("Second draft.") && scrollY === 900`)

	b.save(book+"/en_US/fresh.txt", "Fresh\n[text]\nNew.")
	b.save(book+"/en_US/fresh/a.txt", "[after]\nstart.wod")
	b.waitFor(`document.getElementById("packbook-errors")?.innerText.includes("a.txt:2: no entry") && document.body.innerText.includes("Second draft.")`)
	b.save(book+"/en_US/fresh/a.txt", "Brand New\n[after]\nstart.wood")
	b.waitFor(`!document.getElementById("packbook-errors") && document.body.innerText.includes("Brand New")`)

	b.check(os.Rename(book+"/de_DE", book+"/fr_FR"))
	b.waitFor(`document.querySelector("[hreflang=fr-FR]")`)
	b.save(book+"/fr_FR/start/extra.txt", "[after]\n.gone")
	b.waitFor(`document.getElementById("packbook-errors")?.innerText.includes("fr_FR/start/extra.txt")`)
	b.check(os.RemoveAll(book + "/fr_FR"))

	b.save(project+"/icons/icons.toml", "[\"mod:log\"]\nname = \"Fine Timber\"")
	b.waitForText("Fine Timber")
	b.save(project+"/pages/faq.md", "# Questions")
	b.waitForText("Questions")
	b.save(project+"/mine/templates/footer.html", "<footer>Our footer</footer>")
	b.save(project+"/site.toml", `theme = "mine"`)
	b.waitForText("Our footer")
	b.save(project+"/mine/templates/footer.html", "<footer>{{.Nothing}}</footer>")
	b.waitFor(`document.getElementById("packbook-errors")?.innerText.includes("footer.html:1")`)
	b.save(project+"/mine/templates/footer.html", "<footer>Mended</footer>")
	b.waitForText("Mended")
}

func TestPreviewServesNothingButTheSite(t *testing.T) {
	t.Parallel()
	address := preview(t, generator.ServeOptions{Options: generator.Options{Source: writeFiles(t, ladder)}})
	for _, c := range []struct {
		path, host string
		status     int
	}{
		{"en-us/", "", 200}, {"en_US/index.txt", "", 404}, {"%2e%2e/go.mod", "", 404}, {"embed.go", "", 404}, {"en-us/", "other.example", 403},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+c.path, nil)
		request.Host = c.host
		answer, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, answer.Body)
		if answer.Body.Close(); answer.StatusCode != c.status {
			t.Errorf("%s at %q: status %d", c.path, c.host, answer.StatusCode)
		}
	}
}

func TestDebugBook(t *testing.T) {
	t.Parallel()
	address := preview(t, generator.ServeOptions{Options: generator.Options{Source: writeFiles(t, ladder), Spoilers: "omit"}, Debug: true})
	b := openTab(t)
	b.visit(address + "en-us/start/boss.html")
	b.waitFor(`document.querySelector("main").innerText.match(/en_US\/start\/boss.txt\s+start.boss · hidden\s+zzbosstext/)`)
	for selector, outcome := range map[string]string{`main [data-entry="start.wood"]`: "start.wood · completed", `#contents [data-category="start"]`: "start.boss · completed"} {
		eval[bool](b, `document.querySelector(`+quote(selector)+`).dispatchEvent(new MouseEvent("click", {shiftKey: true, bubbles: true, cancelable: true}))`)
		b.waitForText(outcome)
	}
}

func TestNotFoundPageFindsTheSiteFromAnyDepth(t *testing.T) {
	t.Parallel()
	site := buildLadder(t, "show")
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, err := os.ReadFile(filepath.Join(site, strings.TrimPrefix(r.URL.Path, "/pack/")))
		if err != nil || !strings.HasPrefix(r.URL.Path, "/pack/") {
			content, _ = os.ReadFile(site + "/404.html")
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = w.Write(content)
	}))
	t.Cleanup(host.Close)
	b := openTab(t)
	b.visit(host.URL + "/pack/en-us/gone/deeper/page.html")
	b.waitFor(`document.querySelector("a").pathname === "/pack/"`)
}

// BenchmarkEditOnScreen times the preview of the real book, from saving an entry until the frame that shows its new text.
func BenchmarkEditOnScreen(b *testing.B) {
	archive, err := zip.OpenReader(realBook(b))
	if err != nil {
		b.Fatal(err)
	}
	defer archive.Close()
	pack := b.TempDir()
	if err := os.CopyFS(pack, archive); err != nil {
		b.Fatal(err)
	}
	address := preview(b, generator.ServeOptions{Options: generator.Options{Source: pack}})
	page := openTab(b)
	page.beforeEachPage(`new MutationObserver(() => {
		const saved = document.querySelector(".text")?.textContent.match(/Saved at (\d+)/)?.[1];
		if (saved) requestAnimationFrame(() => { sessionStorage[saved] ??= Date.now() });
	}).observe(document, {childList: true, subtree: true})`)
	page.visit(address + "en-us/tier_1_lv/alloy_smelter.html")
	var total int64
	for b.Loop() {
		time.Sleep(500 * time.Millisecond) // an author does not save again before the page has loaded
		saved := time.Now().UnixMilli()
		page.save(pack+"/config/TechTree/en_US/tier_1_lv/alloy_smelter.txt", fmt.Sprint("Smelter\n[items]\nmod:a\n[text]\nSaved at ", saved))
		time.Sleep(500 * time.Millisecond) // asking meanwhile would slow it down
		page.waitForText(fmt.Sprint(saved))
		total += eval[int64](page, fmt.Sprintf("Number(sessionStorage[%d])", saved)) - saved
	}
	b.ReportMetric(float64(total)/float64(b.N), "ms/edit")
}
