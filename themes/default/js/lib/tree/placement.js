// The layout's third step: positions within one connected part. Layers follow each other along x.
import { pace } from "../drawing/pace.js";

/** @typedef {import("./layers.js").Vertex} Vertex */

const placementPasses = 24;
const nodeGap = 10;

/**
 * Places the vertices from (0, 0), and returns the size that they take.
 * @param {Vertex[][]} layers
 * @param {number} length A node's extent along x.
 */
export async function placeLayers(layers, length) {
  for (let pass = 0; pass < placementPasses && layers.length > 1; pass++) {
    await pace();
    for (const layer of pass % 2 ? layers.toReversed() : layers) settleLayer(layer, pass >= placementPasses / 2);
  }
  if (layers.length > 1) for (const layer of layers) settleLayer(layer, true, true);
  const vertices = layers.flat();
  const top = vertices.reduce((least, { y, height }) => Math.min(least, y - height / 2), Infinity);
  let [width, height] = [0, 0];
  for (const layer of layers) {
    width += gapBefore(layer) + length;
    for (const vertex of layer) vertex.x = width - length / 2;
  }
  for (const vertex of vertices) {
    vertex.y = Math.round(vertex.y - top);
    height = Math.max(height, vertex.y + vertex.height / 2);
  }
  return { vertices, width, height };
}

/**
 * Steep lines need a wider gap to be told apart.
 * @param {Vertex[]} layer
 */
function gapBefore(layer) {
  const rises = layer.flatMap(({ y, before }) => before.map((other) => Math.abs(y - other.y)));
  return rises.reduce((widest, rise) => Math.max(widest, Math.round(Math.min(36 + rise / 7, 200))), 0);
}

/**
 * Moves each vertex as near to its neighbours as the layer's order and spacing allow. Those that
 * would overlap move as one block (isotonic regression, by pooling adjacent violators).
 * @param {Vertex[]} layer
 * @param {boolean} isStraightening Near neighbours pull harder, so that lines that are almost straight become so.
 * @param {boolean} [isLast] A chain lines up behind its head, where the other passes leave it slanting.
 */
function settleLayer(layer, isStraightening, isLast) {
  /** @type {{first: number, pull: number, weight: number}[]} */
  const blocks = [];
  let end = 0;
  const offsets = layer.map(({ height }) => {
    end += height + nodeGap;
    return end - height / 2;
  });
  layer.forEach((vertex, first) => {
    let block = { first, pull: 0, weight: 0 };
    const { before, after } = vertex;
    for (const other of isLast && before.length === 1 && after.length === 1 ? before : before.concat(after)) {
      const weight = (vertex.isLane && other.isLane ? 6 : 1) / (isStraightening ? 1 + Math.abs(other.y - vertex.y) : 1);
      block.pull += weight * (other.y - offsets[first]);
      block.weight += weight;
    }
    for (let last = blocks.at(-1); last && last.pull / last.weight > block.pull / block.weight; last = blocks.at(-1)) {
      block = { first: last.first, pull: last.pull + block.pull, weight: last.weight + block.weight };
      blocks.pop();
    }
    blocks.push(block);
  });
  blocks.forEach(({ first, pull, weight }, index) => {
    for (let at = first; at < (blocks[index + 1]?.first ?? layer.length); at++) layer[at].y = pull / weight + offsets[at];
  });
}
