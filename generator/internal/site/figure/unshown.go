package figure

import (
	"bytes"
	"path"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/text"
)

// explainIgnored warns of an entry's file that was surely meant to be shown. Any other may be the author's notes or drawings.
func (s *Set) explainIgnored(file string) {
	hint := ""
	switch extension := path.Ext(file); strings.ToLower(extension) {
	case ".litematic", ".mcstructure", ".blueprint":
		hint = "export it as .schem, .schematic or .nbt"
	case ".json":
		tree, name := s.treeOf(file)
		if data, _ := tree.Read(name, limit.TextFile); bytes.Contains(data, []byte(`"widgets"`)) {
			hint = "if it is a machine screen, rename it to " + strings.TrimSuffix(path.Base(file), extension) + ".screen.json"
		}
	}
	if hint != "" {
		s.report.Add(diag.Warnf(diag.File(file), "unknown-figure", "packbook cannot show a file like this").WithHint(hint))
	}
}

// checkInline warns of a structure or a screen in the middle of a sentence, where only its caption fits.
func (s *Set) checkInline(named text.Figure) {
	if shown := s.Named(named); shown != nil && shown.Kind() != "" {
		s.report.Add(diag.Warnf(named.At, "inline-figure", "a %s cannot be shown within a line", shown.Kind()).WithHint("put an empty line before and after it"))
	}
}
