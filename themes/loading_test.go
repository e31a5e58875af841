package themes_test

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"

	"packbook/generator"
)

// host serves a built site, and returns its address with a slash at the end.
func host(t testing.TB, files http.Handler) string {
	server := httptest.NewServer(files)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// A spoiler-free page is the slowest to show, since it waits for its scripts.
func TestAnEntryIsReadableAfter60KB(t *testing.T) {
	t.Parallel()
	site := host(t, http.FileServer(http.Dir(buildLadder(t, "hide"))))
	b := openTab(t)
	b.beforeEachPage(`{
		const toggle = Element.prototype.toggleAttribute;
		Element.prototype.toggleAttribute = function (name, isOn) {
			if (name === "data-pending" && !isOn) window.readable = performance.now();
			return toggle.call(this, name, isOn);
		};
	}`)
	b.visit(site + "en-us/start/wood.html")
	sizes := eval[map[string]int](b, `Object.fromEntries(performance.getEntriesByType("resource")
		.filter(({name, startTime}) => startTime < readable && /assets\/.*\.(js|css|woff2?)$/.test(name))
		.map(({name, decodedBodySize}) => [name.split("/").pop(), decodedBodySize]))`)
	total := 0
	for _, size := range sizes {
		total += size
	}
	t.Log(total, sizes)
	if len(sizes) < 2 || total > 60_000 {
		t.Errorf("%d bytes of styles, scripts and font", total)
	}
}

func TestAThemesModuleLoadsOnDemandFromDisk(t *testing.T) {
	t.Parallel()
	site := buildSite(t, generator.Options{Source: writeFiles(t, ladder), Theme: writeFiles(t, map[string]string{
		"js/site.js": `import { start } from "./lib/start.js";
			import { count as bump } from "./lib/counter.js";
			bump();
			window.ask = async () => (await import("./lib/late.js")).answer();
			start([]);`,
		"js/lib/counter.js": `let calls = 0; export const count = () => ++calls;`,
		"js/lib/late.js": `import "../../css/parts/late.css";
			import { count } from "./counter.js";
			export async function answer() {
				const { order, zIndex } = getComputedStyle(document.body);
				return [count(), order, zIndex, (await import("./later.js")).mixed(2, 1, 4)].join();
			}`,
		"js/lib/later.js":      `export const mixed = (a, b, c) => (a ?? b) | c;`,
		"css/parts/late.css":   `body { order: 7; z-index: 1 }`,
		"css/parts/custom.css": `body { z-index: 2 }`,
	})})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/start/wood.html"))
	if order := eval[string](b, "getComputedStyle(document.body).order"); order != "0" {
		t.Errorf("the late sheet came early: %s", order)
	}
	// One counter serves both scripts, and the author's rules still come last.
	for _, want := range []string{"2,7,2,6", "3,7,2,6"} {
		if got := eval[string](b, "ask()"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// faultyHost serves a site, but for one file that it refuses or holds back until it is mended.
type faultyHost struct {
	http.Handler
	file   string // the start of its name
	hangs  bool
	mended chan struct{}
}

func (h faultyHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(path.Base(r.URL.Path), h.file) {
		select {
		case <-h.mended:
		default:
			if !h.hangs {
				w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path))) // or the console complains
				w.WriteHeader(http.StatusNotFound)
				return
			}
			select {
			case <-h.mended:
			case <-r.Context().Done():
			}
		}
	}
	h.Handler.ServeHTTP(w, r)
}

func TestAFailureToLoadIsToldAndRevealsNothing(t *testing.T) {
	t.Parallel()
	const notice = "This page could not be loaded in full. Try again"
	// A string's bare key, or a failure told as something else.
	untruth := regexp.MustCompile(`[a-z]_[a-z]|nothing to show|Nothing is open|not reached`)
	sites := map[string]http.Handler{}
	for _, mode := range []string{"show", "hide"} {
		sites[mode] = http.FileServer(http.Dir(buildLadder(t, mode)))
	}
	sites["quests"] = http.FileServer(http.Dir(buildOrchard(t, "show")))
	b := openTab(t)
	b.beforeEachPage(`addEventListener("unhandledrejection", (event) => event.preventDefault());
		{ const wait = setTimeout; window.setTimeout = (act, time, ...rest) => wait(act, time > 5000 && location.search ? 200 : time, ...rest); }`)
	for _, c := range []struct {
		mode, page, file string
		hangs            bool
		meanwhile, after string // meanwhile is "" where nothing but the notice may show
	}{
		{"hide", "metal/iron.html", "rules.js", false, "", "You have not reached"},
		{"hide", "start/wood.html?hasty", "rules.js", true, "", "Wood text"},
		{"hide", "start/wood.html", "menu.js", false, "", "Wood text"},
		{"hide", "start/wood.html?hasty", "menu.js", true, "", "Wood text"},
		{"hide", "progress.html", "rules.js", false, "", "What can I do now?"},
		{"hide", "start/wood.html?hasty", "cards.js", true, "Wood text", "Wood text"},
		{"show", "start/wood.html", "menu.js", false, "Wood text", "Tech tree"},
		{"show", "start/index.tree.html", "cards.js", false, "Tech tree", "Planks"},
		{"show", "progress.html", "rules.js", false, "My progress", "Wood"},
		{"quests", "orchard/index.html#" + seedQuest, "map.js", false, "Ladder", "Plant it."},
		{"quests", "orchard/index.html#" + seedQuest, "cards.js", false, "Ladder", "Plant it."},
		{"quests", "orchard/index.html#" + seedQuest, "00000000000000a1.html", false, "This could not be loaded.", "Plant it."},
	} {
		faulty := faultyHost{sites[c.mode], c.file, c.hangs, make(chan struct{})}
		b.leaveBy("location.href = " + quote(host(t, faulty)+"en-us/"+c.page))
		b.waitForText("Try again")
		b.waitForText(c.meanwhile)
		shown := strings.Join(strings.Fields(b.text()), " ")
		if c.meanwhile == "" && shown != notice || untruth.MatchString(shown) {
			t.Errorf("%+v shows %q", c, shown)
		}
		close(faulty.mended)
		if !c.hangs {
			b.follow(".failure button")
		}
		b.waitForText(c.after)
		b.waitFor(`!document.querySelector(".failure")`)
	}
}
