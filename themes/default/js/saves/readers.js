/**
 * The readers of the games' saves, by the names in a book's rules. Each loads when it is needed.
 * @type {Record<string, () => Promise<import("../lib/companion/import.js").SaveReader>>}
 */
export const readers = {
  betterquesting: () => import("./betterquesting.js"),
  ftbquests: () => import("./ftbquests.js"),
  patchouli: () => import("./patchouli.js"),
  techtree: () => import("./techtree.js"),
};
