// The buttons by which a reader records one thing, and takes it back.
import { advance, granting, merged } from "./advance.js";
import { makeButton } from "./dom.js";
import { firstItem, inventory, parseSpec, without } from "./items.js";
import { page } from "./page.js";
import { isTickFor } from "./rules.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./rules.js").Save} Save */

/**
 * @param {Guide} guide
 * @param {object} toggle
 * @param {string} toggle.label
 * @param {() => boolean} [toggle.applies]
 * @param {() => boolean} toggle.isOn
 * @param {(save: Save) => Save} toggle.add
 * @param {(save: Save) => Save} toggle.remove
 */
function progressToggle(guide, { label, applies = () => true, isOn, add, remove }) {
  const press = () =>
    isOn() ? advance(guide, remove, { otherwise: "removed" }) : advance(guide, add, { otherwise: "recorded" });
  const button = makeButton(guide.say(label), press, { "data-action": label, hidden: true });
  guide.loadRules().then(() =>
    guide.watch(() => {
      button.hidden = page.mode === "omit" || !applies();
      if (button.hidden) return;
      button.setAttribute("aria-pressed", String(isOn()));
      button.classList.toggle("glyph-tick", isOn());
    }),
  );
  return button;
}

/**
 * "I have done this", which hides itself where an entry is completed in another way.
 * @param {Guide} guide
 * @param {string} id
 */
export function tickControl(guide, id) {
  const index = () => guide.indexOf(id) ?? -1;
  const entry = () => guide.rules.entries[index()];
  const isOn = () => guide.save.ticks.some(isTickFor(entry()));
  const hasStagesLeft = () => (entry().stages?.costs?.length ?? 0) > (entry().stages?.given ?? 0);
  return progressToggle(guide, {
    label: "tick",
    applies: () => Boolean(entry()?.tickable) && (isOn() || !guide.states.standings[index()].done || hasStagesLeft()),
    isOn,
    add: (save) => granting(guide, save, [index()]),
    remove: (save) => ({ ...save, ticks: save.ticks.filter((tick) => !isTickFor(entry())(tick)) }),
  });
}

/**
 * "I have this", for an item that completes an entry.
 * @param {Guide} guide
 * @param {string} item
 */
export function itemControl(guide, item) {
  const spec = parseSpec(item);
  return progressToggle(guide, {
    label: "have",
    isOn: () => inventory(guide.save.items.filter((line) => line.startsWith(spec?.name ?? item)))(item),
    add: (save) => merged(save, { items: [firstItem(item)] }),
    remove: (save) => ({ ...save, items: save.items.flatMap((line) => without(line, spec)) }),
  });
}

/**
 * "I have this", for a fact of the save such as an advancement.
 * @param {Guide} guide
 * @param {string} fact
 */
export function factControl(guide, fact) {
  return progressToggle(guide, {
    label: "have",
    isOn: () => Boolean(guide.save.facts?.includes(fact)),
    add: (save) => merged(save, { facts: [fact] }),
    remove: (save) => ({ ...save, facts: save.facts?.filter((held) => held !== fact) }),
  });
}
