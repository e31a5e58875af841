package render

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/site/markup"
)

// How many looks the style sheet has for placeholders.
const placeholderHues, placeholderShapes = 12, 4

// Icons prepares icons for pages, each once. It can serve several builds.
type Icons struct {
	*icon.Library
	shown once.Map[book.Icon, *shownIcon]
}

// shownIcon is an image, or else a placeholder.
type shownIcon struct {
	image           *icon.Image
	file, animation string
	look, letters   string // a placeholder's classes, and what is written on it
	token           string // its markup
}

func (i *Icons) show(wanted book.Icon) *shownIcon { return i.shown.Get(wanted, i.prepare) }

func (i *Icons) prepare(wanted book.Icon) *shownIcon {
	var image *icon.Image
	if wanted.Picture != "" {
		image, _ = icon.FromPNG([]byte(wanted.Picture)) // its reader reports a bad one
	} else if wanted.Item.Name != "" {
		image = i.Icon(wanted.Item).Image
	}
	switch {
	case image == nil && (wanted.Silhouette || wanted.Item.Name == ""):
		return newToken("blank", "")
	case image == nil:
		return placeholder(wanted.Item, i.Name(wanted.Item, locale.English))
	case wanted.Silhouette:
		image = image.Silhouette()
	}
	shown := &shownIcon{image: image, file: output.ContentName(image.PNG, ".png")}
	if image.Animation != nil {
		shown.animation = output.ContentName(image.Animation, ".png")
	}
	return shown
}

// placeholder tells items apart by colour, shape and letters. Variants of one item often share
// their name, so the end of the meta stands in for the second letter.
func placeholder(id item.ID, name string) *shownIcon {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	letters := []rune("?")
	if len(words) > 0 {
		letters = []rune(words[len(words)-1])
	}
	if len(words) > 1 && id.Meta == 0 {
		letters = []rune{[]rune(words[0])[0], letters[0]}
	}
	written := string(letters[:min(2, len(letters))])
	if id.Meta > 0 {
		written = fmt.Sprintf("%c%d", letters[0], id.Meta%100)
	}
	return newToken(placeholderLook(id.String()), written)
}

// namedPlaceholder shows a name's initials. Numbered names, as in "Tier 2: Steam", differ most by their number.
func namedPlaceholder(key, name string) *shownIcon {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' && r != '’' })
	isMinor := func(word string) bool {
		return unicode.IsLower([]rune(word)[0]) || strings.EqualFold(word, "the") || strings.EqualFold(word, "a")
	}
	if major := slices.DeleteFunc(slices.Clone(words), isMinor); len(major) > 0 {
		words = major
	}
	if len(words) == 0 {
		return newToken(placeholderLook(key), "?")
	}
	letters := []rune(words[0])
	if len(words) > 1 {
		numbered := slices.IndexFunc(words, func(word string) bool { return unicode.IsDigit([]rune(word)[0]) })
		letters = []rune{letters[0], []rune(words[max(1, numbered)])[0]}
	}
	return newToken(placeholderLook(key), string(letters[:min(2, len(letters))]))
}

func placeholderLook(key string) string {
	hash := crc32.ChecksumIEEE([]byte(key))
	return fmt.Sprintf("h%d s%d", hash%placeholderHues, hash/placeholderHues%placeholderShapes)
}

func newToken(look, letters string) *shownIcon {
	var w markup.Writer
	w.Raw(`<i class="token `, look, `" aria-hidden=true`)
	if letters != "" {
		w.Attribute("data-letters", letters)
	}
	w.Raw("></i>")
	return &shownIcon{look: look, letters: letters, token: string(w.Take())}
}

func (w *writer) icon(wanted book.Icon) { w.shownIcon(w.site.Icons.show(wanted)) }

func (w *writer) shownIcon(shown *shownIcon) {
	if shown.image != nil {
		w.place.icon(w, shown)
	} else {
		w.Raw(shown.token)
	}
}

// DrawIcons draws, on all cores, what Assets would otherwise draw one by one.
func (s *Site) DrawIcons(ctx context.Context, progress func(done, total int)) error {
	return parallel.Try(ctx, s.icons(), progress, func(wanted book.Icon) error {
		s.Icons.show(wanted)
		return nil
	})
}

func (s *Site) addIcons(add func(output.File)) {
	for _, w := range s.icons() {
		if shown := s.Icons.show(w); shown.image != nil {
			add(output.Fixed(iconsDir+shown.file, shown.image.PNG))
			if shown.animation != "" {
				add(output.Fixed(iconsDir+shown.animation, shown.image.Animation))
			}
		}
	}
}
