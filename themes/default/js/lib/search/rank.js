// Finds and orders the pages that match a query. It scans all the text: on a book of thousands of entries that is still quick.
import { loadCatalogue, mapInSlices, mayRead, veilBits } from "./catalogue.js";
import { itemMatcher, lettersOf, matchQuality, simplify, typoPattern } from "./match.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./match.js").Query} Query */
/** @typedef {{veil: number, weight: number}} Veiled */
/** @typedef {Veiled & {text: string, simple: string}} Passage */

/**
 * A page as it is searched.
 * @typedef {object} Findable
 * @property {import("./catalogue.js").Place} place
 * @property {string} title Simplified.
 * @property {string} letters The title's, without spaces and punctuation.
 * @property {Passage[]} passages
 * @property {(Veiled & {items: number[]})[]} itemLists
 */

/** @typedef {{items: import("./catalogue.js").Item[], pages: Findable[]}} SearchIndex */

const fieldWeights = { title: 6, subtitle: 4, completingItem: 3, text: 2, shownItem: 1.5, folded: 1 };

/** How a title matches decides before any score does. */
const titleTiers = { typo: 0, none: 1, nearlyExact: 2, allTerms: 3, sameLetters: 4, exact: 5 };

/**
 * @param {Guide} guide
 * @returns {Promise<SearchIndex | undefined>} undefined if it cannot be loaded.
 */
export async function loadSearchIndex(guide) {
  /** @type {Promise<{page: string, subtitles?: string[], text?: string[]}[] | undefined>} */
  const loading = guide.data("words.js");
  const [catalogue, words] = await Promise.all([loadCatalogue(guide), loading]);
  if (!catalogue || !words) return undefined;
  const wordsByKey = new Map(words.map((own) => [own.page, own]));
  /** @type {(veil: number, weight: number) => Veiled} */
  const veiled = (veil, weight) => ({ veil, weight: veil & veilBits.folded ? fieldWeights.folded : weight });
  /** @type {(text: string, veiled: Veiled) => Passage} */
  const passage = (text, { veil, weight }) => ({ veil, weight, text, simple: simplify(text) });
  const pages = await mapInSlices(catalogue.places, (place) => {
    const { subtitles = [], text = [] } = wordsByKey.get(place.key) ?? {};
    const title = simplify(place.title).trim().replace(/\s+/g, " ");
    const passages = [
      ...subtitles.map((line) => passage(line, veiled(0, fieldWeights.subtitle))),
      ...text.map((part, veil) => passage(part, veiled(veil, fieldWeights.text))),
    ];
    const itemLists = [
      { items: place.completedBy, ...veiled(0, fieldWeights.completingItem) },
      ...place.shows.map((items, veil) => ({ items, ...veiled(veil, fieldWeights.shownItem) })),
    ];
    return { place, title, letters: lettersOf(title), passages, itemLists };
  });
  return { items: catalogue.items, pages };
}

/**
 * The index less all that the reader may not know. Nothing else is ever searched, so nothing else can be counted or shown.
 * @param {Guide} guide
 * @param {SearchIndex} index
 * @returns {SearchIndex}
 */
export function knownPart(guide, { items, pages }) {
  const known = pages.flatMap(({ place, title, letters, passages, itemLists }) => {
    const { card } = place;
    const isNamed = card && guide.stateOf(card) === "unlocked" && !card.classes?.includes("borrows-title");
    if (!isNamed && !mayRead(guide, place)) return [];
    const isKnown = (/** @type {Veiled} */ { veil }) => mayRead(guide, place, veil);
    return { place, title, letters, passages: passages.filter(isKnown), itemLists: itemLists.filter(isKnown) };
  });
  return { items, pages: known };
}

/**
 * Returns a test of how well a page matches a term, wherever it does so best.
 * @param {SearchIndex} index
 * @param {string} term
 * @returns {(page: Findable) => number}
 */
function termScorer({ items }, term) {
  const matchItem = itemMatcher(term);
  const itemQualities = new Int8Array(items.length).fill(-1);
  return ({ title, passages, itemLists }) => {
    let best = fieldWeights.title * matchQuality(title, term);
    for (const { simple, weight } of passages) best = Math.max(best, weight * matchQuality(simple, term));
    for (const list of itemLists) {
      for (const item of list.items) {
        if (itemQualities[item] < 0) itemQualities[item] = matchItem(items[item]);
        best = Math.max(best, list.weight * itemQualities[item]);
      }
    }
    return best;
  };
}

/**
 * Returns a test for the tier of a page's title.
 * @param {Findable[]} pages
 * @param {Query} query
 * @returns {(page: Findable) => number}
 */
function titleJudge(pages, { phrase, terms }) {
  const letters = lettersOf(phrase);
  const nearlyExact = new RegExp(`^${typoPattern(letters, 5)}$`, "u");
  // A word that some title has is taken to be spelt as meant.
  const typos = terms.map((term) => {
    const isMeant = term !== lettersOf(term) || pages.some(({ title }) => matchQuality(title, term));
    return isMeant ? undefined : new RegExp(typoPattern(term, 4), "u");
  });
  return (page) => {
    if (page.title === phrase) return titleTiers.exact;
    if (letters && page.letters === letters) return titleTiers.sameLetters;
    if (terms.every((term) => matchQuality(page.title, term))) return titleTiers.allTerms;
    if (nearlyExact.test(page.letters)) return titleTiers.nearlyExact;
    return terms.every((term, i) => typos[i]?.test(page.title) ?? matchQuality(page.title, term))
      ? titleTiers.typo
      : titleTiers.none;
  };
}

/**
 * The pages that have every term, best first. Equals stay in reading order, so the page that introduces a thing leads.
 * @param {SearchIndex} index
 * @param {Query} query
 */
export function rankPages(index, query) {
  const { phrase, terms } = query;
  if (!terms.length) return [];
  // A long term rules out the most pages.
  const scorers = terms.toSorted((a, b) => b.length - a.length).map((term) => termScorer(index, term));
  const scorePhrase = phrase === terms[0] ? undefined : termScorer(index, phrase);
  const judgeTitle = titleJudge(index.pages, query);
  const hits = [];
  for (const page of index.pages) {
    let [tier, score] = [judgeTitle(page), 0];
    const hasAll = scorers.every((scoreTerm) => {
      const own = scoreTerm(page);
      score += own;
      return own;
    });
    if (!hasAll && tier === titleTiers.none) continue;
    if (hasAll) [tier, score] = [Math.max(tier, titleTiers.none), score + terms.length * (scorePhrase?.(page) ?? 0)];
    if (tier !== titleTiers.none) score += 1 / page.title.length;
    hits.push({ page, tier, score });
  }
  return hits.sort((a, b) => b.tier - a.tier || b.score - a.score).map(({ page }) => page);
}
