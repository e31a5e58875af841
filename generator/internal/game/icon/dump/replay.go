package dump

import (
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/assets"
)

const panelIcons = "itempanel_icons"

// folder is NEI's pictures by name, less ".png". They are named after what the game shows, not by id.
type folder map[string]assets.File

func newFolder(files []assets.File) folder {
	f := folder{}
	for _, file := range files {
		if name, isPicture := strings.CutSuffix(path.Base(file.Name), ".png"); isPicture {
			f[norm.NFC.String(name)] = file // macOS stores accents apart from their letters
		}
	}
	return f
}

func fileSafe(shown string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`"<>|:*?\/`, r) {
			return '_'
		}
		return r
	}, norm.NFC.String(shown))
}

// join returns each row's picture, or "" where it is missing or in doubt, and how many were found.
func (f folder) join(rows []row) (names []string, matched int) {
	if len(f) == 0 {
		return make([]string, len(rows)), 0
	}
	// Whether "Gear" and "gear" collide depends on the file system that the game ran on.
	names, matched = f.replay(rows, func(name string) string { return name })
	if matched < len(rows) {
		if folded, more := f.replay(rows, strings.ToLower); more > matched {
			return folded, more
		}
	}
	return names, matched
}

// replay names the rows as NEI did: "Name", then "Name_2", "Name_3" and so on.
func (f folder) replay(rows []row, fold func(string) string) (names []string, matched int) {
	used, count, doubtful := map[string]bool{}, map[string]int{}, map[string]bool{}
	names = make([]string, len(rows))
	for i, r := range rows {
		base := fileSafe(r.shown)
		group, name := fold(base), base
		for count[group] = max(count[group], 1); used[fold(name)]; {
			count[group]++
			name = base + "_" + strconv.Itoa(count[group])
		}
		used[fold(name)], names[i] = true, name
		if _, found := f[name]; found {
			matched++
		} else {
			doubtful[group] = true
		}
	}
	// If a name has more or fewer pictures than rows, the numbers may have slipped.
	for i, r := range rows {
		base := fileSafe(r.shown)
		next := base + "_" + strconv.Itoa(count[fold(base)]+1)
		if _, surplus := f[next]; doubtful[fold(base)] || surplus && !used[fold(next)] {
			names[i] = ""
		}
	}
	return names, matched
}

func warnOfLoneIcons(folders, joined map[string]bool, report *diag.Report) {
	for dir := range folders {
		if path.Base(dir) == panelIcons && !joined[dir] {
			report.Add(diag.Warnf(diag.File(dir), "dump-mismatch", "without itempanel.csv there is no telling which item each picture shows").
				WithHint("dump Item Panel as CSV too, and give the folder that holds both"))
		}
	}
}
