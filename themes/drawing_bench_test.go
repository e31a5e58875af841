package themes_test

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"packbook/generator"
	"packbook/internal/realdata"
)

// BenchmarkDrawing opens the largest real chapters on a phone whose processor is slowed to a quarter.
// It reports the longest task from the page's first byte until all is drawn: the median and the worst of the runs.
func BenchmarkDrawing(b *testing.B) {
	for _, c := range []struct{ name, book, page, spoilers string }{
		{"map of 332 quests", "data/ftbquests/statech-1.21.1.zip", "world_of_food/index.html", "show"},
		{"the same spoiler-free", "data/ftbquests/statech-1.21.1.zip", "world_of_food/index.html", "hide"},
		{"map in a book of 5000", "data/ftbquests/atm11-26.1.zip", "productive_bees/index.html", "show"},
		{"map of GT New Horizons", "data/betterquesting/gtnh.zip", "35/index.html", "show"},
		{"tree of Tier 1 LV", "data/books/gtnh.zip", "tier_1_lv/index.tree.html", "show"},
	} {
		b.Run(c.name, func(b *testing.B) {
			site := buildSite(b, generator.Options{Source: realdata.Path(b, c.book), Spoilers: c.spoilers, Locales: []string{"en_US"}})
			phone := openTab(b)
			phone.phone()
			phone.visit(fileURL(site, "en-us/index.html")) // a browser's first page also loads the system's fonts
			_, err := chromedp.Call(phone.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
			phone.check(err)
			phone.beforeEachPage(`window.longest = 0;
				new PerformanceObserver((list) => list.getEntries().forEach(({duration}) => longest = Math.max(longest, duration))).observe({type: "longtask"})`)
			var longest []float64
			for b.Loop() {
				phone.visit(fileURL(site, "en-us/"+c.page))
				phone.waitUntilDrawn()
				longest = append(longest, eval[float64](phone, `new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(longest), 100)))`))
			}
			slices.Sort(longest)
			b.ReportMetric(longest[len(longest)/2], "ms/longest-task")
			b.ReportMetric(longest[len(longest)-1], "ms/worst")
		})
	}
}
