package generator

import (
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
)

// Diagnostic is one mistake in an author's files.
type Diagnostic struct {
	Severity string `json:"severity"`       // "error" or "warning"
	Game     bool   `json:"game,omitempty"` // the site is right, but the game will trip; only Check reports these
	Code     string `json:"code"`
	Message  string `json:"message"`
	Hint     string `json:"hint,omitempty"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`   // from 1
	Column   int    `json:"column,omitempty"` // from 1, in characters

	// Source is the line, shortened if it is long. The mistake is MarkLength characters that follow its first MarkStart.
	Source     string `json:"source,omitempty"`
	MarkStart  int    `json:"mark_start,omitempty"`
	MarkLength int    `json:"mark_length,omitempty"`
}

func publicDiagnostic(d diag.Diagnostic) Diagnostic {
	excerpt, severity := d.Excerpt(), "warning"
	if d.Severity == diag.Error {
		severity = "error"
	}
	return Diagnostic{
		Severity: severity, Game: d.Severity == diag.Game, Code: d.Code, Message: d.Message, Hint: d.Hint,
		File: d.File, Line: d.Line, Column: d.Character(),
		Source:    excerpt.Before + excerpt.Marked + excerpt.After,
		MarkStart: utf8.RuneCountInString(excerpt.Before), MarkLength: utf8.RuneCountInString(excerpt.Marked),
	}
}

// verdict sums up what was found down to the given severity, and says whether the work may go on.
func (w *workspace) verdict(mildest diag.Severity) (Outcome, error) {
	outcome := Outcome{Settings: w.settingsFile, IgnoredSettings: w.ignoredSettings}
	var err error
	for _, d := range w.report.DownTo(mildest) {
		outcome.Diagnostics = append(outcome.Diagnostics, publicDiagnostic(d))
		if d.Severity == diag.Error || w.options.Strict {
			err = ErrInput
		}
	}
	return outcome, err
}
