package betterquesting

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/modpack"
)

// The parts of a book that is a folder.
const (
	questsFolder = "Quests"
	linesFolder  = "QuestLines"
	orderFile    = "QuestLinesOrder.txt"
	lineFile     = "QuestLine.json"
	packFile     = "QuestSettings.json"
)

type loader struct {
	format.Input
	failed atomic.Bool
}

// load reads a book's file or folder, or returns nil after it has reported why it cannot.
func load(files *source.Tree, name string, in format.Input) *database {
	l := &loader{Input: in}
	var db *database
	if l.Files = files; files.IsDir(name) {
		l.Files = files.Sub(name)
		db = l.folder()
	} else {
		db = readFiles(l, []string{name}, wholeBook)[0]
	}
	if l.failed.Load() {
		return nil
	}
	if len(db.quests) == 0 {
		in.Report.Add(diag.Errorf(diag.File(files.Path(name)), "no-quests", "this holds no quests").
			WithHint("in the game, the command /bq_admin default save writes the pack's quests to " + modFolder))
		return nil
	}
	return db
}

func wholeBook(f fields, _ string) *database {
	db := &database{name: f.object("questSettings").object("betterquesting").text("pack_name"), file: f.Pos().File}
	for i, written := range f.list("questDatabase") {
		db.quests = append(db.quests, readQuest(written, id{low: int64(i)}))
	}
	for i, written := range f.list("questLines") {
		db.lines = append(db.lines, readLine(written, id{low: int64(i)}))
	}
	sortLines(db.lines)
	return db
}

func sortLines(lines []*line) {
	slices.SortStableFunc(lines, func(a, b *line) int { return cmp.Compare(a.order, b.order) })
}

func (l *loader) folder() *database {
	db := &database{}
	if l.Files.IsFile(packFile) {
		db.file = l.Files.Path(packFile)
		db.name = readFiles(l, []string{packFile}, func(f fields, _ string) string {
			return fields{cmp.Or(f.get("questSettings"), f.Value)}.object("betterquesting").text("pack_name")
		})[0]
	}
	db.quests = readFiles(l, l.jsonFiles(questsFolder), func(f fields, name string) *quest { return readQuest(f, idInName(name)) })

	// One fork gives each line a folder, and each of its members a file.
	names := l.jsonFiles(linesFolder)
	isLineFile := func(name string) bool { return strings.EqualFold(path.Base(name), lineFile) }
	readLineFile := func(f fields, name string) *line { return readLine(f, idInName(name)) }
	if !slices.ContainsFunc(names, isLineFile) {
		if db.lines = readFiles(l, names, readLineFile); !l.failed.Load() {
			sortLines(db.lines)
		}
		return db
	}
	memberFiles := slices.DeleteFunc(slices.Clone(names), isLineFile)
	members := map[string][]member{}
	for i, read := range readFiles(l, memberFiles, func(f fields, _ string) []member { return appendMember(nil, f) }) {
		dir := path.Dir(memberFiles[i])
		members[dir] = append(members[dir], read...)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !isLineFile(name) })
	for i, read := range readFiles(l, names, readLineFile) {
		if read != nil {
			whole := *read
			whole.members = members[path.Dir(names[i])]
			db.lines = append(db.lines, &whole)
		}
	}
	db.lines = l.inListedOrder(db.lines)
	return db
}

// idInName is the number that a file's digits spell, which stands in for an id that the file lacks.
func idInName(name string) id {
	number, _ := strconv.ParseInt(strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, path.Base(name)), 10, 64)
	return id{low: number}
}

// inListedOrder keeps the lines that the order file names, as the game does.
func (l *loader) inListedOrder(lines []*line) []*line {
	data, err := l.Files.Read(orderFile, limit.TextFile)
	if err != nil {
		l.fail(l.Files.Unreadable(orderFile, err))
		return nil
	}
	unlisted := map[id]*line{}
	for _, line := range lines {
		unlisted[line.id] = line
	}
	var listed []*line
	content, _ := charset.Decode(data, locale.English)
	for row := range strings.Lines(content) {
		written, _, _ := strings.Cut(row, ":")
		if wanted, ok := parseBase64(strings.TrimSpace(written)); ok && unlisted[wanted] != nil {
			listed = append(listed, unlisted[wanted])
			delete(unlisted, wanted)
		}
	}
	for _, line := range unlisted {
		l.Report.Add(diag.Warnf(line.at, "unlisted-line", "the quest line %s is not in %s, so the game and the site leave it out", diag.Quote(line.name), orderFile).
			WithHint("to have it, add this line there: " + line.id.base64() + "==: " + line.name))
	}
	return listed
}

func (l *loader) jsonFiles(folder string) []string {
	dir, _ := modpack.Descend(l.Files, ".", folder)
	names, err := l.Files.Walk(dir)
	if err != nil {
		l.fail(l.Files.Unreadable(dir, err))
	}
	return slices.DeleteFunc(names, func(name string) bool { return !strings.EqualFold(path.Ext(name), ".json") })
}

func (l *loader) fail(cause diag.Diagnostic) {
	l.Report.Add(cause)
	l.failed.Store(true)
}

// readFiles returns what read makes of each JSON file, and the zero value for one that is broken.
func readFiles[T any](l *loader, names []string, read func(content fields, name string) T) []T {
	type outcome struct {
		value   T
		mistake *diag.Diagnostic
	}
	byFolder := map[string][]int{}
	for i, name := range names {
		byFolder[path.Dir(name)] = append(byFolder[path.Dir(name)], i)
	}
	values := make([]T, len(names))
	parallel.Each(slices.Collect(maps.Keys(byFolder)), func(dir string) {
		l.Files.ReadMany(dir, func(readFile func(string, int64) ([]byte, error)) {
			for _, i := range byFolder[dir] {
				name := names[i]
				got := source.Remember(l.Memo, l.Files.Path(name), func() outcome {
					data, err := readFile(path.Base(name), limit.DataFile)
					if err != nil {
						return outcome{mistake: new(l.Files.Unreadable(name, err))}
					}
					content, mistake := parseObject(l.Files.Path(name), data)
					if mistake != nil {
						return outcome{mistake: mistake}
					}
					return outcome{value: read(content, name)}
				})
				if values[i] = got.value; got.mistake != nil {
					l.fail(*got.mistake)
				}
			}
		})
	})
	return values
}

func parseObject(file string, data []byte) (fields, *diag.Diagnostic) {
	content, mistake := jsontree.Parse(file, data)
	if mistake == nil && content.Kind() != jsontree.Object {
		mistake = new(diag.Errorf(content.Pos(), "bad-json", "expected %s, found %s", jsontree.Object, content.Kind()))
	}
	return fields{content}, mistake
}
