import { findAll } from "./dom.js";
import { maskElement } from "./mask.js";
import { page } from "./page.js";
import { makeTile } from "./tile.js";

/** @typedef {import("./data.js").Card} Card */

/**
 * Points "previous" and "next" at the nearest pages that the reader can open, as the build does for a new player.
 * @param {import("./guide.js").Guide} guide
 */
export async function setUpPager(guide) {
  const lists = findAll(".pager ul");
  const { categories } = guide.menu;
  const own = categories.findIndex(({ id }) => id === page.category);
  if (lists.length < 2 || own < 0 || page.mode === "omit") return;

  const canOpen = (/** @type {Card} */ card) => guide.canOpen(card);
  /** @param {Card} category */
  const pagesOf = async (category) => [
    category,
    ...(await guide.cards(category.id)).filter((card) => card.category === category.id),
  ];
  const pages = await pagesOf(categories[own]);
  const at = Math.max(
    0,
    pages.findIndex((card) => card.category && card.id === page.entry),
  );

  async function findPrevious() {
    const earlier = categories.slice(0, own).findLast(canOpen);
    return pages.slice(0, at).findLast(canOpen) ?? (earlier && (await pagesOf(earlier)).findLast(canOpen));
  }
  const findNext = async () => [...pages.slice(at + 1), ...categories.slice(own + 1)].find(canOpen);

  const filled = [findPrevious, findNext].map((find, i) => {
    const written = findAll("li", lists[i]);
    return guide.watchContent(lists[i], async () => {
      if (page.mode === "show" && !guide.spoilerFree) {
        for (const tile of written) maskElement(guide, tile); // they may have left the page masked
        return written;
      }
      const card = await find();
      return [card && makeTile(guide, card)];
    });
  });
  await Promise.all(filled);
}
