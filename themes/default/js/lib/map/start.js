/** Each takes a walk over the map, so only so many are weighed. */
const mostCandidates = 100;

/**
 * The node that a map opens on. Most chapters have notes at their edges that are always ready,
 * so of all that is ready it is the one from which the most is left to do.
 * @param {number[]} shown
 * @param {import("../drawing/lighting.js").Link[]} links
 * @param {(index: number) => string} standingOf
 * @returns {number | undefined}
 */
export function startOf(shown, links, standingOf) {
  const left = new Set(shown.filter((index) => standingOf(index) !== "done"));
  const next = new Map(shown.map((index) => [index, /** @type {number[]} */ ([])]));
  const waiting = new Set();
  for (const { from, to } of links) {
    if (!left.has(from) || !left.has(to)) continue;
    next.get(from)?.push(to);
    waiting.add(to);
  }
  /** @param {number} start */
  function reachOf(start) {
    const reached = new Set([start]);
    for (const node of reached) for (const following of next.get(node) ?? []) reached.add(following);
    return reached.size;
  }
  const ready = [...left].filter((index) => standingOf(index) === "ready");
  const candidates = ready.length ? ready : [...left].filter((index) => !waiting.has(index));
  const leading = candidates.filter((index) => next.get(index)?.length).slice(0, mostCandidates);
  const [best] = leading.map((index) => ({ index, reach: reachOf(index) })).sort((a, b) => b.reach - a.reach);
  return best?.index ?? candidates[0] ?? shown[0];
}
