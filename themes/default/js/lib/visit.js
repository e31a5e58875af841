// Tells a returning reader what has changed since they were last here.
import "../../css/parts/visit.css";
import { fill, findAll, make, on } from "./dom.js";
import { html, page } from "./page.js";
import { makeTile } from "./tile.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {{id: string, url: string, added?: boolean}} Changed */
/** @typedef {{version: string, entries: Changed[]}[]} Releases changes.js, newest first. */

/** @param {Guide} guide */
export async function setUpVisit(guide) {
  const latest = html.dataset.release ?? "";
  const { visit } = guide.record;
  if (!visit) return guide.store.note({ visit: { seen: latest } });

  const [list] = findAll(".since-visit");
  // The version before is kept, so that the list is still there when the reader comes back to it.
  const since = visit.seen === latest ? visit.before : visit.seen;
  if (since === undefined || (!list && visit.seen === latest)) return;
  /** @type {Releases} */
  const releases = (await guide.data("changes.js")) ?? [];
  const known = releases.findIndex(({ version }) => version === since);
  // A version that this site lacks may be a later one, whose site shares the reader's record.
  if (known < 1 && !list) return;

  const acknowledge = () => guide.store.note({ visit: { seen: latest, before: since } });
  if (list) {
    acknowledge();
    await showChanges(guide, list, releases.slice(0, Math.max(known, 0)));
  } else if (page.kind !== "changes") {
    showNotice(guide, latest, acknowledge);
  }
}

/**
 * @param {Guide} guide
 * @param {string} version
 * @param {() => void} acknowledge
 */
function showNotice(guide, version, acknowledge) {
  const dismiss = make("button", {}, guide.say("visit_dismiss"));
  const link = make("a", { class: "button", href: `${page.base}index.changes.html` }, guide.say("whats_new"));
  const notice = make("p", { class: "notice visit" }, make("span", {}, guide.say("visit_notice", { version })), link, dismiss);
  on(dismiss, "click", () => {
    acknowledge();
    notice.remove();
  });
  document.querySelector("main")?.prepend(notice);
}

/**
 * Lists each entry once, with a link to its latest change. What the reader has completed comes first.
 * @param {Guide} guide
 * @param {HTMLElement} list
 * @param {Releases} releases
 */
async function showChanges(guide, list, releases) {
  const [cards] = await Promise.all([guide.cards(), guide.loadRules()]);
  /** @type {Map<string, Changed>} */
  const changes = new Map();
  for (const change of releases.flatMap(({ entries }) => entries)) {
    const later = changes.get(change.id);
    changes.set(change.id, { ...change, url: later?.url ?? change.url });
  }
  /**
   * @param {string} heading
   * @param {import("./data.js").Card[]} members
   */
  const group = (heading, members) => {
    const tiles = members.map((card) => {
      const change = changes.get(card.id);
      return change?.added ? makeTile(guide, card, guide.say("changes_added")) : makeTile(guide, { ...card, url: change?.url });
    });
    return tiles.length > 0 ? [make("h3", {}, guide.say(heading)), make("ul", { class: "tiles" }, tiles)] : [];
  };
  guide.watch(() => {
    const shown = cards.filter((card) => changes.has(card.id) && guide.canOpen(card));
    const completed = shown.filter((card) => guide.progressOf(card) === "completed");
    const others = shown.filter((card) => guide.progressOf(card) !== "completed");
    fill(
      list,
      shown.length > 0 && make("h2", {}, guide.say("since_visit")),
      group("since_visit_completed", completed),
      group(completed.length > 0 ? "since_visit_others" : "changes_changed", others),
    );
  });
}
