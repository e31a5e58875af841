// What a graph says, in words.
import { make } from "../dom.js";
import { page } from "../page.js";
import { makePlacedTile, makeTile } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./graph.js").Topic} Topic */

/**
 * An <li> with a node, and all that it requires and unlocks. A stub lists what it stands for.
 * @param {Guide} guide
 * @param {import("./graph.js").TreeNode} node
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
