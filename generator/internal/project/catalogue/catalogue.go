// Package catalogue gives each of a pack's structures a page, and makes one that lists them.
package catalogue

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure/file"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/theme"
)

// BlueprintsDir is the Builder's Helper mod's folder within config.
const BlueprintsDir = "bp"

const catalogueName = "catalogue"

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

// Add returns a copy of the draft that has the catalogue in every locale. Either folder may be nil.
func Add(draft *book.Draft, machines, blueprints *source.Tree, s *config.Settings, look *theme.Theme, report *diag.Report) *book.Draft {
	exhibits := slices.Concat(exhibitsIn(machines, file.MachinesDir, "catalogue_machines", report), exhibitsIn(blueprints, BlueprintsDir, "catalogue_blueprints", report))
	if len(exhibits) == 0 {
		report.Add(diag.Warnf(s.Where("catalogue"), "empty-catalogue", "there is nothing for the catalogue to show").
			WithHint("it lists config/bp and config/" + file.MachinesDir + " of the game folder that the guide is in"))
		return draft
	}
	articles := map[string]book.Translations{}
	maps.Copy(articles, draft.Articles)
	articles[catalogueName] = book.Translations{}
	for _, e := range exhibits {
		articles[e.name] = book.Translations{}
	}
	// An author's own page of this name becomes the introduction, and falls back as any other.
	introductions := draft.Articles[catalogueName]
	for _, code := range slices.Concat(draft.Locales, s.Locales) {
		words := look.Locale(code).Strings
		for _, e := range exhibits {
			articles[e.name][code] = &book.Content{Locale: code, Title: []string{e.title}, Body: e.body(words["structure"]), Unlisted: true}
		}
		list := book.Content{Locale: code, Title: []string{words["catalogue"]}}
		if own := introductions[code]; own != nil {
			list = *own
		} else if introductions[draft.Default] != nil {
			continue
		}
		list.Body = slices.Concat(list.Body, catalogueList(exhibits, words))
		articles[catalogueName][code] = &list
	}
	extended := *draft
	extended.Articles = articles
	return &extended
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

func exhibitsIn(tree *source.Tree, dir, kind string, report *diag.Report) (exhibits []exhibit) {
	if tree == nil {
		return nil
	}
	names, err := tree.Walk(".")
	if err != nil {
		problem := tree.Unreadable(".", err)
		problem.Severity = diag.Warning
		report.Add(problem)
	}
	if dir == BlueprintsDir {
		names = shownBlueprints(tree, names)
	}
	for _, name := range names {
		if title, ok := file.Title(tree, name); ok && (file.IsStructure(name) || dir == BlueprintsDir) {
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
