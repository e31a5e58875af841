// What a reader can do next, and what an entry still waits for.
import { page } from "../page.js";
import { keyOf, marks } from "../rules.js";
import { wayTo } from "../way.js";

/** @typedef {import("../guide.js").Guide} Guide */

/**
 * The indexes of the entries that are ready to do: the first book's first, then the main way's, then the furthest into the game.
 * @param {Guide} guide
 */
export function readyEntries({ rules, states, menu }) {
  const references = new Set(menu.categories.filter(({ reference }) => reference).map(({ id }) => id));
  /** @type {number[]} */
  const depths = [];
  const ready = [];
  for (const [index, entry] of rules.entries.entries()) {
    const category = rules.categories[entry.in ?? -1];
    const deepest = (/** @type {number[]} */ links = []) => links.reduce((most, to) => Math.max(most, depths[to] ?? 0), 0);
    depths.push(1 + Math.max(deepest(entry.after), deepest(category?.openers)));
    const { state, ruledOut } = states.standings[index];
    if (state === "completable" && !ruledOut && !references.has(category.id) && !((entry.marks ?? 0) & marks.goalless))
      ready.push(index);
  }
  const home = (/** @type {number} */ index) => rules.entries[index].in ?? 0;
  const main = (/** @type {number} */ index) => (rules.entries[index].marks ?? 0) & marks.main;
  const inLaterBooks = new Set(menu.categories.filter(({ book }) => book).map(({ id }) => id));
  const isLater = (/** @type {number} */ index) => +inLaterBooks.has(rules.categories[home(index)].id);
  return ready.sort(
    (a, b) => isLater(a) - isLater(b) || main(b) - main(a) || depths[b] - depths[a] || home(b) - home(a) || a - b,
  );
}

/**
 * readyEntries, with those first that lead to a goal, and then those of this page's category.
 * @param {Guide} guide
 */
export function nextSteps(guide) {
  const { rules, states, save } = guide;
  const toGoals = new Set(wayTo(rules, states, save, goalIndexes(guide)).map(({ index }) => index));
  const urgency = (/** @type {number} */ index) =>
    2 * +toGoals.has(index) + +(rules.categories[rules.entries[index].in ?? -1].id === page.category);
  return readyEntries(guide).sort((a, b) => urgency(b) - urgency(a));
}

/**
 * The entries that the reader has pinned.
 * @param {Guide} guide
 */
export function goalIndexes({ rules, record }) {
  const goals = new Set(record.goals);
  return [...rules.entries.keys()].filter((index) => goals.has(keyOf(rules.entries[index])));
}
