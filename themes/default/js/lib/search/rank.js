// Finds and orders the pages that match a query. It scans all the text: on a book of thousands of entries that is still quick.
import { loadCatalogue, mapInSlices, mayRead, veilBits } from "./catalogue.js";
import { findNearly, itemMatcher, lettersOf, matchQuality, mayHaveTypo, narrowsWhenLonger, nearlyAt, simplify } from "./match.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./match.js").Query} Query */
/** @typedef {{cover: number, weight: number}} Covered */
/** @typedef {Covered & {text: string, simple: string}} Passage */

/**
 * A page as it is searched.
 * @typedef {object} Findable
 * @property {import("./catalogue.js").Place} place
 * @property {string} title Simplified.
 * @property {string} letters The title's, without spaces and punctuation.
 * @property {Passage[]} passages
 * @property {(Covered & {items: number[]})[]} itemLists
 */

/** @typedef {{items: import("./catalogue.js").Item[], pages: Findable[]}} SearchIndex */
/** @typedef {SearchIndex & {recent: Map<string, Int8Array>}} KnownIndex recent has the pages' scores for the last terms, or -1. */
/** @typedef {{page: Findable, query: Query, tier: number, score: number}} Hit query is spelt as the page has it. */

const fieldWeights = { title: 12, subtitle: 8, completingItem: 6, text: 4, shownItem: 3, folded: 2 };
const mostRecentTerms = 64;

/** How a title matches decides before any score does. */
const titleTiers = { respelt: 0, typo: 1, none: 2, nearlyExact: 3, allTerms: 4, sameLetters: 5, exact: 6 };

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
  /** @type {(cover: number, weight: number) => Covered} */
  const veiled = (cover, weight) => ({ cover, weight: cover & veilBits.folded ? fieldWeights.folded : weight });
  /** @type {(text: string, veiled: Covered) => Passage} */
  const passage = (text, { cover, weight }) => ({ cover, weight, text, simple: simplify(text) });
  const pages = await mapInSlices(catalogue.places, (place) => {
    const { subtitles = [], text = [] } = wordsByKey.get(place.key) ?? {};
    const title = simplify(place.title).trim().replace(/\s+/g, " ");
    const passages = [
      ...subtitles.map((line) => passage(line, veiled(0, fieldWeights.subtitle))),
      ...text.map((part, cover) => passage(part, veiled(cover, fieldWeights.text))),
    ];
    const itemLists = [
      { items: place.completedBy, ...veiled(0, fieldWeights.completingItem) },
      ...place.shows.map((items, cover) => ({ items, ...veiled(cover, fieldWeights.shownItem) })),
    ];
    return { place, title, letters: lettersOf(title), passages, itemLists };
  });
  return { items: catalogue.items, pages };
}

/**
 * The index less all that the reader may not know. Nothing else is ever searched, so nothing else can be counted or shown.
 * @param {Guide} guide
 * @param {SearchIndex} index
 * @returns {KnownIndex}
 */
export function knownPart(guide, { items, pages }) {
  const known = pages.flatMap(({ place, title, letters, passages, itemLists }) => {
    const { card } = place;
    const isNamed = card && guide.stateOf(card) === "unlocked" && !card.classes?.includes("borrows-title");
    if (!isNamed && !mayRead(guide, place)) return [];
    const isKnown = (/** @type {Covered} */ { cover }) => mayRead(guide, place, cover);
    return { place, title, letters, passages: passages.filter(isKnown), itemLists: itemLists.filter(isKnown) };
  });
  return { items, pages: known, recent: new Map() };
}

/**
 * Returns a test of how well the page at an index matches a term, wherever it does so best.
 * @param {KnownIndex} index
 * @param {string} term
 * @returns {(at: number) => number}
 */
function termScorer({ items, pages, recent }, term) {
  if (recent.size > mostRecentTerms) recent.clear();
  const scores = recent.get(term) ?? new Int8Array(pages.length).fill(-1);
  recent.set(term, scores);
  // What the last keystroke ruled out stays ruled out.
  const start = term.slice(0, -1);
  const earlier = narrowsWhenLonger(start) && !term.includes(":") ? recent.get(start) : undefined;
  const matchItem = itemMatcher(term);
  const itemQualities = new Int8Array(items.length).fill(-1);
  /** @param {Findable} page */
  function score({ title, passages, itemLists }) {
    let best = fieldWeights.title * matchQuality(title, term);
    for (const { simple, weight } of passages) best = Math.max(best, weight * matchQuality(simple, term));
    for (const list of itemLists) {
      for (const item of list.items) {
        if (itemQualities[item] < 0) itemQualities[item] = matchItem(items[item]);
        best = Math.max(best, list.weight * itemQualities[item]);
      }
    }
    return best;
  }
  return (at) => {
    if (scores[at] < 0) scores[at] = earlier?.[at] === 0 ? 0 : score(pages[at]);
    return scores[at];
  };
}

