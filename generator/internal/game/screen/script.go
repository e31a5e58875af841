package screen

import (
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// ReadScript reads the screens that a ZenScript file registers as runtime JSON: for each machine,
// the one of highest priority. The script is not run, so the JSON must be a string, strings
// joined with ~ or +, or a variable that was given such a value.
func ReadScript(file string, data []byte, report *diag.Report) []*Screen {
	content, _ := charset.Decode(data, "")
	s := &script{file: file, content: content, report: report, rest: tokenise(content), variables: map[string]string{}, budget: 4 * limit.TextFile}
	usesBuilders := slices.ContainsFunc(s.rest, func(t token) bool { return t.text == "PMUI" })
	s.run()
	switch {
	case s.calls > 0:
	case usesBuilders:
		report.Add(diag.Warnf(diag.File(file), "bad-screen", "a screen that is built with PMUI is a program, and is not drawn").
			WithHint("export it from the editor as runtime JSON, or put a screenshot beside the entry"))
	default:
		report.Add(diag.Warnf(diag.File(file), "bad-screen", "this script never calls registerRuntimeJson, so it has no screen to draw").
			WithHint("rename it if it is not meant for the page"))
	}
	var screens []*Screen
	for _, found := range s.registered {
		if read := read(file, []byte(found.json), report, func(diag.Pos) diag.Pos { return found.at }); read != nil {
			read.Machine = found.machine
			screens = append(screens, read)
		}
	}
	return screens
}

type registration struct {
	machine, json string
	priority      int
	at            diag.Pos
}

type script struct {
	file, content string
	report        *diag.Report
	rest          []token
	variables     map[string]string // those whose value is known
	budget        int               // bytes that values may yet take: a script can double a string on every line
	calls         int
	registered    []registration
}

// mostCalls leaves room for each screen to be registered at several priorities.
const mostCalls = 4 * limit.ScreensInAScript

func (s *script) run() {
	for len(s.rest) > 0 {
		first := s.next()
		if (first.text == "registerRuntimeJson" || first.text == "registerRuntimeJsonWithPriority") && s.skip("(") {
			at := diag.Offset(s.file, s.content, first.offset, len(first.text))
			if s.calls++; s.calls > mostCalls || !s.register(at) {
				s.report.Add(diag.Warnf(at, "limit", "the screens from here on are past the limit of %d in one script", limit.ScreensInAScript).WithHint("split the script"))
				return
			}
			continue
		}
		s.assign(first.text)
	}
}

// assign follows "name = value", "name as type = value" and "name ~= value".
func (s *script) assign(name string) {
	if s.skip("as") {
		s.next()
	}
	isAppended := len(s.rest) > 1 && s.rest[1].text == "=" && (s.skip("~") || s.skip("+"))
	if !s.skip("=") || s.skip("=") {
		return
	}
	before, wasKnown := s.variables[name]
	if !isAppended {
		before, wasKnown = "", true
	}
	if value, known := s.value(before); known && wasKnown {
		s.variables[name] = value
	} else {
		delete(s.variables, name)
	}
}

// register reads a call's arguments. It reports whether there was room for another screen.
func (s *script) register(at diag.Pos) bool {
	machine, known := s.value("")
	if !known {
		machine = s.skipArgument()
	}
	s.skip(",")
	found := registration{machine: diag.Clip(machine, limit.ScreenText), at: at}
	if found.json, known = s.value(""); !known {
		s.report.Add(diag.Warnf(at, "bad-screen", "this screen is not drawn: its JSON is only known once the script runs").
			WithHint("write the JSON as a string in this script, or save it as a .screen.json file"))
		return true
	}
	if s.skip(",") {
		priority, _ := s.value("")
		found.priority, _ = strconv.Atoi(priority)
	}
	switch i := slices.IndexFunc(s.registered, func(r registration) bool { return r.machine == found.machine }); {
	case i < 0 && len(s.registered) == limit.ScreensInAScript:
		return false
	case i < 0:
		s.registered = append(s.registered, found)
	case found.priority >= s.registered[i].priority:
		s.registered[i] = found
	}
	return true
}

// value reads strings, whole numbers and known variables that are joined together, and adds them to start.
func (s *script) value(start string) (string, bool) {
	parts, open := []string{start}, 0
	s.budget -= len(start)
	for more := true; more; more = s.skip("~") || s.skip("+") {
		for s.skip("(") {
			open++
		}
		part, known := s.operand()
		if s.budget -= len(part); !known || s.budget < 0 {
			return "", false
		}
		for parts = append(parts, part); open > 0 && s.skip(")"); {
			open--
		}
	}
	if s.skip("as") {
		s.next()
	}
	if len(s.rest) > 0 && !slices.Contains([]string{",", ";", ")"}, s.rest[0].text) {
		return "", false
	}
	return strings.Join(parts, ""), true
}

// operand takes the next token only if its value is known.
func (s *script) operand() (string, bool) {
	sign := ""
	if s.skip("-") {
		sign = "-"
	}
	if len(s.rest) == 0 {
		return "", false
	}
	value, known := s.rest[0].unquoted()
	if _, err := strconv.Atoi(s.rest[0].text); err == nil {
		value, known = sign+s.rest[0].text, true
	} else if !known {
		value, known = s.variables[s.rest[0].text]
	}
	if known {
		s.next()
	}
	return value, known
}

// skipArgument passes over an argument that cannot be worked out, and returns it as it is written.
func (s *script) skipArgument() string {
	var written strings.Builder
	for depth := 0; len(s.rest) > 0 && s.rest[0].text != ";" && (depth > 0 || s.rest[0].text != ","); {
		part := s.next().text
		switch written.WriteString(part); part {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		}
	}
	return written.String()
}

func (s *script) next() (first token) {
	if len(s.rest) > 0 {
		first, s.rest = s.rest[0], s.rest[1:]
	}
	return first
}

// skip takes the next token if it is this one.
func (s *script) skip(text string) bool {
	matches := len(s.rest) > 0 && s.rest[0].text == text
	if matches {
		s.next()
	}
	return matches
}
