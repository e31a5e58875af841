// The layout's second step: the order within each layer, for few crossings.
import { pace } from "../drawing/pace.js";
import { layersAround } from "./layers.js";

/** @typedef {import("./layers.js").Vertex} Vertex */
/** @typedef {"before" | "after"} Side */

const sweepsPerAttempt = 12;

/**
 * Sweeps to and fro from several starting orders, and keeps the best order seen.
 * @param {Vertex[][]} start
 * @param {number} attempts
 */
export async function untangled(start, attempts) {
  const vertices = start.flat();
  let [best, fewest] = [start, Infinity];
  for (let attempt = 0; attempt < attempts && fewest; attempt++) {
    const layers = layersAround(vertices[Math.floor((attempt / attempts) * vertices.length)], new Set());
    layers.forEach(rankLayer);
    for (let sweep = 0; sweep < sweepsPerAttempt && fewest; sweep++) {
      await pace();
      const isBack = sweep % 2 > 0;
      for (const layer of isBack ? layers.toReversed() : layers) sortByNeighbours(layer, isBack ? "after" : "before");
      for (let pass = 0; pass < 4; pass++) for (const layer of layers) swapNeighbours(layer, sweep > 1 && pass < 2);
      const crossings = countCrossings(layers);
      if (crossings < fewest) [best, fewest] = [layers.map((layer) => [...layer]), crossings];
    }
  }
  return best;
}

/** @param {Vertex[]} layer */
function rankLayer(layer) {
  layer.forEach((vertex, rank) => {
    vertex.rank = rank;
  });
}

/**
 * Sorts by the mean rank of the neighbours on one side. A vertex with none keeps its place.
 * @param {Vertex[]} layer
 * @param {Side} side
 */
function sortByNeighbours(layer, side) {
  const moving = layer.filter((vertex) => vertex[side].length);
  const places = moving.map(({ rank }) => rank);
  for (const vertex of moving) vertex.rank = vertex[side].reduce((sum, { rank }) => sum + rank, 0) / vertex[side].length;
  moving.sort((a, b) => a.rank - b.rank);
  places.forEach((place, index) => {
    layer[place] = moving[index];
  });
  rankLayer(layer);
}

/**
 * Swaps adjacent vertices where that saves crossings.
 * @param {Vertex[]} layer
 * @param {boolean} isRestless Also swaps those that cross either way, which can free a tangle further on.
 */
function swapNeighbours(layer, isRestless) {
  for (let rank = 1; rank < layer.length; rank++) {
    const [first, second] = [layer[rank - 1], layer[rank]];
    const now = crossingsBetween(first, second);
    if (now && now + +isRestless > crossingsBetween(second, first)) {
      [layer[rank - 1], layer[rank]] = [second, first];
      [second.rank, first.rank] = [rank - 1, rank];
    }
  }
}

/**
 * @param {Vertex} first
 * @param {Vertex} second
 */
function crossingsBetween(first, second) {
  return inversionsBetween(first.before, second.before) + inversionsBetween(first.after, second.after);
}

/**
 * @param {Vertex[]} firsts
 * @param {Vertex[]} seconds
 */
function inversionsBetween(firsts, seconds) {
  if (Math.min(firsts.length, seconds.length) > 16) return 0; // two hubs would take quadratic time
  let count = 0;
  for (const first of firsts) for (const second of seconds) if (first.rank > second.rank) count++;
  return count;
}

/**
 * Counts inversions with a Fenwick tree, which is indexed from each layer's far end.
 * @param {Vertex[][]} layers
 */
function countCrossings(layers) {
  let crossings = 0;
  for (let index = 1; index < layers.length; index++) {
    const size = layers[index].length;
    const ends = Array(size + 1).fill(0);
    for (const { after } of layers[index - 1]) {
      for (const { rank } of after) for (let at = size - rank - 1; at > 0; at -= at & -at) crossings += ends[at];
      for (const { rank } of after) for (let at = size - rank; at <= size; at += at & -at) ends[at]++;
    }
  }
  return crossings;
}
