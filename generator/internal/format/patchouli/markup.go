package patchouli

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"packbook/generator/internal/model/text"
)

// surroundings answers what a text cannot know by itself.
type surroundings interface {
	// link returns what makes a link of some words, or nil if target leads nowhere.
	link(target string) func(text.Line) text.Inline
	key(binding string) text.Inline
	unknownCommand(name string)
}

// markup reads a text whose macros are expanded.
type markup struct {
	surroundings
	layout
	isLegacy bool // one effect replaces another

	style, beforeLink text.Style
	linked            func(text.Line) text.Inline
	tip               string
	pending           text.Line // the words so far of the open link or tooltip
}

func parseMarkup(rest string, around surroundings, isLegacy bool) []text.Block {
	m := markup{surroundings: around, isLegacy: isLegacy}
	for rest != "" {
		var words, command string
		var found bool
		if words, command, rest, found = cutCommand(rest); words != "" {
			m.words(words)
		}
		if found {
			m.command(command, rest)
		}
	}
	m.settle()
	return m.finish()
}

func cutCommand(s string) (words, command, rest string, found bool) {
	words, after, _ := strings.Cut(s, "$(")
	if command, rest, found = strings.Cut(after, ")"); !found {
		return s, "", "", false
	}
	return words, command, rest, true
}

func (m *markup) words(coded string) {
	for line := range strings.Lines(coded) {
		for span := range m.style.Spans(strings.TrimSuffix(line, "\n")) {
			if m.linked != nil || span.Style.Colour == '0' || span.Style.Colour == text.RGB(0) {
				span.Style.Colour = 0 // a link has its own colour, and black is that of all the book's text
			}
			if m.linked != nil {
				m.pending = append(m.pending, span)
			} else {
				m.pending = m.pending.AppendLinked(span)
			}
		}
		if strings.HasSuffix(line, "\n") {
			m.command("br", "")
		}
	}
}

// settle moves the pending words into the layout, within their link or tooltip.
func (m *markup) settle() {
	line := m.pending
	if m.pending = nil; len(line) == 0 {
		return
	}
	if m.linked != nil {
		line = text.Line{m.linked(line)}
	} else if m.tip != "" {
		line = text.Line{text.Hover{Content: line, Tip: m.tip}}
	}
	m.add(line)
}

var effects = map[string]text.Effects{
	"k": text.Obfuscated, "obf": text.Obfuscated, "l": text.Bold, "bold": text.Bold, "m": text.Struck, "strike": text.Struck,
	"n": text.Underlined, "underline": text.Underlined, "o": text.Italic, "italic": text.Italic, "italics": text.Italic,
}

// command carries out what stood between $( and ). rest is the text after it.
func (m *markup) command(command, rest string) {
	if name, argument, found := strings.Cut(command, ":"); found {
		m.function(name, argument, rest)
		return
	}
	if effect, found := effects[command]; found {
		if m.isLegacy {
			m.style.Effects = 0
		}
		m.style.Effects |= effect
		return
	}
	if colour, found := colourOf(command); found {
		m.style.Colour = colour
		return
	}
	m.settle()
	switch command {
	case "", "reset", "clear":
		m.style, m.linked, m.tip = text.Style{}, nil, ""
	case "/l":
		m.style, m.linked = m.beforeLink, nil
	case "/t", "/c":
		m.tip = ""
	case "br":
		m.lineBreak()
	case "br2", "2br", "p":
		m.paragraph()
	case "li", "li1", "li2", "li3", "li4", "li5", "li6", "li7", "li8", "li9":
		depth, _ := strconv.Atoi(command[len("li"):])
		m.bullet(max(depth, 1))
	case "playername":
		m.pending = text.Say("book_player")
	default:
		m.unknownCommand(command)
		m.pending = text.Line{text.Span{Text: "$(" + command + ")", Style: m.style}}
	}
}

func colourOf(command string) (text.Colour, bool) {
	digits, isExact := strings.CutPrefix(command, "#")
	if isExact && len(digits) == len("rgb") {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	value, err := strconv.ParseUint(digits, 16, 24)
	switch {
	case isExact && err == nil:
		return text.RGB(uint32(value)), true
	case len(command) == 1 && err == nil:
		return text.Style{}.With(rune(command[0])).Colour, true
	}
	return 0, isExact || command == "nocolor"
}

func (m *markup) function(name, argument, rest string) {
	switch name {
	case "l":
		m.settle()
		m.linked, m.beforeLink = m.link(argument), m.style
	case "t", "tooltip", "c", "command":
		m.settle()
		m.tip = argument
	case "k":
		m.pending = append(m.pending, m.key(argument))
	default:
		if m.unknownCommand(name + ":"); !wrapsWords(rest) {
			m.pending = append(m.pending, text.Hover{Content: text.Words(standIn(argument, rest)), Tip: name + ":" + argument})
		}
	}
}

// standIn takes the place of what a mod's command would write. One that is closed at once, as a link is, writes a thing's name.
func standIn(argument, rest string) string {
	if strings.HasPrefix(rest, "$()") && isID(qualified(argument, "mod")) && !strings.Contains(argument, "/") {
		return readable(argument)
	}
	return "…"
}

// wrapsWords tells a mod's command that acts on the words after it, as a link does, from one that stands for a value.
func wrapsWords(rest string) bool {
	words, closer, _, found := cutCommand(rest)
	first, _ := utf8.DecodeRuneInString(words)
	return found && (unicode.IsLetter(first) || unicode.IsDigit(first)) && (closer == "" || closer[0] == '/')
}
