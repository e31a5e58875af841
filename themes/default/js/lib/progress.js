// The "My progress" page.
import { advance } from "./advance.js";
import { setUpFacts } from "./companion/facts.js";
import { setUpGoals } from "./companion/goals.js";
import { setUpImport } from "./companion/import.js";
import { remark } from "./companion/news.js";
import { setUpNow } from "./companion/now.js";
import { setUpFound, setUpWhere } from "./companion/typed.js";
import { findAll, make, onAction } from "./dom.js";
import { formatSave } from "./save.js";

/** @param {import("./guide.js").Guide} guide */
export async function setUpProgress(guide) {
  await guide.loadRules();
  const { entries, hasFacts } = guide.rules;
  const hasItems = entries.some(({ items }) => items);
  const shown = {
    "storage-missing": !guide.store.isShared,
    "found-section": hasItems,
    "where-section": entries.some(({ items, tickable, after }) => after && (items || tickable)),
    "facts-section": hasFacts,
  };
  for (const [id, isShown] of Object.entries(shown)) for (const element of findAll(`#${id}`)) element.hidden = !isShown;

  setUpFound(guide);
  setUpWhere(guide);
  onAction("export", () => {
    const href = URL.createObjectURL(new Blob([formatSave(guide.save)], { type: "text/plain" }));
    make("a", { href, download: hasItems ? "player_obtained.txt" : "progress.txt" }).click();
  });
  onAction("reset", () => {
    if (confirm(guide.say("reset_confirm"))) advance(guide, () => undefined, { notes: [remark(guide, "reset_done")] });
  });
  await Promise.all([setUpGoals(guide), setUpNow(guide), setUpFacts(guide), setUpImport(guide)]);
}
