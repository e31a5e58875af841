import { advance, granting } from "./advance.js";
import { eventWithin, findAll, make, on } from "./dom.js";
import { entrySubject } from "./guide.js";
import { subjectOf } from "./mask.js";
import { page } from "./page.js";

/**
 * The game's debug book: every page shows its id and state, and shift-click completes an entry or a category.
 * @param {import("./guide.js").Guide} guide
 */
export async function setUpDebug(guide) {
  await guide.loadRules();
  const own = page.entry === undefined ? { id: page.category ?? "" } : entrySubject(page.entry);
  const line = make("p", { class: "debug" });
  if (own.id) findAll(".heading hgroup")[0]?.append(line);
  guide.watch(() => {
    line.textContent = `${own.id} · ${guide.progressOf(own)}`;
  });
  on(window, "click", (event) => {
    const target = eventWithin(event, "[data-entry], [data-category], .heading");
    if (!event.shiftKey || !target) return;
    event.preventDefault();
    const { id, category } = target.matches(".heading") ? own : subjectOf(target);
    const { entries, categories } = guide.rules;
    const meant = [...entries.keys()].filter(
      (i) => id === (category === undefined ? categories[entries[i].in ?? -1]?.id : entries[i].id),
    );
    advance(guide, (save) => granting(guide, save, meant), { otherwise: "recorded" });
  });
  await guide.update();
}
