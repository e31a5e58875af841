// The author's pictures beneath a map.
import { make } from "../dom.js";
import { makeShape, placeAt } from "../drawing/geometry.js";
import { entrySubject } from "../guide.js";
import { maskElement } from "../mask.js";
import { page } from "../page.js";
import { stripCodes, styled } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../drawing/geometry.js").Box} Box */

/**
 * @typedef {object} Look
 * @property {string} [file] From the site's top. Without one it is a plain area.
 * @property {boolean} [crisp]
 * @property {number} [rotation] In degrees.
 * @property {string} [tint] "#rrggbb".
 * @property {number} [transparency]
 * @property {string} [tooltip] With § codes.
 * @property {string} [after] The entry that must be done before it shows.
 * @property {string} [address] Where it leads on the web.
 * @property {string} [url] Or in the guide: to the page of this entry or category.
 * @property {string} [entry]
 * @property {string} [category]
 */

/** @typedef {Box & Look} Scenery */

export class Backdrop {
  element = make("div", { class: "backdrop" });
  #filters = this.element.appendChild(makeShape("svg", { "aria-hidden": "true" }));

  /**
   * @param {Guide} guide
   * @param {Scenery[]} all From the lowest up.
   */
  constructor(guide, all) {
    this.guide = guide;
    this.pieces = all.map((scenery) => ({ scenery, element: this.#make(scenery) }));
  }

  /** Shows what the reader may see, and returns the room that each takes. */
  update() {
    const { guide } = this;
    return this.pieces.flatMap(({ scenery, element }, index) => {
      if (scenery.after && guide.spoilerFree && guide.progressOf(entrySubject(scenery.after)) !== "completed") {
        element.remove();
        return [];
      }
      element.style.zIndex = String(index);
      if (!element.parentNode) this.element.append(element);
      if (scenery.url) maskElement(guide, element);
      return turnedBox(scenery);
    });
  }

  /** @param {Scenery} scenery */
  #make(scenery) {
    const { file, crisp, rotation = 0, tint, transparency = 0, tooltip, address, url, entry, category } = scenery;
    const picture = file
      ? make("img", { loading: "lazy", decoding: "async", src: `${page.base}../${file}`, alt: "", class: crisp && "crisp" })
      : make("span");
    picture.style.opacity = String(1 - transparency);
    if (tint && !file) picture.style.background = tint;
    else if (tint && tint !== "#ffffff") picture.style.filter = this.#filterFor(tint);

    const href = address ?? (url && page.base + url);
    const tip = tooltip && make("span", { class: "tip" }, make("span", { class: "lines" }, styled(tooltip)));
    const label = stripCodes(tooltip ?? "").trim() || address || this.guide.say("map_open");
    const content = href ? make("a", { href, role: "link", "aria-label": label }, picture) : picture;
    const element = make(
      "div",
      { "data-entry": entry, "data-category": category, class: (href || tip) && "active" },
      content,
      tip,
    );
    placeAt(element, scenery);
    if (rotation) element.style.rotate = `${rotation}deg`;
    return element;
  }

  /**
   * Multiplies a picture's colours, as the game does.
   * @param {string} tint
   */
  #filterFor(tint) {
    const id = `tint-${tint.slice(1)}`;
    if (!this.#filters.querySelector(`#${id}`)) {
      const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(tint.slice(at, at + 2), 16) / 255);
      const matrix = makeShape("feColorMatrix", { values: `${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0` });
      this.#filters.append(makeShape("filter", { id, "color-interpolation-filters": "sRGB" }, matrix));
    }
    return `url(#${id})`;
  }
}

/**
 * @param {Scenery} scenery
 * @returns {Box}
 */
function turnedBox({ x, y, width, height, rotation = 0 }) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of((rotation * Math.PI) / 180)));
  return { x, y, width: width * cos + height * sin, height: width * sin + height * cos };
}
