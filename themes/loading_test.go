package themes_test

import (
	"net/http"
	"net/http/httptest"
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
	site := host(t, http.FileServer(http.Dir(buildSite(t, generator.Options{Source: writeFiles(t, ladder), Spoilers: "hide"}))))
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
