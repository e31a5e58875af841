// Pans and zooms a drawing. Its frame scrolls natively, so one finger, the wheel and the arrow keys
// behave as they do elsewhere, and go on to scroll the page at the drawing's edge.
import { fill, make, on, onAction } from "../dom.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Box} Box */

/**
 * @typedef {object} Extent
 * @property {Box} bounds
 * @property {{readable: number, usual: number, roomy: number}} zooms The least at which nodes can be told apart,
 *   the one to open a large drawing at, and the most to open a small one at.
 * @property {boolean} isPartial The content is there only around the view, so it cannot be seen from afar.
 */

const zoomStep = 1.3;
/** How much of a partial drawing can be in view, in its own pixels from corner to corner. */
const partialSpan = 3500;
/** A mouse that moves fewer pixels than this is clicking. */
const dragDistance = 5;
/** In pixels: what is brought into view keeps this far from the frame's edge, so that its neighbours show. */
const clearance = 70;

/** @type {Extent} */
export const emptyExtent = {
  bounds: { x: 0, y: 0, width: 1, height: 1 },
  zooms: { readable: 1, usual: 1, roomy: 1 },
  isPartial: false,
};

export class Viewport {
  zoom = 1;
  #sheet = make("div", { class: "sheet" });
  /** @type {HTMLElement} */
  #content = make("div");
  #extent = emptyExtent;

  /**
   * @param {HTMLElement} frame
   * @param {(middle: Point) => void} onMove
   */
  constructor(frame, onMove) {
    this.frame = frame;
    this.reportMove = () => this.hasRoom && onMove(this.#pointAt(this.#middle));
    on(frame, "scroll", this.reportMove);
    new ResizeObserver(this.reportMove).observe(frame);
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listenToPinch();
  }

  /**
   * Takes new content, or a new extent for the same. Say next what to look at.
   * @param {HTMLElement} content
   * @param {Extent} extent
   */
  show(content, extent) {
    if (!this.#sheet.parentNode) fill(this.frame, this.#sheet);
    if (content !== this.#content) fill(this.#sheet, content);
    [this.#content, this.#extent] = [content, extent];
  }

  get hasRoom() {
    return this.frame.clientWidth > 0;
  }

  /** @returns {Point} */
  get #room() {
    return [this.frame.clientWidth, this.frame.clientHeight];
  }

  /** The drawing's top left corner, and its size. */
  get #span() {
    const { x, y, width, height } = this.#extent.bounds;
    return { start: [x - width / 2, y - height / 2], size: [width, height] };
  }

  /**
   * The zooms at which a box fills the frame's width, and its height.
   * @param {Box} box
   */
  #zoomsToFit({ width, height }) {
    return [this.#room[0] / width, this.#room[1] / height];
  }

  get #smallestZoom() {
    const { bounds, zooms, isPartial } = this.#extent;
    return isPartial ? Math.hypot(...this.#room) / partialSpan : Math.min(zooms.roomy, ...this.#zoomsToFit(bounds));
  }

  /** Shows all if that can be read, and else as much as can be. */
  get openingZoom() {
    const { bounds, zooms } = this.#extent;
    const [across, down] = this.#zoomsToFit(bounds);
    const fitting = [Math.min(across, down), across].find((zoom) => zoom >= zooms.readable);
    return Math.min(zooms.roomy, fitting ?? zooms.usual * (this.#room[0] < 500 ? 0.85 : 1));
  }

  /**
   * Comes as near to centring a point as fills the frame.
   * @param {Point} point
   * @param {number} zoom
   */
  around(point, zoom) {
    const { start, size } = this.#span;
    const [x, y] = this.#room.map((room, axis) => {
      const half = Math.min(room / zoom, size[axis]) / 2;
      return Math.max(start[axis] + half, Math.min(point[axis], start[axis] + size[axis] - half));
    });
    this.centre([x, y], zoom);
  }

  /**
   * @param {Point} point
   * @param {number} [zoom]
   */
  centre(point, zoom = this.zoom) {
    this.#pin(point, this.#middle, zoom);
  }

  /**
   * Centres a box, and steps back as far as it takes to see all of it.
   * @param {Box} box
   * @param {number} zoom
   */
  centreOn(box, zoom) {
    this.centre([box.x, box.y], Math.min(zoom, ...this.#zoomsToFit(box)));
  }

  /**
   * Moves as little as brings a box into the frame.
   * @param {Box} box
   */
  reveal({ x, y, width, height }) {
    const middle = this.#pointAt(this.#middle);
    const [across, down] = this.#room.map((room, axis) => {
      const isAllInView = this.#span.size[axis] * this.zoom <= room + 1;
      const slack = Math.max(0, (room / 2 - (isAllInView ? 0 : clearance)) / this.zoom - [width, height][axis] / 2);
      return Math.max([x, y][axis] - slack, Math.min(middle[axis], [x, y][axis] + slack));
    });
    if (across !== middle[0] || down !== middle[1]) this.centre([across, down]);
  }

  /** @returns {Point} */
  get #middle() {
    const { x, y } = this.frame.getBoundingClientRect();
    return [x + this.frame.clientLeft + this.#room[0] / 2, y + this.frame.clientTop + this.#room[1] / 2];
  }

  /**
   * The drawing's point at a spot in the window.
   * @param {Point} spot
   * @returns {Point}
   */
  #pointAt(spot) {
    const { x, y } = this.#content.getBoundingClientRect();
    return [(spot[0] - x) / this.zoom, (spot[1] - y) / this.zoom];
  }

  /**
   * Puts a point of the drawing at a spot in the window. The sheet grows margins where that takes them.
   * @param {Point} point
   * @param {Point} spot
   * @param {number} zoom
   */
  #pin(point, spot, zoom) {
    this.zoom = Math.max(this.#smallestZoom, Math.min(zoom, 2 * Math.max(1, this.#extent.zooms.roomy)));
    const { start, size } = this.#span;
    const middle = this.#middle;
    const [across, down] = this.#room.map((room, axis) => {
      const offset = Math.round(spot[axis] - middle[axis] + room / 2 - (point[axis] - start[axis]) * this.zoom);
      const [margin, scroll] = [Math.max(offset, 0), Math.max(-offset, 0)];
      return { margin, scroll, extent: Math.floor(Math.max(margin + size[axis] * this.zoom, scroll && scroll + room)) };
    });
    const [left, top] = [across.margin - start[0] * this.zoom, down.margin - start[1] * this.zoom];
    this.#content.style.transform = `translate(${left}px,${top}px) scale(${this.zoom})`;
    this.#sheet.style.cssText = `width:${across.extent}px;height:${down.extent}px`;
    this.frame.scrollTo(across.scroll, down.scroll);
    this.reportMove();
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const point = this.#pointAt(this.#middle);
    if (factor > 1) this.centre(point, this.zoom * factor);
    else this.around(point, Math.max(this.#smallestZoom, this.zoom * factor));
  }

  #listenToKeys() {
    for (const [action, factor] of Object.entries({ "zoom-in": zoomStep, "zoom-out": 1 / zoomStep, "zoom-fit": 0 })) {
      onAction(action, () => this.#zoomBy(factor));
    }
    on(this.frame, "keydown", (event) => {
      const factor = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep, 0: 0 }[event.key];
      if (factor !== undefined && !event.ctrlKey && !event.metaKey && !event.altKey) this.#zoomBy(factor);
    });
  }

