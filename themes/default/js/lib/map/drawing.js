import { fill, findAll, make, setAttribute } from "../dom.js";
import { boxAround, makeShape } from "../drawing/geometry.js";
import { lighter } from "../drawing/lighting.js";
import { mostTiles, TileLayer } from "../drawing/tiles.js";
import { emptyExtent } from "../drawing/viewport.js";
import { makeTile, visibleName } from "../tile.js";
import { Backdrop } from "./scenery.js";
import { makeOutline } from "./shapes.js";
import { startOf } from "./start.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../drawing/geometry.js").Box} Box */
/** @typedef {Box & {shape?: string, iconScale?: number}} Place A usual entry is 24 wide. */

/**
 * <category>/map.js
 * @typedef {object} MapData
 * @property {{id: string, places: Place[], lines?: number[], linesIfLit?: number[]}[]} entries Lines come from other entries, by index.
 * @property {import("./scenery.js").Scenery[]} [scenery]
 */

/** @typedef {{from: number, to: number, isDrawn: boolean}} MapLink One that is not drawn still shows while it is lit. */

/** Pixels to each of the game's, so that at a zoom of 1 a usual icon is 32 wide, as in a slot. */
const scale = 2;
/** How wide the middling entry is on the screen, at each of an Extent's zooms. */
const widths = { readable: 27, usual: 38, roomy: 52 };
/** On the screen, at the usual zoom. */
const margin = 24;
const standings = ["waiting", "ready", "done"];

/** A category as its author laid it out. What is Hidden has no element and no line, and takes no room. */
export class MapDrawing {
  element = make("div");
  plan = "map";
  extent = emptyExtent;
  /** Those between nodes that are shown. @type {MapLink[]} */
  #links = [];
  #lightingOf = lighter(0, [], false);

  /**
   * @param {Guide} guide
   * @param {MapData} data
   * @param {import("../data.js").Card[]} cards
   */
  constructor(guide, { entries, scenery = [] }, cards) {
    this.guide = guide;
    const cardsById = new Map(cards.map((card) => [card.id, card]));
    this.nodes = entries.flatMap(({ id, places }, entry) => {
      const card = cardsById.get(id);
      return card ? places.map((place) => ({ card, entry, place: scaled(place) })) : [];
    });
    this.allLinks = linksBetween(this.nodes, entries);
    const places = this.nodes.map(({ place }) => place);
    this.layer = new TileLayer(places, (index) => this.#makeTile(index));
    this.backdrop = new Backdrop(guide, scenery.map(scaled));
    this.paths = Object.fromEntries([...standings, "needs", "opens"].map((kind) => [kind, makeShape("path", { class: kind })]));
    const svg = makeShape("svg", { "aria-hidden": "true" }, ...Object.values(this.paths));
    fill(this.element, this.backdrop.element, svg, this.layer.element);
  }

  /** Brings it up to date with the reader's progress. */
  update() {
    const { guide, nodes, layer } = this;
    const isShown = nodes.map(({ card }) => guide.stateOf(card) !== "hidden");
    layer.show([...nodes.keys()].filter((index) => isShown[index]));
    for (const [index, tile] of layer.tiles) this.#describe(index, tile);

    this.#links = this.allLinks.filter(({ from, to }) => isShown[from] && isShown[to]);
    this.#lightingOf = lighter(nodes.length, this.#links, false);
    for (const standing of standings) {
      const links = this.#links.filter(({ to, isDrawn }) => isDrawn && this.standingOf(to) === standing);
      this.#trace(standing, links);
    }

    const [boxes, pictures] = [layer.shown.map((index) => layer.boxes[index]), this.backdrop.update()];
    if (!boxes.length) return;
    const middling = boxes.map(({ width }) => width).sort((a, b) => a - b)[boxes.length >> 1] || 1;
    const zooms = { readable: widths.readable / middling, usual: widths.usual / middling, roomy: widths.roomy / middling };
    this.extent = {
      bounds: boxAround([...boxes, ...pictures], margin / zooms.usual),
      zooms,
      isPartial: boxes.length > mostTiles,
    };
  }

  /**
   * Where a node stands in the reader's game, whether or not they read spoiler-free.
   * @param {number} index
   */
  standingOf(index) {
    const { card } = this.nodes[index];
    if (this.guide.states.standings[this.guide.indexOf(card.id) ?? -1]?.done) return "done";
    return this.guide.progressOf(card) === "completable" ? "ready" : "waiting";
  }

  start() {
    return startOf(this.layer.shown, this.#links, (index) => this.standingOf(index));
  }

  /** @param {number} index */
  #makeTile(index) {
    const { card, place } = this.nodes[index];
    const tile = makeTile(this.guide, card);
    const [link, slot] = findAll("a, .slot", tile);
    const side = Math.min(place.width, place.height);
    link.prepend(makeOutline(place.shape ?? ""));
    // A small entry on top of a large one must stay within reach.
    link.style.cssText = `--side:${side}px;--stroke:${Math.sqrt(48 / Math.max(side, 24))};z-index:${Math.max(1, 1000 - Math.round(side))}`;
    slot.style.setProperty("--icon", `${((side * 2) / 3) * (place.iconScale ?? 1)}px`);
    this.#describe(index, tile);
    return tile;
  }

  /**
   * @param {number} index
   * @param {HTMLElement} tile
   */
  #describe(index, tile) {
    const [link] = findAll("a", tile);
    tile.dataset.standing = this.standingOf(index);
    link.setAttribute("aria-label", this.tipFor(index).join(", "));
    setAttribute(link, "role", !this.guide.canOpen(this.nodes[index].card) && "button");
  }

