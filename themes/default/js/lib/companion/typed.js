// The two fields into which a reader types what they found and where they are. Nothing is suggested
// while they type, and only a whole name counts: the names of what is hidden are spoilers.
import { advance, merged } from "../advance.js";
import { required } from "../data.js";
import { findAll, on } from "../dom.js";
import { firstItem, inventory, parseSpec, specsMeet } from "../items.js";
import { stripCodes } from "../tile.js";
import { catchUpTo } from "./catch-up.js";
import { announce, remark } from "./news.js";

/** @typedef {import("../guide.js").Guide} Guide */

/** @type {(words: string) => string} */
const tidy = (words) => stripCodes(words).normalize("NFKC").trim().replace(/\s+/g, " ").replaceAll("’", "'").toLowerCase();

/** Nobody types a title's punctuation as its author did. @type {(words: string) => string} */
const letters = (words) => tidy(words).replace(/[^\p{L}\p{N}]/gu, "") || tidy(words);

/**
 * @param {string} id A form's.
 * @param {(typed: string) => Promise<boolean>} accept Says whether it understood.
 */
function onTyped(id, accept) {
  for (const form of findAll(`#${id}`)) {
    const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    on(form, "submit", async (event) => {
      event.preventDefault();
      if (await accept(field.value)) field.value = "";
    });
  }
}

/** @param {Guide} guide */
export function setUpFound(guide) {
  onTyped("found", async (typed) => {
    const items = itemsMeantBy(typed, required(await guide.data("names.js")));
    if (items.length !== 1) announce(guide, [remark(guide, items.length ? "found_several" : "found_none")]);
    else
      advance(guide, (save) => merged(save, { items }), {
        otherwise: inventory(guide.save.items)(items[0]) ? "found_known" : "recorded",
      });
    return items.length === 1;
  });
}

/**
 * @param {string} typed A display name or an id, in any letter case.
 * @param {{item: string, names: string[]}[]} known The items that complete entries.
 */
function itemsMeantBy(typed, known) {
  const wanted = tidy(typed);
  const asID = parseSpec(wanted);
  const meant = new Set();
  for (const { item, names } of known) {
    const meta = asID?.ranges[0]?.[0];
    if (asID && specsMeet(asID, parseSpec(tidy(item)))) {
      meant.add(meta === undefined ? firstItem(item) : `${parseSpec(item)?.name}:${meta}`);
    } else if (names.some((name) => tidy(name) === wanted)) {
      meant.add(firstItem(item));
    }
  }
  return [...meant];
}

/** @param {Guide} guide */
export function setUpWhere(guide) {
  onTyped("where", async (typed) => {
    const id = entryMeantBy(guide, typed, await guide.cards());
    if (id) catchUpTo(guide, id, false);
    else announce(guide, [remark(guide, "where_none")]);
    return Boolean(id);
  });
}

/**
 * A category stands for its first entry. Of several that fit, the earliest gives the least away.
 * @param {Guide} guide
 * @param {string} typed
 * @param {import("../data.js").Card[]} cards
 */
function entryMeantBy(guide, typed, cards) {
  const wanted = letters(typed);
  // "Tier 2 - MV" is also "Tier 2", and "MV".
  const categories = guide.menu.categories.filter(({ title }) =>
    [title, ...title.split(/\s[-–—]\s|[:()（）：]/)].some((part) => letters(part) === wanted),
  );
  const earliest = (/** @type {typeof cards} */ some) =>
    some.toSorted((a, b) => (guide.indexOf(a.id) ?? 0) - (guide.indexOf(b.id) ?? 0))[0]?.id;
  return (
    earliest(cards.filter(({ category }) => category === categories[0]?.id)) ??
    earliest(cards.filter(({ title }) => letters(title) === wanted))
  );
}
