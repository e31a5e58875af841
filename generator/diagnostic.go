package generator

import (
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/project/load"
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

// verdict sums up what a project's report has down to the given severity, and says whether the work may go on.
func verdict(project *load.Project, mildest diag.Severity) (Outcome, error) {
	found, err := judge(project.Report, mildest, project.Options.Strict)
	return outcomeOf(project, found), err
}

func outcomeOf(project *load.Project, found []Diagnostic) Outcome {
	return Outcome{Diagnostics: found, Settings: project.SettingsFile, IgnoredSettings: project.IgnoredSettings, OtherBooks: load.IDs(project.Others)}
}

func judge(report *diag.Report, mildest diag.Severity, strict bool) (found []Diagnostic, err error) {
	for _, d := range report.DownTo(mildest) {
		found = append(found, publicDiagnostic(d))
		if d.Severity == diag.Error || strict {
			err = ErrInput
		}
	}
	return found, err
}
