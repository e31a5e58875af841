package figure

import (
	"fmt"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/site/markup"
	"packbook/generator/internal/site/theme"
)

// Host is what only the page around a figure knows.
type Host interface {
	// Address leads from the page to one of a figure's files.
	Address(*Picture) string
	// HasScripts is false in the one-file edition.
	HasScripts() bool
	// Coded writes words that may hold § codes.
	Coded(string)

	// ItemName is in the page's language, and has no § codes.
	ItemName(item.ID) string
	// ItemSlot writes a slot with its tooltip and its link.
	ItemSlot(item.ID)
	// ItemIcon writes a bare slot, unless the item has only a placeholder.
	ItemIcon(item.ID)
}

// Page is where a figure's markup is written.
type Page struct {
	*markup.Writer
	Host
	Strings theme.Strings
	Spoken  locale.Code // the language of Strings
}

// Say fills in an interface string; pairs alternate a placeholder's name and its value.
func (p Page) Say(key string, pairs ...any) string {
	words := make([]string, len(pairs))
	for i, part := range pairs {
		words[i] = fmt.Sprint(part)
	}
	return p.Strings.Fill(key, words...)
}

// Image writes an <img> that keeps its place free while it loads.
func (p Page) Image(picture *Picture, alt string) {
	p.openImage(picture, alt, picture.Width, picture.Height)
	p.Raw(">")
}

// Illustration writes a picture at the size that its page asks for.
func (p Page) Illustration(shown *Illustration, alt string) {
	if shown.Tooltip != "" {
		p.Raw("<span class=hover tabindex=0>")
	}
	p.openImage(shown.Picture, alt, shown.Size.X, shown.Size.Y)
	// Without this, the style sheet would give it the file's own proportions.
	if shown.Size.X*shown.Height != shown.Size.Y*shown.Width {
		p.Raw(fmt.Sprintf(" style=aspect-ratio:%d/%d", shown.Size.X, shown.Size.Y))
	}
	if shown.Crisp {
		p.Raw(" class=crisp")
	}
	p.Raw(">")
	if shown.Tooltip != "" {
		p.Raw("<span class=tip>")
		p.Coded(shown.Tooltip)
		p.Raw("</span></span>")
	}
}

func (p Page) openImage(picture *Picture, alt string, width, height int) {
	p.Raw("<img loading=lazy")
	p.Attribute("src", p.Address(picture))
	p.Attribute("alt", alt)
	if width > 0 {
		p.Raw(" width=")
		p.Number(width)
		p.Raw(" height=")
		p.Number(height)
	}
}
