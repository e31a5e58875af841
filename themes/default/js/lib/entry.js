// An entry's own part in the reader's progress.
import { advance, catchUpTo, granting, newsPanel } from "./advance.js";
import { findAll, makeButton, onAction } from "./dom.js";
import { entrySubject } from "./guide.js";
import { firstItem, inventory, parseSpec, without } from "./items.js";
import { page } from "./page.js";
import { isTickFor } from "./rules.js";

/** @typedef {import("./guide.js").Guide} Guide */

/** @param {Guide} guide */
export function setUpEntry(guide) {
  const { entry = "", category = "" } = page;
  if (guide.canOpen(entrySubject(entry))) guide.store.note({ last: { category, entry } });
  guide.watch(() => {
    if (!guide.isNew(entrySubject(entry)) || guide.record.seen.includes(entry)) return;
    guide.store.note({ seen: [...guide.record.seen, entry] });
    guide.update();
  });
  if (page.mode === "omit") return;

  newsPanel(guide);
  onAction("catch-up", () => catchUpTo(guide, entry));
  for (const row of findAll("[data-item]")) row.append(haveButton(guide, row.dataset.item ?? ""));
  findAll('[data-action="catch-up"]')[0]?.before(tickButton(guide, entry));
}

/**
 * A button that adds something to the save and, pressed again, takes it out.
 * @param {Guide} guide
 * @param {object} toggle
 * @param {string} toggle.label
 * @param {() => boolean} toggle.applies
 * @param {() => boolean} toggle.isOn
 * @param {(save: import("./rules.js").Save) => import("./rules.js").Save} toggle.add
 * @param {(save: import("./rules.js").Save) => import("./rules.js").Save} toggle.remove
 */
function progressToggle(guide, { label, applies, isOn, add, remove }) {
  const button = makeButton(guide.say(label), () => {
    if (isOn()) advance(guide, remove, { otherwise: guide.say("removed") });
    else advance(guide, add, { otherwise: guide.say("recorded") });
  });
  button.dataset.action = label;
  guide.watch(() => {
    button.hidden = !guide.spoilerFree || !applies();
    if (button.hidden) return;
    button.setAttribute("aria-pressed", String(isOn()));
    button.classList.toggle("glyph-tick", isOn());
  });
  return button;
}

/**
 * @param {Guide} guide
 * @param {string} item
 */
function haveButton(guide, item) {
  const spec = parseSpec(item);
  const related = () => guide.save.items.filter((line) => line.startsWith(spec?.name ?? item));
  return progressToggle(guide, {
    label: "have",
    applies: () => true,
    isOn: () => inventory(related())(item),
    add: (save) => ({ ...save, items: [...save.items, firstItem(item)] }),
    remove: (save) => ({ ...save, items: save.items.flatMap((line) => without(line, spec)) }),
  });
}

/**
 * @param {Guide} guide
 * @param {string} id
 */
function tickButton(guide, id) {
  const index = () => guide.indexOf(id) ?? -1;
  return progressToggle(guide, {
    label: "tick",
    applies: () => Boolean(guide.rules.entries[index()]?.tickable),
    isOn: () => guide.save.ticks.some(isTickFor(guide.rules.entries[index()])),
    add: (save) => granting(guide, save, [index()]),
    remove: (save) => ({ ...save, ticks: save.ticks.filter((tick) => !isTickFor(guide.rules.entries[index()])(tick)) }),
  });
}
