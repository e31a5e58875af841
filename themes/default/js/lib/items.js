/**
 * An item with some of its variants. No ranges means all of them.
 * @typedef {{name: string, ranges: number[][]}} Spec
 */

const largestMeta = 2 ** 31 - 1;

/**
 * Reads "modid:name[:meta]". Like progress.parseObtained in Go, it takes no prose for an item.
 * @param {string} line
 * @returns {Spec | undefined}
 */
export function parseObtained(line) {
  const isProse = /^[^:]*[ "{<]|^[^:]*:( |\/\/)/.test(line) || [...line].some((character) => character < " ");
  return isProse ? undefined : parseSpec(line);
}

/**
 * Reads "modid:name[:meta]".
 * @param {string} written
 * @returns {Spec | undefined}
 */
export function parseSpec(written) {
  const [, name, metas = ""] = /^([^:]+:[^:]+)(?::(.*))?$/s.exec(written) ?? [];
  if (!name) return undefined;
  if (/^\s*\*?\s*$/.test(metas)) return { name, ranges: [] };
  const ranges = [];
  for (const part of metas.replace(/[,\s]+$/, "").split(",")) {
    const [, low, high = low] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(part) ?? [];
    if (!low || +low > +high || +high > largestMeta) return undefined;
    ranges.push([+low, +high]);
  }
  return { name, ranges };
}

/**
 * Whether some item is in both sets.
 * @param {Spec | undefined} a
 * @param {Spec | undefined} b
 */
export function specsMeet(a, b) {
  if (!a || !b || a.name !== b.name) return false;
  if (!a.ranges.length || !b.ranges.length) return true;
  return a.ranges.some(([low, high]) => b.ranges.some(([from, to]) => from <= high && low <= to));
}

/**
 * What is left of a save's line, as no line or one, once some variants are taken out of it.
 * @param {string} line
 * @param {Spec | undefined} taken
 */
export function without(line, taken) {
  const spec = parseSpec(line);
  if (!spec || !taken || !specsMeet(spec, taken)) return [line];
  const rangesOf = (/** @type {Spec} */ { ranges }) => (ranges.length ? ranges : [[0, largestMeta]]);
  let left = rangesOf(spec);
  for (const [from, to] of rangesOf(taken)) {
    left = left
      .flatMap(([low, high]) => [
        [low, Math.min(high, from - 1)],
        [Math.max(low, to + 1), high],
      ])
      .filter(([low, high]) => low <= high);
  }
  return left.length ? [`${spec.name}:${left.map((range) => [...new Set(range)].join("-"))}`] : [];
}

/**
 * The one item that stands for a set, as a save would list it.
 * @param {string} written
 */
export function firstItem(written) {
  const spec = parseSpec(written);
  return spec ? `${spec.name}:${spec.ranges[0]?.[0] ?? 0}` : written;
}

/**
 * Returns a test for whether an entry's item is among those obtained.
 * @param {string[]} obtained
 * @returns {(item: string) => boolean}
 */
export function inventory(obtained) {
  // Nearly every item has one meta, and one mod's name has thousands: those are looked up whole.
  const exact = new Set(obtained);
  /** @type {Map<string, {all: Spec[], ranged: Spec[]}>} */
  const byName = new Map();
  for (const line of exact) {
    const spec = parseSpec(line);
    if (!spec) continue;
    const held = byName.get(spec.name) ?? { all: [], ranged: [] };
    byName.set(spec.name, held);
    held.all.push(spec);
    if (line !== `${spec.name}:${spec.ranges[0]?.[0]}`) held.ranged.push(spec);
  }
  return (item) => {
    if (exact.has(item)) return true;
    const colon = item.lastIndexOf(":");
    const held = byName.get(item.slice(0, colon));
    const candidates = /^\d+$/.test(item.slice(colon + 1)) ? held?.ranged : held?.all;
    const spec = candidates?.length ? parseSpec(item) : undefined;
    return candidates?.some((other) => specsMeet(spec, other)) ?? false;
  };
}
