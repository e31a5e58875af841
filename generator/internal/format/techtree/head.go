package techtree

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/model/item"
)

var sections = []string{"[title]", "[icon]", "[items]", "[after]", "[tutorial]", "[text]"}

// reading says how section markers are recognised.
type reading bool

const (
	forgiving reading = false // in any letter case, and with spaces inside the brackets
	asTheGame reading = true
)

// head is everything before [text], and the text itself unparsed.
type head struct {
	title    []string
	icon     item.ID
	items    []item.Spec
	after    []diag.Pos // each marks one line's id
	hidden   bool
	tutorial bool
	text     string
	textLine int // the number of the text's first line

	forgaveAfter bool // it has an [after] that the game does not see
	unreadable   bool
	found        []diag.Diagnostic
}

func parseHead(f *file, content string, how reading, encoding charset.Encoding) head {
	var h head
	section := "[title]"
	for number := 1; content != "" && section != "[text]"; number++ {
		var written string
		written, content, _ = strings.Cut(content, "\n")
		line, comment, hasComment := strings.Cut(written, "#")
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		at := diag.Pos{File: f.shown, Line: number, Source: written}.Find(line)
		marker := markerOf(line)
		gameMisses := marker != line || number == 1 && encoding == charset.UTF8WithMark
		if marker == "" || how == asTheGame && gameMisses && marker == "[after]" {
			h.add(f.kind, section, line, at)
			if next, _ := utf8.DecodeRuneInString(comment); section == "[title]" && comment != "" && !unicode.IsSpace(next) {
				h.warn(diag.Warnf(at.Find("#"+comment), "cut-title", `"#" starts a comment, so the title ends before it`).
					WithHint(`write "No. 3" for "#3", or put a space after the "#" of a real comment`))
			}
			continue
		}
		section, h.forgaveAfter = marker, h.forgaveAfter || gameMisses && marker == "[after]"
		h.tutorial = h.tutorial || marker == "[tutorial]"
		if marker != line {
			h.warn(diag.Gamef(at, "section-spelling", "the game does not take %s for a section", diag.Quote(line)).WithHint("write " + marker))
		}
		if marker == "[text]" {
			h.text, h.textLine = content, number+1
			if hasComment {
				h.warn(diag.Gamef(at, "comment-after-text", "the game finds no text after a [text] line that has a comment").WithHint("remove the comment"))
			}
		}
	}
	return h
}

// markerOf returns the section that line opens, or "".
func markerOf(line string) string {
	if line[0] != '[' || line[len(line)-1] != ']' {
		return ""
	}
	if slices.Contains(sections, line) {
		return line
	}
	if tidy := "[" + strings.ToLower(strings.TrimSpace(line[1:len(line)-1])) + "]"; slices.Contains(sections, tidy) {
		return tidy
	}
	return ""
}

func (h *head) warn(d diag.Diagnostic) { h.found = append(h.found, d) }

func (h *head) add(of kind, section, line string, at diag.Pos) {
	if line[0] == '[' && line[len(line)-1] == ']' && markerOf(line) == "" {
		if nearest := suggest.Nearest(line, slices.Values(sections)); nearest != "" {
			h.warn(diag.Warnf(at, "unknown-section", "%s is not a section, so it is read as a line of %s", diag.Quote(line), section).WithHint("did you mean " + nearest + "?"))
			if section == "[icon]" || section == "[items]" {
				return // it is no item either, which needs no second warning
			}
		}
	}
	switch {
	case section == "[title]":
		h.title = append(h.title, line)
	case section == "[icon]":
		if spec, ok := h.item(line, at); ok {
			h.icon = spec.First()
		}
	case of != entryFile:
	case section == "[items]":
		if spec, ok := h.item(line, at); ok {
			h.items = append(h.items, spec)
		}
	case section == "[after]" && strings.EqualFold(line, "hidden"):
		h.hidden = true
	case section == "[after]":
		if !strings.ContainsAny(line, ".:") && suggest.Nearest(line, slices.Values([]string{"hidden"})) != "" {
			h.warn(diag.Warnf(at, "misspelt-hidden", "%s is taken for an entry's id", diag.Quote(line)).WithHint(`did you mean "hidden"?`))
		}
		h.after = append(h.after, at)
	}
}

func (h *head) item(line string, at diag.Pos) (item.Spec, bool) {
	read, err := item.ParseStack(line)
	if err != nil {
		h.warn(diag.Warnf(at, "bad-item", "%s is not an item, and is skipped: %v", diag.Quote(line), err).WithHint(itemHint))
		return item.Spec{}, false
	}
	if strings.Contains(line, embedMark) {
		h.warn(diag.Warnf(at, "embed-in-head", "%s is part of the item's name here, so no item will match", embedMark).WithHint("remove it: it is only for [text]"))
	}
	if read.LacksMod {
		h.warn(diag.Gamef(at, "bad-item", "no item will match %s: %v", diag.Quote(line), item.ErrNoMod).WithHint(itemHint))
	}
	h.found = append(h.found, forgiven(read, at)...)
	return read.Spec, true
}

const itemHint = "write modid:name or modid:name:meta; in the game, /techtree hand prints the id of what you hold"

// forgiven lists what had to be overlooked to read an item.
func forgiven(read item.Reading, at diag.Pos) []diag.Diagnostic {
	var found []diag.Diagnostic
	if read.ParenthesisedMeta {
		found = append(found, diag.Gamef(at, "meta-in-parentheses", "the game cannot read a meta in parentheses").WithHint("write "+diag.Quote(read.String())))
	}
	if read.NBTWithoutMeta {
		found = append(found, diag.Gamef(at, "nbt-without-meta", "the game cannot read NBT that follows no meta").WithHint("write "+diag.Quote(read.Name+":0+{…}")))
	}
	if read.NBTError != nil {
		found = append(found, diag.Warnf(at, "bad-nbt", "this item's NBT cannot be read, and is left out: %v", read.NBTError).WithHint(`NBT looks like +{display:{Name:"My Sword"}}`))
	}
	return found
}
