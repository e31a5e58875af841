// What a player has one of, such as a race. The answer is a fact of the save, and rules the others' entries out.
import { advance, merged } from "../advance.js";
import { make, makeButton, on } from "../dom.js";
import { computeStates, markTest } from "../rules.js";
import { wayTo } from "../way.js";
import { announce, remark } from "./news.js";

/** @typedef {import("../guide.js").Guide} Guide */

/**
 * The answers that the rules know, as facts such as "Race=Human".
 * @param {Guide} guide
 * @param {string} choice
 */
export function answersTo({ rules }, choice) {
  return (rules.gates ?? []).flatMap((gate) => (typeof gate === "string" && gate.startsWith(`${choice}=`) ? gate : [])).sort();
}

/** @type {(fact: string) => string} */
const wordsOf = (fact) => fact.slice(fact.indexOf("=") + 1);

/** @type {(guide: Guide, choice: string) => string | undefined} */
export const answerTo = (guide, choice) => guide.save.facts?.find((fact) => fact.startsWith(`${choice}=`));

/**
 * @param {Guide} guide
 * @param {string} choice
 * @param {string} answer "" takes the last one back.
 */
export function choose(guide, choice, answer) {
  const facts = [...(guide.save.facts ?? []).filter((fact) => !fact.startsWith(`${choice}=`)), ...(answer ? [answer] : [])];
  return advance(guide, (save) => ({ ...save, facts }), {
    notes: [answer && remark(guide, "choice_noted", { choice, answer: wordsOf(answer) })],
  });
}

/**
 * A list to choose from, for each of the book's choices.
 * @param {Guide} guide
 */
export function choiceFields(guide) {
  return (guide.rules.choices ?? []).map((choice) => {
    const options = answersTo(guide, choice).map((value) => make("option", { value }, wordsOf(value)));
    const field = make("select", { "data-answer": choice }, make("option", { value: "" }, guide.say("choice_none")), options);
    on(field, "change", () => choose(guide, choice, field.value));
    guide.watch(() => {
      field.value = answerTo(guide, choice) ?? "";
    });
    return make("p", { class: "actions" }, make("label", {}, `${choice} `, field));
  });
}

/**
 * The answers that rule out neither what the reader has done nor the way to some goals. If there is none, all of them.
 * @param {Guide} guide
 * @param {import("../rules.js").Save} save
 * @param {string} choice
 * @param {number[]} goals
 */
function fittingAnswers(guide, save, choice, goals) {
  const fitting = answersTo(guide, choice).filter((answer) => {
    const states = computeStates(guide.rules, merged(save, { facts: [answer] }));
    const isTicked = markTest(save);
    const isContradicted = states.standings.some(({ possible }, index) => !possible && isTicked(guide.rules.entries[index]));
    return !isContradicted && !wayTo(guide.rules, states, save, goals).some(({ index }) => states.standings[index].ruledOut);
  });
  return fitting.length ? fitting : answersTo(guide, choice);
}

/**
 * The way to some goals. It keeps to one answer even where the reader has given none, and then says which.
 * @param {Guide} guide
 * @param {number[]} goals
 */
export function chosenWay(guide, goals) {
  let { save, states } = guide;
  const notes = [];
  for (const choice of guide.rules.choices ?? []) {
    const [answer] = answerTo(guide, choice) ? [] : fittingAnswers(guide, save, choice, goals);
    if (!answer) continue;
    save = merged(save, { facts: [answer] });
    states = computeStates(guide.rules, save);
    notes.push(make("p", { class: "aside assumed" }, guide.say("choice_assumed", { choice, answer: wordsOf(answer) })));
  }
  return { steps: wayTo(guide.rules, states, save, goals), notes };
}

/**
 * Does something that depends on the reader's choices, after asking for those that are still open.
 * @param {Guide} guide
 * @param {() => unknown} proceed
 * @param {string} [goal] An entry that the answer must allow.
 */
export async function withChoices(guide, proceed, goal = "") {
  await guide.loadRules();
  const choice = guide.rules.choices?.find((open) => !answerTo(guide, open) && answersTo(guide, open).length);
  if (!choice) {
    await proceed();
    return;
  }
  const index = guide.indexOf(goal);
  const buttons = fittingAnswers(guide, guide.save, choice, index === undefined ? [] : [index]).map((answer) =>
    makeButton(wordsOf(answer), async () => {
      await choose(guide, choice, answer);
      await withChoices(guide, proceed, goal);
    }),
  );
  announce(guide, [remark(guide, "choice_ask", { choice })], buttons);
}
