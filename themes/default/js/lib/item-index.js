// Every item that the reader may know of, by mod, with the pages that it completes and those that mention it.

import { fill, findAll, make, on } from "./dom.js";
import { specsMeet } from "./items.js";
import { html } from "./page.js";
import { loadCatalogue, makePlaceTile, mayRead } from "./search/catalogue.js";
import { growingList, keepInAddress, lazyFold } from "./search/lists.js";
import { highlight, itemMatcher, parseQuery } from "./search/match.js";
import { makeIcon } from "./tile.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./search/catalogue.js").Item} Item */
/** @typedef {import("./search/catalogue.js").Place} Place */
/** @typedef {{place: Place, item: Item, completes: boolean}} ItemUse */

/**
 * One exact item. A range of variants is listed under its first, which is what its slot shows.
 * @typedef {object} ItemRow
 * @property {string} mod
 * @property {string} name
 * @property {number} meta
 * @property {Item[]} written The ways in which pages write it.
 * @property {ItemUse[]} related The uses of all its variants.
 */

/** @typedef {{uses: ItemUse[], rows: Map<number, ItemRow>}} ItemVariants All of one name; rows are by meta. */

const firstItemRows = 20;
const firstItemUses = 12;

/** @param {Guide} guide */
export async function setUpItemIndex(guide) {
  const [input, mods, status, found] =
    /** @type {[HTMLInputElement, HTMLSelectElement, HTMLElement, HTMLElement]} */
    (findAll('#item-index :is(input, select, [role="status"], .found)'));
  if (!found) return;
  keepInAddress(input);
  keepInAddress(mods);
  const catalogue = await loadCatalogue(guide);
  status.textContent = guide.say("load_failed");
  if (!catalogue) return;

  /** @type {ItemRow[]} */
  let rows = [];
  function show() {
    const { phrase, terms } = parseQuery(input.value.slice(0, input.maxLength));
    const ofMod = rows.filter(({ mod }) => !mods.value || mod === mods.value);
    const chosen = terms.length ? filterItemRows(ofMod, terms, phrase) : ofMod;
    status.textContent = guide.say(chosen.length ? "item_count" : "item_nothing", { count: chosen.length });
    const list = growingList(guide, make("div"), chosen, firstItemRows, (row, i) => {
      const heading = row.mod !== chosen[i - 1]?.mod && make("h2", {}, row.mod);
      return make("div", {}, heading, makeItemRow(guide, row, terms, chosen.length === 1));
    });
    fill(found, list, guide.spoilerFree && make("p", { class: "aside" }, guide.say("only_reached")));
  }
  guide.watch(() => {
    rows = knownItemRows(guide, catalogue);
    offerMods(mods, rows);
    show();
  });
  for (const field of [input, mods]) on(field, "input", show);
}

/**
 * @param {HTMLSelectElement} select
 * @param {ItemRow[]} rows
 */
function offerMods(select, rows) {
  const chosen = new URLSearchParams(location.search).get(select.name);
  const mods = [...new Set(rows.map(({ mod }) => mod))];
  fill(
    select,
    select.options[0],
    mods.map((mod) => make("option", { selected: mod === chosen }, mod)),
  );
}

/**
 * @param {Guide} guide
 * @param {import("./search/catalogue.js").Catalogue} catalogue
 */
