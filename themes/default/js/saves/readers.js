/**
 * The readers of the games' saves, by the names in a book's rules. Each loads when it is needed.
 * @type {Record<string, () => Promise<import("../lib/companion/import.js").SaveReader>>}
 */
export const readers = {
  advancements: () => import("./advancements.js"),
  betterquesting: () => import("./betterquesting.js"),
  techtree: () => import("./techtree.js"),
};
