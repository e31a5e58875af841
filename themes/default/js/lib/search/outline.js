// The little that is enough to find a page and name it: titles.js, which loads long before the rest.
import { stripCodes } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./catalogue.js").Place & {asks: string[]}} OutlinedPlace asks has the names of the items that its tasks ask for. */

/**
 * A page in titles.js. The category is that of the row before unless it is given,
 * an id that starts with a dot follows the category's, and the address follows from the id.
 * @typedef {{id?: string, category?: string, title: string, url?: string, lang?: string, classes?: string, asks?: number[]}} Row
 */

const noIcon = { look: "awaited" };

/**
 * Every page in reading order. An entry's card has no icon, and no place has items.
 * @param {Guide} guide
 * @returns {Promise<OutlinedPlace[] | undefined>} undefined if it cannot be loaded.
 */
export async function loadOutline(guide) {
  /** @type {{names: string[], entries: Row[], pages: Row[]} | undefined} */
  const data = await guide.data("titles.js");
  if (!data) return undefined;
  /** @type {(key: string, row: Row, card?: import("../data.js").Card) => OutlinedPlace} */
  const place = (key, { title, url, asks = [] }, card) => {
    return { key, title: stripCodes(title), url, card, asks: asks.map((i) => data.names[i]), completedBy: [], shows: [] };
  };
  let category = "";
  const entries = data.entries.map((row) => {
    category = row.category ?? category;
    const id = row.id?.startsWith(".") ? category + row.id : (row.id ?? "");
    const url = row.url ?? `${id.replace(".", "/")}.html`.toLowerCase();
    const { title, lang, classes } = row;
    const card = { id, category, title, lang, classes, url, icon: noIcon };
    return place(`entry:${card.id}`, { ...row, url }, card);
  });
  return [
    ...guide.menu.categories.map((card) => place(`category:${card.id}`, card, card)),
    ...entries,
    ...data.pages.map((row) => place(`page:${row.url}`, row)),
  ];
}
