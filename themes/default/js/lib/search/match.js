// Compares what a reader types with what a page says.
import { make } from "../dom.js";
import { parseSpec, specsMeet } from "../items.js";
import { stripCodes } from "../tile.js";

/** What Unicode does not take apart into a letter and an accent. @type {Record<string, string>} */
const plainLetters = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const ignoredMarks = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|['’\u00adßæœøłđıς]/g;
/** Scripts in which a word can start anywhere. */
const unspacedScript = /[\u0e00-\u0eff\u2e80-\ud7ff\uf900-\ufaff]/;
/** A shorter term is found only at the start of a word: "ore" is not in "before". */
const shortestInfix = 4;

/** How well a term matches. */
export const matchGrades = { none: 0, inside: 1, start: 3, word: 4, whole: 5 };

/**
 * Takes away case, accents and apostrophes. Hangul and kana are put together again afterwards.
 * @param {string} text
 */
export function simplify(text) {
  const bare = text.normalize("NFKD").toLowerCase();
  return bare.replace(ignoredMarks, (mark) => plainLetters[mark] ?? "").normalize();
}

/** @param {string} simple */
export function lettersOf(simple) {
  return simple.replace(/[^\p{L}\p{N}\p{M}]+/gu, "");
}

/**
 * @typedef {object} Query
 * @property {string} phrase All of it, simplified.
 * @property {string[]} terms Its words and item ids.
 */

/**
 * @param {string} typed
 * @returns {Query}
 */
export function parseQuery(typed) {
  const phrase = simplify(stripCodes(typed)).trim().replace(/\s+/g, " ");
  const terms = phrase.match(/[\w|.-]+:[!-~]+|[\p{L}\p{N}\p{M}]+/gu) ?? phrase.match(/\S+/g);
  return { phrase, terms: [...new Set(terms)] };
}

/**
 * Whether a word goes on through this place.
 * @param {string} simple
 * @param {number} at
 */
function isInWord(simple, at) {
  if (at < 0 || at >= simple.length) return false;
  const code = simple.charCodeAt(at);
  if (code < 128) return (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
  return !unspacedScript.test(simple[at]) && /\p{L}/u.test(simple[at]);
}

/**
 * Where a term is next found: at the start of a word if possible. -1 if it is not.
 * @param {string} simple
 * @param {string} term
 */
export function findTerm(simple, term, from = 0) {
  const first = simple.indexOf(term, from);
  if (first < 0 || !isInWord(term, 0)) return first;
  for (let at = first; at >= 0; at = simple.indexOf(term, at + 1)) if (!isInWord(simple, at - 1)) return at;
  return term.length < shortestInfix ? -1 : first;
}

/**
 * @param {string} simple
 * @param {string} term
 */
export function matchQuality(simple, term) {
  const at = findTerm(simple, term);
  if (at < 0) return matchGrades.none;
  if (isInWord(simple, at - 1) && isInWord(term, 0)) return matchGrades.inside;
  return isInWord(simple, at + term.length) ? matchGrades.start : matchGrades.word;
}

/**
 * Returns a test of how well an item's names or id match a term. An id with a meta also matches the ranges that hold it.
 * @param {string} term
 * @returns {(item: import("./catalogue.js").Item) => number}
 */
export function itemMatcher(term) {
  const wanted = /:[\d,-]+$/.test(term) ? parseSpec(term) : undefined;
  if (!wanted?.ranges.length)
    return ({ simple }) => (simple.startsWith(`${term}\n`) ? matchGrades.whole : matchQuality(simple, term));
  return ({ simple, spec }) => {
    if (!simple.includes(wanted.name)) return matchGrades.none;
    const meets = specsMeet(wanted, { ...spec, name: spec.name.toLowerCase() });
    if (meets) return simple.endsWith(term) ? matchGrades.whole : matchGrades.word;
    return Math.min(matchGrades.inside, matchQuality(simple, term));
  };
}

/**
 * Whether all that matches a longer term also matches this start of it.
 * @param {string} start
 */
export function narrowsWhenLonger(start) {
  return start.length >= shortestInfix || !isInWord(start, 0);
}

/**
 * What stands at a place, if it is the term with at most one letter wrong, missing, added or swapped.
 * @param {string} simple
 * @param {number} at
 * @param {string} term
 */
export function nearlyAt(simple, at, term) {
  let same = 0;
  while (same < term.length && simple[at + same] === term[same]) same++;
  const [here, rest] = [at + same, term.slice(same + 1)];
  if (simple[here] === rest[0] && simple.startsWith(term[same] + rest.slice(1), here + 1))
    return simple.slice(at, at + term.length);
  if (simple.startsWith(term.slice(same), here + 1)) return simple.slice(at, at + term.length + 1);
  if (simple.startsWith(rest, here + 1) && here < simple.length) return simple.slice(at, at + term.length);
  return simple.startsWith(rest, here) ? simple.slice(at, at + term.length - 1) : undefined;
}

/**
 * The start of a word that is one typo away from the term.
 * @param {string} simple
 * @param {string} term
 */
export function findNearly(simple, term) {
  for (let at = 0; at < simple.length - 1; at++) {
    const mayFit = simple[at] === term[0] || simple[at] === term[1] || simple[at + 1] === term[0] || simple[at + 1] === term[1];
    const found = mayFit && simple[at] !== " " && !isInWord(simple, at - 1) && nearlyAt(simple, at, term)?.trim();
    if (found) return found;
  }
  return undefined;
}

/**
 * Whether letters are enough for a typo to be forgiven. With fewer, anything would match.
 * @param {string} letters
 * @param {number} fewest Where a letter is less than a syllable.
 */
export function mayHaveTypo(letters, fewest) {
  return letters.length >= (unspacedScript.test(letters) ? 3 : fewest);
}

/**
 * The simplified text, and where in the original each of its places is.
 * @param {string} text
 */
export function alignSimplified(text) {
  if (!/[^ -&(-~]/.test(text)) return { simple: text.toLowerCase(), origin: (/** @type {number} */ at) => at };
  let simple = "";
  /** @type {number[]} */
  const origins = [];
  // Runs of common characters keep their length, and so need not be taken one by one.
  for (const { 0: piece, index } of text.matchAll(/[ -&(-~\u4e00-\u9fffа-я]+(?!\p{M})|.[\p{M}ﾞﾟ]*/gsu)) {
    const part = simplify(piece);
    for (let i = 0; i < part.length; i++) origins.push(part.length === piece.length ? index + i : index);
    simple += part;
  }
  return { simple, origin: (/** @type {number} */ at) => origins[at] ?? text.length };
}

/**
 * The text with the terms in <mark>.
 * @param {string} text
 * @param {string[]} terms
 */
export function highlight(text, terms) {
  const { simple, origin } = alignSimplified(text);
  const spans = [];
  for (const term of terms) {
    for (let at = findTerm(simple, term); at >= 0; at = findTerm(simple, term, at + term.length)) {
      spans.push([origin(at), origin(at + term.length)]);
    }
  }
  const parts = [];
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (end <= Math.max(start, done)) continue;
    parts.push(text.slice(done, start), make("mark", {}, text.slice(Math.max(start, done), end)));
    done = end;
  }
  return [...parts, text.slice(done)];
}
