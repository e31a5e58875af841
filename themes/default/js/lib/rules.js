// The game's rules. generator/internal/model/progress holds the same in Go, and a test keeps the two equal.
import { inventory } from "./items.js";

/** @typedef {"hidden" | "discovered" | "unlocked" | "completable" | "progressed" | "completed"} State */

/**
 * @typedef {object} EntryRule
 * @property {string} id
 * @property {number} in Its category's index.
 * @property {number[]} [after] Indexes of earlier entries.
 * @property {string[]} [items]
 * @property {boolean} [hidden]
 * @property {boolean} [tickable]
 * @property {boolean} [granted]
 * @property {number} [order]
 * @property {number} [branches] A bit for each way of playing that can reach it. Absent for all.
 * @property {State} [state] Set in a snapshot, which cannot be played.
 */

/** @typedef {{state: State, completed: number, total: number}} Tally */
/** @typedef {{id: string, tutorial?: boolean, order?: number, openers?: number[]} & Partial<Tally>} CategoryRule */

/**
 * rules.js. Each entry follows all that it depends on.
 * @typedef {object} Rules
 * @property {CategoryRule[]} categories
 * @property {EntryRule[]} entries
 * @property {string[]} [startItems]
 * @property {string[]} [startTicks]
 * @property {boolean} [hasSaves] The game writes a save that readers can import.
 */

/** @typedef {{items: string[], ticks: string[]}} Save */

/**
 * By index, as in the rules. book counts categories, and is there once the tutorial is done.
 * @typedef {{entries: State[], categories: Tally[], book?: {completed: number, total: number}}} States
 */

/** @type {State[]} */
const ladder = ["hidden", "discovered", "unlocked", "completable", "completed"];
const [hiddenRung, , unlockedRung, , completedRung] = ladder.keys();

/**
 * @param {Rules} rules
 * @param {Save} save
 * @returns {States}
 */
export function computeStates(rules, save) {
  const has = inventory(save.items);
  const ticks = new Set(save.ticks);
  const counts = rules.categories.map(() => ({ best: hiddenRung, completed: 0, total: 0 }));
  /** @type {number[]} */
  const rungs = [];
  for (const entry of rules.entries) {
    const isOpen = rules.categories[entry.in].openers?.some((opener) => rungs[opener] === completedRung) ?? true;
    const weakest = (entry.after ?? []).reduce((lowest, needed) => Math.min(lowest, rungs[needed]), completedRung);
    const isDone = () => entry.granted || (entry.tickable && ticks.has(entry.id)) || entry.items?.some(has);
    let rung = entry.hidden || !isOpen ? hiddenRung : Math.max(hiddenRung, weakest - 1);
    if (isOpen && weakest === completedRung && isDone()) rung = completedRung;
    if (entry.state) rung = ladder.indexOf(entry.state);
    rungs.push(rung);

    const count = counts[entry.in];
    count.total++;
    count.best = Math.max(count.best, Math.min(rung, unlockedRung));
    if (rung === completedRung) count.completed++;
  }

  const categories = counts.map(({ best, completed, total }, index) => {
    const fixed = rules.categories[index];
    if (fixed.state) return { state: fixed.state, completed: fixed.completed ?? 0, total: fixed.total ?? 0 };
    /** @type {State} */
    const begun = completed === total ? "completed" : "progressed";
    return { state: completed ? begun : ladder[best], completed, total };
  });
  const tutorialDone = rules.categories.every(({ tutorial }, index) => !tutorial || categories[index].state === "completed");
  const book = {
    completed: categories.filter(({ state }) => state === "completed").length,
    total: categories.filter(({ total }) => total > 0).length,
  };
  return { entries: rungs.map((rung) => ladder[rung]), categories, book: tutorialDone ? book : undefined };
}

/** Each state's place in a list. Unlocked and Progressed categories mingle. */
const placeInList = { completable: 0, unlocked: 1, progressed: 1, discovered: 2, completed: 3, hidden: 4 };

/** @typedef {{id: string, state: State, order?: number}} Listed */

/**
 * Orders a list as the game does: what is to do, then what is done.
 * @param {Listed} a
 * @param {Listed} b
 */
export function compareListed(a, b) {
  return placeInList[a.state] - placeInList[b.state] || (a.order ?? 0) - (b.order ?? 0) || (a.id < b.id ? -1 : +(a.id > b.id));
}

/**
 * All that must be done before an entry, and the entry itself, as indexes in an order that can be played.
 * Where any one of several entries opens a category, it takes one that is done, else the first
 * that is on the same branch as the goals and as what the player has chosen so far.
 * @param {Rules} rules
 * @param {States} states
 * @param {number[]} goals
 */
export function pathTo(rules, states, goals) {
  const needed = new Set(goals);
  const isDone = (/** @type {number} */ index) => states.entries[index] === "completed";
  let branches = -1;
  const shared = (/** @type {number} */ index) => branches & (rules.entries[index].branches ?? -1);
  const chosen = rules.categories.flatMap(({ openers = [] }) => openers.filter(isDone));
  for (const index of goals.concat(chosen)) branches = shared(index) || branches;
  for (const index of needed) {
    const entry = rules.entries[index];
    const openers = rules.categories[entry.in].openers;
    for (const earlier of entry.after ?? []) needed.add(earlier);
    if (!openers) continue;
    const opener = openers.find(isDone) ?? openers.find(shared) ?? openers[0];
    branches = shared(opener) || branches;
    needed.add(opener);
  }
  return [...needed].sort((a, b) => a - b);
}
