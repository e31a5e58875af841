package questline

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/resources/resourcestest"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

type files map[string]string

const kindling = `{
"schema": 1, "id": "kindling", "titleKo": "불씨", "titleEn": "Kindling", "topic": "불",
"tier": 1, "order": 5, "koreanLevel": 1, "concepts": ["torch"],
"requires": {"minWordsKnown": 2, "dimension": "minecraft:overworld", "completed": []},
"steps": [
{"id": "s1", "teach": ["torch"], "goal": {"type": "PLACE_BLOCK", "block": "minecraft:torch", "count": 1}}
],
"finale": {"step":
{"id": "finale", "teach": ["torch"], "goal": {"type": "SWIM"}, "conditions": []},
"textKo": "끝!", "textEn": "All aglow."},
"reward": {"badge": "kindling", "words": ["torch"]}
}`

const concepts = `[{"id": "torch", "ko": "횃불", "items": ["minecraft:torch"], "descKo": "밝아요.", "sentenceKo": "횃불이 있어요.", "entity": null}]`

// edited is the sample trail with each old text replaced once by the new one after it.
func edited(pairs ...string) string {
	trail := kindling
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(trail, pairs[i]) {
			panic("the sample has no " + pairs[i])
		}
		trail = strings.Replace(trail, pairs[i], pairs[i+1], 1)
	}
	return trail
}

func child(id string, parents ...string) string {
	listed, _ := json.Marshal(parents)
	return edited(`"kindling"`, `"`+id+`"`, `"completed": []`, `"completed": `+string(listed))
}

func (f files) tree() *source.Tree {
	mapped := fstest.MapFS{}
	for name, content := range f {
		mapped[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return source.FromFS(mapped, ".")
}

// guide reads the sample trail and concept, with more files or other ones in their place.
func guide(t testing.TB, more files) (*book.Book, []diag.Diagnostic) {
	t.Helper()
	all := files{"questlines/kindling.json": kindling, "data/concepts.json": concepts}
	maps.Copy(all, more)
	return load(t, all.tree())
}

func load(t testing.TB, tree *source.Tree, packs ...string) (*book.Book, []diag.Diagnostic) {
	t.Helper()
	report := &diag.Report{}
	draft := read(format.Input{Files: tree, Report: report, Assets: resourcestest.Open(t, packs...)})
	if draft == nil {
		return nil, report.Sorted()
	}
	resolved := book.Resolve(draft, book.Choices{}, report)
	if resolved == nil {
		t.Fatalf("the draft does not resolve: %v", report.Sorted())
	}
	return resolved, report.Sorted()
}

func summary(found []diag.Diagnostic) string {
	var lines []string
	for _, d := range found {
		lines = append(lines, fmt.Sprintf("%s:%d: %s [%s]", d.File, d.Line, d.Message, d.Code))
	}
	return strings.Join(lines, "\n")
}

// spelt shows a line with <slots>, and marks text in another language like ko«this».
func spelt(line text.Line) string {
	var s strings.Builder
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			if inline.Lang != "" {
				inline.Text = inline.Lang + "«" + inline.Text + "»"
			}
			s.WriteString(inline.Text)
		case text.Slot:
			s.WriteString("<" + bareName(inline.Name) + ">")
		case text.ItemName:
			s.WriteString(readable(bareName(inline.Name)))
		case text.LineBreak:
			s.WriteString(" / ")
		default:
			fmt.Fprintf(&s, "%T", inline)
		}
	}
	return strings.ReplaceAll(s.String(), "\u00a0", " ")
}

// outline gives every line of blocks, with " | " between them.
func outline(blocks []text.Block) string {
	var lines []string
	for block := range text.All(blocks) {
		for line := range text.Lines(block) {
			lines = append(lines, spelt(line))
		}
	}
	return strings.Join(lines, " | ")
}

func stepsOf(entry *book.Entry) text.Steps {
	for _, block := range entry.Body {
		if steps, ok := block.(text.Steps); ok {
			return steps
		}
	}
	return nil
}

func entryIDs(b *book.Book) string {
	var ids []string
	for _, category := range b.Default.Categories {
		for _, entry := range category.Entries {
			ids = append(ids, entry.ID)
		}
	}
	return strings.Join(ids, " ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
