// What lights up with a node.

/** @typedef {{from: number, to: number}} Link */

/**
 * @typedef {object} Lighting
 * @property {Map<number, string>} nodes How each lit node relates to the chosen one: self, needs, opens or both.
 * @property {number[]} needs Links, by index.
 * @property {number[]} opens
 */

/**
 * Returns what works out the lighting. One node lights what it needs and what it opens next; several light only themselves.
 * @param {number} count Of nodes.
 * @param {Link[]} links
 * @param {boolean} isDeep Also lights what those need, back to the beginning.
 * @returns {(chosen: number[]) => Lighting}
 */
export function lighter(count, links, isDeep) {
  const [into, outOf] = [0, 1].map(() => Array.from({ length: count }, () => /** @type {number[]} */ ([])));
  links.forEach(({ from, to }, index) => {
    outOf[from].push(index);
    into[to].push(index);
  });
  return (chosen) => {
    const needed = new Set(chosen.length === 1 ? chosen : []);
    const opens = [...needed].flatMap((node) => outOf[node]);
    /** @type {number[]} */
    const needs = [];
    for (const node of needed) {
      for (const link of into[node]) {
        needs.push(link);
        if (isDeep) needed.add(links[link].from);
      }
    }
    const nodes = new Map(needs.map((link) => [links[link].from, "needs"]));
    for (const link of opens) nodes.set(links[link].to, nodes.has(links[link].to) ? "both" : "opens");
    for (const node of chosen) nodes.set(node, "self");
    return { nodes, needs, opens };
  };
}
