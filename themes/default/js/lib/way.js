// The way to an entry: all that must be done first.
import { markTest } from "./rules.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("./rules.js").States} States */
/** @typedef {{to: number, level: number}} Link */

/**
 * @typedef {object} Step
 * @property {number} index Its entry's.
 * @property {boolean} isDone
 * @property {number} level How many of its stages are needed, or 0.
 * @property {number} cost Of those stages that are still missing.
 * @property {boolean} isChosen Another entry would have done as well.
 */

/** In a loop, an entry's distance may depend on a later one's. Real loops are short. */
const distancePasses = 3;

/**
 * An entry's links in groups, each with how many of it are needed.
 * @param {Rules} rules
 * @param {number} index
 * @returns {{links: Link[], least: number}[]}
 */
function demandsOf(rules, index) {
  const { after = [], kinds, levels, least, in: home } = rules.entries[index];
  const links = after.map((to, i) => ({ to, level: levels?.[i] ?? 0 }));
  const [needed, oneOf] = ["0", "1"].map((kind) => links.filter((_, i) => (kinds?.[i] ?? "0") === kind));
  const category = rules.categories[home ?? -1];
  const openers = (category?.openers ?? []).map((to, i) => ({ to, level: category.levels?.[i] ?? 0 }));
  return [
    { links: needed, least: needed.length },
    { links: oneOf, least: least || 1 },
    { links: openers, least: 1 },
  ].filter(({ links }) => links.length);
}

/**
 * Returns the links to follow from an entry. Of several it takes those that are done, else the nearest that are not ruled out.
 * @param {Rules} rules
 * @param {States} states
 * @returns {(index: number) => (Link & {isChosen: boolean})[]}
 */
function chooser(rules, { standings }) {
  const distances = standings.map(({ done }) => (done ? 0 : Infinity));
  const demands = rules.entries.map((_, index) => demandsOf(rules, index));
  const nearestFirst = (/** @type {Link} */ a, /** @type {Link} */ b) =>
    +standings[a.to].ruledOut - +standings[b.to].ruledOut || distances[a.to] - distances[b.to] || 0;
  const choose = (/** @type {number} */ index) =>
    demands[index].flatMap(({ links, least }) => {
      const isChosen = links.length > least;
      return (isChosen ? links.toSorted(nearestFirst).slice(0, least) : links).map((link) => ({ ...link, isChosen }));
    });
  for (let pass = 0; pass < distancePasses; pass++) {
    for (const [index, distance] of distances.entries()) {
      if (distance === Infinity) distances[index] = 1 + Math.max(0, ...choose(index).map(({ to }) => distances[to]));
    }
  }
  return choose;
}

/**
 * What an entry still waits for: of each group's missing entries, so many must be done.
 * @param {Rules} rules
 * @param {States} states
 * @param {number} index
 */
export function waitsFor(rules, { standings }, index) {
  const groups = demandsOf(rules, index).map(({ links, least }) => {
    const undone = links.map(({ to }) => to).filter((to) => !standings[to].done);
    return { missing: undone.filter((to) => !standings[to].ruledOut), least: least - (links.length - undone.length) };
  });
  return groups.filter(({ least }) => least > 0);
}

/**
 * Returns a test for whether the way to an entry leads through none of some others.
 * @param {Rules} rules
 * @param {States} states
 * @param {Set<number>} avoided
 */
export function waysAvoiding(rules, states, avoided) {
  const choose = chooser(rules, states);
  const isUndone = (/** @type {number} */ index) => !states.standings[index].done;
  const barred = new Set([...avoided].filter(isUndone));
  for (let pass = 0; pass < distancePasses; pass++) {
    for (const index of rules.entries.keys())
      if (isUndone(index) && choose(index).some(({ to }) => barred.has(to))) barred.add(index);
  }
  return (/** @type {number} */ index) => !barred.has(index);
}

/**
 * The goals and all that comes before them, in an order that can be played.
 * @param {Rules} rules
 * @param {States} states
 * @param {import("./rules.js").Save} save
 * @param {number[]} goals
 * @returns {Step[]}
 */
export function wayTo(rules, states, save, goals) {
  if (!goals.length) return [];
  const [choose, isMarked] = [chooser(rules, states), markTest(save)];
  const isDone = (/** @type {number} */ index) => states.standings[index].done;
  const needed = new Map(goals.map((index) => [index, { level: 0, isChosen: false }]));
  for (const index of needed.keys()) {
    for (const { to, level, isChosen } of choose(index)) {
      // Some games count an entry as done whatever came before it.
      if (isDone(index) && !isDone(to)) continue;
      const known = needed.get(to) ?? { level, isChosen };
      needed.set(to, { level: Math.max(level, known.level), isChosen: isChosen && known.isChosen });
    }
  }
  const steps = [...needed].map(([index, { level, isChosen }]) => {
    const entry = rules.entries[index];
    const { costs, given = 0 } = entry.stages ?? {};
    const lacksStages = given > 0 && level > given && !isMarked(entry);
    const missing = isDone(index) && !lacksStages ? [] : (costs ?? []).slice(given, level || 1);
    return { index, isDone: isDone(index) && !lacksStages, level, cost: missing.reduce((sum, cost) => sum + cost, 0), isChosen };
  });
  return steps.sort((a, b) => a.index - b.index);
}
