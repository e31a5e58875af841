package history

import (
	"bytes"
	"compress/gzip"
	"errors"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/locale"
)

func prose(lines ...string) (all Text) {
	for _, line := range lines {
		all = append(all, Line{{Words: line}})
	}
	return all
}

func entry(id string, lines ...string) *Page {
	return &Page{Key: KeyOf(Entry, id), ID: id, Path: strings.ReplaceAll(id, ".", "/") + ".html", Text: prose(lines...)}
}

func release(version string, pages ...*Page) *Release {
	return &Release{Version: version, Date: "2026-01-02", Locale: locale.English, Pages: pages}
}

func marked(runs []Run) string {
	var all strings.Builder
	for _, run := range runs {
		marks := [...][2]string{Removed: {"[-", "]"}, Added: {"[+", "]"}}[run.Fate]
		all.WriteString(marks[0] + run.Line.Spell(func(p Part) string { return p.Name }, nil) + marks[1])
	}
	return all.String()
}

func TestWords(t *testing.T) {
	long := strings.Repeat("and so on ", 10)
	for _, c := range [][3]string{
		{"It holds 8,000 buckets.", "It holds 4,000 buckets.", "It holds [-8][+4],000 buckets."},
		{"a red fox", "a blue dog", "a [-red fox][+blue dog]"},
		{"需要八个铁锭", "需要四个铁锭", "需要[-八][+四]个铁锭"},
		{long + "end", long + "stop", " … so on and so on and so on [-end][+stop]"},
	} {
		if got := marked(Field{Name: "text", Old: prose(c[0]), New: prose(c[1])}.Runs()); got != c[2] {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
}

func TestAChangedTaskFollowsTheOneItReplaces(t *testing.T) {
	task := func(name string, amount int64) Line { return Line{{Kind: "item", Name: name, Amount: amount}} }
	field := Field{Name: "tasks", Old: Text{task("rod", 1), task("plate", 2), task("gear", 1)}, New: Text{task("gear", 1), task("wire", 1), task("rod", 4)}}
	if got, want := marked(field.Runs()), "[-rod][+rod][-plate][+wire]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHidingATextDoesNotShowIt(t *testing.T) {
	hidden := entry("a.boss", "Go north.")
	hidden.Secret = prose("It is the butler.")
	if changes := Compare(release("1", entry("a.boss", "Go north.", "It is the butler.")), release("2", hidden)); len(changes) != 0 {
		t.Errorf("got %+v", changes[0].Fields())
	}
}

func TestAnEntryIsFollowedFromReleaseToRelease(t *testing.T) {
	timeline := NewTimeline([]*Release{
		release("1", entry("a.iron", "First words."), entry("a.intro", "About a.")),
		release("2", entry("a.iron", "Second words.")),
		release("3", entry("b.iron", "Second words."), entry("b.intro", "About b.")),
	}, release("", entry("b.iron", "Third words."), entry("b.intro", "About b.")), nil)
	var got []string
	for _, former := range timeline.Formers() {
		if got = append(got, former.Path); former.Now != nil {
			got = append(got, "->", former.Now.Path)
		}
	}
	if want := []string{"a/iron.html", "->", "b/iron.html", "a/intro.html"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, step := range timeline.Steps()[:3] {
		if first := step.Changes[0]; first.Old == nil || first.New == nil {
			t.Errorf("in version %q, iron was added or removed", step.Version)
		}
	}
}

func packed(content string) []byte {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, _ = packer.Write([]byte(content)) // a buffer cannot fail
	_ = packer.Close()
	return file.Bytes()
}

const firstLine = `{"packbook_release":1,"version":"1.0","number":1,"date":"2026-01-02","locale":"en_US"}` + "\n"

func TestDecodeRefuses(t *testing.T) {
	if _, err := new(Decoder).Decode(packed(`{"packbook_release":2,"date":0}`)); !errors.Is(err, ErrNewer) {
		t.Errorf("a later layout gives %v", err)
	}
	for _, content := range []string{"", "{}", firstLine + "[", firstLine + `{"key":"entry:a","path":"../../a.html"}`, firstLine + `{"key":"entry:a"}`} {
		if _, err := new(Decoder).Decode(packed(content)); err == nil {
			t.Errorf("%q is taken for a release", content)
		}
	}
}

// FuzzDecode holds that whatever is taken for a release can be compared, and is the same once it has been stored again.
func FuzzDecode(f *testing.F) {
	f.Add(firstLine + `{"key":"entry:1","id":"a.1","path":"a/1.html","title":[[{"w":"A"}]],"after":[[{"link":"entry:2"}]],"translations":{"de_DE":[1,2]},` +
		`"tasks":[[{"phrase":"deed_have","values":{"count":[{"w":"1"}]}},{"kind":"choice","options":[{"kind":"item","name":"mod:log:0"}]}]]}`)
	f.Fuzz(func(t *testing.T, content string) {
		decoded, err := new(Decoder).Decode(packed(content))
		if err != nil {
			return
		}
		now := release("", entry("a.1", "Words."))
		now.Pages[0].Key = "entry:1"
		timeline := NewTimeline([]*Release{decoded}, now, nil)
		for _, change := range timeline.Steps()[0].Changes {
			change.Mask(func(Key) bool { return false })
			for _, field := range change.Fields() {
				for _, run := range field.Runs() {
					run.Line.Spell(func(p Part) string { return p.Ingredient().Name }, func(key string) string { return key })
				}
			}
		}
		stored, _ := decoded.Encode()
		again, err := new(Decoder).Decode(stored)
		if err != nil {
			t.Fatal(err)
		}
		if restored, _ := again.Encode(); !bytes.Equal(stored, restored) {
			t.Error("storing it changes it")
		}
	})
}