function knownItemRows(guide, { items, places }) {
  /** @type {Map<string, ItemVariants>} */
  const byName = new Map();
  /** @param {ItemUse} use */
  function add(use) {
    const { item } = use;
    const { name, ranges } = item.spec;
    /** @type {ItemVariants} */
    const variants = byName.get(name) ?? { uses: [], rows: new Map() };
    const meta = ranges[0]?.[0] ?? 0;
    const row = variants.rows.get(meta) ?? { mod: name.split(":")[0], name, meta, written: [], related: variants.uses };
    byName.set(name, variants);
    variants.rows.set(meta, row);
    variants.uses.push(use);
    if (!row.written.includes(item)) row.written.push(item);
  }
  for (const place of places) {
    if (!mayRead(guide, place)) continue;
    const shown = place.shows.filter((_, cover) => mayRead(guide, place, cover)).flat();
    for (const index of place.completedBy) add({ place, item: items[index], completes: true });
    for (const index of shown) add({ place, item: items[index], completes: false });
  }
  const { compare } = new Intl.Collator(html.lang, { numeric: true });
  /** @type {(a: string, b: string) => number} */
  const order = (a, b) => (a === b ? 0 : compare(a, b));
  const rows = [...byName.values()].flatMap((variants) => [...variants.rows.values()]);
  return rows.sort(
    (a, b) => order(a.mod, b.mod) || order(a.written[0].name, b.written[0].name) || order(a.name, b.name) || a.meta - b.meta,
  );
}

/**
 * The rows that have every term. They stay together by mod, and the best matches lead.
 * @param {ItemRow[]} rows
 * @param {string[]} terms
 * @param {string} phrase
 */
function filterItemRows(rows, terms, phrase) {
  const [matchPhrase, ...matchers] = [phrase, ...terms].map(itemMatcher);
  /** @type {Map<string, {row: ItemRow, quality: number}[]>} */
  const byMod = new Map();
  for (const row of rows) {
    const item = row.written.find((written) => matchers.every((matches) => matches(written)));
    if (!item) continue;
    if (!byMod.has(row.mod)) byMod.set(row.mod, []);
    byMod.get(row.mod)?.push({ row, quality: matchPhrase(item) });
  }
  const groups = [...byMod.values()].map((group) => group.sort((a, b) => b.quality - a.quality));
  return groups.sort((a, b) => b[0].quality - a[0].quality).flatMap((group) => group.map(({ row }) => row));
}

/**
 * Each page once: as one that the item completes, or else as one that mentions it.
 * @param {ItemRow} row
 */
function usesOfRow({ name, meta, related }) {
  const exact = { name, ranges: [[meta, meta]] };
  const meeting = related.filter(({ item }) => specsMeet(item.spec, exact));
  return meeting.filter(({ place }, i) => place !== meeting[i - 1]?.place);
}

/**
 * @param {Guide} guide
 * @param {ItemRow} row
 * @param {string[]} terms
 * @param {boolean} isOpen
 */
function makeItemRow(guide, row, terms, isOpen) {
  const [{ name, english, icon }] = row.written;
  const all = usesOfRow(row);
  const groups = Object.entries({
    item_completes: all.filter(({ completes }) => completes),
    item_mentions: all.filter(({ completes }) => !completes),
  })
    .filter(([, uses]) => uses.length)
    .map(([key, uses]) => ({ uses, heading: guide.say(key, { count: uses.length }) }));
  const label = make(
    "span",
    { class: "label" },
    make("b", {}, highlight(english ? `${name} · ${english}` : name, terms)),
    make("small", {}, make("samp", {}, highlight(`${row.name}:${row.meta}`, terms))),
    make("small", { class: "uses" }, groups.map(({ heading }) => heading).join(" · ")),
  );
  const content = () =>
    groups.flatMap(({ uses, heading }) => [
      make("h3", {}, heading),
      ...growingList(guide, make("ul", { class: "tiles" }), uses, firstItemUses, (use) => makeUseTile(guide, use)),
    ]);
  return lazyFold("item", [make("span", { class: "slot" }, makeIcon(icon)), label], content, isOpen);
}

/**
 * @param {Guide} guide
 * @param {ItemUse} use
 */
function makeUseTile(guide, { place, item, completes }) {
  const tile = makePlaceTile(guide, place);
  const written = item.item.slice(item.spec.name.length + 1);
  const metas = written.replaceAll(",", ", ").replaceAll("-", "–");
  const note = written === "*" ? completes && "any_variant" : metas !== written && "variants";
  if (note) findAll(".label", tile)[0].append(make("small", {}, guide.say(note, { metas })));
  return tile;
}
