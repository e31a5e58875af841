// Changes the reader's progress, and says what came of it.
import { announce, entryList, longestOpenList, remark } from "./companion/news.js";
import { nextSteps } from "./companion/next.js";
import { linesBeyond, listsOf, undo } from "./companion/undo.js";
import { makeButton } from "./dom.js";
import { firstItem, inventory } from "./items.js";
import { keyOf } from "./rules.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./rules.js").Save} Save */
/** @typedef {import("./dom.js").Child} Child */

/** What is ready is offered as a hint, and "My progress" has the rest. */
const mostOffered = 4;

/**
 * Replaces the save, lists what that completed and opened, and offers to undo it.
 * @param {Guide} guide
 * @param {(save: Save) => Save | undefined} next Returning nothing goes back to the start.
 * @param {{notes?: Child[], otherwise?: string, isCatchingUp?: boolean}} [how] otherwise is said if no state changes.
 */
export async function advance(guide, next, { notes = [], otherwise, isCatchingUp } = {}) {
  await guide.loadRules();
  guide.store.refresh();
  const [before, { entries: statesBefore }] = [listsOf(guide), guide.states];
  const save = next(guide.save);
  guide.store.change(save ? { save } : { save, seen: [], goals: [] });
  guide.compute();

  /** @param {(was: string, is: string) => boolean} test */
  const changed = (test) => [...statesBefore.keys()].filter((i) => test(statesBefore[i], guide.states.entries[i]));
  const completed = changed((was, is) => was !== is && is === "completed");
  const takenBack = changed((was, is) => was !== is && was === "completed");
  const opened = changed((was, is) => was !== is && was !== "completed" && is === "completable").filter(
    (i) => !guide.states.standings[i].ruledOut,
  );
  // What a player did long ago is not new to them.
  if (isCatchingUp)
    guide.store.note({ seen: [...new Set([...before.seen, ...completed.map((i) => guide.rules.entries[i].id)])] });

  const after = listsOf(guide);
  const change = {
    added: linesBeyond(after, before),
    removed: linesBeyond(before, after),
    completed: completed.length || -takenBack.length,
  };
  // A second press changes nothing, and must not cost the first its undo.
  const undoable = Object.keys({ ...change.added, ...change.removed }).length ? change : guide.record.undo;
  guide.store.note({ undo: undoable });
  await guide.update();

  const showsNextStep = opened.length > 0 && opened.length <= longestOpenList;
  const lists = await Promise.all([
    entryList(guide, "now_open", opened),
    entryList(guide, "now_ready", showsNextStep || takenBack.length ? [] : nextSteps(guide).slice(0, mostOffered)),
    entryList(guide, "now_completed", completed),
  ]);
  const isUnchanged = !completed.length && !takenBack.length && !opened.length;
  announce(
    guide,
    [
      ...notes,
      takenBack.length > 0 && remark(guide, "taken_back", { count: takenBack.length }),
      isUnchanged && otherwise && remark(guide, otherwise),
      ...lists.flat(),
    ],
    [
      !guide.spoilerFree && makeButton(guide.say("go_spoiler_free"), () => guide.change({ spoilerFree: true })),
      undoable && makeButton(guide.say("undo"), () => undo(guide, undoable)),
    ],
  );
}

/**
 * Completes entries by a tick, by the facts that they wait for or, as the game's debug book does, by their first item.
 * @param {Guide} guide
 * @param {Save} save
 * @param {number[]} indexes
 * @returns {Save}
 */
export function granting(guide, save, indexes) {
  const has = inventory(save.items);
  const [items, ticks, facts] = [new Set(save.items), new Set(save.ticks), new Set(save.facts)];
  for (const index of indexes) {
    const entry = guide.rules.entries[index];
    if (entry.tickable) ticks.add(keyOf(entry));
    else if (entry.items && !entry.items.some(has)) items.add(firstItem(entry.items[0]));
    for (const fact of [...(entry.unlockedBy ?? []), ...(entry.completedBy ?? [])]) facts.add(fact);
  }
  return { items: [...items], ticks: [...ticks], facts: [...facts] };
}

/**
 * As in the game, what was once obtained stays so.
 * @param {Save} save
 * @param {Partial<Save>} more
 * @returns {Save}
 */
export function merged(save, more) {
  const both = (/** @type {keyof Save} */ list) => [...new Set([...(save[list] ?? []), ...(more[list] ?? [])])];
  return { items: both("items"), ticks: both("ticks"), facts: both("facts") };
}
