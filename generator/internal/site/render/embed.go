package render

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/theme"
)

// Embedded holds the pictures of a one-file edition, by name. Each is written once, and read only at that moment.
// One that is shown in several places lies in the style sheet, which needs no script.
type Embedded map[string]*figure.Picture

const (
	pictureMark        = "packbook-picture:"
	sharedPicturesMark = "/*packbook-pictures*/"
	blankPicture       = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'/%3E"
	// largestVariable, in bytes, stays below the 2 MB at which browsers drop a CSS variable.
	largestVariable = 1 << 20
)

var pictureMarks = regexp.MustCompile(pictureMark + `[\w.-]+`)

func (e Embedded) mark(picture *figure.Picture) string {
	e[picture.Name] = picture
	return pictureMark + picture.Name
}

// pictureUse is one mark in the page.
type pictureUse struct {
	*figure.Picture
	start, end int
	// opening is what stands before the mark, if that lets the style sheet supply the picture.
	opening string
}

const (
	imageOpening   = ` src="`
	textureOpening = "url("
)

func (e Embedded) uses(page []byte) (uses []pictureUse) {
	for _, at := range pictureMarks.FindAllIndex(page, -1) {
		use := pictureUse{Picture: e[string(page[at[0]+len(pictureMark):at[1]])], start: at[0], end: at[1]}
		switch before := page[:use.start]; {
		case use.Picture == nil: // an author's own words
			continue
		case bytes.HasSuffix(before, []byte(imageOpening)):
			use.opening = imageOpening
		case bytes.HasSuffix(before, []byte(textureOpening)) && use.Size() <= largestVariable:
			use.opening = textureOpening
		}
		uses = append(uses, use)
	}
	return uses
}

// sharedRule names a picture as the style sheet supplies it to one kind of use.
func (u pictureUse) sharedRule() string {
	name, _, _ := strings.Cut(u.Name, ".")
	if u.opening == textureOpening {
		return "--p" + name
	}
	return "p" + name
}

// Embed copies a rendered page with its pictures. Past their limit, it writes nothing and returns a limit.Error.
func (e Embedded) Embed(ctx context.Context, to io.Writer, page []byte, progress func(done, total int)) error {
	uses, counts, shared := e.uses(page), map[string]int{}, map[string]pictureUse{}
	stylesAt := bytes.Index(page, []byte(sharedPicturesMark)) // a theme may leave the head out, or put it late
	for _, use := range uses {
		if use.opening != "" && stylesAt >= 0 && stylesAt < uses[0].start {
			if counts[use.sharedRule()]++; counts[use.sharedRule()] > 1 {
				shared[use.sharedRule()] = use
			}
		}
	}
	isShared := func(use pictureUse) bool { return use.opening != "" && counts[use.sharedRule()] > 1 }
	written := slices.AppendSeq(slices.DeleteFunc(slices.Clone(uses), isShared), maps.Values(shared))
	size := 0
	for _, use := range written {
		size += use.Size()
	}
	if size > limit.OnePagePictures {
		return limit.Bytes(limit.OnePagePictures)
	}

	w, copied := &embedder{Writer: bufio.NewWriter(to), total: len(written), progress: progress}, 0
	if len(shared) > 0 {
		w.put(page[:stylesAt])
		w.sharedRules(ctx, shared)
		copied = stylesAt + len(sharedPicturesMark)
	}
	for _, use := range uses {
		switch {
		case !isShared(use):
			w.put(page[copied:use.start])
			w.picture(ctx, use.Picture)
		case use.opening == imageOpening:
			w.put(page[copied:use.start], []byte(blankPicture+`" data-picture="`+use.sharedRule()))
		default:
			w.put(page[copied:use.start-len(textureOpening)], []byte("var("+use.sharedRule()))
		}
		copied = use.end
	}
	if w.put(page[copied:]); w.err != nil {
		return w.err
	}
	return w.Flush()
}

// embedder writes until its first error.
type embedder struct {
	*bufio.Writer
	err         error
	done, total int
	progress    func(done, total int)
}

func (w *embedder) put(parts ...[]byte) {
	for _, part := range parts {
		if w.err == nil {
			_, w.err = w.Write(part)
		}
	}
}

func (w *embedder) picture(ctx context.Context, picture *figure.Picture) {
	var content bytes.Buffer
	if w.err == nil {
		w.err = context.Cause(ctx)
	}
	if w.err == nil {
		w.err = picture.File("").Render(&content)
	}
	w.put([]byte(theme.DataURL(picture.Name, content.Bytes())))
	if w.done++; w.progress != nil {
		w.progress(w.done, w.total)
	}
}

func (w *embedder) sharedRules(ctx context.Context, shared map[string]pictureUse) {
	for _, rule := range slices.Sorted(maps.Keys(shared)) {
		if shared[rule].opening == textureOpening {
			w.put([]byte(":root{" + rule + `:url("`))
		} else {
			w.put([]byte("[data-picture=" + rule + `]{content:url("`))
		}
		w.picture(ctx, shared[rule].Picture)
		w.put([]byte(`")}`))
	}
}
