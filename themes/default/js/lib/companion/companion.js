// What every page does for a reader's progress, once it can be read.
import { findAll, onAction } from "../dom.js";
import { page } from "../page.js";
import { factControl, itemControl, tickControl } from "../tick.js";
import { catchUpTo, finishCategory } from "./catch-up.js";
import { answersTo, answerTo, choose } from "./choices.js";
import { newsPanel } from "./news.js";
import { pinControl } from "./pin.js";
import { setUpUndo } from "./undo.js";
import { setUpWaiting } from "./waiting.js";

/** @typedef {import("../guide.js").Guide} Guide */

/** @param {Guide} guide */
export async function setUpCompanion(guide) {
  const { entry, category = "" } = page;
  newsPanel(guide);
  if (page.mode !== "omit") {
    setUpUndo(guide);
    onAction("finish", () => finishCategory(guide, category));
    onAction("catch-up", () => catchUpTo(guide, entry ?? "", true));
  }
  if (entry !== undefined || guide.record.save || findAll("select[data-facet]").length) {
    await guide.loadRules();
    await guide.update();
  }
  setUpWaiting(guide);
  if (page.mode === "omit") return;

  for (const row of findAll(".items > li[data-item]")) row.append(itemControl(guide, row.dataset.item ?? ""));
  for (const row of findAll(".items > li[data-earn]")) row.append(factControl(guide, row.dataset.earn ?? ""));
  const [catchUp] = findAll('[data-action="catch-up"]');
  if (entry !== undefined) catchUp?.before(tickControl(guide, entry));
  if (entry !== undefined) catchUp?.after(pinControl(guide, entry));
  for (const filter of findAll("select[data-facet]")) joinFilter(guide, /** @type {HTMLSelectElement} */ (filter));
}

/**
 * A category's filter by one of the book's choices starts at the reader's answer, and gives it if there is none yet.
 * @param {Guide} guide
 * @param {HTMLSelectElement} filter
 */
function joinFilter(guide, filter) {
  const choice = filter.dataset.facet ?? "";
  if (!guide.rules.choices?.includes(choice)) return;
  const answered = [...filter.options].find(({ value }) => `${choice}=${value}` === answerTo(guide, choice));
  if (answered && !filter.value) {
    answered.selected = true;
    filter.dispatchEvent(new Event("change"));
  }
  filter.addEventListener("change", () => {
    const answer = `${choice}=${filter.value}`;
    if (!answerTo(guide, choice) && answersTo(guide, choice).includes(answer)) choose(guide, choice, answer);
  });
}
