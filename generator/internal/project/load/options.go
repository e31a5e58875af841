package load

import (
	"errors"
	"fmt"
)

// Options are those of package generator, which documents them.
type Options struct {
	Source, Config, Out string

	Books    []string
	Spoilers string
	Progress string
	Player   string
	Assets   []string
	Locales  []string
	BaseURL  string
	Theme    string

	Strict, Force bool

	OnProgress func(stage string, done, total int)
}

// ErrOption is wrapped by every OptionError.
var ErrOption = errors.New("wrong option")

// OptionError says why an option cannot have a value.
func OptionError(name, value string, cause error) error {
	return fmt.Errorf("%w: %s cannot be %q: %w", ErrOption, name, value, cause)
}

// Meter returns what a long stage tells how far it has come, or nil if nobody listens.
func (o Options) Meter(stage string) func(done, total int) {
	if o.OnProgress == nil {
		return nil
	}
	return func(done, total int) { o.OnProgress(stage, done, total) }
}

// Announce tells of a stage that cannot count its work.
func (o Options) Announce(stage string) {
	if o.OnProgress != nil {
		o.OnProgress(stage, 0, 1)
	}
}
