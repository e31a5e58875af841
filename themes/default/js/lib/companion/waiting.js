// Says what a locked entry waits for: on its page, and when its tile is chosen.
import { eventWithin, findAll, make, makeButton, on } from "../dom.js";
import { entrySubject } from "../guide.js";
import { isPageMasked } from "../mask.js";
import { page } from "../page.js";
import { visibleName } from "../tile.js";
import { waitsFor } from "../way.js";
import { catchUpTo } from "./catch-up.js";
import { announce, remark, tilesOf } from "./news.js";
import { pinControl } from "./pin.js";

/** @typedef {import("../guide.js").Guide} Guide */

const lockedLink = '.tile[data-entry][data-state="unlocked"] > a:not([href])';

/** @param {Guide} guide */
export function setUpWaiting(guide) {
  /** @param {Event} event */
  async function explainTile(event) {
    if (event.defaultPrevented || eventWithin(event, ".stage")) return; // a map explains in its own panel
    const id = eventWithin(event, lockedLink)?.parentElement?.dataset.entry;
    const card = id && (await guide.cardAt(guide.indexOf(id) ?? -1));
    if (!card) return;
    const buttons = page.mode === "omit" ? [] : [pinControl(guide, id), arrivedButton(guide, id)];
    announce(guide, [make("h2", {}, visibleName(guide, card)), ...(await explanation(guide, id))], buttons);
  }
  on(window, "click", explainTile);
  on(window, "keydown", (event) => event.key === "Enter" && explainTile(event));
  if (page.entry !== undefined) explainPage(guide, page.entry);
}

/**
 * @param {Guide} guide
 * @param {string} id
 */
function explainPage(guide, id) {
  const notice = make("div", { class: "waiting" });
  const arrived = arrivedButton(guide, id);
  const [actions] = findAll(".masked-notice .actions");
  actions?.append(arrived);
  // Below the text, so that nothing moves under the reader's eyes.
  guide.watch(() => (isPageMasked(guide) ? actions : findAll("#path")[0])?.before(notice));
  guide.watchContent(notice, async () => {
    const { state, ruledOut } = guide.states.standings[guide.indexOf(id) ?? -1] ?? {};
    const isLocked = ruledOut || (state !== "completable" && state !== "completed");
    return isLocked && (guide.spoilerFree || guide.record.save) && guide.isNamed(entrySubject(id)) ? explanation(guide, id) : [];
  });
}

/**
 * For a player whose game has opened the entry, whatever this site believes.
 * @param {Guide} guide
 * @param {string} id
 */
export function arrivedButton(guide, id) {
  return makeButton(guide.say("arrived"), () => catchUpTo(guide, id, false), { "data-action": "arrived" });
}

/**
 * @param {Guide} guide
 * @param {string} id
 */
export async function explanation(guide, id) {
  const index = guide.indexOf(id);
  if (index === undefined) return [];
  if (guide.states.standings[index].ruledOut) return [remark(guide, "ruled_out_long")];
  const parts = [];
  for (const { missing, least } of waitsFor(guide.rules, guide.states, index)) {
    const shown = missing.filter((other) => guide.mayList(other));
    const key = least === missing.length ? "waits_for" : least === 1 ? "waits_for_any" : "waits_for_some";
    if (shown.length) parts.push(remark(guide, key, { count: least }), await tilesOf(guide, shown));
    if (shown.length < missing.length && least > shown.length) parts.push(remark(guide, "waits_for_unseen"));
  }
  return parts.length ? parts : [remark(guide, "waits_for_other")];
}
