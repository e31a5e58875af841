// The panel at the foot of the window that says what a change did.
import "../../../css/parts/companion.css";
import { fill, findAll, make, on } from "../dom.js";
import { makePlacedTile } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../dom.js").Child} Child */

/** A longer list is folded, and built only if the reader opens it. */
export const longestOpenList = 12;

/**
 * Shows a message in place of the last one.
 * @param {Guide} guide
 * @param {Child[]} content
 * @param {Child[]} [buttons]
 */
export function announce(guide, content, buttons = []) {
  const panel = newsPanel(guide);
  const trigger = document.activeElement;
  const actions = make("p", { class: "actions" }, buttons, make("button", {}, guide.say("close")));
  on(actions, "click", (event) => {
    // A button may have put up the next message already.
    if (event.target === actions || !actions.isConnected) return;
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
    on(window, "pagehide", () => fill(panel));
  }
  return panel;
}

/**
 * A paragraph that holds one of the interface's strings.
 * @param {Guide} guide
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function remark(guide, key, values) {
  return make("p", {}, guide.say(key, values));
}

/**
 * Entries under a heading, or nothing if there are none.
 * @param {Guide} guide
 * @param {string} heading
 * @param {number[]} indexes
 * @returns {Promise<HTMLElement[]>}
 */
export async function entryList(guide, heading, indexes) {
  if (!indexes.length) return [];
  if (indexes.length <= longestOpenList) return [make("h2", {}, guide.say(heading)), await tilesOf(guide, indexes)];
  const fold = make("details", { class: "fold" }, make("summary", {}, `${guide.say(heading)} (${indexes.length})`));
  on(fold, "toggle", async () => fold.append(await tilesOf(guide, indexes)), { once: true });
  return [fold];
}

/**
 * @param {Guide} guide
 * @param {number[]} indexes
 */
export async function tilesOf(guide, indexes) {
  const cards = await Promise.all(indexes.map((index) => guide.cardAt(index)));
  return make(
    "ul",
    { class: "tiles" },
    cards.map((card) => card && makePlacedTile(guide, card)),
  );
}