/**
 * The pages that have every term as it is spelt.
 * @param {KnownIndex} index
 * @param {Query} query
 */
function plainHits(index, query) {
  const { phrase, terms } = query;
  const scorers = terms.map((term) => termScorer(index, term));
  const scorePhrase = phrase === terms[0] ? undefined : termScorer(index, phrase);
  /** @type {Hit[]} */
  const hits = [];
  index.pages.forEach((page, at) => {
    let score = 0;
    for (const scoreTerm of scorers) {
      if (!scoreTerm(at)) return;
      score += scoreTerm(at);
    }
    score += terms.length * (scorePhrase?.(at) ?? 0);
    const isInTitle = terms.every((term) => matchQuality(page.title, term));
    hits.push({ page, query, tier: isInTitle ? titleTiers.allTerms : titleTiers.none, score });
  });
  return hits;
}

/**
 * The pages whose whole title is the query, give or take punctuation and a typo.
 * @param {Findable[]} pages
 * @param {Query} query
 * @returns {Hit[]}
 */
function wholeTitleHits(pages, query) {
  const letters = lettersOf(query.phrase);
  const isForgiving = mayHaveTypo(letters, 5);
  /** @param {Findable} page */
  function tierOf(page) {
    if (page.title === query.phrase) return titleTiers.exact;
    if (letters && page.letters === letters) return titleTiers.sameLetters;
    return isForgiving && nearlyAt(page.letters, 0, letters) === page.letters ? titleTiers.nearlyExact : undefined;
  }
  return pages
    .filter((page) => Math.abs(page.letters.length - letters.length) <= 1 && tierOf(page))
    .map((page) => ({ page, query: { ...query, phrase: page.title }, tier: tierOf(page) ?? 0, score: 0 }));
}

/**
 * The pages whose titles have every term once typos are mended. If the query found nothing as it was
 * spelt, then also all that its likeliest spelling finds.
 * @param {KnownIndex} index
 * @param {Query} query
 * @param {boolean} isLastResort
 * @returns {Hit[]}
 */
function typoHits(index, { terms }, isLastResort) {
  const { pages } = index;
  // A word that some title has is taken to be spelt as meant.
  const isDoubted = terms.map(
    (term) =>
      term === lettersOf(term) &&
      mayHaveTypo(term, terms.length > 1 ? 3 : 4) &&
      !pages.some(({ title }) => matchQuality(title, term)),
  );
  if (!isDoubted.includes(true)) return [];
  const spellings = terms.map((term, i) =>
    pages.map(({ title }) => (isDoubted[i] ? findNearly(title, term) : matchQuality(title, term) ? term : undefined)),
  );
  /** @param {string[]} spelt */
  const queryOf = (spelt) => ({ phrase: spelt.join(" "), terms: spelt });
  const hits = pages.flatMap((page, at) => {
    if (!spellings.every((spelt) => spelt[at])) return [];
    return { page, query: queryOf(spellings.map((spelt) => spelt[at] ?? "")), tier: titleTiers.typo, score: 0 };
  });
  if (!isLastResort) return hits;
  const likeliest = hits[0]?.query ?? queryOf(terms.map((term, i) => commonest(spellings[i]) ?? term));
  return [...hits, ...plainHits(index, likeliest).map((hit) => ({ ...hit, tier: titleTiers.respelt }))];
}

/** @param {(string | undefined)[]} words */
function commonest(words) {
  const counts = new Map();
  for (const word of words) if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/**
 * The pages that match, best first. Among equals a short title leads if titles match, and otherwise
 * the earlier page, which tends to be the one that introduces a thing.
 * @param {KnownIndex} index
 * @param {Query} query
 */
export function rankPages(index, query) {
  if (!query.terms.length) return [];
  const plain = plainHits(index, query);
  const isInSomeTitle = plain.some(({ tier }) => tier === titleTiers.allTerms);
  const hits = plain.concat(wholeTitleHits(index.pages, query), isInSomeTitle ? [] : typoHits(index, query, !plain.length));
  const isByTitle = (/** @type {Hit} */ { tier }) => tier === titleTiers.allTerms || tier === titleTiers.typo;
  hits.sort((a, b) => b.tier - a.tier || b.score - a.score || (isByTitle(a) ? a.page.title.length - b.page.title.length : 0));
  const seen = new Set();
  return hits.filter(({ page }) => !seen.has(page) && seen.add(page));
}
