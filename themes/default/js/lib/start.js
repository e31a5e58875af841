import { setUpContents } from "./contents.js";
import { applyTheme, setUpControls } from "./controls.js";
import { documentParsed } from "./dom.js";
import { setUpEntry } from "./entry.js";
import { setUpFilters } from "./filters.js";
import { setUpFront } from "./front.js";
import { Guide } from "./guide.js";
import { setUpItemIndex } from "./item-index.js";
import { maskPage } from "./mask.js";
import { html, page } from "./page.js";
import { setUpPager } from "./pager.js";
import { setUpPath } from "./path.js";
import { setUpProgress } from "./progress.js";
import { setUpSearch } from "./search/search.js";
import { setUpTooltips } from "./tooltip.js";
import { setUpOverview, setUpTree } from "./tree/tree.js";

/**
 * What each kind of page adds. The page is not shown until the promises among these are kept.
 * @type {Record<string, ((guide: Guide) => unknown)[]>}
 */
const features = {
  front: [setUpFront],
  category: [setUpFilters],
  entry: [setUpEntry, setUpPager, setUpPath],
  items: [setUpItemIndex],
  overview: [setUpOverview],
  tree: [setUpTree],
  progress: [setUpProgress],
};

/** @param {((guide: Guide) => unknown)[]} everywhere What every kind of page adds. */
export async function start(everywhere) {
  const guide = new Guide();
  html.classList.add("js");
  applyTheme(guide);

  // The page as it was written may not be what this reader is to see.
  const isRecordElsewhere = !guide.store.isShared && location.protocol === "file:";
  const mayDiffer = page.mode === "hide" || (page.mode === "show" && (guide.spoilerFree || isRecordElsewhere));
  if (mayDiffer || page.kind === "progress" || (page.kind === "front" && guide.record.last)) {
    html.toggleAttribute("data-pending", true);
    if (mayDiffer && page.category) document.title = "…";
  }

  const parsed = documentParsed();
  if (isRecordElsewhere) await guide.store.connect(() => guide.update());
  await Promise.all([guide.load(), parsed]);
  guide.watch(() => maskPage(guide));
  try {
    setUpControls(guide);
    setUpTooltips(guide);
    setUpContents(guide);
    setUpSearch(guide);
    await Promise.all(everywhere.concat(features[page.kind] ?? []).map((setUp) => setUp(guide)));
  } finally {
    html.toggleAttribute("data-pending", false);
  }
}
