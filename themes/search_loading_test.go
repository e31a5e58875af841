package themes_test

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"packbook/generator"
	"packbook/internal/realdata"
)

// hostHoldingBack serves a site, less the files that follow a search's first results, until release is called.
func hostHoldingBack(t *testing.T, site string) (address string, release func()) {
	isLate := regexp.MustCompile(`^/[^/]+/(cards|items|words)\.js$`)
	released, files := make(chan struct{}), http.FileServer(http.Dir(site))
	return host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isLate.MatchString(r.URL.Path) {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	})), func() { close(released) }
}

func TestSearchShowsTitlesAndItemsBeforeTheTextArrives(t *testing.T) {
	t.Parallel()
	site, release := hostHoldingBack(t, buildSmithy(t, "hide", nil))
	b := openTab(t)
	b.visit(site + "en-us/metal/index.html")
	b.pressSlash()
	b.waitFor(`document.activeElement.matches("dialog input")`)
	b.press("potbelly")
	b.waitFor(`document.querySelector(".found[aria-busy] .name")?.innerText === "Furnace"`)
	for query, want := range map[string][]string{"ingot": nil, "anvil": nil, "furnace": {"Furnace"}} {
		b.typeQuery(query)
		b.checkTexts(".found .name", want...)
	}
	b.typeQuery("furnace")
	release()
	b.waitForFinder()
	b.checkTexts(".found .name", "Furnace", "Wood")
}

func TestFirstResultsOnARealBookTake200KB(t *testing.T) {
	t.Parallel()
	site := buildSite(t, generator.Options{
		Source: realdata.Path(t, "data/betterquesting/gtnh.zip"), Assets: []string{realdata.Path(t, "data/nei/gtnh-zh")}, Locales: []string{"zh_CN"},
	})
	address, release := hostHoldingBack(t, site)
	defer release()
	b := openTab(t)
	b.visit(address + "zh-cn/1/24.html")
	eval[bool](b, "performance.clearResourceTimings(), true")
	b.pressSlash()
	b.waitFor(`document.activeElement.matches("dialog input")`)
	b.typeQuery("焦炉")
	b.waitFor(`document.querySelector(".found .name")`)
	var packed bytes.Buffer
	loaded := eval[[]string](b, `performance.getEntriesByType("resource").map(({name}) => new URL(name).pathname)`)
	for _, name := range loaded {
		data, err := os.ReadFile(filepath.Join(site, name))
		b.check(err)
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(data) // a buffer takes all
		b.check(packer.Close())
	}
	if t.Log(packed.Len(), loaded); packed.Len() == 0 || packed.Len() > 200_000 {
		t.Errorf("%d bytes", packed.Len())
	}
}

// BenchmarkFirstSearch times the first results and the last, from opening search on a phone that is four times slower.
func BenchmarkFirstSearch(b *testing.B) {
	site := buildSite(b, generator.Options{Source: realdata.Path(b, "data/betterquesting/gtnh.zip"), Locales: []string{"en_US"}, Spoilers: "show"})
	phone := openTab(b)
	phone.phone()
	_, err := chromedp.Call(phone.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	phone.check(err)
	var first, whole []float64
	for b.Loop() {
		phone.visit(fileURL(site, "en-us/1/24.html"))
		times := eval[[]float64](phone, `(async () => {
			const start = performance.now();
			async function once(selector) {
				while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
				return performance.now() - start;
			}
			document.querySelector('[data-action="search"]').click();
			await once("dialog input");
			Object.assign(document.querySelector("dialog input"), {value: "coke oven"}).dispatchEvent(new Event("input"));
			return [await once(".found .name"), await once(".found:not([aria-busy]) .name")];
		})()`)
		first, whole = append(first, times[0]), append(whole, times[1])
	}
	slices.Sort(first)
	slices.Sort(whole)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(first[len(first)/2], "ms/first-results")
	b.ReportMetric(whole[len(whole)/2], "ms/all-results")
}
