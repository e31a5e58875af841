// Runs in the head of every page, before anything is painted.
import { setUpContents } from "./lib/contents.js";
import { applyTheme, setUpControls } from "./lib/controls.js";
import { setUpDebug } from "./lib/debug.js";
import { documentParsed } from "./lib/dom.js";
import { setUpEntry } from "./lib/entry.js";
import { setUpFilters } from "./lib/filters.js";
import { setUpFront } from "./lib/front.js";
import { Guide } from "./lib/guide.js";
import { setUpItemIndex } from "./lib/item-index.js";
import { maskPage } from "./lib/mask.js";
import { page } from "./lib/page.js";
import { setUpPager } from "./lib/pager.js";
import { setUpPath } from "./lib/path.js";
import { setUpProgress } from "./lib/progress.js";
import { setUpSearch } from "./lib/search/search.js";
import { setUpTooltips } from "./lib/tooltip.js";
import { setUpOverview, setUpTree } from "./lib/tree/tree.js";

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

async function start() {
  const guide = new Guide();
  const html = document.documentElement;
  html.classList.add("js");
  applyTheme(guide);

  // The page as it was written may not be what this reader is to see.
  const mayDiffer = page.mode === "hide" || (page.mode === "show" && guide.spoilerFree);
  if (mayDiffer || page.kind === "progress" || (page.kind === "front" && guide.record.last)) {
    html.toggleAttribute("data-pending", true);
    if (mayDiffer && page.category) document.title = "…";
  }

  await Promise.all([guide.load(), documentParsed()]);
  guide.watch(() => maskPage(guide));
  try {
    setUpControls(guide);
    setUpTooltips(guide);
    setUpContents(guide);
    setUpSearch(guide);
    if (page.debug) setUpDebug(guide);
    await Promise.all((features[page.kind] ?? []).map((setUp) => setUp(guide)));
  } finally {
    html.toggleAttribute("data-pending", false);
  }
}

start();
