import { fill, findAll, make, setAttribute } from "../dom.js";
import { placeAt } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/** A browser takes seconds over tens of thousands of tiles, so a larger drawing has only those near the view. */
export const mostTiles = 1200;
/** So many are added between two frames, which a slow phone does without a stutter. */
const tilesPerFrame = 24;

/** The elements of a drawing's nodes. They come in from the middle of the view outwards. */
export class TileLayer {
  element = make("ul");
  /** By node. @type {Map<number, HTMLElement>} */
  tiles = new Map();
  #tip = make("span", { class: "tip", "aria-hidden": "true" });
  /** @type {Map<number, string>} */
  #lit = new Map();
  /** @type {Point} */
  #middle = [0, 0];
  /** The nodes that are drawn, in order. @type {number[]} */
  shown = [];
  #isFilling = false;

  /**
   * @param {import("./geometry.js").Box[]} boxes By node.
   * @param {(index: number) => HTMLElement} makeTile
   */
  constructor(boxes, makeTile) {
    this.boxes = boxes;
    this.makeTile = makeTile;
  }

  /** @param {number[]} shown */
  show(shown) {
    this.shown = shown;
    this.#keepOnly(new Set(shown));
  }

  /** @param {Set<number>} wanted */
  #keepOnly(wanted) {
    for (const [index, tile] of this.tiles) {
      if (wanted.has(index)) continue;
      tile.remove();
      this.tiles.delete(index);
    }
  }

  /** @param {Point} middle */
  fillAround(middle) {
    this.#middle = middle;
    if (!this.#isFilling && this.tiles.size < this.shown.length) this.#goOn(true);
  }

  /** @param {boolean} isFilling */
  #goOn(isFilling) {
    this.#isFilling = isFilling;
    setAttribute(this.element, "aria-busy", isFilling && "true");
    if (isFilling) requestAnimationFrame(() => this.#addSome());
  }

  #addSome() {
    const [x, y] = this.#middle;
    const distances = Float64Array.from(this.boxes, (box) => Math.hypot(box.x - x, box.y - y));
    const reach = Float64Array.from(this.shown, (index) => distances[index]).sort()[mostTiles] ?? Infinity;
    const wanted = this.shown.filter((index) => distances[index] <= reach);
    this.#keepOnly(new Set(wanted));
    const missing = wanted.filter((index) => !this.tiles.has(index)).sort((a, b) => distances[a] - distances[b]);
    this.#add(new Set(missing.slice(0, tilesPerFrame)));
    this.#goOn(missing.length > tilesPerFrame);
  }

  /**
   * Keeps the order that Tab follows. A tile that is there is not moved, or it would lose the focus.
   * @param {Set<number>} added
   */
  #add(added) {
    /** @type {HTMLElement | undefined} */
    let previous;
    for (const index of this.shown) {
      if (added.has(index))
        this.element.insertBefore(this.#make(index), previous ? previous.nextSibling : this.element.firstChild);
      previous = this.tiles.get(index) ?? previous;
    }
  }

  /** @param {number} index */
  #make(index) {
    const tile = this.makeTile(index);
    findAll("a", tile)[0].tabIndex = 0; // a locked entry is no link, but it can be chosen
    placeAt(tile, this.boxes[index]);
    tile.dataset.node = String(index);
    setAttribute(tile, "data-lit", this.#lit.get(index));
    this.tiles.set(index, tile);
    return tile;
  }

  /** @param {number} index */
  focus(index) {
    if (!this.tiles.has(index)) this.#add(new Set([index]));
    this.tiles.get(index)?.querySelector("a")?.focus({ preventScroll: true });
  }

  /** @param {Map<number, string>} lit */
  light(lit) {
    const touched = [...this.#lit.keys(), ...lit.keys()];
    this.#lit = lit;
    for (const index of touched) {
      const tile = this.tiles.get(index);
      if (tile) setAttribute(tile, "data-lit", lit.get(index));
    }
  }

  /**
   * @param {number} index
   * @param {string[]} lines A name, and notes below it. None takes the tooltip away.
   */
  setTip(index, [name, ...notes]) {
    if (name === undefined) return this.#tip.remove();
    const small = notes.map((words) => make("small", {}, words));
    fill(this.#tip, name, small);
    this.tiles.get(index)?.append(this.#tip);
  }
}
