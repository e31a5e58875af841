// The layout's first step: every node gets a layer, and every line leads from one layer to the next.

/** @typedef {import("./graph.js").TreeLink} TreeLink */

/**
 * A node, or a lane: the place where a long line passes through a layer.
 * @typedef {object} Vertex
 * @property {number} layer
 * @property {number} rank Its place in the layer.
 * @property {Vertex[]} before Its neighbours in the previous layer. A lane has one.
 * @property {Vertex[]} after
 * @property {boolean} isLane
 * @property {number} x Of its middle, in pixels.
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */

/** Up to this many links that are left aside are always drawn. More show only when lit. */
export const mostAsideLines = 8;
/** Finding the links that others imply takes quadratic time. */
const mostNodesToReduce = 2000;

/**
 * @param {number} layer
 * @param {boolean} isLane
 * @returns {Vertex}
 */
function makeVertex(layer, isLane) {
  return { layer, isLane, rank: 0, before: [], after: [], x: 0, y: 0, width: 0, height: 0 };
}

/**
 * Leaves aside the links that longer ways imply, if there are enough of them to tangle the drawing.
 * @param {number} count
 * @param {TreeLink[]} links Sorted by where they lead.
 * @returns {TreeLink[]}
 */
export function withoutShortcuts(count, links) {
  if (count > mostNodesToReduce) return links;
  // For each node, as bits: what it needs at first hand, and at second hand or more.
  const [parents, ancestors] = [Array(count).fill(0n), Array(count).fill(0n)];
  for (const { from, to, isAside } of links) {
    if (isAside) continue;
    ancestors[to] |= ancestors[from] | parents[from];
    parents[to] |= 1n << BigInt(from);
  }
  const reduced = links.map((link) => ((ancestors[link.to] >> BigInt(link.from)) & 1n ? { ...link, isAside: true } : link));
  return reduced.filter(({ isAside }) => isAside).length > mostAsideLines ? reduced : links;
}

/**
 * Puts each node as early as it can be, then later where that makes its lines no longer.
 * @param {number} count
 * @param {TreeLink[]} links
 */
export function layeredVertices(count, links) {
  const vertices = Array.from({ length: count }, () => makeVertex(0, false));
  const needs = vertices.map(() => 0);
  const opens = vertices.map(() => /** @type {number[]} */ ([]));
  for (const { from, to, isAside } of links) {
    if (isAside) continue;
    opens[from].push(to);
    needs[to]++;
  }
  const pushOn = () => {
    for (const [from, { layer }] of vertices.entries()) {
      for (const to of opens[from]) vertices[to].layer = Math.max(vertices[to].layer, layer + 1);
    }
  };
  pushOn();
  for (let index = count - 1; index >= 0; index--) {
    // A leaf follows its parent, so it does not hold it back.
    const holding = opens[index].filter((to) => needs[to] > 1 || opens[to].length);
    const candidates = needs[index] || holding.length ? holding : opens[index];
    if (candidates.length && candidates.length >= needs[index]) {
      vertices[index].layer = candidates.reduce((least, to) => Math.min(least, vertices[to].layer), count) - 1;
    }
  }
  pushOn();
  return vertices;
}

/**
 * Joins the vertices. All long lines from one node share their lanes.
 * @param {Vertex[]} vertices
 * @param {TreeLink[]} links
 * @returns {(Vertex | undefined)[]} For each link, the vertex from which it reaches its end; none if it is left aside.
 */
export function routeLinks(vertices, links) {
  const spans = links.map(({ from, to, isAside }) => (isAside ? 0 : vertices[to].layer - vertices[from].layer));
  const longest = affordableSpan(vertices.length, links, spans);
  const trunks = vertices.map((vertex) => [vertex]);
  return links.map(({ from, to }, index) => {
    const [trunk, span] = [trunks[from], spans[index]];
    if (!span || span > longest) return undefined;
    while (trunk.length < span) {
      const last = trunk[trunk.length - 1];
      trunk.push(joinVertices(last, makeVertex(last.layer + 1, true)));
    }
    joinVertices(trunk[span - 1], vertices[to]);
    return trunk[span - 1];
  });
}

/**
 * Lanes for every line could number nodes times layers. The longest lines go without, until they are in proportion.
 * @param {number} count
 * @param {TreeLink[]} links
 * @param {number[]} spans
 */
function affordableSpan(count, links, spans) {
  for (let longest = count; ; longest >>= 1) {
    const reach = new Uint32Array(count);
    for (const [index, { from }] of links.entries())
      if (spans[index] <= longest) reach[from] = Math.max(reach[from], spans[index]);
    if (reach.reduce((sum, span) => sum + span, 0) <= 3 * count + 2000) return longest;
  }
}

/**
 * @param {Vertex} first
 * @param {Vertex} second
 */
function joinVertices(first, second) {
  first.after.push(second);
  second.before.push(first);
  return second;
}

/**
 * The layers of all that is joined to a vertex, in the order of a depth-first walk, which keeps branches together.
 * @param {Vertex} start
 * @param {Set<Vertex>} seen Gains the vertices.
 * @returns {Vertex[][]}
 */
export function layersAround(start, seen) {
  /** @type {Map<number, Vertex[]>} */
  const layers = new Map();
  const pending = [start];
  for (let vertex = pending.pop(); vertex; vertex = pending.pop()) {
    if (seen.has(vertex)) continue;
    seen.add(vertex);
    layers.get(vertex.layer)?.push(vertex) ?? layers.set(vertex.layer, [vertex]);
    for (const neighbour of [...vertex.before, ...vertex.after].reverse()) pending.push(neighbour);
  }
  return [...layers].sort(([a], [b]) => a - b).map(([, layer]) => layer);
}
