// The reader's goals: the steps that remain, and the items to gather for them.
import { findAll, make, makeButton } from "../dom.js";
import { growingList, lazyFold } from "../search/lists.js";
import { makePlacedTile } from "../tile.js";
import { chosenWay } from "./choices.js";
import { needsOf, summed, wordsFor } from "./needs.js";
import { remark } from "./news.js";
import { goalIndexes } from "./next.js";
import { togglePin } from "./pin.js";
import { stepLists, totalCost } from "./steps.js";

/** @typedef {import("../guide.js").Guide} Guide */

const firstNeeds = 30;
/** Longer lists start folded, so that the rest of the page stays near. */
const longestOpenList = 8;

/** @param {Guide} guide */
export function setUpGoals(guide) {
  const [place] = findAll("#goals");
  return (
    place &&
    guide.watchContent(place, async () => {
      const goals = goalIndexes(guide).filter((index) => guide.mayList(index));
      if (!goals.length) return [remark(guide, "goals_none")];
      const reachable = goals.filter((index) => !guide.states.standings[index].ruledOut);
      const way = chosenWay(guide, reachable);
      const left = way.steps.filter(({ isDone }) => !isDone);
      const [rows, steps, gathering] = await Promise.all([
        Promise.all(goals.map((index) => goalRow(guide, index))),
        stepLists(guide, left, left.every(({ index }) => guide.mayList(index)) ? "goal_order" : "path_partial"),
        gatherList(
          guide,
          left.map(({ index }) => index),
        ),
      ]);
      const count = left.filter(({ index }) => guide.mayList(index)).length;
      const makeSteps = () => [make("div", { class: "way" }, way.notes, steps)];
      return [
        make("ul", { class: "goals" }, rows),
        count > 0 && lazyFold("fold", [guide.say("goal_steps", { count })], makeSteps, count <= longestOpenList),
        totalCost(guide, left),
        gathering,
      ];
    })
  );
}

/**
 * @param {Guide} guide
 * @param {number} index
 */
async function goalRow(guide, index) {
  const card = await guide.cardAt(index);
  if (!card) return undefined;
  const tile = makePlacedTile(guide, card);
  tile.append(makeButton(guide.say("unpin"), () => togglePin(guide, card.id), { "data-action": "unpin" }));
  return tile;
}

/**
 * @param {Guide} guide
 * @param {number[]} indexes
 */
async function gatherList(guide, indexes) {
  const open = indexes.filter((index) => guide.canOpenAt(index));
  const needs = summed((await Promise.all(open.map((index) => needsOf(guide, index)))).flat());
  const note = open.length < indexes.length && make("p", { class: "aside" }, guide.say("gather_partial"));
  if (!needs.length) return note;
  const makeRow = (/** @type {import("./needs.js").Need} */ need) => make("li", {}, wordsFor(guide, need, true));
  const makeList = () => [
    ...growingList(guide, make("ul", { class: "gather" }), needs, firstNeeds, makeRow),
    ...(note ? [note] : []),
  ];
  return lazyFold("fold", [guide.say("gather", { count: needs.length })], makeList, needs.length <= longestOpenList);
}
