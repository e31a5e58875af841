// Where a reader stands. generator/internal/model/progress holds the same in Go, and a test keeps the two equal.
import { runCircuit } from "./circuit.js";
import { inventory } from "./items.js";

/** @typedef {"hidden" | "discovered" | "unlocked" | "completable" | "progressed" | "completed"} State */

/**
 * @typedef {object} EntryRule
 * @property {string} id
 * @property {string | 1} [key] See keyOf.
 * @property {number} [in] Its category's index. What no player can ever see has none, and no card.
 * @property {number[]} [also] The other categories that list it.
 * @property {number[]} [after] The indexes of the entries that it links to: earlier ones, except within a loop.
 * @property {string} [kinds] A digit for each link: 0 needed, 1 one of several, 2 excluding, 3 for show. Absent if all are needed.
 * @property {number[]} [levels] How many stages each link needs.
 * @property {number} [least] How many "one of several" links are needed, if more than one.
 * @property {string[]} [items] Any one marks it.
 * @property {boolean} [tickable]
 * @property {string[]} [completedBy] Facts.
 * @property {string[]} [unlockedBy] Facts.
 * @property {number} [marks]
 * @property {{costs: number[] | null, given: number, unit: string}} [stages]
 * @property {number} [order]
 * @property {State} [state] Set in a snapshot, which cannot be played.
 * @property {boolean} [readable] Likewise.
 */

/** @typedef {{state: State, completed: number, total: number, greyed?: boolean}} Tally A greyed one is named while Discovered. */
/** @typedef {{id: string, tutorial?: boolean, order?: number, openers?: number[], levels?: number[]} & Partial<Tally>} CategoryRule */

/**
 * rules.js
 * @typedef {object} Rules
 * @property {CategoryRule[]} categories
 * @property {EntryRule[]} entries
 * @property {import("./circuit.js").Gate[]} [gates]
 * @property {(number | boolean)[]} [when] Each entry's aspects, then each category's: a constant, or the difference from the last signal.
 * @property {string[]} [startItems]
 * @property {string[]} [startTicks]
 * @property {string[]} [startFacts]
 * @property {string[]} [choices] What a player has one of, such as "Race". The answer is the fact "Race=Human".
 * @property {string[]} [saveScripts] Those in js/saves that read this game's saves.
 * @property {boolean} [hasFacts] There is a facts.js.
 */

/** @typedef {{items: string[], ticks: string[], facts?: string[]}} Save */

/** @typedef {{state: State, readable: boolean, ready: boolean, done: boolean, possible: boolean, ruledOut: boolean}} Standing An entry may be done unseen. */

/**
 * By index, as in the rules.
 * @typedef {object} States
 * @property {State[]} entries
 * @property {Standing[]} standings
 * @property {Tally[]} categories
 * @property {{completed: number, total: number}} [book] Counts categories, and is there once the tutorial is done.
 */

export const marks = { main: 1, repeatable: 2, optional: 4, goalless: 8 };
const aspects = 6;

/**
 * What a save calls an entry. Where it can, that outlives a move to another category.
 * @param {EntryRule} entry
 */
export function keyOf({ id, key }) {
  return key === 1 ? nameIn(id) : (key ?? id);
}

/** @param {string} id */
function nameIn(id) {
  return id.slice(id.indexOf(".") + 1);
}

/**
 * Returns a test for whether a line of a save's ticks is for an entry. An id counts too, even the one from before a move.
 * @param {EntryRule} entry
 */
export function isTickFor(entry) {
  return (/** @type {string} */ tick) => tick === entry.id || (Boolean(entry.key) && [tick, nameIn(tick)].includes(keyOf(entry)));
}

/**
 * Returns a test for whether a save has an entry's tick, or one of its items.
 * @param {Save} save
 * @returns {(entry: EntryRule) => boolean}
 */
