// A layered drawing in close to linear time. docs/tree.md describes the method.
import { pace } from "../drawing/pace.js";
import { layeredVertices, layersAround, routeLinks, withoutShortcuts } from "./layers.js";
import { untangled } from "./ordering.js";
import { placeLayers } from "./placement.js";

/** @typedef {import("./layers.js").Vertex} Vertex */

/**
 * @typedef {object} TreeLayout
 * @property {Vertex[]} vertices By node.
 * @property {(Vertex | undefined)[]} routes By link; see routeLinks.
 * @property {number | undefined} start The node at which the largest part begins.
 * @property {boolean} isDownward The layers are rows, not columns.
 * @property {number} width
 * @property {number} height
 */

const [nodeWidth, nodeHeight, stubHeight] = [164, 48, 34];
const laneWidth = 4;
const partGap = 28;
/** Small graphs get several attempts at an order: until they add up to this many vertices and links. */
const orderingBudget = 3000;

/**
 * @param {import("./graph.js").TreeGraph} graph
 * @returns {Promise<TreeLayout>}
 */
export async function layOutGraph({ nodes, links: all }) {
  const links = withoutShortcuts(nodes.length, all);
  const vertices = layeredVertices(nodes.length, links);
  await pace();
  const routes = routeLinks(vertices, links);
  const seen = new Set();
  const parts = vertices.flatMap((vertex) => (seen.has(vertex) ? [] : [layersAround(vertex, seen)]));
  const attempts = Math.min(8, Math.ceil(orderingBudget / (seen.size + links.length)));
  const isDownward = isDeepAndNarrow(parts);

  // A downward graph is laid out on its side, and turned afterwards.
  const length = isDownward ? nodeHeight : nodeWidth;
  for (const vertex of seen) [vertex.width, vertex.height] = [length, laneWidth];
  nodes.forEach(({ topic }, index) => {
    const size = [nodeWidth, topic ? nodeHeight : stubHeight];
    [vertices[index].width, vertices[index].height] = isDownward ? size.reverse() : size;
  });
  /** @type {PlacedPart[]} */
  const placed = [];
  for (const layers of parts) placed.push(await placeLayers(await untangled(layers, attempts), length));
  if (isDownward) for (const part of placed) turnPart(part);

  const largest = new Set(placed.toSorted((a, b) => b.vertices.length - a.vertices.length)[0]?.vertices);
  const [start] = [...vertices.keys()]
    .filter((index) => largest.has(vertices[index]) && nodes[index].topic)
    .sort((a, b) => vertices[a].layer - vertices[b].layer || vertices[b].after.length - vertices[a].after.length);
  return { vertices, routes, start, isDownward, ...packParts(placed) };
}

/**
 * Nodes are wide and low, so rows suit a graph that has more layers than nodes in a layer.
 * @param {Vertex[][][]} parts
 */
function isDeepAndNarrow(parts) {
  const depth = parts.reduce((most, layers) => Math.max(most, layers.length), 0);
  return parts.flat().every((layer) => layer.filter(({ isLane }) => !isLane).length <= Math.max(depth, 3));
}

/** @typedef {Awaited<ReturnType<typeof placeLayers>>} PlacedPart */

/** @param {PlacedPart} part */
function turnPart(part) {
  for (const box of [part, ...part.vertices]) [box.width, box.height] = [box.height, box.width];
  for (const vertex of part.vertices) [vertex.x, vertex.y] = [vertex.y, vertex.x];
}

/**
 * Packs the parts, tallest first, into shelves, and stacks low ones within a shelf.
 * @param {PlacedPart[]} parts
 */
function packParts(parts) {
  const area = parts.reduce((sum, { width, height }) => sum + (width + partGap) * (height + partGap), 0);
  const limit = parts.reduce((most, { width }) => Math.max(most, width + partGap), Math.sqrt(area * 1.6));
  let [x, y, shelfTop, stackRight, width, height] = [partGap, partGap, partGap, partGap, partGap, partGap];
  for (const part of parts.sort((a, b) => b.height - a.height)) {
    if (y + part.height > height) [x, y] = [stackRight, shelfTop];
    if (x + part.width > limit) [x, y, shelfTop, stackRight] = [partGap, height, height, partGap];
    for (const vertex of part.vertices) {
      vertex.x += x;
      vertex.y += y;
    }
    y += part.height + partGap;
    stackRight = Math.max(stackRight, x + part.width + partGap);
    [width, height] = [Math.max(width, stackRight), Math.max(height, y)];
  }
  return { width, height };
}
