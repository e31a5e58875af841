// The pages with a drawn graph: a category's entries, and the overview of the categories.
import "../../../css/parts/tree.css";
import { eventWithin, fill, findAll, on, onAction } from "../dom.js";
import { page } from "../page.js";
import { mostTiles, TreeDrawing } from "./drawing.js";
import { categoryGraph, overviewGraph } from "./graph.js";
import { makeTreeRow } from "./list.js";
import { readableZoom, TreeViewport } from "./viewport.js";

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
  const view = new TreeView(guide, root);
  /** @type {string | undefined} */
  let drawnFor;
  guide.watch(() => {
    // A masked page has no room to draw in until it is revealed.
    const situation = [root.offsetWidth > 0, guide.spoilerFree && guide.states.entries].join();
    if (situation !== drawnFor) view.draw(makeGraph(cards));
    drawnFor = situation;
  });
}

/** Keeps the drawing, the chosen node's details and the list in step. */
class TreeView {
  /** The node that stays lit while nothing is pointed at, or -1. */
  #chosen = -1;
  /** @type {TreeDrawing | undefined} */
  #drawing;

  /**
   * @param {Guide} guide
   * @param {HTMLElement} root
   */
  constructor(guide, root) {
    this.guide = guide;
    this.root = root;
    const [frame, details, list] = findAll(".tree-frame, .tree-rows", root);
    this.details = details;
    this.list = list;
    this.viewport = new TreeViewport(frame, (point) => this.#drawing?.fillAround(point));
    this.#listenToPointing(frame);
    on(window, "hashchange", () => this.#goToStart());
    // Paper cannot be panned, so it gets the list.
    on(window, "beforeprint", () => this.#fillList(true));
    onAction("tree-list", ({ currentTarget }) => {
      const isList = root.classList.toggle("as-list");
      /** @type {Element} */ (currentTarget).setAttribute("aria-pressed", String(isList));
      this.#fillList();
      if (!isList) this.#goToStart();
    });
  }

  /** @param {TreeGraph} graph */
  draw(graph) {
    this.#drawing = new TreeDrawing(this.guide, graph);
    const { element, layout } = this.#drawing;
    this.root.classList.toggle("empty", !graph.nodes.length);
    this.viewport.show(element, [layout.width, layout.height], graph.nodes.length > mostTiles);
    this.#fillList();
    this.#goToStart();
  }

  #fillList(isShown = this.root.classList.contains("as-list")) {
    const nodes = (isShown && this.#drawing?.graph.nodes) || [];
    const rows = nodes.map((node) => node.topic && makeTreeRow(this.guide, node));
    fill(this.list, rows);
  }

  /** Shows the node that the address names, or else one that the reader can do now, or else the beginning. */
  #goToStart() {
    if (!this.#drawing) return;
    const { graph, layout } = this.#drawing;
    const wanted = idInAddress();
    const named = graph.nodes.findIndex(({ card, topic }) => topic && card.id === wanted);
    const ready = graph.nodes.findIndex(({ card, topic }) => topic && this.guide.stateOf(card) === "completable");
    const { x = 0, y = 0 } = layout.vertices[named] ?? layout.vertices[ready] ?? layout.start ?? {};
    this.#choose(named);
    this.viewport.open([x, y]);
    if (named >= 0) this.viewport.centre([x, y]);
  }

  /** @param {number} index */
  #choose(index) {
    const node = this.#drawing?.graph.nodes[index];
    this.#chosen = index;
    this.#drawing?.light(index);
    fill(this.details, node && makeTreeRow(this.guide, node));
  }

  /** @param {HTMLElement} frame */
  #listenToPointing(frame) {
    let device = "mouse";
    /** @param {Event} event */
    const nodeAt = (event) => Number(eventWithin(event, ".tile")?.dataset.node ?? -1);
    /** @param {Event} event */
    const point = (event) => {
      if (device === "touch") return;
      const index = event.type === "focusout" ? -1 : nodeAt(event);
      this.#drawing?.light(index < 0 ? this.#chosen : index);
      if (index >= 0) this.#drawing?.offerTip(index, this.viewport.zoom < readableZoom);
    };
    /** @param {PointerEvent} event */
    const hover = (event) => {
      // Keys move the drawing under a resting mouse, which must not take the light from the focus.
      if (device === "keys" && event.pointerType === "mouse" && event.type !== "pointermove") return;
      device = event.pointerType;
      point(event);
    };
    on(frame, "pointerover", hover);
    on(frame, "pointerleave", hover);
    on(frame, "pointermove", (event) => device === "keys" && hover(event));
    on(frame, "focusin", point);
    on(frame, "focusout", point);
    on(window, "keydown", (event) => {
      device = "keys";
      if (event.key === "Escape" && eventWithin(event, ".tree-frame")) this.#choose(-1);
    });
    // A finger cannot hover, so its first tap lights a node, and the second follows the link.
    on(frame, "click", (event) => {
      const index = nodeAt(event);
      const isDrag = event.target === frame;
      if (isDrag || index === this.#chosen) return;
      if (device === "touch" && event.detail) event.preventDefault();
      this.#choose(index);
      this.#noteInAddress(this.#drawing?.graph.nodes[index]);
    });
  }

  /**
   * Lets the reader come back to the same place. An id is a spoiler too, so a masked node's stays out.
   * @param {import("./graph.js").TreeNode | undefined} node
   */
  #noteInAddress(node) {
    const id = node?.topic && this.guide.canOpen(node.card) ? node.card.id : "";
    if (id || !node) history.replaceState(null, "", `#${encodeURIComponent(id)}`);
  }
}

function idInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return undefined;
  }
}
