// For a reader who joins mid-game: completes many entries at once.
import { advance, granting } from "../advance.js";
import { make, makeButton } from "../dom.js";
import { computeStates, marks } from "../rules.js";
import { waysAvoiding, wayTo } from "../way.js";
import { withChoices } from "./choices.js";
import { announce, remark } from "./news.js";

/** @typedef {import("../guide.js").Guide} Guide */

/**
 * The entries that are still to do on the way to some.
 * @param {Guide} guide
 * @param {number[]} goals
 */
function stepsLeft({ rules, states, save }, goals) {
  return wayTo(rules, states, save, goals).flatMap(({ index, isDone }) => (isDone ? [] : index));
}

/**
 * @param {Guide} guide
 * @param {number[]} steps
 * @param {import("../dom.js").Child[]} notes
 */
function complete(guide, steps, notes) {
  const granted = computeStates(guide.rules, granting(guide, guide.save, steps));
  const isBlocked = steps.some((index) => !granted.standings[index].done);
  return advance(guide, (save) => granting(guide, save, steps), {
    notes: [isBlocked && remark(guide, "catch_up_blocked"), ...notes],
    otherwise: isBlocked ? "" : "caught_up_already",
    isCatchingUp: true,
  });
}

/**
 * Completes all that must come before an entry and, if it is done, the entry.
 * @param {Guide} guide
 * @param {string} id
 * @param {boolean} isDone
 */
export function catchUpTo(guide, id, isDone) {
  const catchUp = () => {
    const goal = guide.indexOf(id);
    if (goal === undefined) return undefined;
    if (guide.states.standings[goal].ruledOut) return announce(guide, [remark(guide, "ruled_out_long")]);
    const steps = stepsLeft(guide, [goal]).filter((index) => isDone || index !== goal);
    return complete(guide, steps, [offerEarlier(guide, goal, steps)]);
  };
  return withChoices(guide, catchUp, id);
}

/**
 * A way leads through only some entries of each category. This offers the others too, of those before the goal's own.
 * @param {Guide} guide
 * @param {number} goal
 * @param {number[]} steps
 */
function offerEarlier(guide, goal, steps) {
  const { rules, states, save } = guide;
  const home = rules.entries[goal].in ?? 0;
  const way = new Set(wayTo(rules, states, save, [goal]).map(({ index }) => index));
  const passed = new Set([...way].map((index) => rules.entries[index].in ?? home).filter((category) => category < home));
  // What needs the goal's own category cannot lie behind the reader.
  const ahead = new Set([goal, ...membersOf(guide, new Set([home])).filter((index) => !way.has(index))]);
  const finish = () => finishing(guide, passed, ahead).steps;
  const known = new Set(steps);
  const count = finish().filter((index) => !known.has(index)).length;
  const accept = () => complete(guide, finish(), []);
  return (
    count > 0 && make("p", {}, makeButton(guide.say("finish_earlier", { count }), accept, { "data-action": "finish-earlier" }))
  );
}

/**
 * @param {Guide} guide
 * @param {Set<number>} categories
 */
function membersOf({ rules, states }, categories) {
  return [...rules.entries.keys()].filter((index) => {
    const { in: home = -1, marks: own = 0 } = rules.entries[index];
    const { done, ruledOut } = states.standings[index];
    return categories.has(home) && !done && !ruledOut && !(own & marks.optional);
  });
}

/**
 * The steps that finish some categories. Entries that rule each other out are left to the reader, with all that needs them.
 * @param {Guide} guide
 * @param {Set<number>} categories
 * @param {Set<number>} avoided
 */
function finishing(guide, categories, avoided) {
  const { rules, states, save } = guide;
  const members = membersOf(guide, categories).filter(waysAvoiding(rules, states, avoided));
  const all = stepsLeft(guide, members);
  const { standings } = computeStates(rules, granting(guide, save, all));
  const rivals = new Set(all.filter((index) => !standings[index].possible));
  return {
    steps: rivals.size ? stepsLeft(guide, members.filter(waysAvoiding(rules, states, rivals))) : all,
    hasRivals: rivals.size > 0,
  };
}

/**
 * "I have finished this chapter."
 * @param {Guide} guide
 * @param {string} id
 */
export function finishCategory(guide, id) {
  return withChoices(guide, () => {
    const category = guide.rules.categories.findIndex((rule) => rule.id === id);
    const { steps, hasRivals } = finishing(guide, new Set([category]), laterOnes(guide, category));
    const isLeft = membersOf(guide, new Set([category])).some((index) => !steps.includes(index));
    return complete(guide, steps, [isLeft && remark(guide, hasRivals ? "finish_left_choices" : "finish_left_later")]);
  });
}

/**
 * The entries of the categories that the reader has yet to meet, after one. An early category may hold an
 * entry that needs them, and finishing it must not give the late game away.
 * @param {Guide} guide
 * @param {number} category
 */
function laterOnes({ rules, states }, category) {
  const isUnmet = (/** @type {number} */ other) =>
    other > category && ["hidden", "discovered"].includes(states.categories[other].state);
  return new Set([...rules.entries.keys()].filter((index) => isUnmet(rules.entries[index].in ?? -1)));
}
