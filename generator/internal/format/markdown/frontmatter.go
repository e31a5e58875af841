package markdown

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/tomlfile"
)

// unordered puts a page after all that have an order.
const unordered = math.MaxFloat64

// frontMatter is what a page says of itself at its top. Other programs' keys, such as layout, are passed over.
type frontMatter struct {
	title, description string
	order              float64
	draft              bool
}

var (
	// Without a key on its first line, "---" is a rule, as it is everywhere else in Markdown.
	yamlOpening = regexp.MustCompile(`^---[ \t]*\n(?:[ \t]*(?:#.*)?\n)*?(?:["']?[\w-]+["']?[ \t]*:(?:[^/]|$)|---[ \t]*(?:\n|$))`)
	yamlClosing = regexp.MustCompile(`(?m)^(?:---|\.\.\.)[ \t]*$`)
	tomlOpening = regexp.MustCompile(`^\+\+\+[ \t]*\n`)
	tomlClosing = regexp.MustCompile(`(?m)^\+\+\+[ \t]*$`)
	yamlMistake = regexp.MustCompile(`(?s)^(?:yaml: )?(?:unmarshal errors:\s*)?(?:line (\d+): )?([^\n]*)`)
)

// readFrontMatter returns the rest of content too, which is its end.
func readFrontMatter(file, content string, report *diag.Report) (matter frontMatter, body string) {
	matter.order = unordered
	closing, decode := yamlClosing, decodeYAML
	if tomlOpening.MatchString(content) {
		closing, decode = tomlClosing, decodeTOML
	} else if !yamlOpening.MatchString(content) {
		return matter, content
	}
	start := strings.IndexByte(content, '\n')
	end := closing.FindStringIndex(content[start:])
	if end == nil {
		report.Add(diag.Errorf(diag.Line(file, content, 1), "bad-front-matter", "the front matter never ends").WithHint("close it with a line that holds only " + content[:3]))
		return matter, ""
	}
	// The opening line stays as an empty one, so that line numbers are the file's.
	written, body := content[start:start+end[0]], content[start+end[1]:]
	if len(written) > limit.FrontMatter {
		report.Add(diag.Errorf(diag.Line(file, content, 1), "limit", "cannot read this front matter: %v", limit.Count(limit.FrontMatter, "bytes")))
		return matter, body
	}
	values := decode(file, written, report)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if hint := matter.set(strings.ToLower(key), values[key]); hint != "" {
			report.Add(diag.Errorf(keyPlace(file, written, key), "bad-front-matter", "%s has the wrong kind of value", key).WithHint(hint))
		}
	}
	return matter, body
}

// value is one key's, as text.
type value struct {
	text     string
	isNested bool // it is a list or a table
}

// set takes one key, also under Hugo's and Jekyll's names for it. It returns a hint if the value does not fit.
func (m *frontMatter) set(key string, v value) (hint string) {
	words := strings.Join(strings.Fields(v.text), " ")
	if words == "" && !v.isNested {
		return ""
	}
	switch key {
	case "title", "description":
		if v.isNested {
			return "it takes text in quotation marks"
		}
		if key == "title" {
			m.title = words
		} else {
			m.description = words
		}
	case "order", "weight", "nav_order":
		order, err := strconv.ParseFloat(words, 64)
		if err != nil || math.IsNaN(order) {
			return "it takes a number; the page with the lowest comes first"
		}
		m.order = order
	case "draft", "published":
		says, isKnown := map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}[strings.ToLower(words)]
		if !isKnown && key == "draft" { // Hugo's "published" is a date
			return "it takes true or false"
		}
		m.draft = m.draft || isKnown && says == (key == "draft")
	}
	return ""
}

func decodeYAML(file, written string, report *diag.Report) map[string]value {
	var nodes map[string]yaml.Node // as nodes, "1.10" keeps its spelling, and no alias is expanded
	if err := yaml.Unmarshal([]byte(written), &nodes); err != nil {
		mistake := yamlMistake.FindStringSubmatch(err.Error())
		line, _ := strconv.Atoi(mistake[1])
		report.Add(diag.Errorf(diag.Line(file, written, line), "bad-front-matter", "cannot read the front matter: %s", diag.Clip(mistake[2], 200)).
			WithHint(`each line looks like name: "value", with a space after the colon`))
		return nil
	}
	values := map[string]value{}
	for key, node := range nodes {
		if node.Alias != nil {
			node = *node.Alias
		}
		if node.ShortTag() != "!!null" {
			values[key] = value{node.Value, node.Kind != yaml.ScalarNode}
		}
	}
	return values
}

func decodeTOML(file, written string, report *diag.Report) map[string]value {
	var decoded map[string]any
	tomlfile.Decode(file, written, &decoded, report)
	values := map[string]value{}
	for key, one := range decoded {
		switch one.(type) {
		case []any, []map[string]any, map[string]any:
			values[key] = value{isNested: true}
		default:
			values[key] = value{text: fmt.Sprint(one)}
		}
	}
	return values
}

func keyPlace(file, written, key string) diag.Pos {
	if offset := strings.Index(written, "\n"+key); offset >= 0 {
		return diag.Offset(file, written, offset+1, len(key))
	}
	return diag.File(file)
}
