package themes_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"packbook/generator"
)

// dependencies lists, for each entry, the earlier ones that it needs.
type dependencies [][]int

func generatedGraph(count int, needs func(entry int) []int) dependencies {
	graph := make(dependencies, count)
	for entry := range graph {
		graph[entry] = slices.DeleteFunc(needs(entry), func(needed int) bool { return needed < 0 || needed >= entry })
	}
	return graph
}

// gridGraph can be drawn without crossings.
func gridGraph(layers, width int) dependencies {
	return generatedGraph(layers*width, func(entry int) []int {
		return []int{entry - width, entry - width - min(1, entry%width)}
	})
}

// questGraph is shaped like a real category: a tree in which one entry in so many has a second parent.
func questGraph(count, oneIn int) dependencies {
	random := rand.New(rand.NewPCG(1, 2))
	return generatedGraph(count, func(entry int) []int {
		needs := []int{max(0, entry-1-random.IntN(25))}
		if random.IntN(oneIn) == 0 {
			needs = append(needs, entry-1-random.IntN(40))
		}
		return needs
	})
}

func writeData(t testing.TB, site, name string, value any) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(site, "en-us", name), []byte("document.currentScript.data="+quote(value)), 0o666); err != nil {
		t.Fatal(err)
	}
}

// drawnSite has the graph as its category c. Only the data files hold it, which spares writing its pages.
func drawnSite(t *testing.T, graph dependencies) string {
	site := smallBook(t, "Hello.")
	var rules, cards []map[string]any
	for entry, after := range graph {
		id := fmt.Sprint("c.", entry)
		rules = append(rules, map[string]any{"id": id, "in": 0, "after": append([]int{}, after...)})
		cards = append(cards, map[string]any{"id": id, "category": "c", "title": id, "url": "c/a.html", "icon": map[string]string{"look": "h0 s0"}})
	}
	writeData(t, site, "rules.js", map[string]any{"categories": []map[string]string{{"id": "c"}}, "entries": rules})
	writeData(t, site, "cards.js", cards)
	return site
}

// drawnTree is what a page shows, measured from its elements.
type drawnTree struct {
	Nodes     int     `json:"nodes"`
	Overlaps  int     `json:"overlaps"` // nodes on each other, on a line or outside the drawing
	Crossings int     `json:"crossings"`
	Aspect    float64 `json:"aspect"`
	Layout    float64 `json:"layout"` // milliseconds
}

func (b *tab) measureTree() drawnTree {
	b.t.Helper()
	b.waitUntilDrawn()
	return eval[drawnTree](b, `(() => {
		const [width, height] = ["width", "height"].map((name) => +document.querySelector(".sheet svg").getAttribute(name));
		const boxes = [...document.querySelectorAll(".sheet .tile")].map((n) => [n.offsetLeft, n.offsetTop, n.offsetLeft + n.offsetWidth, n.offsetTop + n.offsetHeight]);
		const lines = [...document.querySelector(".sheet .routed").getAttribute("d").matchAll(/M([^MCL]+)C([^MCL]+)L([^MCL]+)(?:L([^MCL]+))?/g)]
			.map((match) => [match[1], match[2].split(",").slice(-2), match[3], match[4] ?? match[3]].join().split(",").map(Number));
		const around = (x1, y1, x2, y2) => [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
		const meet = (a, b) => a[0] < b[2] - 1 && b[0] < a[2] - 1 && a[1] < b[3] - 1 && b[1] < a[3] - 1;
		const side = (l, x, y) => Math.sign((l[2] - l[0]) * (y - l[1]) - (l[3] - l[1]) * (x - l[0]));
		const splits = (l, m) => side(l, m[0], m[1]) * side(l, m[2], m[3]) < 0;
		const pairs = (all, test) => all.reduce((sum, a, i) => sum + all.slice(0, i).filter((b) => test(a, b)).length, 0);
		const spans = lines.flatMap((l) => [around(...l), around(...l.slice(4))]);
		return {
			nodes: boxes.length,
			overlaps: pairs(boxes, meet) + boxes.filter((box) => spans.some((span) => meet(box, span)) || box[0] < 0 || box[1] < 0 || box[2] > width || box[3] > height).length,
			crossings: pairs(lines, (l, m) => splits(l, m) && splits(m, l)),
			aspect: width / height,
			layout: performance.getEntriesByName("tree layout")[0].duration,
		};
	})()`)
}

