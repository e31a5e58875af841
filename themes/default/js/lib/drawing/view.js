// What the map and the tree have in common: choosing, finding, the list, and keeping the reader's place.
import { eventWithin, findAll, on, onAction } from "../dom.js";
import { amendHistory } from "../history.js";
import { keep, kept } from "../kept.js";
import { knowsName, visibleName } from "../tile.js";
import { fragmentFor, idsInAddress } from "./address.js";
import { boxAround } from "./geometry.js";
import { setUpLocator } from "./locator.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {object} DrawnNode
 * @property {import("../data.js").Card} card
 * @property {string} [note]
 * @property {import("./topics.js").Topic} [topic] What a tree knows of an entry's links.
 * @property {import("./topics.js").Topic[]} [members] What a stub stands for.
 */

/**
 * @typedef {object} Drawing
 * @property {HTMLElement} element
 * @property {DrawnNode[]} nodes
 * @property {import("./tiles.js").TileLayer} layer
 * @property {import("./viewport.js").Extent} extent
 * @property {string} plan Drawings of one plan have their nodes in the same places.
 * @property {() => number | undefined} start The node to open on.
 * @property {(chosen: number[]) => void} light
 * @property {(index: number, isSmall: boolean) => string[]} tipFor
 */

/**
 * @typedef {object} Surroundings
 * @property {(node: DrawnNode | undefined, isAsked: boolean) => void} showChosen isAsked is false when Back restores it.
 * @property {(isShown: boolean) => unknown} fillList
 * @property {() => void} [enterChosen] Moves the focus to what is shown. With this, every first click only chooses.
 */

/** In the drawing's pixels: the room around several nodes that are shown together. */
const groupMargin = 30;
/** How many nodes around the start have a say in the first view. */
const neighbours = 16;

export class DrawingView {
  /** The nodes that stay lit while nothing is pointed at. @type {number[]} */
  #chosen = [];
  /** The drawing whose nodes those are. @type {Drawing | undefined} */
  #chosenIn;
  /** Those that fit what is typed into the box. @type {number[]} */
  #found = [];
  /** @type {Drawing | undefined} */
  #drawing;
  /** Until the view is placed, where it looks is not the reader's choice. */
  #isPlaced = false;

  /**
   * @param {import("../guide.js").Guide} guide
   * @param {HTMLElement} root
   * @param {Surroundings} surroundings
   */
  constructor(guide, root, surroundings) {
    this.guide = guide;
    this.root = root;
    this.surroundings = surroundings;
    const [frame] = findAll(".tree-frame", root);
    this.viewport = new Viewport(frame, (middle) => this.#follow(middle));
    this.#listenToPointing(frame);
    this.#setUpLocator();
    this.#setMode(Boolean(kept("as list")));
    onAction("tree-list", () => {
      this.#setMode(!kept("as list"));
      this.#refresh();
    });
    on(window, "hashchange", () => this.#goTo(this.#namedNodes()));
  }

  /**
   * Shows a new drawing, or the same one after a change.
   * @param {Drawing} drawing
   */
  show(drawing) {
    this.#drawing = drawing;
    this.root.classList.toggle("empty", !drawing.layer.shown.length);
    this.#refresh();
  }

  /** @param {boolean} isList */
  #setMode(isList) {
    keep("as list", isList);
    this.root.classList.toggle("as-list", isList);
    findAll('[data-action="tree-list"]', this.root)[0]?.setAttribute("aria-pressed", String(isList));
  }

  /** Returns to where the reader last looked. Failing that, shows what the address names, or else the drawing's start. */
  #refresh() {
    const { viewport } = this;
    const drawing = this.#drawing;
    if (!drawing) return;
    this.surroundings.fillList(Boolean(kept("as list")));
    this.#isPlaced = false;
    viewport.show(drawing.element, drawing.extent);
    if (!viewport.hasRoom) return;

    const last = kept("view");
    // A masked entry that the reader chose is not in the address.
    const stays = this.#chosenIn === drawing && this.#chosen.every((index) => drawing.layer.shown.includes(index));
    this.#found = [];
    this.#choose(stays ? this.#chosen : this.#namedNodes(), !last);
    const zoom = last?.zoom ?? viewport.openingZoom;
    this.#isPlaced = true;
    if (last?.plan === drawing.plan && this.#isWithinBounds(last.middle)) viewport.centre(last.middle, zoom);
    else if (this.#chosen.length) this.#centreChosen(zoom);
    else this.#showStart(drawing, zoom);
  }

  /**
   * A start often lies at an edge, so the view leans towards its neighbours.
   * @param {Drawing} drawing
   * @param {number} zoom
   */
  #showStart(drawing, zoom) {
    const { boxes, shown } = drawing.layer;
    const start = boxes[drawing.start() ?? -1] ?? drawing.extent.bounds;
    const distance = (/** @type {number} */ index) => Math.hypot(boxes[index].x - start.x, boxes[index].y - start.y);
    const nearest = shown.toSorted((a, b) => distance(a) - distance(b)).slice(0, neighbours);
    const { x, y } = boxAround([start, ...nearest.map((index) => boxes[index])], 0);
    this.viewport.around([x, y], zoom);
    this.viewport.reveal(start);
  }

  /**
   * Whether anything would be in view from there. A map shrinks when the reader turns spoilers off.
   * @param {import("./geometry.js").Point} middle
   */
  #isWithinBounds(middle) {
    const { x = 0, y = 0, width = 0, height = 0 } = this.#drawing?.extent.bounds ?? {};
    return Math.abs(middle[0] - x) <= width / 2 + groupMargin && Math.abs(middle[1] - y) <= height / 2 + groupMargin;
  }

