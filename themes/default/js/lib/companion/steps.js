// A way through the book, as a numbered list.
import { findAll, make } from "../dom.js";
import { growingList, lazyFold } from "../search/lists.js";
import { makePlacedTile } from "../tile.js";
import { needsOf, wordsFor } from "./needs.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../way.js").Step} Step */

const firstSteps = 50;

/**
 * Lists what is done in a fold, then what is left.
 * @param {Guide} guide
 * @param {Step[]} steps
 * @param {string} summary A string that may tell the {count} of what is left.
 */
export async function stepLists(guide, steps, summary) {
  const listed = steps.filter(({ index }) => guide.mayList(index));
  const [done, left] = [listed.filter(({ isDone }) => isDone), listed.filter(({ isDone }) => !isDone)];
  /** @type {Promise<unknown>[]} */
  const loading = [];
  // Rows arrive late, so that a long way loads only the categories whose steps are on show.
  const makeRow = (/** @type {Step} */ step) => {
    const row = make("li", { class: "tile" }, make("a", { href: "#path" }, guide.say("loading")));
    const replace = (/** @type {HTMLElement | undefined} */ tile) => {
      const hadFocus = row.contains(document.activeElement);
      row.replaceWith(tile ?? "");
      if (hadFocus) tile?.querySelector("a")?.focus();
    };
    loading.push(makeStep(guide, step).then(replace));
    return row;
  };
  const list = (/** @type {Step[]} */ some) => growingList(guide, make("ol"), some, firstSteps, makeRow);
  const content = [
    done.length > 0 && lazyFold("done", [guide.say("path_done", { count: done.length })], () => list(done)),
    make("p", { class: "aside" }, guide.say(summary, { count: left.length })),
    left.some(({ isChosen }) => isChosen) && make("p", { class: "aside" }, guide.say("path_one_way")),
    ...(left.length ? list(left) : []),
  ];
  await Promise.all(loading);
  return content;
}

/**
 * What some steps cost together, or nothing. Steps that the reader cannot open keep their price to themselves.
 * @param {Guide} guide
 * @param {Step[]} steps
 */
export function totalCost(guide, steps) {
  const priced = steps.filter(({ index, cost }) => cost && guide.canOpenAt(index));
  const total = priced.reduce((sum, { cost }) => sum + cost, 0);
  return (
    total > 0 && make("p", { class: "total-cost" }, guide.say("path_total", { cost: costOf(guide, priced[0].index, total) }))
  );
}

/** @type {(guide: Guide, index: number, cost: number) => string} */
const costOf = (guide, index, cost) =>
  guide.say(guide.rules.entries[index].stages?.unit ?? "", { count: cost.toLocaleString(document.documentElement.lang) });

/**
 * @param {Guide} guide
 * @param {Step} step
 */
async function makeStep(guide, { index, level, cost, isChosen, isDone }) {
  const card = await guide.cardAt(index);
  if (!card) return undefined;
  const tile = makePlacedTile(guide, card);
  // The game counts it as done, though it lacks the stages that this way needs.
  tile.classList.toggle("unfinished", !isDone && guide.states.standings[index].done);
  const isOpen = guide.canOpen(card);
  const notes = [
    isChosen && guide.say("link_one_of"),
    level > 0 && guide.say("link_level", { count: level }),
    isOpen && cost && costOf(guide, index, cost),
  ];
  const [label] = findAll(".label", tile);
  if (notes.some(Boolean)) label.append(make("small", {}, notes.filter(Boolean).join(" · ")));
  if (isOpen && guide.rules.entries[index].items) {
    for (const need of await needsOf(guide, index)) label.append(make("small", { class: "needs" }, wordsFor(guide, need)));
  }
  return tile;
}
