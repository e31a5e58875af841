package generator

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure/file"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/theme"
)

const (
	catalogueName = "catalogue"
	blueprintsDir = "bp"
)

// configFolder is one folder of the game's config, or nil if the book is in no game folder or that lacks it.
func (w *workspace) configFolder(dir string) *source.Tree {
	for above := cmp.Or(w.game, w.files); above != nil && above.IsDir("."); above = above.Sub("..") {
		if above.IsDir("config/" + dir) {
			return above.Sub("config/" + dir)
		}
	}
	return nil
}

func (w *workspace) figurePlaces() figure.Places {
	return figure.Places{
		Book: w.files, Site: w.site, Blueprints: w.configFolder(blueprintsDir), Machines: w.configFolder(file.MachinesDir),
		Icons: w.icons.Library, Assets: w.assets, Memo: w.memo,
	}
}

// exhibit is one page of the catalogue.
type exhibit struct {
	title string
	kind  string // the key of the string that heads its part of the list
	dir   string // within the mod's folder; "" or ending in a slash
	name  string // of its article
	file  string // as source.Tree.Path spells it
}

// body has a caption, since a machine's own name is already the page's title.
func (e exhibit) body(caption string) []text.Block {
	if file.IsBlueprint(e.file) {
		caption = ""
	}
	return []text.Block{
		text.Figure{File: path.Base(e.file), Caption: caption, At: diag.File(e.file)},
		text.Paragraph{text.Reference{Kind: text.ToArticle, ID: catalogueName}},
	}
}

// addCatalogue gives every edition a page for each of the pack's structures, and one that lists them.
// They are no part of the draft, since nobody has to translate them.
func (w *workspace) addCatalogue(b *book.Book, report *diag.Report) {
	exhibits := slices.Concat(w.exhibitsIn(file.MachinesDir, "catalogue_machines", report), w.exhibitsIn(blueprintsDir, "catalogue_blueprints", report))
	if len(exhibits) == 0 {
		report.Add(diag.Warnf(w.settings.Where("catalogue"), "empty-catalogue", "there is nothing for the catalogue to show").
			WithHint("it lists config/bp and config/" + file.MachinesDir + " of the game folder that the guide is in"))
		return
	}
	for _, edition := range b.Editions {
		words := w.theme().Locale(edition.Locale).Strings
		list := edition.Article(catalogueName)
		if list == nil {
			list = &book.Article{Name: catalogueName, Page: book.Page{Content: &book.Content{Locale: edition.Locale, Title: []string{words["catalogue"]}}}}
			edition.Articles = append(edition.Articles, list)
		}
		// An author's own page of this name becomes the introduction. Other editions may share its words.
		list.Content = new(*list.Content)
		list.Body = slices.Concat(list.Body, catalogueList(exhibits, words))
		for _, e := range exhibits {
			content := &book.Content{Locale: edition.Locale, Title: []string{e.title}, Body: e.body(words["structure"])}
			edition.Articles = append(edition.Articles, &book.Article{Page: book.Page{Content: content}, Name: e.name, Unlisted: true})
		}
		slices.SortFunc(edition.Articles, func(a, b *book.Article) int { return strings.Compare(a.Name, b.Name) })
	}
}

// catalogueList has a heading for each folder.
func catalogueList(exhibits []exhibit, words theme.Strings) (body []text.Block) {
	var links text.List
	for i, e := range exhibits {
		links.Items = append(links.Items, []text.Block{text.Paragraph{text.Reference{Kind: text.ToArticle, ID: e.name, Content: text.Words(e.title)}}})
		if i == len(exhibits)-1 || exhibits[i+1].dir != e.dir || exhibits[i+1].kind != e.kind {
			heading := strings.Join(append([]string{words[e.kind]}, strings.FieldsFunc(e.dir, func(r rune) bool { return r == '/' })...), " › ")
			body, links = append(body, text.Heading{Level: 2, Content: text.Words(heading)}, links), text.List{}
		}
	}
	return body
}

func (w *workspace) exhibitsIn(dir, kind string, report *diag.Report) (exhibits []exhibit) {
	tree := w.configFolder(dir)
	if tree == nil {
		return nil
	}
	names, err := tree.Walk(".")
	if err != nil {
		problem := tree.Unreadable(".", err)
		problem.Severity = diag.Warning
		report.Add(problem)
	}
	if dir == blueprintsDir {
		names = shownBlueprints(tree, names)
	}
	for _, name := range names {
		if title, ok := file.Title(tree, name); ok && (file.IsStructure(name) || dir == blueprintsDir) {
			within, _ := path.Split(name)
			exhibits = append(exhibits, exhibit{strings.ReplaceAll(title, "_", " "), kind, within, path.Join(catalogueName, path.Base(dir), name), tree.Path(name)})
		}
	}
	slices.SortStableFunc(exhibits, func(a, b exhibit) int {
		return cmp.Or(strings.Compare(a.dir, b.dir), strings.Compare(strings.ToLower(a.title), strings.ToLower(b.title)))
	})
	return exhibits
}

// shownBlueprints leaves out what the mod ignores, what has only private plans, and what a blueprint shows as its companion.
func shownBlueprints(tree *source.Tree, names []string) []string {
	shown := map[string]bool{}
	for _, name := range names {
		shown[name] = file.IsStructure(name)
	}
	for _, name := range names {
		if file.IsBlueprint(name) {
			// Its mistakes are reported when its page is made.
			if plans, ok := file.ReadPlans(tree, name, &diag.Report{}); len(plans) > 0 || !ok {
				shown[name], shown[file.Companion(tree, name)] = true, false
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool {
		dir, _ := path.Split(name)
		return !shown[name] || strings.Contains("/"+dir, "/.")
	})
}