export function markTest(save) {
  const has = inventory(save.items);
  const [ticks, names] = [new Set(save.ticks), new Set(save.ticks.map(nameIn))];
  const isTicked = (/** @type {EntryRule} */ entry) =>
    ticks.has(entry.id) || (entry.key && (ticks.has(keyOf(entry)) || names.has(keyOf(entry))));
  return (entry) => Boolean((entry.tickable && isTicked(entry)) || entry.items?.some(has));
}

/**
 * @param {Rules} rules
 * @param {Save} save
 * @returns {States}
 */
export function computeStates(rules, save) {
  const [isMarked, facts] = [markTest(save), new Set(save.facts)];
  const holds = runCircuit(rules.gates ?? [], (leaf) =>
    typeof leaf === "string" ? facts.has(leaf) : isMarked(rules.entries[leaf]),
  );
  let signal = 0;
  const values = (rules.when ?? []).map((written) => {
    if (typeof written === "boolean") return written;
    signal += written;
    return holds(signal);
  });
  const aspectsAt = (/** @type {number} */ index) => values.slice(index * aspects, (index + 1) * aspects);

  const standings = rules.entries.map((entry, index) => standingOf(entry, aspectsAt(index)));
  const counts = rules.categories.map(() => ({ completed: 0, total: 0 }));
  for (const [index, entry] of rules.entries.entries()) {
    if (entry.in === undefined || (entry.marks ?? 0) & marks.optional) continue;
    for (const category of [entry.in, ...(entry.also ?? [])]) {
      counts[category].total++;
      if (standings[index].state === "completed") counts[category].completed++;
    }
  }
  const categories = rules.categories.map((rule, index) => tallyOf(rule, counts[index], aspectsAt(rules.entries.length + index)));
  const tutorialDone = rules.categories.every(({ tutorial }, index) => !tutorial || categories[index].state === "completed");
  const book = {
    completed: categories.filter(({ state }) => state === "completed").length,
    total: categories.filter(({ total }) => total > 0).length,
  };
  return { entries: standings.map(({ state }) => state), standings, categories, book: tutorialDone ? book : undefined };
}

/**
 * @param {EntryRule} entry
 * @param {boolean[]} aspects
 * @returns {Standing}
 */
function standingOf(entry, [visible, named, readable, ready, done, possible]) {
  if (entry.state) {
    return {
      state: entry.state,
      readable: !!entry.readable,
      ready: false,
      done: entry.state === "completed",
      possible: true,
      ruledOut: false,
    };
  }
  const isHidden = !visible || entry.in === undefined;
  const state = isHidden ? "hidden" : !named ? "discovered" : done ? "completed" : ready ? "completable" : "unlocked";
  return { state, readable: readable && named && !isHidden, ready, done, possible, ruledOut: !done && !possible };
}

/**
 * @param {CategoryRule} rule
 * @param {{completed: number, total: number}} count
 * @param {boolean[]} aspects
 * @returns {Tally}
 */
function tallyOf(rule, count, [visible, named, readable]) {
  if (rule.state) return { state: rule.state, completed: rule.completed ?? 0, total: rule.total ?? 0, greyed: rule.greyed };
  if (!visible) return { state: "hidden", ...count };
  if (!named || !readable) return { state: "discovered", ...count, greyed: named };
  return { state: !count.completed ? "unlocked" : count.completed < count.total ? "progressed" : "completed", ...count };
}

/** Each state's place in a list. Unlocked and Progressed categories mingle. */
const placeInList = { completable: 0, unlocked: 1, progressed: 1, discovered: 2, completed: 3, hidden: 4 };

/** @typedef {{id: string, state: State, order?: number, marks?: number}} Listed */

/**
 * Orders a list as the game does: what is to do, then what is done.
 * @param {Listed} a
 * @param {Listed} b
 */
export function compareListed(a, b) {
  return placeOf(a) - placeOf(b) || (a.order ?? 0) - (b.order ?? 0) || (a.id < b.id ? -1 : +(a.id > b.id));
}

/**
 * What is only there to be read comes before what is locked, although it counts as completed.
 * @param {Listed} listed
 */
function placeOf({ state, marks: own = 0 }) {
  return placeInList[state === "completed" && own & marks.goalless ? "unlocked" : state];
}
