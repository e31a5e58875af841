// Pans and zooms a drawing. Its frame scrolls natively, so one finger, the wheel and the arrow keys
// behave as they do elsewhere, and go on to scroll the page at the drawing's edge.
import { fill, make, on, onAction } from "../dom.js";

/** @typedef {[number, number]} Point */

const zoomStep = 1.3;
const largestZoom = 2;
export const readableZoom = 0.75;
/** How much of a partial drawing can be in view, in its own pixels from corner to corner. */
const partialSpan = 3500;
/** A mouse that moves fewer pixels than this is clicking. */
const dragDistance = 5;

export class TreeViewport {
  zoom = 1;
  #sheet = make("div", { class: "sheet" });
  /** @type {HTMLElement} */
  #content = make("div");
  /** @type {Point} */
  #size = [1, 1];
  #isPartial = false;

  /**
   * @param {HTMLElement} frame
   * @param {(middle: Point) => void} onMove
   */
  constructor(frame, onMove) {
    this.frame = frame;
    this.reportMove = () => onMove(this.#pointAt(this.#middle));
    on(frame, "scroll", this.reportMove);
    fill(frame, this.#sheet);
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listenToPinch();
  }

  /**
   * @param {HTMLElement} content
   * @param {Point} size
   * @param {boolean} isPartial The content is there only around the view, so it cannot be seen from afar.
   */
  show(content, size, isPartial) {
    [this.#content, this.#size, this.#isPartial] = [content, size, isPartial];
    fill(this.#sheet, content);
  }

  /** @returns {Point} */
  get #room() {
    return [this.frame.clientWidth, this.frame.clientHeight];
  }

  get #smallestZoom() {
    const fitting = Math.min(1, ...this.#room.map((room, axis) => room / this.#size[axis]));
    return this.#isPartial ? Math.hypot(...this.#room) / partialSpan : fitting;
  }

  /**
   * Shows all if that can be read, and else the surroundings of a point.
   * @param {Point} point
   */
  open(point) {
    const [across, down] = this.#room.map((room, axis) => room / this.#size[axis]);
    const fitting = [Math.min(across, down), across].find((zoom) => zoom >= readableZoom);
    this.#around(point, Math.min(1, fitting ?? (this.#room[0] < 500 ? 0.85 : 1)));
  }

  /**
   * Comes as near to centring a point as fills the frame.
   * @param {Point} point
   * @param {number} zoom
   */
  #around(point, zoom) {
    const [x, y] = this.#room.map((room, axis) => {
      const [half, size] = [room / zoom / 2, this.#size[axis]];
      return size < 2 * half ? size / 2 : Math.max(half, Math.min(point[axis], size - half));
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
    this.zoom = Math.max(this.#smallestZoom, Math.min(zoom, largestZoom));
    const middle = this.#middle;
    const [across, down] = this.#room.map((room, axis) => {
      const offset = Math.round(spot[axis] - middle[axis] + room / 2 - point[axis] * this.zoom);
      const [margin, scroll] = [Math.max(offset, 0), Math.max(-offset, 0)];
      return { margin, scroll, extent: Math.floor(Math.max(margin + this.#size[axis] * this.zoom, scroll && scroll + room)) };
    });
    this.#content.style.transform = `translate(${across.margin}px,${down.margin}px) scale(${this.zoom})`;
    this.#sheet.style.cssText = `width:${across.extent}px;height:${down.extent}px`;
    this.frame.scrollTo(across.scroll, down.scroll);
    this.reportMove();
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const point = this.#pointAt(this.#middle);
    if (factor > 1) this.centre(point, this.zoom * factor);
    else this.#around(point, Math.max(this.#smallestZoom, this.zoom * factor));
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
