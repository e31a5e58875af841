// The items that the reader may know of, and those of them that a query finds.
import { specsMeet } from "../items.js";
import { html } from "../page.js";
import { mayRead } from "../search/catalogue.js";
import { itemMatcher } from "../search/match.js";
import { nameOf, spellingsOf } from "../search/spelling.js";

/** @typedef {import("../search/catalogue.js").Item} Item */
/** @typedef {import("../search/catalogue.js").Place} Place */
/** @typedef {"explains" | "completedBy" | "needs" | "gives" | "shows"} Relation What a page has to do with an item. */
/** @typedef {{place: Place, item: Item, relation: Relation}} ItemUse */

/**
 * One exact item. A range of variants is listed under its first, which is what its slot shows.
 * @typedef {object} ItemRow
 * @property {string} id As links and the files of recipes write it.
 * @property {string} mod
 * @property {string} modName
 * @property {string} name
 * @property {number} meta
 * @property {Item[]} written The ways in which pages write it.
 * @property {ItemUse[]} related The uses of all its variants.
 */

/** @typedef {{uses: ItemUse[], rows: Map<number, ItemRow>}} ItemVariants All of one name; rows are by meta. */

/** @param {Item} item */
export function rowId({ spec: { name, ranges } }) {
  return ranges[0]?.[0] ? `${name}:${ranges[0][0]}` : name;
}

/**
 * @param {import("../guide.js").Guide} guide
 * @param {import("../search/catalogue.js").Catalogue} catalogue
 */
export function knownRows(guide, { items, places, mods }) {
  /** @type {Map<string, ItemVariants>} */
  const byName = new Map();
  /** @param {ItemUse} use */
  function add(use) {
    const { item } = use;
    const { name, ranges } = item.spec;
    /** @type {ItemVariants} */
    const variants = byName.get(name) ?? { uses: [], rows: new Map() };
    const meta = ranges[0]?.[0] ?? 0;
    let row = variants.rows.get(meta);
    if (!row) {
      const [mod] = name.split(":");
      const modName = Object.hasOwn(mods, mod) ? mods[mod] : mod;
      row = { id: rowId(item), mod, modName, name, meta, written: [], related: variants.uses };
    }
    byName.set(name, variants);
    variants.rows.set(meta, row);
    variants.uses.push(use);
    if (!row.written.includes(item)) row.written.push(item);
  }
  for (const place of places) {
    if (!mayRead(guide, place)) continue;
    for (const relation of /** @type {const} */ (["explains", "completedBy", "needs", "gives"])) {
      for (const index of place[relation] ?? []) add({ place, item: items[index], relation });
    }
    const shown = place.shows.filter((_, cover) => mayRead(guide, place, cover)).flat();
    for (const index of shown) add({ place, item: items[index], relation: "shows" });
  }
  const { compare } = new Intl.Collator(html.lang, { numeric: true });
  /** @type {(a: string, b: string) => number} */
  const order = (a, b) => (a === b ? 0 : compare(a, b));
  const rows = [...byName.values()].flatMap((variants) => [...variants.rows.values()]);
  return rows.sort(
    (a, b) =>
      order(a.modName, b.modName) ||
      order(a.mod, b.mod) ||
      order(a.written[0].name, b.written[0].name) ||
      order(a.name, b.name) ||
      a.meta - b.meta,
  );
}

/** @param {ItemRow[]} rows */
export function namesOf(rows) {
  return [...new Set(rows.flatMap(({ written: [{ name, english }] }) => (english ? [name, english] : name)))].map(nameOf);
}

/**
 * The rows that have every term of the query, or of what it may have meant. They stay together by mod, and the best lead.
 * @param {ItemRow[]} rows
 * @param {import("../search/match.js").Query} query
 * @param {import("../search/spelling.js").Name[]} names
 * @returns {{row: ItemRow, terms: string[]}[]}
 */
export function findRows(rows, query, names) {
  const spellings = spellingsOf(query, names).map(({ phrase, terms, isMended }) => ({
    terms,
    isMended,
    matchPhrase: itemMatcher(phrase),
    matchers: terms.map(itemMatcher),
  }));
  /** @type {Map<string, {row: ItemRow, terms: string[], quality: number}[]>} */
  const byMod = new Map();
  for (const row of rows) {
    let best;
    for (const { terms, isMended, matchPhrase, matchers } of spellings) {
      const item = row.written.find((written) => matchers.every((matches) => matches(written)));
      // Of two equal matches, the one that was typed leads.
      const quality = item ? 2 * matchPhrase(item) + Number(!isMended) : -1;
      if (quality > (best?.quality ?? -1)) best = { row, terms, quality };
    }
    if (!best) continue;
    if (!byMod.has(row.mod)) byMod.set(row.mod, []);
    byMod.get(row.mod)?.push(best);
  }
  const groups = [...byMod.values()].map((group) => group.sort((a, b) => b.quality - a.quality));
  return groups.sort((a, b) => b[0].quality - a[0].quality).flat();
}

/**
 * The pages that have to do with a row, each once in each relation. One that an item completes is not also listed as
 * needing it, and one is said to mention it only if there is no more to say.
 * @param {ItemRow} row
 */
export function usesOf({ name, meta, related }) {
  const exact = { name, ranges: [[meta, meta]] };
  const meeting = related.filter(({ item }) => specsMeet(item.spec, exact));
  return meeting.filter(({ place, relation }, i) => {
    const before = meeting[i - 1];
    if (place !== before?.place) return true;
    return relation !== "shows" && relation !== before.relation && !(relation === "needs" && before.relation === "completedBy");
  });
}
