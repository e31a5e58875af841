package publish

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/route"
)

// Written describes the output.
type Written struct {
	Open string // the file to open
	Size int64  // in bytes; 0 if nothing was written
}

// Write renders the files into the output. What kept it from that is in the report, if the author can mend it.
func (p *Publisher) Write(ctx context.Context, plan Plan) (written Written, err error) {
	out := p.Settings.Out
	how := output.Options{Force: p.Options.Force, Progress: p.Options.Meter("Writing files")}
	if ShapeOf(out) == Folder {
		written, err = p.writeFolder(ctx, plan, how)
	} else {
		written, err = p.writeBundle(ctx, plan, how)
	}
	if p.reportForeign(err, "choose another place with --out, or overwrite it with --force") {
		return written, nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write to %s: %w (at %s). Check the free space and your permissions, then build again", out, failed.Err, filepath.Base(failed.Path))
	}
	return written, err
}

func (p *Publisher) writeFolder(ctx context.Context, plan Plan, how output.Options) (Written, error) {
	out, written := p.Settings.Out, Written{Open: filepath.Join(p.Settings.Out, route.Front)}
	scale := newScale(plan.Files)
	if err := output.WriteFolder(ctx, out, scale.files, how); err != nil {
		return written, err
	}
	written.Size = scale.below("")
	p.checkSize(written.Size, plan, scale)
	if p.Settings.Spoilers != config.Omit && !p.Options.Force {
		return written, nil
	}
	others, err := output.Others(out)
	p.reportLeftOver(filepath.ToSlash(out), others, plan)
	return written, err
}

func (p *Publisher) writeBundle(ctx context.Context, plan Plan, how output.Options) (written Written, err error) {
	written.Open = p.Settings.Out
	if ShapeOf(written.Open) == Zip {
		err = output.WriteZip(ctx, written.Open, plan.Files, how)
	} else {
		err = output.WritePage(ctx, written.Open, plan.Files[0], how, func(w io.Writer, page []byte) error {
			return plan.pictures.Embed(ctx, w, page, p.Options.Meter("Embedding pictures"))
		})
	}
	if tooMuch, ok := errors.AsType[limit.Error](err); ok && ShapeOf(written.Open) == OneFile {
		p.Report.Add(diag.Errorf(diag.File(filepath.ToSlash(written.Open)), "limit", "one page cannot hold this book's pictures: %v", tooMuch).
			WithHint("write a .zip, or make the pictures smaller"))
		return written, nil
	}
	if info, statErr := os.Stat(written.Open); err == nil && statErr == nil {
		written.Size = info.Size()
	}
	return written, err
}

// reportForeign reports whether err is about files that are in the way, and names them.
func (p *Publisher) reportForeign(err error, hint string) bool {
	foreign, ok := errors.AsType[*output.ForeignError](err)
	if ok {
		for _, path := range foreign.Paths {
			p.Report.Add(diag.Errorf(diag.File(filepath.ToSlash(path)), "not-ours", "packbook did not write this file, and will not overwrite it").WithHint(hint))
		}
	}
	return ok
}

// leftOversNamed keeps a warning about a whole site to one screen.
const leftOversNamed = 20

// reportLeftOver names those of a place's other files that an earlier site may have left, when its record was lost.
// They are never removed, since they may as well be the author's own.
func (p *Publisher) reportLeftOver(place string, others []string, plan Plan) {
	others = slices.DeleteFunc(slices.Clone(others), func(path string) bool { return !plan.mayHaveHad(path) })
	if len(others) == 0 {
		return
	}
	// Pages tell most, so they are named first.
	isPage := func(path string) bool { return strings.HasSuffix(path, ".html") }
	pages := slices.DeleteFunc(slices.Clone(others), func(path string) bool { return !isPage(path) })
	others = slices.Concat(pages, slices.DeleteFunc(others, isPage))

	names := strings.Join(others[:min(len(others), leftOversNamed)], "\n  ")
	if len(others) > leftOversNamed {
		names += fmt.Sprintf("\n  and %d more", len(others)-leftOversNamed)
	}
	message := "files that are no part of this site remain among its own"
	if p.Settings.Spoilers == config.Omit {
		message += ", and may show what it masks"
	}
	p.Report.Add(diag.Warnf(diag.File(place), "left-over", "%s", message).
		WithHint("packbook has no record of writing them, so it removes none. Delete them, and move any of your own to site/static:\n  " + names))
}

// mayHaveHad reports whether a path lies in the assets or in a locale's folder, published now or not.
func (plan Plan) mayHaveHad(path string) bool {
	top, _, isInFolder := strings.Cut(path, "/")
	code, isLocale := locale.Parse(top)
	return isInFolder && (top == "assets" || isLocale && slices.Contains(plan.draft.Locales, code) || slices.Contains(plan.Locales, string(code)))
}
