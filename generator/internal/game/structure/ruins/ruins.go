// Package ruins reads the .tml templates of the Ruins mod, in all three of their dialects.
package ruins

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/structure"
)

// line is one line of a template, without the space around it.
type line struct {
	number int
	text   string
}

// layer is the rows between "layer" and "endlayer".
type layer struct {
	opening line
	rows    []line
}

type template struct {
	file     string
	report   *diag.Report
	settings map[string]line // the text is the value alone
	rules    []line
	layers   []layer
}

// Read returns nil after it has reported why.
func Read(file string, data []byte, report *diag.Report) *structure.Structure {
	content, _ := charset.Decode(data, locale.English)
	t := &template{file: file, report: report, settings: map[string]line{}}
	read, err := t.read(content)
	if err == nil {
		return read
	}
	at, hint := diag.File(file), `a template has "dimensions=layers,rows,columns", then its rules, then each layer between "layer" and "endlayer"`
	if found, ok := errors.AsType[mistake](err); ok {
		at = diag.Line(file, content, found.number)
	}
	report.Add(structure.Unreadable(at, err, hint))
	return nil
}

// mistake is an error in one line.
type mistake struct {
	number int
	cause  error
}

func (m mistake) Error() string { return m.cause.Error() }
func (m mistake) Unwrap() error { return m.cause }

func (l line) errorf(format string, args ...any) error {
	return mistake{l.number, fmt.Errorf(format, args...)}
}

func (t *template) read(content string) (*structure.Structure, error) {
	if err := t.sort(content); err != nil {
		return nil, err
	}
	size, err := t.size()
	if err != nil {
		return nil, err
	}
	read, err := structure.New("ruins", size)
	if err != nil {
		return nil, err
	}
	if err := t.addRules(read); err != nil {
		return nil, err
	}
	for y, layer := range t.layers {
		for x, row := range layer.rows[:size[0]] {
			if err := placeRow(read, x, y, row); err != nil {
				return nil, err
			}
		}
	}
	read.Buried, _ = strconv.Atoi(t.settings["embed_into_distance"].text)
	for _, key := range []string{"biomesToSpawnIn", "biomeTypesToSpawnIn"} {
		for biome := range strings.SplitSeq(t.settings[key].text, ",") {
			if biome = strings.TrimSpace(biome); biome != "" {
				read.Biomes = append(read.Biomes, biome)
			}
		}
	}
	return read, nil
}

// sort puts each line with the settings, the rules or a layer.
func (t *template) sort(content string) error {
	var here line
	inLayer := false
	for text := range strings.Lines(content) {
		switch here = (line{here.number + 1, strings.TrimSpace(text)}); {
		case here.text == "" || here.text[0] == '#':
		case strings.HasPrefix(here.text, "endlayer"):
			inLayer = false
		case strings.HasPrefix(here.text, "layer"):
			inLayer, t.layers = true, append(t.layers, layer{opening: here})
		case inLayer:
			last := &t.layers[len(t.layers)-1]
			last.rows = append(last.rows, here)
		case ruleStart.MatchString(here.text):
			if len(t.layers) > 0 {
				return here.errorf("a rule follows a layer")
			}
			t.rules = append(t.rules, here)
		default:
			key, value, _ := strings.Cut(here.text, "=")
			t.settings[strings.TrimSpace(key)] = line{here.number, strings.TrimSpace(value)}
		}
	}
	return nil
}

// size believes the layers that are there over the number that is declared, as the mod does.
func (t *template) size() (structure.Point, error) {
	declared, found := t.settings["dimensions"]
	if !found {
		return structure.Point{}, errors.New(`it has no "dimensions"`)
	}
	var layers, rows, columns int
	if _, err := fmt.Sscanf(strings.Join(strings.Fields(declared.text), ""), "%d,%d,%d", &layers, &rows, &columns); err != nil || min(rows, columns) < 1 {
		return structure.Point{}, declared.errorf("its dimensions are not three numbers above 0")
	}
	if len(t.layers) == 0 {
		return structure.Point{}, errors.New("it has no layer")
	}
	for _, layer := range t.layers {
		if len(layer.rows) < rows {
			return structure.Point{}, layer.opening.errorf("this layer has %d of its %d rows", len(layer.rows), rows)
		}
		for _, row := range layer.rows[:rows] {
			if count := strings.Count(strings.TrimRight(row.text, ","), ",") + 1; count < columns {
				return structure.Point{}, row.errorf("this row has %d of its %d numbers", count, columns)
			}
		}
	}
	return structure.Point{rows, len(t.layers), columns}, nil
}

// placeRow fills a row, which runs from south to north.
func placeRow(read *structure.Structure, x, y int, row line) error {
	z := read.Size[2]
	for written := range strings.SplitSeq(row.text, ",") {
		if z--; z < 0 {
			break
		}
		written = strings.TrimSpace(written)
		rule, err := strconv.Atoi(written)
		if err != nil || rule < 0 || rule >= len(read.Palette)-1 {
			return row.errorf("there is no rule %s", diag.Quote(written))
		}
		read.Set(structure.Point{x, y, z}, uint16(rule+1))
	}
	return nil
}
