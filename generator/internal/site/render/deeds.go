package render

import (
	"slices"

	"packbook/generator/internal/model/text"
)

func (w *writer) tasks(tasks text.Tasks) {
	needed := slices.DeleteFunc(slices.Clone(tasks.Deeds), func(d text.Deed) bool { return d.Optional })
	optional := slices.DeleteFunc(slices.Clone(tasks.Deeds), func(d text.Deed) bool { return !d.Optional })
	if tasks.AnyOne && len(needed) > 1 {
		w.deeds("tasks", w.say("tasks_any"), needed)
	} else {
		w.deeds("tasks", w.say("tasks"), needed)
	}
	w.deeds("optional", w.say("tasks_optional"), optional)
}

// deeds writes a section of tasks or rewards. Its words are the interface's, whatever the language of the text around it.
func (w *writer) deeds(class, heading string, deeds []text.Deed) {
	if len(deeds) == 0 {
		return
	}
	w.Raw(`<section class="deeds `, class, `" lang=`, w.theme.Spoken.Tag(), ">")
	w.Element("h2", heading)
	w.Raw("<ul>")
	for _, deed := range deeds {
		w.Raw("<li>")
		w.deed(deed)
		w.Raw("</li>")
	}
	w.Raw("</ul></section>")
}

func (w *writer) deed(deed text.Deed) {
	if len(deed.Items) == 0 {
		w.line(deed.Words())
		return
	}
	if len(deed.Title) > 0 {
		w.wrapLine("<p>", deed.Title, "</p>")
	}
	w.wrapLine("<span class=verb>", deed.Words(), "")
	if deed.AnyOne && len(deed.Items) > 1 && deed.Verb != text.Choose {
		w.Raw(" ")
		w.Text(w.say("deed_any_one"))
	}
	w.Raw("</span> <ul class=things>")
	for _, ingredient := range deed.Items {
		w.Raw("<li>")
		w.ingredientSlot(ingredient)
		w.Raw(" ")
		shown, _ := w.site.choiceOf(ingredient).first()
		w.indexedLabel(shown, w.ingredientLabel(ingredient))
		w.Raw("</li>")
	}
	w.Raw("</ul>")
}
