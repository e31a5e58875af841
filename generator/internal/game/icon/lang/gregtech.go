package lang

import (
	"path"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
)

// addGregTech reads the names that GregTech writes into the game folder, in place of a language
// file: GregTech.lang, or GregTech_zh_CN.lang. They are lines of a Forge configuration, S:key=text.
func (l *Languages) addGregTech(words map[string]string, in locale.Code) {
	for _, files := range l.stack.Loose() {
		for _, file := range files {
			name := path.Base(file.Name)
			if !strings.EqualFold(name, "GregTech_"+string(in)+".lang") && (in != locale.English || !strings.EqualFold(name, "GregTech.lang")) {
				continue
			}
			data, _ := file.Read(limit.DataFile, l.report)
			text, _ := charset.Decode(data, in)
			for line := range strings.Lines(text) {
				if entry, isText := strings.CutPrefix(strings.TrimSpace(line), "S:"); isText {
					key, value, _ := strings.Cut(entry, "=")
					words[strings.Trim(key, `"`)] = Plain(value)
				}
			}
		}
	}
}
