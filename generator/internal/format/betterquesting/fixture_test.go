package betterquesting

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

type (
	object = map[string]any
	files  map[string]string
)

const bookFile = "config/betterquesting/DefaultQuests.json"

func encode(value any) string {
	data, _ := json.MarshalIndent(value, "", " ")
	return string(data)
}

// written is a quest with a checkbox. Its properties are added to a name.
func written(id int, properties object, after ...int) object {
	all := object{"name": fmt.Sprint("Q", id)}
	maps.Copy(all, properties)
	return object{"questID": id, "preRequisites": after, "properties": object{"betterquesting": all}, "tasks": []object{{"taskID": "bq_standard:checkbox"}}}
}

func lineOf(id int, visibility string, members ...int) object {
	var quests []object
	for _, member := range members {
		quests = append(quests, object{"id": member, "x": 30 * member})
	}
	return object{"lineID": id, "order": id, "quests": quests, "properties": object{"betterquesting": object{"name": fmt.Sprint("L", id), "visibility": visibility}}}
}

func oneFile(quests []object, lines ...object) files {
	return files{bookFile: encode(object{"questDatabase": quests, "questLines": lines})}
}

func (f files) tree() *source.Tree {
	memory := fstest.MapFS{}
	for name, content := range f {
		memory[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return source.FromFS(memory, "pack")
}

func (f files) draft(game *resources.Game, report *diag.Report) *book.Draft {
	found := find(format.Places{Source: f.tree()})
	if len(found) == 0 {
		return nil
	}
	return found[0].Read(format.Input{Files: found[0].Files, Report: report, Assets: game, Say: func(key string, _ locale.Code) string { return key }})
}

// read returns the book, if there is one, and a line for each diagnostic.
func (f files) read() (*book.Book, string) {
	var report diag.Report
	var resolved *book.Book
	if draft := f.draft(resources.None(), &report); draft != nil {
		draft.CheckReferences(nil, &report)
		resolved = book.Resolve(draft, book.Choices{}, &report)
	}
	var problems []string
	for _, d := range report.Sorted() {
		problems = append(problems, d.Code+": "+d.Message)
	}
	return resolved, strings.Join(problems, "\n")
}

// outline lists each category with what it lists, and what those need.
func outline(edition *book.Edition) string {
	var parts []string
	for _, category := range edition.Categories {
		parts = append(parts, category.Label()+":")
		for _, entry := range category.Listed {
			var after []string
			for _, needed := range entry.Requires {
				after = append(after, needed.ID)
			}
			parts = append(parts, fmt.Sprint(entry.ID, "=", entry.Label(), after))
		}
	}
	return strings.Join(parts, " ")
}

// spelled writes a line with its styles as codes, its links in angle brackets and its phrases as key(values).
func spelled(line text.Line) string {
	var words strings.Builder
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			if inline.Style == (text.Style{}) {
				words.WriteString(inline.Text)
			} else {
				words.WriteString("{" + strings.ReplaceAll(inline.Style.Code(), "§", "") + " " + inline.Text + "}")
			}
		case text.Link:
			words.WriteString("<" + inline.URL + " " + spelled(inline.Content) + ">")
		case text.LineBreak:
			words.WriteString("/")
		case text.Reference:
			words.WriteString("@" + inline.ID)
		case text.Ingredient:
			words.WriteString(inline.Stack.String())
		case text.Phrase:
			values := slices.DeleteFunc(slices.Clone(inline.Values), func(v text.Value) bool {
				return spelled(v.Content) == "" || v.Name == "count" && spelled(v.Content) == "0"
			})
			words.WriteString(strings.TrimPrefix(inline.Key, "deed_"))
			for _, value := range values {
				words.WriteString("(" + spelled(value.Content) + ")")
			}
		default:
			fmt.Fprintf(&words, "%T", inline)
		}
	}
	return words.String()
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("\n got: %v\nwant: %s", got, want)
	}
}
