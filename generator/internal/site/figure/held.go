package figure

import (
	"crypto/sha256"
	"fmt"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/multiblock"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// hold prepares a figure that a reader has handed over. No mistake in one stops the build.
func (s *Set) hold(named text.Figure) {
	if _, done := s.held[named.Held]; done {
		return
	}
	s.held[named.Held] = nil
	switch held := named.Held.(type) {
	case *text.Picture:
		if made := s.illustrations.Get(held, s.illustrate); made.err != nil {
			s.report.Add(diag.Warnf(named.At, "bad-picture", "cannot show the picture %s: %v", diag.Quote(held.Name), made.err).WithHint("check the file, and the part of it that the page asks for"))
		} else {
			s.held[held] = made.shown
		}
	case *text.Multiblock:
		if drawing := s.drawingOfHeld(held, named.At); drawing != nil {
			s.held[held] = &Structure{Drawing: drawing, IsBrief: true, IsPictureOnly: held.PictureOnly || len(drawing.Cells) == 1, file: named.At.File}
		}
	}
}

// holdBackdrops prepares the pictures beneath an edition's maps.
func (s *Set) holdBackdrops(edition *book.Edition) {
	for _, category := range edition.Categories {
		for _, scenery := range category.Backdrop {
			if scenery.Picture != nil && category.HasMap() {
				s.hold(text.Figure{Held: scenery.Picture, At: diag.File(category.File)})
			}
		}
	}
}

// drawingOfHeld goes by content, since each edition, and each reading of a book, brings its own copy.
func (s *Set) drawingOfHeld(held *text.Multiblock, at diag.Pos) *Drawing {
	content := sha256.New()
	fmt.Fprintf(content, "%#v", *held)
	made := source.Remember(s.drawn, fmt.Sprintf("multiblock:%x", content.Sum(nil)), func() (made remembered) {
		read, err := multiblock.Read(held)
		if err != nil {
			made.remarks = []diag.Diagnostic{structure.Unreadable(at, err, "")}
		} else if read != nil {
			made.drawing, made.remarks = s.newDrawing(at.File, read)
		}
		return made
	})
	for _, remark := range made.remarks {
		// The game's own textures are seldom at hand, and a book with hundreds of these would warn of each.
		if remark.Code != "missing-texture" {
			remark.Pos, remark.Severity = at, diag.Warning
			s.report.Add(remark)
		}
	}
	return made.drawing
}
