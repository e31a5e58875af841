package vanilla

import (
	_ "embed"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"packbook/generator/internal/model/item"
)

//go:embed table.txt
var tableText string

const (
	namespace = "minecraft:"
	anyMeta   = -1
	indexMark = ":#"
)

// row is one way to draw and name an item. table.txt explains the fields.
type row struct {
	shape, textures, keys string
}

type table struct {
	rows  map[item.ID][]row
	names map[string]bool
	masks map[string]int
}

var theTable = sync.OnceValue(func() table { return parse(tableText) })

// parse trusts its text, which is embedded and tested.
func parse(text string) table {
	t := table{map[item.ID][]row{}, map[string]bool{}, map[string]int{}}
	lists := map[string]string{}
	for line := range strings.Lines(text) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == "#":
		case fields[0] == "=":
			lists[fields[1]] = fields[2]
		case fields[0] == "&":
			t.masks[namespace+fields[1]], _ = strconv.Atoi(fields[2])
		default:
			for i, expanded := range expand(line, lists) {
				t.add(strings.Fields(strings.Replace(expanded, indexMark, ":"+strconv.Itoa(i), 1)))
			}
		}
	}
	return t
}

func (t table) add(fields []string) {
	name, meta, hasMeta := strings.Cut(fields[0], ":")
	id := item.ID{Name: namespace + name, Meta: anyMeta}
	if hasMeta {
		id.Meta, _ = strconv.Atoi(meta)
	}
	t.rows[id] = append(t.rows[id], row{fields[1], fields[2], fields[3]})
	t.names[id.Name] = true
}

var listPattern = regexp.MustCompile(`\{[^}]*\}`)

// expand repeats a line for each word of its lists.
func expand(line string, lists map[string]string) []string {
	between := listPattern.Split(line, -1)
	lines := []string{between[0]}
	for n, list := range listPattern.FindAllString(line, -1) {
		list = strings.Trim(list, "{}")
		if named, ok := lists[list]; ok {
			list = named
		}
		words := strings.Split(list, ",")
		for n == 0 && len(lines) < len(words) {
			lines = append(lines, between[0])
		}
		for i := range max(len(lines), len(words)) { // panics, and so fails the tests, if the lists differ in length
			lines[i] += words[i] + between[n+1]
		}
	}
	return lines
}

func (t table) find(id item.ID) []row {
	if rows := t.rows[id]; rows != nil {
		return rows
	}
	if mask, masked := t.masks[id.Name]; masked {
		return t.rows[item.ID{Name: id.Name, Meta: id.Meta & mask}]
	}
	return t.rows[item.ID{Name: id.Name, Meta: anyMeta}]
}
