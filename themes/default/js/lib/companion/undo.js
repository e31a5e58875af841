// The last change of progress, kept in the reader's record so that any page can take it back.
import { fill, findAll, make, makeButton } from "../dom.js";
import { announce, remark } from "./news.js";

/** @typedef {import("../guide.js").Guide} Guide */

const listNames = /** @type {const} */ (["items", "ticks", "facts", "seen", "goals"]);

/** @typedef {Record<(typeof listNames)[number], string[]>} Lists */
/** @typedef {{added: Partial<Lists>, removed: Partial<Lists>, completed: number}} Change completed is negative where entries were taken back. */

/**
 * All that a change of progress may touch.
 * @param {Guide} guide
 * @returns {Lists}
 */
export function listsOf({ save: { items, ticks, facts = [] }, record: { seen, goals = [] } }) {
  return { items, ticks, facts, seen, goals };
}

/**
 * The lines of each list that another's lacks. Empty lists are left out.
 * @param {Lists} lists
 * @param {Lists} other
 * @returns {Partial<Lists>}
 */
export function linesBeyond(lists, other) {
  const beyond = listNames.map((name) => /** @type {const} */ ([name, except(lists[name], other[name])]));
  return Object.fromEntries(beyond.filter(([, lines]) => lines.length));
}

/**
 * @param {string[]} lines
 * @param {string[]} [unwanted]
 */
function except(lines, unwanted) {
  const set = new Set(unwanted);
  return lines.filter((line) => !set.has(line));
}

/**
 * Takes one change back, and keeps what other tabs have done since.
 * @param {Guide} guide
 * @param {Change} change
 */
export async function undo(guide, change) {
  await guide.loadRules();
  guide.store.refresh();
  const lists = listsOf(guide);
  for (const name of listNames)
    lists[name] = [...new Set([...(change.removed[name] ?? []), ...except(lists[name], change.added[name])])];
  const { seen, goals, ...save } = lists;
  const { undo: last } = guide.record;
  await guide.change({ save, seen, goals, undo: JSON.stringify(last) === JSON.stringify(change) ? undefined : last });
}

/**
 * Fills the places that pages leave for the offer to undo.
 * @param {Guide} guide
 */
export function setUpUndo(guide) {
  guide.watch(() => {
    const change = guide.record.undo;
    for (const place of findAll(".last-change")) fill(place, change ? offer(guide, change) : []);
  });
}

/**
 * @param {Guide} guide
 * @param {Change} change
 */
function offer(guide, change) {
  const { completed } = change;
  const what = completed > 0 ? "last_completed" : completed < 0 ? "last_taken_back" : "last_change";
  const takeBack = async () => {
    await undo(guide, change);
    announce(guide, [remark(guide, "undone")]);
  };
  return [
    make("span", {}, guide.say(what, { count: Math.abs(completed) })),
    makeButton(guide.say("undo"), takeBack, { "data-action": "undo" }),
  ];
}