  /** @param {number} index */
  tipFor(index) {
    const { guide } = this;
    const { card } = this.nodes[index];
    const state = { done: "state_completed", ready: "state_completable", waiting: "" }[this.standingOf(index)];
    return [visibleName(guide, card), ...(state ? [guide.say(state)] : [])];
  }

  /** @param {number[]} chosen */
  light(chosen) {
    const lighting = this.#lightingOf(chosen);
    for (const kind of /** @type {const} */ (["needs", "opens"])) {
      const links = lighting[kind].map((index) => this.#links[index]);
      this.#trace(kind, links);
    }
    this.layer.light(lighting.nodes);
    this.element.classList.toggle("lit", chosen.length > 1);
  }

  /**
   * @param {string} kind
   * @param {MapLink[]} links
   */
  #trace(kind, links) {
    const { boxes } = this.layer;
    this.paths[kind].setAttribute("d", links.map(({ from, to }) => arrow(boxes[from], boxes[to])).join(""));
  }
}

/**
 * @template {Box} Boxed
 * @param {Boxed} box
 * @returns {Boxed}
 */
function scaled(box) {
  return { ...box, x: box.x * scale, y: box.y * scale, width: box.width * scale, height: box.height * scale };
}

/**
 * Joins every place of an entry to every place of those that it needs, as the game does.
 * @param {{entry: number}[]} nodes
 * @param {MapData["entries"]} entries
 * @returns {MapLink[]}
 */
function linksBetween(nodes, entries) {
  const nodesOf = entries.map(() => /** @type {number[]} */ ([]));
  for (const [index, { entry }] of nodes.entries()) nodesOf[entry].push(index);
  return nodes.flatMap(({ entry }, to) => {
    const { lines = [], linesIfLit = [] } = entries[entry];
    return [...lines, ...linesIfLit].flatMap((needed, at) =>
      nodesOf[needed].map((from) => ({ from, to, isDrawn: at < lines.length })),
    );
  });
}

/**
 * A straight line between two middles, with an arrow's head halfway along the part that shows.
 * @param {Box} from
 * @param {Box} to
 */
function arrow(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const gap = length - from.width / 2 - to.width / 2;
  const line = `M${[from.x, from.y, to.x, to.y]}`;
  if (gap < 14) return line;
  const [dx, dy, along] = [(to.x - from.x) / length, (to.y - from.y) / length, from.width / 2 + gap / 2 + 2];
  const [x, y] = [from.x + dx * along, from.y + dy * along];
  const head = [x - 5 * dx - 4 * dy, y - 5 * dy + 4 * dx, x, y, x - 5 * dx + 4 * dy, y - 5 * dy - 4 * dx];
  return `${line}M${head.map((value) => value.toFixed(1))}`;
}
