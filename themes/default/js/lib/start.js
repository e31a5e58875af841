import { applyTheme, setUpControls } from "./controls.js";
import { documentParsed } from "./dom.js";
import { setUpEntry } from "./entry.js";
import { patience, watchPageFiles } from "./failure.js";
import { Guide } from "./guide.js";
import { setUpKeeping } from "./kept.js";
import { isLender, lendPage } from "./lend.js";
import { maskPage } from "./mask.js";
import { setUpOverlays } from "./overlays.js";
import { html, page } from "./page.js";

/** @typedef {(guide: Guide) => unknown} Feature */

/**
 * What each kind of page adds. The page is not shown until the promises among these are kept.
 * @type {Record<string, Feature[]>}
 */
const features = {
  front: [async (guide) => (await import("./front.js")).setUpFront(guide)],
  category: [async (guide) => (await import("./filters.js")).setUpFilters(guide)],
  entry: [setUpEntry],
  items: [async (guide) => (await import("./item-index/item-index.js")).setUpItemIndex(guide)],
  overview: [async (guide) => (await import("./tree/tree.js")).setUpOverview(guide)],
  tree: [async (guide) => (await import("./tree/tree.js")).setUpTree(guide)],
  progress: [async (guide) => (await import("./progress.js")).setUpProgress(guide)],
};

/** @type {Feature} */
const setUpPager = async (guide) => (await import("./pager.js")).setUpPager(guide);

/**
 * What loads once the page can be read.
 * @type {Record<string, Feature[]>}
 */
const laterFeatures = {
  everywhere: [
    async (guide) => (await import("./contents.js")).setUpContents(guide),
    async (guide) => (await import("./tooltip.js")).setUpTooltips(guide),
    async (guide) => (await import("./search/search.js")).setUpSearch(guide),
    async (guide) => (await import("./companion/companion.js")).setUpCompanion(guide),
    async (guide) =>
      document.querySelector("article [data-choice]:not([role])") && (await import("./choices.js")).setUpChoices(guide),
    async (guide) => html.dataset.release && (await import("./visit.js")).setUpVisit(guide),
  ],
  category: [setUpPager, async (guide) => "map" in html.dataset && (await import("./map/map.js")).setUpMap(guide)],
  entry: [setUpPager, async (guide) => (await import("./path.js")).setUpPath(guide)],
};

/** @param {Feature[]} everywhere What a theme adds to every kind of page. */
export async function start(everywhere) {
  if (isLender()) return lendPage();
  const guide = new Guide();
  html.classList.add("js");
  applyTheme(guide);
  watchPageFiles();

  // The page as it was written may not be what this reader is to see.
  const isRecordElsewhere = !guide.store.isShared && location.protocol === "file:";
  const mayDiffer = page.mode === "hide" || (page.mode === "show" && (guide.spoilerFree || isRecordElsewhere));
  if (mayDiffer || page.kind === "progress" || (page.kind === "front" && guide.record.last)) {
    html.toggleAttribute("data-pending", true);
    if (mayDiffer && page.category) document.title = "…";
  }

  const parsed = documentParsed();
  if (isRecordElsewhere) await guide.store.connect(() => guide.update());
  try {
    await Promise.all([guide.load(), parsed]);
  } catch {
    // The page as it was written can still be read, unless it would tell too much or too little.
    html.classList.remove("js");
    html.toggleAttribute("data-pending", page.mode === "hide" || (page.mode === "show" && guide.spoilerFree));
    return;
  }
  guide.watch(() => maskPage(guide));
  // The page is masked now, so a feature that hangs need not keep it blank.
  setTimeout(() => html.removeAttribute("data-pending"), patience);
  try {
    setUpKeeping();
    setUpControls(guide);
    setUpOverlays();
    if (page.debug) await (await import("./debug.js")).setUpDebug(guide);
    await Promise.all(everywhere.concat(features[page.kind] ?? []).map((setUp) => setUp(guide)));
  } finally {
    html.toggleAttribute("data-pending", false);
    // The contents and search lead on from a page that has failed.
    await Promise.all(laterFeatures.everywhere.concat(laterFeatures[page.kind] ?? []).map((setUp) => setUp(guide)));
  }
  html.toggleAttribute("data-ready", true);
}
