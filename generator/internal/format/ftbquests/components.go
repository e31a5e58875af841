package ftbquests

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/text"
)

var (
	componentStart = regexp.MustCompile(`^\s*(?:[\[{]\s*"|\[\s*[\[{]|\{\s*(?:text|translate)\s*:)`)
	placeholder    = regexp.MustCompile(`%(?:(\d)\$)?[sd%]`)
)

// addJSON reads a line that is one of Minecraft's text components, and reports whether it is.
func (r *row) addJSON(line string, from origin) bool {
	if trimmed := strings.TrimSpace(line); trimmed == "" || trimmed[0] != '[' && trimmed[0] != '{' || !componentStart.MatchString(line) {
		return false
	}
	component, mistake := jsontree.ParseLenient("", []byte(line))
	hasMore := slices.ContainsFunc(component.Slips(), func(slip jsontree.Slip) bool { return slip.Liberty == jsontree.TextAfterEnd })
	switch {
	case mistake == nil && !hasMore && (strings.Contains(line, `"`) || component.Kind() == jsontree.Object):
		r.line = r.component(component, look{}, from)
	case strings.Contains(line, `":`):
		r.note(diag.Gamef(from.at(), "bad-component", "the game cannot read this line as a JSON text component").WithHint(`check its brackets and commas; each " within it is written \"`))
		r.write(line, pen{}, from.locale)
	default:
		return false
	}
	return true
}

// look is what a component hands down to those within it.
type look struct {
	text.Style
	isInLink bool
}

func (r *row) component(v *jsontree.Value, inherited look, from origin) text.Line {
	var followers []*jsontree.Value
	for v.Kind() == jsontree.Array { // its first element is the parent of the others
		elements := v.Items()
		if len(elements) == 0 {
			return nil
		}
		v, followers = elements[0], slices.Concat(elements[1:], followers)
	}
	f := fields{v}
	click := fields{cmp.Or(f.Get("clickEvent"), f.Get("click_event"))}
	own := look{styleOf(f, inherited.Style), inherited.isInLink || click.Value != nil}
	var line text.Line
	switch {
	case v.Kind() != jsontree.Object:
		line = r.literal(v.Scalar(), own, from)
	case f.Get("translate") != nil:
		line = r.translation(f, own, from)
	case f.Get("keybind") != nil:
		key := f.text("keybind") // which key a player has bound is unknown, so it goes by its purpose
		line = text.Line{text.Key(r.nameOr(nameInKey(key), key))}
	default:
		line = r.literal(f.Get("text").Scalar(), own, from)
	}
	for _, child := range slices.Concat(f.Get("extra").Items(), followers) {
		line = append(line, r.component(child, own, from)...)
	}
	if len(line) == 0 {
		return nil
	}
	if line = r.hovering(fields{cmp.Or(f.Get("hoverEvent"), f.Get("hover_event"))}, line, from); inherited.isInLink {
		return line
	}
	return r.clicking(click, line, from)
}

// literal writes words in which & is plain, though the game's font still obeys §.
func (r *row) literal(words string, as look, from origin) (line text.Line) {
	for i, part := range strings.Split(strings.ReplaceAll(words, `\n`, "\n"), "\n") {
		if i > 0 {
			line = append(line, text.LineBreak{})
		}
		for span := range as.Spans(part) {
			if span = r.span(span.Text, span.Style, from.locale); as.isInLink {
				line = append(line, span)
			} else {
				line = line.AppendLinked(span)
			}
		}
	}
	return line
}

func (r *row) translation(f fields, as look, from origin) (line text.Line) {
	key := f.text("translate")
	if f.text("fallback") != "" && !r.languages.hasKey(key, r.in) {
		return r.literal(f.text("fallback"), as, from)
	}
	pattern, within, _ := r.lookUp(key, from)
	arguments, next, done := f.Get("with").Items(), 0, 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(pattern, -1) {
		line, done = append(line, r.literal(pattern[done:at[0]], as, within)...), at[1]
		number := next
		switch {
		case pattern[at[1]-1] == '%':
			line = append(line, r.literal("%", as, within)...)
			continue
		case at[2] >= 0:
			number, _ = strconv.Atoi(pattern[at[2]:at[3]])
			number--
		default:
			next++
		}
		if number >= 0 && number < len(arguments) {
			if r.expanded += len(arguments[number].Source()); r.expanded > limit.QuestText {
				r.refuse(from, limit.Bytes(limit.QuestText))
				break
			}
			line = append(line, r.component(arguments[number], as, from)...)
		}
	}
	return append(line, r.literal(pattern[done:], as, within)...)
}

func styleOf(f fields, style text.Style) text.Style {
	names := []string{
		"black", "dark_blue", "dark_green", "dark_aqua", "dark_red", "dark_purple", "gold", "gray",
		"dark_gray", "blue", "green", "aqua", "red", "light_purple", "yellow", "white",
	}
	if colour, isHex := hexColour(f.text("color")); isHex {
		style.Colour = colour
	} else if i := slices.Index(names, f.text("color")); i >= 0 {
		style.Colour = text.Colour("0123456789abcdef"[i])
	}
	for i, name := range []string{"obfuscated", "bold", "strikethrough", "underlined", "italic"} {
		if isOn, isSet := f.tristate(name); isOn {
			style.Effects |= 1 << i
		} else if isSet {
			style.Effects &^= 1 << i
		}
	}
	return style
}

func (r *row) hovering(event fields, line text.Line, from origin) text.Line {
	if event.text("action") != "show_text" {
		return line
	}
	tip := coded(r.component(cmp.Or(event.Get("contents"), event.Get("value")), look{isInLink: true}, from), "\n")
	if tip == "" {
		return line
	}
	return text.Line{text.Hover{Content: line, Tip: tip}}
}

func (r *row) clicking(event fields, line text.Line, from origin) text.Line {
	value := cmp.Or(event.Get("value"), event.Get("url"), event.Get("page")).Scalar()
	switch event.text("action") {
	case "open_url", "copy_to_clipboard": // packs offer addresses for copying where the game will not open them
		return webLink(value, line)
	case "change_page":
		target, _, _ := strings.Cut(value, "/")
		if to, found := r.reference(target); found {
			to.Content = line
			return text.Line{to}
		}
		r.note(diag.Gamef(from.at().Find(target), "unknown-quest", "this link leads nowhere: no quest or chapter has the id %s", diag.Quote(target)).
			WithHint(`in the game's editor, "Copy ID" is in a quest's menu`))
	}
	return line
}