  /** @param {import("./geometry.js").Point} middle */
  #follow(middle) {
    if (!this.#isPlaced) return;
    this.#drawing?.layer.fillAround(middle);
    keep("view", { middle, zoom: this.viewport.zoom, plan: this.#drawing?.plan });
  }

  /**
   * The node that draws an entry itself, and does not only stand for it.
   * @param {string} id
   */
  nodeOf(id) {
    const { nodes = [], layer } = this.#drawing ?? {};
    return layer?.shown.find((index) => nodes[index].card.id === id && !nodes[index].members);
  }

  #namedNodes() {
    return idsInAddress().flatMap((id) => this.nodeOf(id) ?? []);
  }

  /** @param {number} zoom */
  #centreChosen(zoom) {
    const boxes = this.#chosen.flatMap((index) => this.#drawing?.layer.boxes[index] ?? []);
    if (boxes.length) this.viewport.centreOn(boxAround(boxes, groupMargin), zoom);
  }

  /** @param {number[]} indexes */
  #goTo(indexes) {
    this.#choose(indexes, true);
    this.#centreChosen(Math.max(this.viewport.zoom, this.viewport.openingZoom));
  }

  /**
   * Chooses a node from outside the drawing, and brings it to the middle.
   * @param {number} index
   */
  visit(index) {
    this.#goTo([index]);
    this.#noteInAddress();
    if (this.surroundings.enterChosen) this.surroundings.enterChosen();
    else this.#drawing?.layer.focus(index);
  }

  /** Chooses nothing, and hands the focus back to the node that was chosen. */
  dismiss() {
    const [index] = this.#chosen;
    if (index !== undefined) this.#drawing?.layer.focus(index);
    this.#choose([], true);
    this.#noteInAddress();
  }

  /**
   * @param {number[]} indexes
   * @param {boolean} isAsked
   */
  #choose(indexes, isAsked) {
    [this.#chosen, this.#chosenIn] = [indexes, this.#drawing];
    this.#light();
    this.surroundings.showChosen(indexes.length === 1 ? this.#drawing?.nodes[indexes[0]] : undefined, isAsked);
  }

  /** @param {number} [pointed] */
  #light(pointed) {
    this.#drawing?.light(pointed === undefined ? (this.#found.length ? this.#found : this.#chosen) : [pointed]);
  }

  /** Lets the reader come back to the same node, or pass it on. An id is a spoiler too, so a masked node's stays out. */
  #noteInAddress() {
    const nodes = this.#chosen.flatMap((index) => this.#drawing?.nodes[index] ?? []);
    const cards = nodes.filter(({ card, members }) => !members && knowsName(this.guide, card)).map(({ card }) => card);
    amendHistory(history.state, cards.length ? fragmentFor(cards) : location.pathname + location.search);
  }

  #setUpLocator() {
    const [box] = findAll(".locator", this.root);
    if (!box) return;
    setUpLocator(this.guide, box, {
      names: () => {
        const { nodes = [], layer } = this.#drawing ?? {};
        const known = layer?.shown.filter((index) => !nodes[index].members && knowsName(this.guide, nodes[index].card)) ?? [];
        return known.map((index) => ({ index, name: visibleName(this.guide, nodes[index].card) }));
      },
      light: (indexes) => {
        this.#found = indexes;
        this.#light();
      },
      goTo: (index) => this.visit(index),
    });
  }

  /** @param {HTMLElement} frame */
  #listenToPointing(frame) {
    let device = "mouse";
    /** @param {Event} event */
    const point = (event) => {
      const [index, drawing] = [event.type === "focusout" ? undefined : nodeAt(event), this.#drawing];
      if (device === "touch" || !drawing) return;
      this.#light(index);
      if (index !== undefined)
        drawing.layer.setTip(index, drawing.tipFor(index, this.viewport.zoom < drawing.extent.zooms.readable));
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
    on(frame, "focusout", point);
    on(frame, "focusin", (event) => {
      if (device === "keys") this.#reveal(nodeAt(event));
      point(event);
    });
    on(window, "keydown", (event) => {
      device = "keys";
      if (event.key === "Escape" && eventWithin(event, ".tree-frame, .stage")) this.dismiss();
      if (event.key === "Enter") eventWithin(event, ".stage a:not([href]), .sheet a:not([href])")?.click();
    });
    on(frame, "click", (event) => {
      const isDrag = event.target === frame;
      if (!isDrag && !(event.ctrlKey || event.metaKey || event.shiftKey))
        this.#pick(event, device === "touch" && event.detail > 0);
    });
  }

  /**
   * A finger cannot hover, so its first tap chooses a node, and the second follows the link.
   * @param {MouseEvent} event
   * @param {boolean} isTap
   */
  #pick(event, isTap) {
    const [index, { enterChosen }] = [nodeAt(event), this.surroundings];
    if (index === undefined ? eventWithin(event, "a") : this.#chosen.join() === String(index)) return;
    this.#found = [];
    this.#choose(index === undefined ? [] : [index], true);
    this.#noteInAddress();
    if (index === undefined || !(isTap || enterChosen)) return;
    event.preventDefault();
    this.#reveal(index);
    if (!event.detail) enterChosen?.();
  }

  /** @param {number | undefined} index */
  #reveal(index) {
    const layer = this.#drawing?.layer;
    if (!layer || index === undefined) return;
    this.viewport.reveal(layer.boxes[index]);
    // The frame itself may be partly outside the window.
    layer.tiles.get(index)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** @param {Event} event */
function nodeAt(event) {
  const tile = eventWithin(event, "[data-node]");
  return tile ? Number(tile.dataset.node) : undefined;
}
