import { fill, findAll, make } from "./dom.js";
import { page } from "./page.js";
import { makeTile } from "./tile.js";

/**
 * Offers to go on where the reader left off, in place of where to start.
 * @param {import("./guide.js").Guide} guide
 */
export async function setUpFront(guide) {
  const [resume] = findAll(".resume");
  const start = findAll(".tiles", resume);
  const { last } = guide.record;
  const card = last && (await guide.cards(last.category)).find(({ id }) => id === last.entry);
  guide.watch(() =>
    fill(
      resume,
      card && guide.canOpen(card) ? make("ul", { class: "tiles" }, makeTile(guide, card, guide.say("continue"))) : start,
      (guide.spoilerFree || guide.record.save) &&
        page.mode !== "omit" &&
        make("a", { class: "button glyph-tick", href: "progress.html" }, guide.say("now")),
    ),
  );
}