  #listenToMouse() {
    const { frame } = this;
    /** @type {Point | undefined} */
    let held;
    let hasDragged = false;
    on(frame, "wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // a touchpad's pinch comes with ctrlKey
      event.preventDefault();
      const factor = Math.max(1 / zoomStep, Math.min(Math.exp(-event.deltaY / 100), zoomStep));
      this.#pin(this.#pointAt([event.x, event.y]), [event.x, event.y], this.zoom * factor);
    });
    on(frame, "dragstart", (event) => event.preventDefault());
    on(this.#sheet, "pointerdown", (event) => {
      if (event.pointerType === "mouse" && !event.button) held = [event.x, event.y];
      hasDragged = false;
    });
    on(frame, "pointermove", (event) => {
      if (!event.buttons) held = undefined;
      if (!held || (!hasDragged && Math.hypot(event.x - held[0], event.y - held[1]) < dragDistance)) return;
      // With the pointer captured, the click that ends a drag misses the link that it began on.
      frame.setPointerCapture(event.pointerId);
      frame.scrollBy(held[0] - event.x, held[1] - event.y);
      [held, hasDragged] = [[event.x, event.y], true];
    });
  }

  #listenToPinch() {
    /** @type {{point: Point, zoomPerPixel: number} | undefined} */
    let pinch;
    /** @param {TouchEvent} event */
    const follow = (event) => {
      const [a, b] = event.touches;
      if (!b) return;
      if (event.cancelable) event.preventDefault();
      /** @type {Point} */
      const spot = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
      const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      if (!pinch || event.type === "touchstart") pinch = { point: this.#pointAt(spot), zoomPerPixel: this.zoom / spread };
      else this.#pin(pinch.point, spot, pinch.zoomPerPixel * spread);
    };
    on(this.frame, "touchstart", follow, { passive: false });
    on(this.frame, "touchmove", follow, { passive: false });
  }
}
