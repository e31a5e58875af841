// One search result: a tile, with the words around the match.
import { findAll, make } from "../dom.js";
import { makePlaceTile, shownId, veilBits } from "./catalogue.js";
import { alignSimplified, findTerm, highlight, itemMatcher, matchQuality } from "./match.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./match.js").Query} Query */
/** @typedef {import("./corpus.js").Findable} Findable */
/** @typedef {import("./catalogue.js").Item} Item */

/** In characters. The lead is short so that the match is in sight on a phone. */
const snippetSize = { lead: 28, wideLead: 12, whole: 170 };

/**
 * @param {Guide} guide
 * @param {Item[]} items
 * @param {import("./rank.js").Hit} hit
 */
export function makeResult(guide, items, { page: found, query }) {
  const tile = makePlaceTile(guide, found.place);
  const marked = [query.phrase, ...query.terms];
  for (const part of findAll(".name, .name *", tile)) {
    for (const node of [...part.childNodes]) if (node instanceof Text) node.replaceWith(...highlight(node.data, marked));
  }
  const [label] = findAll(".label", tile);
  const words = snippetOf(items, found, query);
  const note = tile.querySelector("a[href]") ? words === undefined && "search_folded" : "search_locked";
  const lang = found.place.card?.lang;
  if (note) label.append(make("small", {}, make("i", {}, guide.say(note))));
  else if (words) label.append(make("small", { class: "snippet", lang }, highlight(words, marked)));
  return tile;
}

/**
 * What shows why a page was found, or undefined if only a folded part would.
 * @param {Item[]} items
 * @param {Findable} found
 * @param {Query} query
 */
function snippetOf(items, found, { phrase, terms }) {
  const isOpen = (/** @type {{cover: number}} */ { cover }) => !(cover & veilBits.folded);
  const passages = found.passages.filter(isOpen);
  const shown = found.itemLists.filter(isOpen).flatMap((list) => list.items.map((item) => items[item]));
  const beyondTitle = terms.filter((term) => !matchQuality(found.title.simple, term)).sort((a, b) => b.length - a.length);
  for (const term of [phrase, ...beyondTitle]) {
    const passage = bestOf(passages, ({ simple }) => matchQuality(simple, term));
    if (passage) return excerptAround(passage, term);
    const item = beyondTitle.length ? bestOf(shown, itemMatcher(term)) : undefined;
    if (item) return [item.name, item.english, shownId(item)].filter(Boolean).join(" · ");
    const asked = beyondTitle.length ? bestOf(found.asks, ({ simple }) => matchQuality(simple, term)) : undefined;
    if (asked) return asked.written;
  }
  const isFolded = [...found.passages, ...found.itemLists].some(
    (part) => !isOpen(part) && beyondTitle.some((term) => holdsTerm(items, part, term)),
  );
  return isFolded ? undefined : clipSnippet(passages[0]?.text ?? "", 0);
}

/**
 * @param {Item[]} items
 * @param {{simple: string} | {items: number[]}} part
 * @param {string} term
 */
function holdsTerm(items, part, term) {
  return "simple" in part ? matchQuality(part.simple, term) : part.items.map((item) => items[item]).some(itemMatcher(term));
}

/**
 * The first of the best, unless none is any good.
 * @template T
 * @param {T[]} candidates
 * @param {(candidate: T) => number} qualityOf
 * @returns {T | undefined}
 */
function bestOf(candidates, qualityOf) {
  const qualities = candidates.map(qualityOf);
  return candidates[qualities.indexOf(qualities.reduce((a, b) => Math.max(a, b), 1))];
}

/**
 * @param {import("./corpus.js").Passage} passage
 * @param {string} term
 */
function excerptAround({ text, simple }, term) {
  // Simplifying keeps the lines, so only one of them needs aligning.
  const lineNumber = simple.slice(0, findTerm(simple, term)).split("\n").length - 1;
  const lines = text.split("\n").slice(lineNumber);
  const aligned = alignSimplified(lines[0]);
  const at = aligned.origin(Math.max(0, findTerm(aligned.simple, term)));
  const isWide = /[\u2e80-\ud7ff]/.test(lines[0].slice(Math.max(0, at - snippetSize.lead), at));
  let start = Math.max(0, at - (isWide ? snippetSize.wideLead : snippetSize.lead));
  if (start) start += lines[0].slice(start, at).indexOf(" ") + 1;
  return clipSnippet(lines.join(" "), start);
}

/**
 * @param {string} text
 * @param {number} start
 */
function clipSnippet(text, start) {
  const end = start + snippetSize.whole;
  const whole = text.slice(start, end).replace(/\p{Cs}/gu, ""); // less any half of a character
  return `${start ? "…" : ""}${whole}${end < text.length ? "…" : ""}`;
}
