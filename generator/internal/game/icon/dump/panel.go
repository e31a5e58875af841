package dump

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// row is one stack of NEI's item panel.
type row struct {
	id     item.ID
	hasNBT bool
	shown  string
}

const dumpAgain = "in NEI, clear the search, then dump Item Panel as CSV and as PNG, one straight after the other"

func (x *Index) addPanel(table assets.File, pictures []assets.File, tags []string, report *diag.Report) {
	data, ok := table.Read(limit.DataFile, report)
	if !ok {
		return
	}
	folder := newFolder(pictures)
	rows, firstBad := parsePanel(decode(data))
	if firstBad.Line > 0 {
		firstBad.File = table.Path()
		report.Add(diag.Warnf(firstBad, "bad-dump", "this is not a row of name, id, meta, NBT and display name; any such line is left out").WithHint(dumpAgain))
	}
	files, matched := folder.join(rows)
	if len(folder) > 0 && (matched != len(rows) || matched != len(folder)) {
		example := ""
		if i := slices.Index(files, ""); i >= 0 {
			example = ", such as that of " + diag.Quote(rows[i].shown)
		}
		report.Add(diag.Warnf(diag.File(table.Path()), "dump-mismatch",
			"this does not match %s: %d of its %d items have no picture, and %d pictures have no item; doubtful pictures are left out%s",
			panelIcons, len(rows)-matched, len(rows), len(folder)-matched, example).WithHint(dumpAgain))
	}
	chosen := map[item.ID]int{}
	for i, r := range rows {
		if earlier, seen := chosen[r.id]; !seen || rows[earlier].hasNBT && !r.hasNBT {
			chosen[r.id] = i
		}
	}
	for i, r := range rows {
		if file, found := folder[files[i]]; found && r.hasNBT && len(tags) == len(rows) {
			x.tagged[stem(r.id)] = append(x.tagged[stem(r.id)], tagged{tags[i], file, strings.TrimSpace(r.shown)})
		}
		if chosen[r.id] != i {
			continue
		}
		if r.shown == "Unnamed" { // what NEI writes when it cannot get a name
			r.shown = ""
		}
		x.name(r.id, strings.TrimSpace(r.shown))
		if file, found := folder[files[i]]; found {
			x.icons[stem(r.id)] = file
		}
	}
}

// panelTags returns each row's NBT from itempanel.json, which is not JSON but has a stack on each line.
func panelTags(beside []assets.File, report *diag.Report) (tags []string) {
	for _, file := range beside {
		if strings.EqualFold(path.Base(file.Name), "itempanel.json") {
			data, _ := file.Read(limit.DataFile, report)
			for line := range strings.Lines(decode(data)) {
				tags = append(tags, stackFields.ReplaceAllString(strings.TrimSpace(line), ""))
			}
		}
	}
	return tags
}

// stackFields are those that lie before and after a stack's own tag.
var stackFields = regexp.MustCompile(`^\{((id|Count|Damage):-?\d+[sb]?,)*|((id|Count|Damage):-?\d+[sb]?,?)*\}$`)

// parsePanel reads itempanel.csv, and says where its first unreadable line is.
func parsePanel(text string) (rows []row, firstBad diag.Pos) {
	number, columns := 0, layout{separator: ","}
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSuffix(line, "\n")
		if r, ok := columns.parse(line); ok {
			rows = append(rows, r)
		} else if strings.HasPrefix(strings.ToLower(strings.TrimPrefix(line, `"`)), "item name") {
			columns = layout{separatorOf(line), strings.Count(line, separatorOf(line)) > 4}
		} else if firstBad.Line == 0 && strings.Trim(line, " \t\x1a\""+columns.separator) != "" {
			firstBad = diag.WholeLine("", number, line)
		}
	}
	return rows, firstBad
}

// layout is what the header says of the rows.
type layout struct {
	separator string
	hasExtras bool // a spreadsheet has added columns after the display name
}

// separatorOf is a comma, unless a spreadsheet has saved the file with another.
func separatorOf(header string) string {
	if at := strings.IndexAny(header, ",;\t"); at >= 0 {
		return header[at : at+1]
	}
	return ","
}

// parse does without encoding/csv, because NEI leaves a name bare if it begins with a quote or a comma.
func (l layout) parse(line string) (row, bool) {
	var fields [4]string
	for i := range fields {
		var ok bool
		if fields[i], line, ok = cutField(line, l.separator); !ok {
			return row{}, false
		}
	}
	shown := unquote(line)
	if l.hasExtras {
		shown, _, _ = cutField(line, l.separator)
	}
	meta, err := strconv.Atoi(fields[2])
	return row{item.ID{Name: fields[0], Meta: meta}, strings.EqualFold(fields[3], "true"), shown}, err == nil && strings.Contains(fields[0], ":")
}

func cutField(line, separator string) (field, rest string, ok bool) {
	if quoted, opens := strings.CutPrefix(line, `"`); opens {
		field, rest, ok = strings.Cut(quoted, `"`+separator)
		return strings.ReplaceAll(field, `""`, `"`), rest, ok
	}
	field, rest, ok = strings.Cut(line, separator)
	return strings.TrimSpace(field), rest, ok
}

// unquote takes the quotes off a field only if it is well formed.
func unquote(field string) string {
	if len(field) < 2 || field[0] != '"' || field[len(field)-1] != '"' {
		return field
	}
	inner := field[1 : len(field)-1]
	if strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return field
	}
	return strings.ReplaceAll(inner, `""`, `"`)
}

// addRegistry reads item.csv, which lists every registered name, even those that the panel hides.
func (x *Index) addRegistry(table assets.File, report *diag.Report) {
	data, _ := table.Read(limit.DataFile, report)
	text, _ := charset.Decode(data, locale.English)
	header, body, _ := strings.Cut(text, "\n")
	if !strings.Contains(header, "Has Block") {
		return
	}
	for line := range strings.Lines(body) {
		if name, _, ok := cutField(line, separatorOf(header)); ok && strings.Contains(name, ":") {
			x.list(name)
		}
	}
}
