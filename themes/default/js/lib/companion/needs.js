// The items that entries ask for.
import { make } from "../dom.js";
import { page } from "../page.js";
import { makeIcon } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */

/**
 * One thing to gather, in <category>/needs.js.
 * @typedef {object} Need
 * @property {{id: string, item?: string, name: string, icon: import("../data.js").Icon, amount: number, fluid?: boolean}[]} any One of these will do.
 * @property {number} [others] How many more would, besides those listed.
 */

/**
 * @param {Guide} guide
 * @param {number} index An entry's.
 * @returns {Promise<Need[]>}
 */
export async function needsOf(guide, index) {
  const { id, in: home = -1 } = guide.rules.entries[index];
  return (await guide.categoryData(guide.rules.categories[home]?.id, "needs.js"))?.[id] ?? [];
}

/**
 * Adds up the needs that are for the same things, in the order in which they first come.
 * @param {Need[]} needs
 */
export function summed(needs) {
  /** @type {Map<string, Need>} */
  const sums = new Map();
  for (const need of needs) {
    const key = need.any.map(({ id }) => id).join("\n");
    const any = need.any.map((thing, i) => ({ ...thing, amount: thing.amount + (sums.get(key)?.any[i].amount ?? 0) }));
    sums.set(key, { ...need, any });
  }
  return [...sums.values()];
}

/**
 * @param {Guide} guide
 * @param {Need} need
 */
export function wordsFor(guide, { any, others }, isLinked = false) {
  const things = any.map(({ item, name, icon, amount, fluid }) => {
    const words = fluid || amount > 1 ? guide.say(fluid ? "fluid_amount" : "item_amount", { count: amount, name }) : name;
    const href = item && `${page.base}items.html?item=${encodeURIComponent(item)}`;
    return isLinked && href ? make("a", { href }, makeIcon(icon), words) : make("span", {}, makeIcon(icon), words);
  });
  const parts = [...things, ...(others ? [guide.say("path_others", { count: others })] : [])];
  return parts.flatMap((part, i) => (i ? [` ${guide.say("path_or")} `, part] : part));
}
