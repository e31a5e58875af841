// The lines between nodes, as SVG path data.

/** @typedef {import("./layers.js").Vertex} Vertex */
/** @typedef {[number, number]} Point */

/**
 * The lines of some links. A lane that they share is drawn once.
 * @param {import("./graph.js").TreeGraph} graph
 * @param {import("./layout.js").TreeLayout} layout
 * @param {number[]} indexes
 */
export function linkLines({ links }, { vertices, routes, isDownward }, indexes) {
  /** @type {Point} */
  const flow = isDownward ? [0, 1] : [1, 0];
  const drawn = new Set();
  let path = "";
  for (const index of indexes) {
    const end = vertices[links[index].to];
    let vertex = routes[index];
    if (!vertex) {
      path += asideLine(vertices[links[index].from], end);
      continue;
    }
    path += stepLine(vertex, end, flow) + arrowHead(portOf(end, flow, -1), flow);
    for (; vertex.isLane && !drawn.has(vertex); vertex = vertex.before[0]) {
      drawn.add(vertex);
      path += `${stepLine(vertex.before[0], vertex, flow)}L${portOf(vertex, flow, 1)}`;
    }
  }
  return path;
}

/**
 * The point that lies in a direction from a vertex's middle, in half widths and half heights.
 * @param {Vertex} vertex
 * @param {Point} direction
 * @param {number} distance
 * @returns {Point}
 */
function portOf({ x, y, width, height }, [dx, dy], distance) {
  return [x + (dx * distance * width) / 2, y + (dy * distance * height) / 2];
}

/**
 * A curve from one layer to the next. It ends in a straight piece, for the arrow's head.
 * @param {Vertex} from
 * @param {Vertex} to
 * @param {Point} flow
 */
function stepLine(from, to, flow) {
  const [[x1, y1], [x2, y2], [dx, dy]] = [portOf(from, flow, 1), portOf(to, flow, -1), flow];
  const [x3, y3] = [x2 - 6 * dx, y2 - 6 * dy];
  const [bendX, bendY] = [((x3 - x1) * dx) / 2, ((y3 - y1) * dy) / 2];
  return `M${[x1, y1]}C${[x1 + bendX, y1 + bendY, x3 - bendX, y3 - bendY, x3, y3]}L${[x2, y2]}`;
}

/**
 * A bow straight across the drawing. Two that join the same nodes bend to opposite sides.
 * @param {Vertex} from
 * @param {Vertex} to
 */
function asideLine(from, to) {
  const [x, y] = [(from.x + to.x) / 2 + (to.y - from.y) / 4, (from.y + to.y) / 2 - (to.x - from.x) / 8];
  const [start, end] = [from, to].map((vertex) => {
    const [dx, dy] = [(x - vertex.x) / vertex.width, (y - vertex.y) / vertex.height];
    return portOf(vertex, [dx, dy], 1 / (Math.max(Math.abs(dx), Math.abs(dy)) || 1));
  });
  const length = Math.hypot(end[0] - x, end[1] - y) || 1;
  return `M${start}Q${[x, y, end]}${arrowHead(end, [(end[0] - x) / length, (end[1] - y) / length])}`;
}

/**
 * @param {Point} tip
 * @param {Point} direction Of length 1.
 */
function arrowHead([x, y], [dx, dy]) {
  return `M${[x - 6 * dx - 4 * dy, y - 6 * dy + 4 * dx]}L${[x, y, x - 6 * dx + 4 * dy, y - 6 * dy - 4 * dx]}`;
}
