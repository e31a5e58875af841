package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// console is standard output or standard error.
type console struct {
	io.Writer
	isTerminal bool
	hasColour  bool
}

func newConsole(file *os.File) *console {
	isTerminal := term.IsTerminal(int(file.Fd()))
	return &console{file, isTerminal, isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColour(file)}
}

// printf disarms every string argument, so that an author's text cannot steer the terminal.
func (c *console) printf(format string, arguments ...any) {
	for i, argument := range arguments {
		if words, ok := argument.(string); ok {
			arguments[i] = disarmed(words)
		}
	}
	fmt.Fprintf(c, format, arguments...)
}

func disarmed(words string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case steers(r):
			return unicode.ReplacementChar
		}
		return r
	}, words)
}

// steers reports whether a terminal takes a character as an order.
func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// Select Graphic Rendition codes.
const (
	bold   = "1"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	cyan   = "36"
)

// painted is text that printf passes through as it is.
type painted string

func (c *console) paint(colour, words string) painted {
	if !c.hasColour {
		return painted(disarmed(words))
	}
	return painted("\x1b[" + colour + "m" + disarmed(words) + "\x1b[0m")
}

// printJSON also escapes what JSON allows and a terminal would obey, such as U+009B.
func (c *console) printJSON(value any) error {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	escaped := bufio.NewWriter(c)
	for _, r := range encoded.String() {
		if r != '\n' && steers(r) {
			fmt.Fprintf(escaped, `\u%04x`, r)
		} else {
			_, _ = escaped.WriteRune(r) // Flush returns any error
		}
	}
	return escaped.Flush()
}
