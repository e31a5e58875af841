import { fill, make } from "../dom.js";
import { page } from "../page.js";
import { choiceFields, chosenWay } from "./choices.js";
import { remark } from "./news.js";
import { stepLists, totalCost } from "./steps.js";

/**
 * Keeps the way to this page's entry on show.
 * @param {import("../guide.js").Guide} guide
 * @param {HTMLElement} body
 */
export function showPath(guide, body) {
  const goal = guide.indexOf(page.entry ?? "");
  if (goal === undefined) throw new Error("the rules are another edition's");
  const way = make("div", { class: "way" }, guide.say("loading"));
  fill(body, page.mode === "omit" ? [] : choiceFields(guide), way);
  guide.watchContent(way, async () => {
    if (guide.states.standings[goal].ruledOut) return [remark(guide, "ruled_out_long")];
    const { steps, notes } = chosenWay(guide, [goal]);
    const before = steps.filter(({ index }) => index !== goal);
    const listed = before.filter(({ index }) => guide.mayList(index));
    // A page that the reader revealed can have Hidden steps. How many there are is a secret too.
    const isPartial = !guide.canOpenAt(goal) || before.some(({ index, isDone }) => !isDone && !guide.mayList(index));
    const summary = isPartial
      ? "path_partial"
      : listed.some(({ isDone }) => !isDone)
        ? "path_left"
        : listed.length
          ? "path_all_done"
          : "path_empty";
    return [...notes, ...(await stepLists(guide, before, summary)), totalCost(guide, steps)];
  });
}
