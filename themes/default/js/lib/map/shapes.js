// The outlines of a map's entries, as SVG paths in a square of 24.
import { makeShape } from "../drawing/geometry.js";

/**
 * @param {number[]} radii One for each corner, at even steps around the middle.
 * @param {number} [turn] Of the first corner from the top, in steps.
 */
function polygon(radii, turn = 0) {
  const corners = radii.map((radius, index) => {
    const angle = (2 * Math.PI * (index + turn)) / radii.length;
    return [12 + radius * Math.sin(angle), 12 - radius * Math.cos(angle)].map((value) => value.toFixed(2));
  });
  return `M${corners}z`;
}

/** @type {Record<string, string>} */
const outlines = {
  circle: "M1 12a11 11 0 0 0 22 0a11 11 0 0 0-22 0z",
  square: "M1 1h22v22H1z",
  rsquare: "M5 1h14q4 0 4 4v14q0 4-4 4H5q-4 0-4-4V5q0-4 4-4z",
  diamond: polygon(Array(4).fill(12)),
  pentagon: polygon(Array(5).fill(12)),
  hexagon: polygon(Array(6).fill(12)),
  octagon: polygon(Array(8).fill(12), 0.5),
  gear: polygon(Array(8).fill([12, 12, 9.7, 9.7]).flat(), -0.5),
  heart: "M12 23C6 18 .8 14 .8 8.2C.8 1.5 9-.5 12 5c3-5.5 11.2-3.5 11.2 3.2C23.2 14 18 18 12 23z",
};

/**
 * A shape that is not known here is a circle. "none" is one too, which only shows while it is lit.
 * @param {string} shape
 */
export function makeOutline(shape) {
  const path = makeShape("path", { d: Object.hasOwn(outlines, shape) ? outlines[shape] : outlines.circle });
  const attributes = { viewBox: "0 0 24 24", preserveAspectRatio: "none", "aria-hidden": "true" };
  return makeShape("svg", shape === "none" ? { ...attributes, class: "bare" } : attributes, path);
}
