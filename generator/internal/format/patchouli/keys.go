package patchouli

import (
	"cmp"
	"strings"

	"packbook/generator/internal/model/text"
)

// The game's own bindings, as a new player has them.
var (
	defaultKeys = map[string]string{
		"forward": "W", "left": "A", "back": "S", "right": "D", "sneak": "Shift", "sprint": "Ctrl", "inventory": "E", "drop": "Q", "chat": "T",
		"command": "/", "playerlist": "Tab", "swapOffhand": "F", "swapHands": "F", "advancements": "L", "screenshot": "F2", "togglePerspective": "F5",
	}
	namedKeys = map[string]string{"use": "book_key_use", "attack": "book_key_attack", "pickItem": "book_key_pick", "jump": "book_key_jump"}
)

// key is a binding's default key or, where only a mod's code knows that, the binding's name.
func (w *writer) key(binding string) text.Inline {
	name := strings.TrimPrefix(binding, "key.")
	if phrase, found := namedKeys[name]; found {
		return text.Phrase{Key: phrase}
	}
	if key, found := defaultKeys[name]; found {
		return text.Key(key)
	}
	return text.Key(text.Strip(cmp.Or(w.gameText(binding), w.gameText("key."+name), readable(name))))
}