func TestTreeLayoutHasNoOverlapsAndFewCrossings(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	for name, test := range map[string]struct {
		graph        dependencies
		fewest, most int // crossings
	}{
		"tree":      {questGraph(200, 1<<30), 0, 0},
		"grid":      {gridGraph(8, 12), 0, 0},
		"loose":     {make(dependencies, 150), 0, 0},
		"small":     {generatedGraph(120, func(entry int) []int { return []int{entry - entry%(2+entry/30)} }), 0, 0},
		"shortcuts": {generatedGraph(14, func(entry int) []int { return []int{entry - 1, entry - 2, entry - 3, entry - 4} }), 0, 0},
		"all pairs": {dependencies{{}, {}, {}, {0, 1, 2}, {0, 1, 2}, {0, 1, 2}}, 9, 9},
		"quests":    {questGraph(180, 4), 0, 60},
	} {
		b.visit(fileURL(drawnSite(t, test.graph), "en-us/c/index.tree.html"))
		got := b.measureTree()
		t.Logf("%s: %+v", name, got)
		if got.Nodes != len(test.graph) || got.Overlaps > 0 || got.Crossings < test.fewest || got.Crossings > test.most || got.Aspect < 0.15 || got.Aspect > 4 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestHugeCategoriesAreDrawn(t *testing.T) {
	t.Parallel()
	const count = 20000
	b := openTab(t)
	for name, graph := range map[string]dependencies{
		"chain":      generatedGraph(count, func(entry int) []int { return []int{entry - 1} }),
		"flat":       make(dependencies, count),
		"fan":        generatedGraph(count, func(int) []int { return []int{0} }),
		"long lines": generatedGraph(count, func(entry int) []int { return []int{entry - 1, entry - count/2} }),
	} {
		b.visit(fileURL(drawnSite(t, graph), "en-us/c/index.tree.html#c.19999"))
		b.waitUntilCentred(nodeOf("c.19999"))
		t.Logf("%s: %s", name, eval[string](b, `"layout " + Math.round(performance.getEntriesByName("tree layout")[0].duration) + " ms, shown after " + Math.round(performance.now()) + " ms"`))
		b.waitUntilDrawn()
		b.waitFor(`document.querySelectorAll(".sheet .tile").length < 2000`)
		eval[bool](b, treeFrame+`.scrollTo(0, 0), true`)
		b.waitFor(`document.querySelector(` + quote(nodeOf("c.1")) + `)`)
	}
}

func TestTreeShowsOpenersAndSkipsUnknownIDs(t *testing.T) {
	t.Parallel()
	site := buildForest(t, "show")
	writeData(t, site, "rules.js", map[string]any{
		"categories": []map[string]any{{"id": "wood"}, {"id": "metal", "openers": []int{0, 1}}, {"id": "gone", "openers": []int{0}}},
		"entries": []map[string]any{
			{"id": "wood.log", "in": 0}, {"id": "wood.gone", "in": 0}, {"id": "metal.tin", "in": 1, "after": []int{1}},
		},
	})
	b := openTab(t)
	b.visit(fileURL(site, "en-us/wood/index.tree.html#wood.log"))
	b.waitForNodes("lit", "Log:self Metal:opens")
	b.visit(fileURL(site, "en-us/metal/index.tree.html#metal"))
	b.waitForNodes("lit", "Log:needs Metal:self")
	b.waitForText("Opened by any one of")
	b.visit(fileURL(site, "en-us/tree.html#metal"))
	b.waitForNodes("lit", "Metal:self Wood:needs")
}

func TestTheRealBooksTreesAreUntangled(t *testing.T) {
	t.Parallel()
	site := buildSite(t, generator.Options{Source: realBook(t), Locales: []string{"en_US"}})
	b := openTab(t)
	for path, most := range map[string]int{
		"applied_energistics/index.tree.html": 90, "be_e_breeding/index.tree.html": 220, "tier_1_lv/index.tree.html": 270, "tree.html": 0,
	} {
		b.visit(fileURL(site, "en-us/"+path))
		got := b.measureTree()
		t.Logf("%s: %+v", path, got)
		if got.Overlaps > 0 || got.Crossings > most {
			t.Errorf("%s: %+v", path, got)
		}
	}
}
