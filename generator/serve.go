package generator

import (
	"context"
	"errors"
	"math"
	"strconv"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/publish"
	"packbook/generator/internal/project/serve"
)

// ServeOptions says how to preview.
type ServeOptions struct {
	Options
	// Port is on the loopback address. With 0, any free one is taken.
	Port int
	// Debug makes every page readable and shows its id, state and file, like the game's debug book.
	Debug bool
	// Poll looks at the files a few times a second, for a drive that reports no changes.
	Poll bool

	OnListen func(address string) // may be nil
	OnBuild  func(Outcome)        // may be nil
}

// Serve previews the site until ctx ends, and reloads the browser whenever a file changes. It writes nothing.
func Serve(ctx context.Context, options ServeOptions) error {
	if options.Port < 0 || options.Port > math.MaxUint16 {
		return load.OptionError("the port", strconv.Itoa(options.Port), errors.New("take one like 3000"))
	}
	preview, err := publish.NewPreview(load.Options(options.Options), options.Debug)
	defer preview.Close()
	if err != nil {
		return err
	}
	return serve.Run(ctx, serve.Options{Port: options.Port, Poll: options.Poll, OnListen: options.OnListen}, func(changed []string) serve.Build {
		files, report := preview.Build(ctx, changed)
		found, _ := judge(report, diag.Warning, false) // a preview goes on after errors
		if options.OnBuild != nil {
			options.OnBuild(outcomeOf(preview.Project, found))
		}
		return serve.Build{File: files, Errors: problems(found), Watch: preview.InputPaths(), Ignore: []string{preview.Settings.Out}}
	})
}

func problems(found []Diagnostic) (errs []serve.Problem) {
	for _, d := range found {
		if d.Severity == "error" {
			errs = append(errs, serve.Problem{File: d.File, Line: d.Line, Message: d.Message, Source: d.Source, Hint: d.Hint})
		}
	}
	return errs
}
