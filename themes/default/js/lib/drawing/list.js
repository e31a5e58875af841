// What a graph says, in words.
import { fill, make } from "../dom.js";
import { page } from "../page.js";
import { makePlacedTile, makeTile } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./topics.js").Topic} Topic */

/**
 * @param {Guide} guide
 * @param {HTMLElement} list
 * @param {import("./view.js").DrawnNode[]} nodes
 */
export function fillRows(guide, list, nodes) {
  const rows = nodes.map((node) => makeTreeRow(guide, node));
  fill(list, rows);
}

/**
 * An <li> with a node, and all that it requires and unlocks. A stub lists what it stands for.
 * @param {Guide} guide
 * @param {import("./view.js").DrawnNode} node
 */
export function makeTreeRow(guide, { card, note, topic, members = [] }) {
  /** @param {Iterable<Topic>} topics */
  const tiles = (topics) =>
    make(
      "ul",
      {},
      [...topics].map(({ card }) => (card.category === page.category ? makeTile : makePlacedTile)(guide, card)),
    );
  /**
   * @param {string} key
   * @param {Set<Topic>} topics
   */
  const column = (key, topics) => make("div", {}, topics.size > 0 && [make("p", {}, guide.say(key)), tiles(topics)]);
  if (!topic) return make("li", {}, tiles(members));
  const isGate = note !== undefined;
  return make(
    "li",
    {},
    make("ul", {}, makeTile(guide, card)),
    column(isGate ? "opened_by" : "requires", topic.requires),
    column("unlocks", topic.unlocks),
  );
}
