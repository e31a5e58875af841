// Changes the reader's progress, and says what came of it.
import { fill, findAll, make, makeButton, on } from "./dom.js";
import { firstItem, inventory } from "./items.js";
import { keyOf } from "./rules.js";
import { makePlacedTile } from "./tile.js";
import { wayTo } from "./way.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./rules.js").Save} Save */
/** @typedef {import("./dom.js").Child} Child */

/** A longer list is folded, and built only if the reader opens it. */
const longestOpenList = 12;

/**
 * Shows a message at the foot of the window, in place of the last one.
 * @param {Guide} guide
 * @param {Child[]} content
 * @param {Child[]} [buttons]
 */
export function announce(guide, content, buttons = []) {
  const panel = newsPanel(guide);
  const trigger = document.activeElement;
  const actions = make("p", { class: "actions" }, buttons, make("button", {}, guide.say("close")));
  on(actions, "click", (event) => {
    if (event.target === actions) return;
    fill(panel);
    if (trigger instanceof HTMLElement) trigger.focus();
  });
  fill(panel, make("div", { tabindex: "0" }, content), actions);
}

/**
 * A screen reader announces changes only in a region that was there before, so pages ask for it early.
 * @param {Guide} guide
 */
export function newsPanel(guide) {
  let [panel] = findAll(".news");
  if (!panel) {
    panel = document.body.appendChild(
      make("aside", { class: "news", "aria-live": "polite", "aria-label": guide.say("progress") }),
    );
    on(window, "keydown", ({ key }) => key === "Escape" && fill(panel));
  }
  return panel;
}

/**
 * Replaces the save, lists what that completed and opened, and offers to undo it.
 * @param {Guide} guide
 * @param {(save: Save) => Save | undefined} next Returning nothing goes back to the start.
 * @param {{notes?: Child[], otherwise?: string, isCatchingUp?: boolean}} [how] otherwise is said if no state changes.
 */
export async function advance(guide, next, { notes = [], otherwise, isCatchingUp } = {}) {
  await guide.loadRules();
  guide.store.refresh();
  const { save, states: before } = guide;
  const { seen } = guide.record;
  const changed = next(save);
  await guide.change({ save: changed, seen: changed ? seen : [] });

  /** @param {import("./rules.js").State} state */
  const became = (state) =>
    new Set(
      guide.rules.entries
        .filter((_, i) => guide.states.entries[i] === state && before.entries[i] !== state && before.entries[i] !== "completed")
        .map(({ id }) => id),
    );
  const [completed, opened] = [became("completed"), became("completable")];
  if (isCatchingUp) {
    // What a player did long ago is not new to them.
    guide.store.note({ seen: [...new Set([...seen, ...completed])] });
    await guide.update();
  }

  const after = { ...guide.save, seen: guide.record.seen };
  const undo = () =>
    guide.change({
      save: {
        items: reverted(guide.save.items, save.items, after.items),
        ticks: reverted(guide.save.ticks, save.ticks, after.ticks),
      },
      seen: reverted(guide.record.seen, seen, after.seen),
    });
  const cards = completed.size + opened.size ? await guide.cards() : [];
  const lists = [
    newsList(
      guide,
      "now_completed",
      cards.filter(({ id }) => completed.has(id)),
    ),
    newsList(
      guide,
      "now_open",
      cards.filter(({ id }) => opened.has(id)),
    ),
  ].flat();
  announce(
    guide,
    [...notes, ...lists, !lists.length && otherwise && make("p", {}, otherwise)],
    [
      !guide.spoilerFree && makeButton(guide.say("go_spoiler_free"), () => guide.change({ spoilerFree: true })),
      makeButton(guide.say("undo"), undo),
    ],
  );
}

/**
 * Takes one change out of a list, and keeps what other tabs have done since.
 * @param {string[]} now
 * @param {string[]} before
 * @param {string[]} after
 */
function reverted(now, before, after) {
  const [had, kept, has] = [before, after, now].map((lines) => new Set(lines));
  return [...new Set([...before, ...now])].filter((line) => (had.has(line) === kept.has(line) ? has : had).has(line));
}

/**
 * @param {Guide} guide
 * @param {string} heading
 * @param {import("./data.js").Card[]} cards
 * @returns {HTMLElement[]}
 */
function newsList(guide, heading, cards) {
  const list = () =>
    make(
      "ul",
      { class: "tiles" },
      cards.map((card) => makePlacedTile(guide, card)),
    );
  if (cards.length <= longestOpenList) return cards.length ? [make("h2", {}, guide.say(heading)), list()] : [];
  const fold = make("details", { class: "fold" }, make("summary", {}, `${guide.say(heading)} (${cards.length})`));
  on(fold, "toggle", () => fold.append(list()), { once: true });
  return [fold];
}

/**
 * Completes entries as the game's debug book does: by granting the first item of each.
 * @param {Guide} guide
 * @param {Save} save
 * @param {number[]} indexes
 * @returns {Save}
 */
export function granting(guide, save, indexes) {
  const has = inventory(save.items);
  const [items, ticks] = [new Set(save.items), new Set(save.ticks)];
  for (const index of indexes) {
    const entry = guide.rules.entries[index];
    if (entry.tickable) ticks.add(keyOf(entry));
    else if (entry.items && !entry.items.some(has)) items.add(firstItem(entry.items[0]));
  }
  return { ...save, items: [...items], ticks: [...ticks] };
}

/**
 * Completes an entry and all that comes before it.
 * @param {Guide} guide
 * @param {string} id
 */
export async function catchUpTo(guide, id) {
  await guide.loadRules();
  const goal = guide.indexOf(id);
  if (goal === undefined) return;
  const path = wayTo(guide.rules, guide.states, guide.save, [goal]).map(({ index }) => index);
  const isBlocked = path.map((index) => guide.rules.entries[index]).some((entry) => !entry.items && !entry.tickable);
  const notes = [isBlocked && make("p", {}, guide.say("catch_up_blocked"))];
  await advance(guide, (save) => granting(guide, save, path), {
    notes,
    otherwise: isBlocked ? "" : guide.say("state_completed"),
    isCatchingUp: true,
  });
}
