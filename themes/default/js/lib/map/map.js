// A category's page, where its author has laid the entries out.
import { newsPanel } from "../companion/news.js";
import { required } from "../data.js";
import { eventWithin, fill, findAll, on } from "../dom.js";
import { fillRows } from "../drawing/list.js";
import { pace } from "../drawing/pace.js";
import { visibleTopics } from "../drawing/topics.js";
import { DrawingView } from "../drawing/view.js";
import { isPageMasked } from "../mask.js";
import { page } from "../page.js";
import { MapDrawing } from "./drawing.js";
import { EntryPanel } from "./panel.js";

/** @typedef {import("../guide.js").Guide} Guide */

/** @param {Guide} guide */
export async function setUpMap(guide) {
  const [root, stage, list] = findAll(".map, .map .stage, .map .tree-list");
  if (!root) return;
  const [data, cards] = await Promise.all([
    guide.categoryData(page.category, "map.js"),
    guide.categoryData(page.category, "cards.js"),
    guide.loadRules(),
  ]);
  await pace();
  const drawing = new MapDrawing(guide, required(data), required(cards));
  const panel = new EntryPanel(guide, () => view.dismiss());
  stage.append(panel.element);
  const view = new DrawingView(guide, root, {
    showChosen(node, isAsked) {
      panel.show(node?.card);
      stage.classList.toggle("with-panel", Boolean(node));
      if (!node || !isAsked) return;
      fill(newsPanel(guide)); // what the last tick did would cover the sheet
      stage.scrollIntoView({ block: "nearest" });
    },
    enterChosen: () => panel.element.focus({ preventScroll: true }),
    async fillList(isShown) {
      const topics = isShown ? visibleTopics(guide, await guide.cards()).entries : [];
      const here = new Set(drawing.nodes.map(({ card }) => card.id));
      const nodes = topics.filter(({ card }) => here.has(card.id)).map((topic) => ({ card: topic.card, topic }));
      fillRows(guide, list, nodes);
    },
  });

  // A link to an entry that is on this map leads there.
  on(document.body, "click", (event) => {
    const index = view.nodeOf(eventWithin(event, ":is(.panel-body, .backdrop, .news) [data-entry]")?.dataset.entry ?? "");
    if (index === undefined || !view.viewport.hasRoom || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    view.visit(index);
  });

  await pace();
  /** @type {string | undefined} */
  let drawnFor;
  guide.watch(() => {
    const situation = [
      isPageMasked(guide),
      guide.spoilerFree,
      guide.states.standings.map(({ state, done }) => state + done),
    ].join();
    if (situation === drawnFor) return;
    drawnFor = situation;
    drawing.update();
    view.show(drawing);
  });
}
