// The book's pages and items, joined from the data files, and how much of each page this reader may know.
import { make } from "../dom.js";
import { parseSpec } from "../items.js";
import { page } from "../page.js";
import { makePlacedTile, makeTile, stripCodes } from "../tile.js";
import { simplify } from "./match.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../data.js").Card} Card */

/**
 * An item as some page writes it, with any number of variants. items.js has the first five properties.
 * @typedef {object} Item
 * @property {string} item
 * @property {string} name
 * @property {string} [english]
 * @property {import("../data.js").Icon} icon
 * @property {number} [recipes] The number of the file that has them.
 * @property {import("../items.js").Spec} spec
 * @property {string} simple Its names and its id, a line each.
 */

/**
 * An entry, a category, the front page or an article.
 * @typedef {object} Place
 * @property {string} key Names it in items.js and words.js.
 * @property {string} title
 * @property {string} [url]
 * @property {Card} [card]
 * @property {number[]} completedBy Indexes of items.
 * @property {number[][]} shows Indexes of items, by cover. The first list holds those of the next three too.
 * @property {number[]} [explains]
 * @property {number[]} [needs] Its tasks' items.
 * @property {number[]} [gives] Its rewards' items.
 * @property {string[][]} [locks] The facts of the save that each of its locked parts waits for.
 */

/** @typedef {{items: Item[], places: Place[], mods: Record<string, string>}} Catalogue mods has the names that are known. */

/** The parts of a page are listed by what covers them: the sum of these bits, and so many times lock for a locked part. */
export const veilBits = { untilCompleted: 1, folded: 2, lock: 4 };

/** In milliseconds. Longer work would hold up typing. */
const longestSlice = 12;

/**
 * Maps a long list, and lets the browser get on with other things in between.
 * @template From, To
 * @param {From[]} list
 * @param {(value: From) => To} convert
 */
export async function mapInSlices(list, convert) {
  const converted = [];
  let sliceEnd = performance.now() + longestSlice;
  for (const value of list) {
    converted.push(convert(value));
    if (converted.length % 32 || performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + longestSlice;
  }
  return converted;
}

/**
 * @param {Guide} guide
 * @returns {Promise<Catalogue | undefined>} undefined if it cannot be loaded.
 */
export async function loadCatalogue(guide) {
  /** @type {[Card[] | undefined, {items: Item[], mods?: Record<string, string>, pages: (Partial<Place> & {page: string})[]} | undefined]} */
  const [cards, data] = await Promise.all([guide.data("cards.js"), guide.data("items.js")]);
  if (!cards || !data) return undefined;
  const uses = new Map(data.pages.map((used) => [used.page, used]));
  /** @type {(key: string, named: {title: string, url?: string}, card?: Card) => Place} */
  const place = (key, { title, url }, card) => {
    const {
      completedBy = [],
      explains = [],
      needs = [],
      gives = [],
      shows: [open = [], ...covered] = [],
      locks,
    } = uses.get(key) ?? {};
    const shows = [open.concat(explains, needs, gives), ...covered];
    return { key, title: stripCodes(title), url, card, completedBy, explains, needs, gives, shows, locks };
  };
  const places = [
    ...guide.menu.categories.map((card) => place(`category:${card.id}`, card, card)),
    ...cards.map((card) => place(`entry:${card.id}`, card, card)),
    ...data.pages.flatMap(({ page: key, title }) => (title ? place(key, { title, url: key.replace("page:", "") }) : [])),
  ];
  const items = await mapInSlices(data.items, ({ item, name, english = "", icon, recipes }) => {
    const spec = parseSpec(item) ?? { name: item.replace(/:0$/, ""), ranges: [] }; // a fluid's name has two colons
    return { item, name, english, icon, recipes, spec, simple: simplify(`${name}\n${english}\n${item}`) };
  });
  return { items, places, mods: data.mods ?? {} };
}

/**
 * Whether the reader may know the part of a page that is under this cover.
 * @param {Guide} guide
 * @param {Pick<Place, "card" | "locks">} place
 */
export function mayRead(guide, { card, locks }, cover = 0) {
  const facts = locks?.[Math.floor(cover / veilBits.lock) - 1] ?? [];
  if (!facts.every((fact) => guide.shows(fact))) return false;
  if (!card) return true;
  const isWaiting = cover & veilBits.untilCompleted && (guide.stateOf(card) ?? "completed") !== "completed";
  return Boolean(card.url) && guide.canOpen(card) && !isWaiting;
}

/**
 * An <li> for any place, already masked.
 * @param {Guide} guide
 * @param {Place} place
 */
export function makePlaceTile(guide, { card, title, url }) {
  if (card) return card.category === undefined ? makeTile(guide, card, guide.say("category")) : makePlacedTile(guide, card);
  const label = make("span", { class: "label" }, make("span", { class: "name" }, title));
  return make("li", { class: "tile" }, make("a", { href: page.base + url }, make("span", { class: "slot glyph-menu" }), label));
}

/**
 * An item's id as tooltips write it.
 * @param {Item} item
 */
export function shownId({ item, spec }) {
  return spec.ranges.length ? item : spec.name;
}
