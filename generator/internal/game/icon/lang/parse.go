package lang

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// parseLang adds the key=value lines of a .lang file to words.
func parseLang(text string, words map[string]string) {
	escapes := strings.HasPrefix(text, "#PARSE_ESCAPES") || strings.Contains(text, "\n#PARSE_ESCAPES")
	if escapes {
		text = continuation.ReplaceAllString(text, "$1")
	}
	for line := range strings.Lines(text) {
		key, value, found := strings.Cut(line, "=")
		if key = strings.TrimSpace(key); !found || strings.HasPrefix(key, "#") {
			continue
		}
		if escapes {
			key, value = unescape(key), unescape(value)
		}
		words[key] = Plain(value)
	}
}

var (
	continuation = regexp.MustCompile(`(\\\\)|\\\n[ \t]*`)
	escape       = regexp.MustCompile(`(?:\\u[0-9a-fA-F]{4})+|\\.`)
	formatCode   = regexp.MustCompile(`§.?`)
)

// unescape reads the backslashes of Java's properties files.
func unescape(s string) string {
	return escape.ReplaceAllStringFunc(s, func(found string) string {
		if found == `\n` || found == `\t` {
			return " "
		}
		if len(found) < len(`\u0000`) {
			return found[1:]
		}
		var units []uint16
		for hex := range strings.SplitSeq(found[2:], `\u`) {
			unit, _ := strconv.ParseUint(hex, 16, 16)
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}

// parseJSON adds the strings of a .json language file to words.
func parseJSON(text string, words map[string]string) error {
	var all map[string]any
	if err := json.Unmarshal([]byte(text), &all); err != nil {
		return err
	}
	for key, value := range all {
		if s, isText := value.(string); isText {
			words[key] = Plain(s)
		}
	}
	return nil
}

// Plain takes the colour codes out of a name. It returns "" for a pattern that code fills in.
func Plain(name string) string {
	if strings.Contains(name, "§") {
		name = formatCode.ReplaceAllString(name, "")
	}
	if strings.Contains(name, "%") {
		if strings.Contains(name, "%s") || strings.Contains(name, "%d") || strings.Contains(name, "%1$") {
			return ""
		}
		name = strings.ReplaceAll(name, "%%", "%")
	}
	return strings.TrimSpace(name)
}
