import { loadValue } from "./load.js";
import { page } from "./page.js";

// The data files that the build writes for each locale. A browser may hold one that is an edition
// older than the others, so an id from one need not be in another.

/** @typedef {{file?: string, crisp?: boolean, look?: string, letters?: string}} Icon */

/**
 * An entry or a category, in cards.js, <category>/cards.js and menu.js.
 * @typedef {object} Card
 * @property {string} id
 * @property {string} [category] The category of an entry. A category has none.
 * @property {string} title With its § codes.
 * @property {string} [lang]
 * @property {Icon} icon
 * @property {string} [url] From the locale's folder.
 * @property {string} [parent] The category that a category lies in.
 * @property {string} [book] The category that stands for its book, unless that is the first.
 * @property {string} [tree] The page of a category's graph.
 * @property {boolean} [reference] A category whose entries are there to look up, and not to do.
 * @property {boolean} [group] It only heads the categories within it.
 * @property {string} [classes]
 */

/**
 * menu.js
 * @typedef {object} Menu
 * @property {string} title
 * @property {Record<string, string>} strings
 * @property {Card[]} categories In reading order.
 * @property {{title: string, url: string, group?: string}[]} articles
 * @property {boolean} [itemless] The book shows no items at all.
 */

/**
 * @param {string} path From the locale's folder.
 * @returns {Promise<any>} undefined if it cannot be loaded.
 */
export function loadData(path) {
  return loadValue(page.base + path);
}

/**
 * Stops whatever cannot go on without a data file. The reader has been told by then.
 * @template Value
 * @param {Value | undefined} loaded
 */
export function required(loaded) {
  if (loaded === undefined) throw new Error("a data file did not load");
  return loaded;
}
