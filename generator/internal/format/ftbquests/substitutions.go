package ftbquests

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/text"
)

// addSubstitution reads what follows a {, and returns the rest of the line.
func (r *row) addSubstitution(coded string, p pen, from origin) (rest string) {
	end := strings.IndexAny(coded, "{}")
	if end < 0 || coded[end] == '{' {
		r.note(diag.Gamef(from.at().Find("{"), "open-brace", "this { is not closed, so the game may show a red error for its line").WithHint(`close it with }, or write \\{ for the sign itself`))
		// The game takes the line's last character for the brace.
		for _, key := range []string{coded, coded[:max(len(coded)-1, 0)]} {
			if end < 0 && r.languages.hasKey(key, r.in) {
				r.addKey(key, p, from)
				return ""
			}
		}
		r.write("{", p, from.locale)
		return coded
	}
	switch inner := coded[:end]; {
	case strings.HasPrefix(inner, "image:"):
		r.addPicture(properties(inner), from)
	case strings.HasPrefix(inner, "open_url:"):
		given := properties(inner)
		words := text.Line{r.span(cmp.Or(given["text"], given["open_url"]), p.Style, from.locale)}
		r.line = append(r.line, webLink(given["open_url"], words)...)
	default:
		r.addKey(inner, p, from)
	}
	return coded[end+1:]
}

func (r *row) addKey(key string, p pen, from origin) {
	if value, within, found := r.lookUp(key, from); found {
		r.addCoded(strings.ReplaceAll(value, "%%", "%"), p, within)
	} else {
		r.write(value, p, r.languages.inline)
	}
}

// modsOwnKey is how some mods name their machines.
var modsOwnKey = regexp.MustCompile(`^\w+\.[a-z_]+$`)

// lookUp returns a key's value or, where there is none, what stands in for it.
func (r *row) lookUp(key string, from origin) (value string, within origin, found bool) {
	known, found := r.languages.key(key, r.in)
	r.expanded += len(key) + len(known.Text) + 1
	switch {
	case from.depth >= limit.KeyNesting:
		r.refuse(from, limit.Count(limit.KeyNesting, "keys within keys"))
	case r.expanded > limit.QuestText:
		r.refuse(from, limit.Bytes(limit.QuestText))
	case found:
		return known.Text, origin{from.written, known.Pos, known.Locale, from.depth + 1}, true
	default:
		r.note(diag.Gamef(from.at().Find(key), "missing-key", "no language file has the key %s", diag.Quote(key)).WithHint(r.whereToLook("kubejs/assets/<any>/lang/en_us.json")))
		if !r.isUnseen && strings.Contains(key, ".") {
			r.gaps.keys.add(key)
		}
		if namesAThing(key) || modsOwnKey.MatchString(key) {
			return nameInKey(key), from, false
		}
	}
	return key, from, false
}

// refuse reports text that is too long or expands without end, and stops the rest of the page's.
func (r *row) refuse(from origin, cause error) {
	if !r.isRefused {
		r.Report.Add(diag.Errorf(from.written.Pos(), "limit", "cannot read this text: %v", cause).WithHint("shorten it, or look for a key whose value holds that same key"))
	}
	r.isRefused, r.expanded = true, limit.QuestText
}

// properties reads the likes of "image:a:b.png width:100 text:Two%20words".
func properties(written string) map[string]string {
	given := map[string]string{}
	for field := range strings.FieldsSeq(written) {
		name, value, _ := strings.Cut(field, ":")
		if given[name] = value; name != "open_url" {
			given[name] = strings.ReplaceAll(value, "%20", " ")
		}
	}
	return given
}

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != "" && len(address) <= limit.AddressLength
}

// webLink leaves the words of any other address as they are.
func webLink(address string, words text.Line) text.Line {
	if !isWebAddress(address) {
		return words
	}
	return text.Line{text.Link{URL: address, Content: words}}
}
