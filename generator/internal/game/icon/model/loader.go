// Package model turns textures and the game's JSON models into geometry that can be drawn.
package model

import (
	"encoding/json"
	"errors"
	"strings"
	"sync"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/journal"
)

// Loader reads each texture and model of a stack once. It is safe for concurrent use.
type Loader struct {
	stack       *assets.Stack
	report      *diag.Report
	textures    once.Map[string, *Texture]
	sprites     once.Map[string, *Texture]
	definitions once.Map[string, *definition]
	scriptedIn  once.Map[string, map[string][]string] // by folder
	atlases     func() []spriteSource
	fluids      func() map[string][]string
}

// NewLoader makes a loader that warns of bad files in report.
func NewLoader(stack *assets.Stack, report *diag.Report) *Loader {
	l := &Loader{stack: stack, report: report}
	l.atlases, l.fluids = sync.OnceValue(l.readAtlases), sync.OnceValue(l.indexFluids)
	return l
}

// locate splits "namespace:path". Even inside a mod, the default namespace is the game's own.
func locate(reference string) (namespace, path string) {
	if namespace, path, found := strings.Cut(reference, ":"); found {
		return namespace, path
	}
	return "minecraft", reference
}

func resourceName(reference, kind, extension string) string {
	namespace, path := locate(reference)
	return "assets/" + namespace + "/" + kind + "/" + path + extension
}

// readJSON fills into from a file, or warns that it cannot.
func (l *Loader) readJSON(file assets.File, into any) bool {
	content, ok := l.read(file, limit.TextFile)
	return ok && l.decodeJSON(content, into)
}

func (l *Loader) read(file assets.File, maxSize int64) (journal.File, bool) {
	data, ok := file.Read(maxSize, l.report)
	return journal.File{Name: file.Name, Path: file.Path(), Data: data}, ok
}

func (l *Loader) resource(name string) (journal.File, bool) {
	if file, found := l.stack.Find(name); found {
		return l.read(file, limit.DataFile)
	}
	return journal.File{}, false
}

func (l *Loader) decodeJSON(file journal.File, into any) bool {
	text, _ := charset.Decode(file.Data, locale.English)
	err := assets.DecodeJSON(text, into)
	if err == nil {
		return true
	}
	at, cause := diag.File(file.Path), diag.Clip(err.Error(), 120)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at = diag.Offset(file.Path, text, int(syntax.Offset)-1, 1)
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		cause = "it has the wrong kind of value for " + diag.Quote(mismatch.Field)
	}
	l.report.Add(diag.Warnf(at, "bad-model", "cannot use this JSON file: %s", cause).WithHint(ownIconHint))
	return false
}

// lenient is a part of a file that is used as far as it has the expected form.
type lenient[T any] struct{ value T }

func (l *lenient[T]) UnmarshalJSON(data []byte) error {
	_ = json.Unmarshal(data, &l.value) // it fills in what it can
	return nil
}

const ownIconHint = "mend the file, or give the item an icon of your own in site/icons"

func (l *Loader) warn(file assets.File, code, format string, args ...any) {
	l.report.Add(diag.Warnf(diag.File(file.Path()), code, format, args...).WithHint(ownIconHint))
}
