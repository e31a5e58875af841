package betterquesting

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/langfile"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// keyPrefix starts the language keys that GT New Horizons' fork makes from ids.
type keyPrefix string

const (
	questKeys keyPrefix = "betterquesting.quest."
	lineKeys  keyPrefix = "betterquesting.questline."
)

// wording finds a book's words in each language.
type wording struct {
	format.Input
	book     *questBook
	langs    *langfile.Set
	original locale.Code
	locales  []locale.Code // the original among them
}

// phrase is one text as the JSON has it, which may itself be a key, and the key that its id makes.
type phrase struct{ written, key string }

func (f face) phrases(prefix keyPrefix) (name, desc phrase) {
	name, desc = phrase{written: f.name}, phrase{written: f.desc}
	if f.hasLongID {
		key := string(prefix) + f.id.base64()
		name.key, desc.key = key+".name", key+".desc"
	}
	return name, desc
}

func newWording(b *questBook, langs *langfile.Set, in format.Input) *wording {
	w := &wording{Input: in, book: b, langs: langs}
	var phrases []phrase
	for _, c := range b.chapters {
		name, desc := c.phrases(lineKeys)
		phrases = append(phrases, name, desc)
	}
	for _, n := range b.published {
		name, desc := n.phrases(questKeys)
		phrases = append(phrases, name, desc)
	}

	parallel.Each(langs.Locales(), func(code locale.Code) { langs.In(code) }) // each is read when it is first asked for

	// Where the JSON holds only keys and no English file has them, the fullest language is the original.
	fullest, mostKeys, englishKeys := locale.English, 0, 0
	for _, code := range langs.Locales() {
		values, keys, byID := langs.In(code), 0, false
		for _, p := range phrases {
			if _, found := values[p.written]; found {
				keys++
			} else if _, found := values[p.key]; found {
				byID = true
			}
		}
		if keys > 0 || byID {
			w.locales = append(w.locales, code)
		}
		if code == locale.English {
			englishKeys = keys
		}
		if keys > mostKeys {
			fullest, mostKeys = code, keys
		}
	}
	w.original = cmp.Or(in.DefaultLocale, pick(englishKeys == 0 && 2*mostKeys > len(phrases), fullest, locale.English))
	if !slices.Contains(w.locales, w.original) {
		w.locales = append(w.locales, w.original)
	}
	return w
}

// say returns a phrase in a language, and the file that has it there or "".
func (w *wording) say(p phrase, code locale.Code) (words, file string) {
	for _, in := range [...]locale.Code{code, w.original, locale.English} {
		for _, key := range [...]string{p.key, p.written} {
			if value, found := w.langs.Find(key, in); found && key != "" {
				return strings.TrimSpace(value.Formatted()), pick(in == code, value.Pos.File, "")
			}
		}
	}
	return strings.TrimSpace(p.written), ""
}

func (w *wording) title(f face, prefix keyPrefix, code locale.Code) string {
	name, _ := f.phrases(prefix)
	title, _ := w.say(name, code)
	return title
}

// texts writes a page in the original language, and in each that has another title or text for it. more ends the page.
func (w *wording) texts(f face, prefix keyPrefix, more func(locale.Code) []text.Block) book.Translations {
	name, desc := f.phrases(prefix)
	hasTags := f.hasLongID && prefix == questKeys
	page := func(code locale.Code, title, file string, prose []text.Block) *book.Content {
		content := &book.Content{Locale: code, File: file, Body: slices.Concat(prose, more(code))}
		if title = strings.Join(strings.Fields(withExactColours(title, f.hasLongID)), " "); strings.TrimSpace(text.Strip(title)) != "" {
			content.Title = []string{title}
		}
		return content
	}

	originalTitle, _ := w.say(name, w.original)
	originalText, file := w.say(desc, w.original)
	originalProse := w.prose(originalText, hasTags, f.at)
	texts := book.Translations{w.original: page(w.original, originalTitle, cmp.Or(file, f.at.File), originalProse)}
	for _, code := range w.Needed(w.locales, w.original) {
		title, titleFile := w.say(name, code)
		words, textFile := w.say(desc, code)
		prose := originalProse
		if words != originalText {
			prose = w.prose(words, hasTags, f.at)
		} else if title == originalTitle {
			continue
		}
		texts[code] = page(code, title, cmp.Or(textFile, titleFile), prose)
		if title == originalTitle {
			texts[code].TitleLangs = []string{w.original.Tag()}
		}
	}
	return texts
}

// deeds are a quest's tasks and rewards.
func (w *wording) deeds(q *quest, code locale.Code) []text.Block {
	var blocks []text.Block
	if tasks := w.worded(q.tasks, code); len(tasks) > 0 {
		blocks = append(blocks, text.Tasks{Deeds: tasks, AnyOne: q.taskLogic.needsOne()})
	}
	if rewards := w.worded(q.rewards, code); len(rewards) > 0 {
		blocks = append(blocks, text.Rewards(rewards))
	}
	return blocks
}

func (w *wording) worded(deeds []deed, code locale.Code) []text.Deed {
	worded := make([]text.Deed, 0, len(deeds))
	for _, d := range deeds {
		switch {
		case d.isEmpty():
			continue
		case d.name != "":
			name, _ := w.say(phrase{written: d.name}, code)
			d.Subject = slices.Concat(text.Styled(name), d.Subject)
		case d.creature != "":
			d.Subject = slices.Concat(text.Styled(w.creatureName(d.creature, code)), d.Subject)
		case d.quest != nil:
			other := w.book.byID[*d.quest]
			if other == nil || other.entryID == "" || w.book.isInternal(other) {
				continue // players are never shown that quest
			}
			d.Subject = text.Line{text.Reference{Kind: text.ToEntry, ID: other.entryID, At: d.at}}
		}
		// The mod's editor makes it easy to split one list of gifts into several.
		if last := len(worded) - 1; d.Verb == text.Receive && last >= 0 && worded[last].Verb == text.Receive {
			worded[last].Items = slices.Concat(worded[last].Items, d.Items)
		} else {
			worded = append(worded, d.Deed)
		}
	}
	return worded
}

// creatureName takes "Zombie", "witchery.demon" or "minecraft:wither_skeleton".
func (w *wording) creatureName(creature string, code locale.Code) string {
	for _, in := range [...]locale.Code{code, locale.English} {
		if name, found := w.Assets.Text("entity."+creature+".name", in); found {
			return name
		}
	}
	return lang.Readable("", creature[strings.LastIndexAny(creature, ".:")+1:])
}
