import { fill, findAll } from "./dom.js";
import { page } from "./page.js";
import { makeTile } from "./tile.js";

/**
 * Points "previous" and "next" at the nearest pages that the reader can open, as the build does for a new player.
 * @param {import("./guide.js").Guide} guide
 */
export async function setUpPager(guide) {
  const [previous, next] = findAll(".pager ul");
  const entries = await guide.cards(page.category);
  const { categories } = guide.menu;
  const at = entries.findIndex(({ id }) => id === page.entry);
  const own = categories.findIndex(({ id }) => id === page.category);
  if (!next || at < 0 || page.mode === "omit") return;

  const canOpen = (/** @type {import("./data.js").Card} */ card) => guide.canOpen(card);
  let isAsWritten = page.mode === "show";
  guide.watch(() => {
    isAsWritten &&= !guide.spoilerFree;
    if (isAsWritten) return;
    const before = [categories[own], ...entries.slice(0, at)].findLast(canOpen);
    const after = [...entries.slice(at + 1), ...categories.slice(own + 1)].find(canOpen);
    fill(previous, before && makeTile(guide, before));
    fill(next, after && makeTile(guide, after));
  });
}
