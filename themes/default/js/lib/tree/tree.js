// The pages with a drawn graph: a category's entries, and the overview of the categories.
import { fill, findAll, on } from "../dom.js";
import { fillRows, makeTreeRow } from "../drawing/list.js";
import { pace } from "../drawing/pace.js";
import { DrawingView } from "../drawing/view.js";
import { isPageMasked } from "../mask.js";
import { page } from "../page.js";
import { TreeDrawing } from "./drawing.js";
import { categoryGraph, overviewGraph } from "./graph.js";
import { layOutGraph } from "./layout.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./graph.js").TreeGraph} TreeGraph */

/** @param {Guide} guide */
export function setUpTree(guide) {
  return showGraph(guide, (cards) => categoryGraph(guide, cards, page.category ?? ""));
}

/** @param {Guide} guide */
export function setUpOverview(guide) {
  return showGraph(guide, (cards) => overviewGraph(guide, cards));
}

/**
 * @param {Guide} guide
 * @param {(cards: import("../data.js").Card[]) => TreeGraph} makeGraph
 */
async function showGraph(guide, makeGraph) {
  const [root] = findAll(".tree");
  if (!root) return;
  const [cards] = await Promise.all([guide.cards(), guide.loadRules()]);
  const [details, list] = findAll(".tree-rows", root);
  /** @type {TreeGraph} */
  let graph = { nodes: [], links: [] };
  const listed = () => graph.nodes.filter(({ topic }) => topic);
  const view = new DrawingView(guide, root, {
    showChosen: (node) => fill(details, node && makeTreeRow(guide, node)),
    fillList: (isShown) => fillRows(guide, list, isShown ? listed() : []),
  });
  // Paper cannot be panned, so it gets the list.
  on(window, "beforeprint", () => fillRows(guide, list, listed()));

  /** @type {string | undefined} */
  let drawnFor;
  let drawn = Promise.resolve();
  /** @param {string} situation */
  async function draw(situation) {
    await pace();
    const [next, start] = [makeGraph(cards), performance.now()];
    const layout = await layOutGraph(next);
    performance.measure("tree layout", { start });
    await pace();
    if (situation !== drawnFor) return;
    graph = next;
    view.show(new TreeDrawing(guide, graph, layout));
  }
  guide.watch(() => {
    // A masked page has no room to draw in until it is revealed.
    const situation = [isPageMasked(guide), guide.spoilerFree && guide.states.entries].join();
    if (situation !== drawnFor) drawn = draw(situation);
    drawnFor = situation;
  });
  await drawn;
}
