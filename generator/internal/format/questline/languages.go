package questline

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
)

const languagesDir = "lang/content"

func (r *reader) readLanguages() {
	r.languages = map[locale.Code]map[string]string{locale.English: nil}
	dir := path.Join(r.assets, languagesDir)
	if !r.Files.Has(dir) {
		r.borrowLanguages()
		return
	}
	names := r.list(dir)
	if len(names) > limit.Locales {
		r.Report.Add(r.Files.Unreadable(dir, limit.Count(limit.Locales, "locales")))
		return
	}
	for _, name := range names {
		code, isLocale := locale.Parse(stem(name))
		if !isLocale {
			r.Report.Add(diag.Warnf(diag.File(r.Files.Path(name)), "not-a-locale", "this file is not named after a locale, so it is ignored").
				WithHint("name it like de_de.json"))
			continue
		}
		r.languages[code] = r.textsIn(r.parseShared(name, code, languageFile))
	}
}

// borrowLanguages reads the two that a player's own trails can be written in.
func (r *reader) borrowLanguages() {
	r.borrowed = map[locale.Code]map[string]string{}
	for _, code := range []locale.Code{locale.English, german} {
		r.borrowed[code] = r.textsIn(r.parseBorrowed(languagesDir+"/"+strings.ToLower(string(code))+".json", code, languageFile))
	}
}

func (r *reader) textsIn(language *jsontree.Value) map[string]string {
	texts := map[string]string{}
	for _, member := range language.Members() {
		if s, isText := member.Value.Text(); isText {
			texts[member.Name] = strings.TrimSpace(s)
		} else if isSet(member.Value) {
			r.Report.Add(diag.Warnf(member.Value.Pos(), "bad-value", "%s is %s, so it is ignored", diag.Quote(member.Name), member.Value.Kind()).
				WithHint("a language file is one flat object, with text for each key"))
		}
	}
	return texts
}

// locales are those of the language files, of inline text, and the default one.
func (r *reader) locales() []locale.Code {
	codes := slices.Collect(maps.Keys(r.languages))
	if r.DefaultLocale != "" {
		codes = append(codes, r.DefaultLocale)
	}
	if slices.ContainsFunc(r.trails, (*trail).hasInlineGerman) {
		codes = append(codes, german)
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

// passage is one piece of text, with all the places where its words may be.
type passage struct {
	key             string
	korean          string
	english, german string // inline
}

func newPassage(key string, ko, en, de *jsontree.Value) passage {
	trimmed := func(v *jsontree.Value) string { return strings.TrimSpace(textOf(v)) }
	return passage{"hangulquest." + key, trimmed(ko), trimmed(en), trimmed(de)}
}

func (t *trail) title() passage {
	return newPassage("trail."+t.id+".title", t.Get("titleKo"), t.Get("titleEn"), t.Get("titleDe"))
}

func (t *trail) closing() passage {
	finale := t.Get("finale")
	return newPassage("trail."+t.id+".finale", finale.Get("textKo"), finale.Get("textEn"), finale.Get("textDe"))
}

// ofStep is a step's "clue" or "hint".
func (t *trail) ofStep(step *jsontree.Value, part string) passage {
	inline := step.Get(part)
	return newPassage("trail."+t.id+".step."+textOf(step.Get("id"))+"."+part, inline.Get("ko"), inline.Get("en"), inline.Get("de"))
}

func (v vocabulary) gloss(id string) passage {
	return newPassage("word."+id+".gloss", v.byID[id].Get("ko"), nil, nil)
}

func (v vocabulary) example(id string) passage {
	return newPassage("word."+id+".sentence", v.byID[id].Get("sentenceKo"), nil, nil)
}

func (t *trail) hasInlineGerman() bool {
	return t.title().german+t.closing().german != "" || slices.ContainsFunc(t.steps(), func(step *jsontree.Value) bool {
		return t.ofStep(step, "clue").german+t.ofStep(step, "hint").german != ""
	})
}

// wordsIn is a passage in one locale, without fallback. Inline text hides the key in every language.
func (r *reader) wordsIn(code locale.Code, p passage) string {
	switch {
	case p.english+p.german == "":
		return cmp.Or(r.languages[code][p.key], r.borrowed[code][p.key])
	case code.Language() == "en":
		return p.english
	case code.Language() == "de":
		return p.german
	}
	return ""
}

// checkEnglish asks a shipped trail for all its text, and another one for what it has in any language.
func (r *reader) checkEnglish(t *trail) {
	check := func(c *checker, at *jsontree.Value, what, inlineField string, p passage) {
		if r.wordsIn(locale.English, p) != "" || !t.isShipped && p.korean+p.german == "" {
			return
		}
		hint := "add " + diag.Quote(inlineField) + " to it or, for a trail of the mod's, give as SOURCE the folder that holds data and lang"
		if t.isShipped && p.german == "" {
			hint = `add "` + p.key + `" to lang/content/en_us.json`
		}
		c.warn(at, "missing-english", hint, "the %s has no English text", what)
	}
	check(r.checkerOf(t), t.Get("titleKo"), "title", "titleEn", t.title())
	check(r.checkerOf(t), t.Get("finale").Get("textKo"), "closing line", "textEn", t.closing())
	for _, step := range t.steps() {
		c := r.checkerOf(t)
		c.subject += ", step " + diag.Quote(textOf(step.Get("id")))
		for _, part := range []string{"clue", "hint"} {
			check(c, step.Get("id"), part, "en", t.ofStep(step, part))
		}
	}
}
