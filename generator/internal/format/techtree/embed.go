package techtree

import (
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/item"
)

const embedMark = "<|>"

// longestBrokenEmbed, in lines, bounds the search for an embed's end.
const longestBrokenEmbed = 40

// joinBrokenEmbed returns the first line, with the lines below it if they finish an embed's NBT.
// The game joins a paragraph's lines before it looks for embeds.
func joinBrokenEmbed(lines []string) (joined string, extra int) {
	first := lines[0]
	if strings.Count(first, embedMark)%2 == 0 {
		return first, 0
	}
	start := strings.LastIndex(first, embedMark) + len(embedMark)
	for i := 1; i < min(len(lines), longestBrokenEmbed) && strings.TrimSpace(lines[i]) != ""; i++ {
		end, _, closed := strings.Cut(lines[i], embedMark)
		if !closed {
			continue
		}
		above := strings.Join(lines[:i], "")
		if read, err := item.ParseStack(above[start:] + end); err == nil && read.NBTError == nil && strings.Contains(above[start:], "+{") && end != "" {
			return above + lines[i], i
		}
		break
	}
	return first, 0
}

// split appends a line's prose and slots to pieces.
func (p *bodyParser) split(pieces []piece, line diag.Pos) []piece {
	at := line
	at.Column = 1
	for i, rest, hasMore := 0, line.Source, true; hasMore; i++ {
		var part string
		part, rest, hasMore = strings.Cut(rest, embedMark)
		at.Length = len(part)
		if i > 0 {
			p.endStretch()
		}
		if i%2 == 1 {
			pieces = append(pieces, p.embed(part, at, hasMore))
		} else if part != "" {
			p.stretch.add(part, at)
			pieces = append(pieces, piece{prose: part})
		}
		at.Column += len(part) + len(embedMark)
	}
	return pieces
}

func (p *bodyParser) embed(written string, at diag.Pos, closed bool) piece {
	read, err := item.ParseStack(strings.TrimSpace(written))
	if read.LacksMod && err == nil {
		if p.dependsOnOthers = true; !p.knowsItem(read.Name) {
			err = item.ErrNoMod
		}
	}
	if !closed {
		p.warn(diag.Warnf(at, "unclosed-embed", "this %s is never closed", embedMark).WithHint("an item is written " + embedMark + "modid:name" + embedMark))
		// A sentence with a colon in it is an item to the game, but not to its author.
		if id := read.First(); strings.Contains(id.Mod(), " ") || strings.HasPrefix(id.Path(), " ") {
			return piece{prose: written}
		}
	}
	if err != nil {
		if closed {
			p.warn(diag.Warnf(at, "bad-embed", "%s is not an item, and is shown as text: %v", diag.Quote(written), err).WithHint(itemHint))
		}
		return piece{prose: written}
	}
	p.warn(forgiven(read, at)...)
	if name, count := item.SplitCount(read.Name); count > 0 && read.Name == strings.TrimSpace(written) && !strings.HasSuffix(name, ":") {
		if p.dependsOnOthers = true; !p.knowsItem(read.Name) {
			p.warn(diag.Gamef(at, "count-without-meta", "the game takes %s for an item's name, and shows an empty slot", diag.Quote(read.Name)).
				WithHint("put a meta before the count: " + diag.Quote(name+":0"+read.Name[len(name):])))
			read.Name, read.Count = name, count
		}
	}
	return piece{isSlot: true, stack: read.Stack}
}

// stretch is the prose since the last embed mark or the paragraph's start. The game tries each one as an item.
type stretch struct {
	fromColon []string // its lines, from the first colon on
	at        diag.Pos // of that colon
}

func (s *stretch) add(prose string, at diag.Pos) {
	if s.fromColon != nil {
		s.fromColon = append(s.fromColon, prose)
	} else if colon := strings.IndexByte(prose, ':'); colon >= 0 {
		at.Column, at.Length = at.Column+colon, 1
		s.fromColon, s.at = []string{prose[colon+1:]}, at
	}
}

func (p *bodyParser) endStretch() {
	if p.stretch.fromColon != nil && gameTakesForItem(strings.Join(p.stretch.fromColon, "")) {
		p.warn(diag.Gamef(p.stretch.at, "vanishing-text", "the game takes the text around this colon for an item, and shows an empty slot in its place").
			WithHint("reword it without the colon, or use a full-width one (：)"))
	}
	p.stretch = stretch{}
}

// gameTakesForItem says whether the game's parser accepts what follows a first colon:
// any name, then perhaps a second colon and a meta that ends at "+" or "x".
func gameTakesForItem(afterColon string) bool {
	_, rest, _ := strings.Cut(strings.TrimSpace(afterColon), ":")
	metas := rest
	if end := strings.IndexAny(rest, "+x"); end >= 0 {
		metas = rest[:end]
	}
	if metas == "" {
		return true
	}
	read, err := item.ParseStack("mod:name:" + rest)
	return err == nil && read.NBTError == nil && !read.ParenthesisedMeta
}
