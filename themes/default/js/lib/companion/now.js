// "What can I do now?", by category.
import { findAll, make, makeButton } from "../dom.js";
import { growingList, lazyFold } from "../search/lists.js";
import { makeTile, visibleName } from "../tile.js";
import { finishCategory } from "./catch-up.js";
import { choiceFields } from "./choices.js";
import { readyEntries } from "./next.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../data.js").Card} Card */

// A player in mid-game has hundreds of entries open, and the rest of the page must stay near.
const firstGroups = 5;
const firstEntries = 6;

/** @param {Guide} guide */
export function setUpNow(guide) {
  const [list] = findAll("#now");
  if (!list) return undefined;
  const place = make("div", { id: "now" });
  list.replaceWith(...choiceFields(guide), place);
  return guide.watchContent(place, async () => {
    const ready = readyEntries(guide);
    for (const nothing of findAll("#now-nothing")) nothing.hidden = ready.length > 0 || Boolean(guide.rules.hasFacts);
    /** @type {Map<string | undefined, Card[]>} */
    const groups = new Map();
    for (const card of await Promise.all(ready.map((index) => guide.cardAt(index)))) {
      if (card) groups.set(card.category, [...(groups.get(card.category) ?? []), card]);
    }
    return growingList(guide, make("div"), [...groups.values()], firstGroups, (cards, at) => makeGroup(guide, cards, at === 0));
  });
}

/**
 * @param {Guide} guide
 * @param {Card[]} cards Of one category.
 * @param {boolean} isOpen
 */
function makeGroup(guide, cards, isOpen) {
  const category = guide.categoryCard(cards[0].category);
  const finish = () => finishCategory(guide, category?.id ?? "");
  const makeContent = () => [
    ...growingList(guide, make("ul", { class: "tiles" }), cards, firstEntries, (card) => makeTile(guide, card)),
    make("p", { class: "actions" }, makeButton(guide.say("finish"), finish, { "data-action": "finish" })),
  ];
  return lazyFold("fold", [make("b", {}, category && visibleName(guide, category)), ` (${cards.length})`], makeContent, isOpen);
}
