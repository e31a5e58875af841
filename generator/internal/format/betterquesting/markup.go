package betterquesting

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/text"
)

var (
	tagPattern       = regexp.MustCompile(`\[(/?)(note|warn|quest|url|bold|italic|underline|strikethrough|obfuscated|img)((?: +[a-z]+=[^\] ]*)*) *\]`)
	hexColourPattern = regexp.MustCompile(`&#([0-9a-fA-F])([0-9a-fA-F])([0-9a-fA-F])([0-9a-fA-F])([0-9a-fA-F])([0-9a-fA-F])`)
)

// withExactColours spells &#RRGGBB in § codes, for the fork that knows it.
func withExactColours(written string, isKnown bool) string {
	if !isKnown || !strings.Contains(written, "&#") {
		return written
	}
	return hexColourPattern.ReplaceAllString(written, "§x§${1}§${2}§${3}§${4}§${5}§${6}")
}

func styleOf(tagName string) text.Style {
	switch tagName {
	case "note":
		return text.Style{Colour: '3'}
	case "warn":
		return text.Style{Colour: '4'}
	case "quest":
		return text.Style{Colour: '2', Effects: text.Underlined}
	case "bold":
		return text.Style{Effects: text.Bold}
	case "italic":
		return text.Style{Effects: text.Italic}
	case "underline":
		return text.Style{Effects: text.Underlined}
	case "strikethrough":
		return text.Style{Effects: text.Struck}
	case "obfuscated":
		return text.Style{Effects: text.Obfuscated}
	}
	return text.Style{}
}

// openTag is a tag whose end has not come yet.
type openTag struct {
	name  string
	style text.Style // with that of the tags around it
	url   string     // likewise
}

// markup turns a description into paragraphs.
type markup struct {
	blocks    []text.Block
	paragraph text.Line
	breaks    int // the line ends since the last words
	coded     text.Style
	open      []openTag
}

// prose reads a description, in which every line end counts.
func (w *wording) prose(written string, hasTags bool, at diag.Pos) []text.Block {
	if len(written) > limit.QuestText {
		w.Report.Add(diag.Errorf(at, "limit", "cannot read this text: %v", limit.Bytes(limit.QuestText)).WithHint("shorten it"))
		return nil
	}
	m := markup{open: []openTag{{}}}
	written = withExactColours(strings.ReplaceAll(written, "\r", ""), hasTags)
	for hasTags {
		found := tagPattern.FindStringSubmatchIndex(written)
		if found == nil {
			break
		}
		m.write(written[:found[0]])
		isEnd, name, parameters := found[3] > found[2], written[found[4]:found[5]], written[found[6]:found[7]]
		written = written[found[1]:]
		switch {
		case isEnd:
			m.end(name)
		case name == "img":
			var resource string
			resource, written, _ = strings.Cut(written, "[/img]")
			if picture := w.picture(resource, at); picture != nil {
				picture.Height, _ = strconv.Atoi(parameter(parameters, "height"))
				m.endParagraph()
				m.blocks = append(m.blocks, text.Figure{Held: picture, At: at})
			}
		case name == "url":
			m.begin(name, webAddress(cmp.Or(parameter(parameters, "link"), firstWord(written))))
		default:
			m.begin(name, "")
		}
	}
	m.write(written)
	m.endParagraph()
	return m.blocks
}

func parameter(parameters, name string) string {
	_, value, _ := strings.Cut(parameters, " "+name+"=")
	value, _, _ = strings.Cut(value, " ")
	return value
}

// firstWord is the address that a [url] shows as its own text.
func firstWord(rest string) string {
	inner, _, _ := strings.Cut(rest[:min(len(rest), limit.AddressLength)], "[")
	return strings.TrimSpace(text.Strip(inner))
}

// webAddress adds the scheme that the game assumes, and is "" for what the game would not open.
func webAddress(written string) string {
	scheme, _, hasScheme := strings.Cut(written, "://")
	switch {
	case written == "" || strings.ContainsFunc(written, func(r rune) bool { return r <= ' ' }):
		return ""
	case !hasScheme:
		return "https://" + written
	case strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"):
		return written
	}
	return ""
}

func (m *markup) begin(name, url string) {
	outer, own := m.open[len(m.open)-1], styleOf(name)
	if own.Colour != 0 {
		m.coded.Colour = 0
	}
	m.open = append(m.open, openTag{name, overlay(outer.style, own), cmp.Or(url, outer.url)})
}

// end closes the innermost tag. As in the game, any other end just vanishes.
func (m *markup) end(name string) {
	if last := len(m.open) - 1; m.open[last].name == name {
		m.open, m.coded = m.open[:last], text.Style{}
	}
}

func overlay(under, over text.Style) text.Style {
	return text.Style{Colour: cmp.Or(over.Colour, under.Colour), Effects: under.Effects | over.Effects}
}

func (m *markup) write(coded string) {
	tag := m.open[len(m.open)-1]
	for row := range strings.Lines(coded) {
		row, endsLine := strings.CutSuffix(row, "\n")
		for span := range m.coded.Spans(row) {
			if (m.breaks > 0 || len(m.paragraph) == 0) && strings.TrimSpace(span.Text) == "" {
				continue
			}
			if m.breaks > 1 {
				m.endParagraph()
			} else if m.breaks == 1 && len(m.paragraph) > 0 {
				m.paragraph = append(m.paragraph, text.LineBreak{})
			}
			m.breaks, span.Style = 0, overlay(tag.style, span.Style)
			if tag.url != "" {
				m.paragraph = append(m.paragraph, text.Link{URL: tag.url, Content: text.Line{span}})
			} else {
				m.paragraph = m.paragraph.AppendLinked(span)
			}
		}
		if endsLine {
			m.breaks++
		}
	}
}

func (m *markup) endParagraph() {
	if len(m.paragraph) > 0 {
		m.blocks, m.paragraph = append(m.blocks, text.Paragraph(m.paragraph)), nil
	}
}

// picture finds "domain:path" among the game's resources, or reports that it is not there.
func (w *wording) picture(resource string, at diag.Pos) *text.Picture {
	resource = strings.TrimSpace(resource)
	domain, name, found := strings.Cut(resource, ":")
	if !found {
		domain, name = "minecraft", resource
	}
	file, found := w.Assets.File("assets/" + domain + "/" + name)
	if !found {
		w.Report.Add(diag.Warnf(at, "missing-picture", "the picture %s is left out, because no mod or resource folder has it", diag.Quote(resource)))
		return nil
	}
	return &text.Picture{Name: resource, Data: file.Data}
}
