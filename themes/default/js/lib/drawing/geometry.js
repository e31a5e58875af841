/** @typedef {[number, number]} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box x and y are its middle. */

/**
 * The smallest box around some others.
 * @param {Box[]} boxes At least one.
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(boxes, margin) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function placeAt(element, { x, y, width, height }) {
  element.style.cssText = `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
export function makeShape(tag, attributes, ...children) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.append(...children);
  return shape;
}
