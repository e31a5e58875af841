// "How do I get here?": all that must be done before an entry.
import { fill, findAll, make, on } from "./dom.js";
import { entrySubject } from "./guide.js";
import { page } from "./page.js";
import { loadCatalogue, makePlaceTile, mayRead, shownId } from "./search/catalogue.js";
import { growingList, lazyFold } from "./search/lists.js";
import { makeIcon } from "./tile.js";
import { wayTo } from "./way.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./search/catalogue.js").Catalogue} Catalogue */

const firstSteps = 50;
/** Any one of a step's items completes it. Its own page lists them all. */
const mostStepItems = 2;

/** @param {Guide} guide */
export function setUpPath(guide) {
  const [fold, body] = findAll("#path, #path > div");
  let isStarted = false;
  async function start() {
    if (isStarted || !fold.hasAttribute("open")) return;
    isStarted = true;
    fill(body, guide.say("loading"));
    const [catalogue] = await Promise.all([loadCatalogue(guide), guide.loadRules()]);
    if (catalogue && guide.rules.entries.length) return guide.watch(() => fill(body, pathContent(guide, catalogue, body)));
    fill(body, guide.say("load_failed"));
    isStarted = false;
  }
  if (!fold) return;
  on(fold, "toggle", start);
  start(); // a quick reader may have opened it already
}

/**
 * @param {Guide} guide
 * @param {Catalogue} catalogue
 * @param {HTMLElement} shown What this replaces.
 */
function pathContent(guide, { items, places }, shown) {
  const goal = guide.indexOf(page.entry ?? "");
  if (goal === undefined) return [guide.say("load_failed")];
  const byKey = new Map(places.map((place) => [place.key, place]));
  const steps = wayTo(guide.rules, guide.states, guide.save, [goal]).flatMap(({ index, isDone }) => {
    const { id } = guide.rules.entries[index];
    const place = byKey.get(`entry:${id}`);
    const isListed = place && index !== goal && guide.stateOf(entrySubject(id)) !== "hidden";
    return isListed ? { place, isDone } : [];
  });
  const [done, left] = [steps.filter(({ isDone }) => isDone), steps.filter(({ isDone }) => !isDone)];
  /** @param {typeof steps} some */
  const list = (some) => growingList(guide, make("ol"), some, firstSteps, ({ place }) => makeStep(guide, items, place));

  // Only a page that the reader revealed can have Hidden steps. How many there are is a secret too.
  const isPartial = !guide.canOpen(entrySubject(page.entry ?? ""));
  const summary = isPartial ? "path_partial" : left.length ? "path_left" : done.length ? "path_all_done" : "path_empty";
  const wasOpen = Boolean(shown.querySelector("details[open]"));
  return [
    done.length > 0 && lazyFold("done", [guide.say("path_done", { count: done.length })], () => list(done), wasOpen),
    make("p", { class: "aside" }, guide.say(summary, { count: left.length })),
    ...(left.length ? list(left) : []),
  ];
}

/**
 * @param {Guide} guide
 * @param {Catalogue["items"]} items
 * @param {import("./search/catalogue.js").Place} place
 */
function makeStep(guide, items, place) {
  const tile = makePlaceTile(guide, place);
  if (!mayRead(guide, place) || !place.completedBy.length) return tile;
  const needs = place.completedBy.slice(0, mostStepItems).map((index) => {
    const item = items[index];
    return make("span", { title: shownId(item) }, makeIcon(item.icon), item.name);
  });
  const others = place.completedBy.length - needs.length;
  const words = [...needs, ...(others ? [guide.say("path_others", { count: others })] : [])];
  const alternatives = words.flatMap((part, i) => (i ? [` ${guide.say("path_or")} `, part] : part));
  findAll(".label", tile)[0].append(make("small", { class: "needs" }, alternatives));
  return tile;
}
