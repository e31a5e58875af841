// Finds and orders the pages that match a query. It scans all the text: on a book of thousands of entries that is still quick.
import { fieldWeights } from "./corpus.js";
import { findTerm, itemMatcher, lettersOf, matchGrades, matchQuality, narrowsWhenLonger } from "./match.js";
import { spellingsOf } from "./spelling.js";

/** @typedef {import("./corpus.js").Findable} Findable */
/** @typedef {import("./corpus.js").KnownCorpus} KnownCorpus */
/** @typedef {import("./spelling.js").Spelling} Spelling */

/**
 * @typedef {object} Hit
 * @property {Findable} page
 * @property {Spelling} query As the page spells it.
 * @property {number} tier
 * @property {number} score
 * @property {boolean} isByName Its title, or an item that it asks for, has every term.
 * @property {boolean} isByItem Such an item has.
 * @property {boolean} hasPhrase The query has several words, and its text has them side by side.
 */

const mostRecentTerms = 64;

/** A name that is the query decides before any score does. */
const tiers = { mended: 0, plain: 1, mendedName: 2, title: 3, askedItem: 4 };

/** What each sign that a page is about the query is worth. The best counts in full, and the others by a share. */
const worth = {
  scatteredTerms: 24, // at most
  wordInText: 26,
  phraseInText: 42,
  repetition: 6,
  askedItem: 30,
  title: 38,
  wholeName: 34, // on top of those two, by the share of the name that the query is
};
const furtherSigns = 0.25;
const mostRepetitions = 3;
/** The share of the best score from which a page counts as its near equal. */
const nearlyAsGood = 0.62;
/** The share of the best score that the earliest of those gains. The second gains half as much, and so on. */
const headStart = 0.4;
/** Fewer may only look ahead to a thing. */
const fewestMentions = 3;

/**
 * Returns a test of how well the page at an index matches a term, wherever it does so best.
 * @param {KnownCorpus} corpus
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
  function score({ title, asks, passages, itemLists }) {
    let best = fieldWeights.title * matchQuality(title.simple, term);
    for (const { simple } of asks) best = Math.max(best, fieldWeights.askedItem * matchQuality(simple, term));
    for (const { simple, weight } of passages) {
      if (best < weight * matchGrades.word) best = Math.max(best, weight * matchQuality(simple, term));
    }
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
 * What a title or an item's name says for its page: nothing unless it has every term.
 * @param {import("./spelling.js").Name} name
 * @param {string[]} terms
 * @param {string} letters The query's.
 * @param {number} base
 */
function nameScore(name, terms, letters, base) {
  let worst = matchGrades.word;
  for (const term of terms) if (worst) worst = Math.min(worst, matchQuality(name.simple, term));
  const share = Math.min(1, letters.length / (name.letters.length || 1));
  return worst && ((base + worth.wholeName * share) * (worst + matchGrades.word)) / (2 * matchGrades.word);
}

/**
 * Two characters of Chinese say as much as two words.
 * @param {string} words
 */
const isPhrase = (words) => /\s|[\u2e80-\ud7ff]{2}/.test(words);

/**
 * What the text says for its page, where it has the query's words side by side.
 * @param {Findable} page
 * @param {string} phrase
 */
function textScore({ passages }, phrase) {
  let count = 0;
  for (const { simple, weight } of passages) {
    let at = findTerm(simple, phrase);
    for (; at >= 0 && count <= mostRepetitions; at = findTerm(simple, phrase, at + phrase.length))
      count += weight / fieldWeights.text;
  }
  const base = isPhrase(phrase) ? worth.phraseInText : worth.wordInText;
  return count < 1 ? base * count : base + worth.repetition * Math.min(count - 1, mostRepetitions);
}

/**
 * The pages that have every term of one spelling, in reading order.
 * @param {KnownCorpus} corpus
 * @param {Spelling} query
 */
function hitsOf(corpus, query) {
  const { phrase, terms, isMended } = query;
  const letters = lettersOf(phrase);
  const scorers = terms.map((term) => termScorer(corpus, term));
  const isQuery = (/** @type {import("./spelling.js").Name} */ name) =>
    letters ? name.letters === letters : name.simple === phrase;
  /** @type {Hit[]} */
  const hits = [];
  corpus.pages.forEach((page, at) => {
    let scattered = 0;
    for (const scoreTerm of scorers) {
      if (!scoreTerm(at)) return;
      scattered += scoreTerm(at) / (terms.length * fieldWeights.title * matchGrades.word);
    }
    const byTitle = nameScore(page.title, terms, letters, worth.title);
    // An item says less of an entry that asks for many.
    const byItem =
      Math.max(0, ...page.asks.map((name) => nameScore(name, terms, letters, worth.askedItem))) / page.asks.length ** 0.1 || 0;
    const byText = textScore(page, phrase);
    const signs = [byTitle, byItem, byText, worth.scatteredTerms * scattered];
    const best = Math.max(...signs);
    const score = best + furtherSigns * (signs.reduce((a, b) => a + b) - best);
    const named = byItem && page.asks.some(isQuery) ? tiers.askedItem : isQuery(page.title) ? tiers.title : 0;
    const tier = isMended ? (named ? tiers.mendedName : tiers.mended) : named || tiers.plain;
    hits.push({
      page,
      query,
      tier,
      score,
      isByName: byTitle + byItem > 0,
      isByItem: byItem > 0,
      hasPhrase: byText >= worth.phraseInText && isPhrase(phrase),
    });
  });
  return hits;
}

/**
 * Where a chapter speaks of a thing again and again before a title has it, and that page asks for no such item,
 * it is about an upgrade: "Automated Coke Oven". The first to speak of it brings it in, and is worth as much.
 * @param {Hit[]} hits In reading order.
 */
function creditIntroductions(hits) {
  /** @type {Map<string, Hit[] | undefined>} */
  const mentions = new Map(); // by chapter; undefined once a page is named
  for (const hit of hits) {
    const chapter = hit.page.place.card?.category;
    if (chapter === undefined) continue;
    if (!mentions.has(chapter)) mentions.set(chapter, []);
    const before = mentions.get(chapter);
    if (hit.isByName) {
      if (before && !hit.isByItem && before.length >= fewestMentions) before[0].score = Math.max(before[0].score, hit.score);
      mentions.set(chapter, undefined);
    } else if (hit.hasPhrase) before?.push(hit);
  }
  return hits;
}

/**
 * Among near equals the earlier page tends to be the one that introduces a thing.
 * @param {Hit[]} hits In reading order.
 */
function favourEarly(hits) {
  for (const tier of Object.values(tiers)) {
    // Only entries have a place in the order of play.
    const rivals = hits.filter((hit) => hit.tier === tier && hit.page.place.card?.category !== undefined);
    const best = rivals.reduce((most, { score }) => Math.max(most, score), 0);
    for (const [place, hit] of rivals.filter(({ score }) => score >= nearlyAsGood * best).entries())
      hit.score += (headStart * best) / (1 + place);
  }
  return hits;
}

/**
 * The pages that match, best first. A mended spelling finds only titles and asked items, unless nothing else is found.
 * @param {KnownCorpus} corpus
 * @param {import("./match.js").Query} query
 */
export function rankPages(corpus, query) {
  if (!query.terms.length) return [];
  /** @type {Hit[]} */
  let hits = [];
  for (const spelling of spellingsOf(query, corpus.names)) {
    const isLastResort = !hits.length || !spelling.isMended;
    hits = hits.concat(
      favourEarly(creditIntroductions(hitsOf(corpus, spelling))).filter(({ isByName }) => isLastResort || isByName),
    );
  }
  hits.sort((a, b) => b.tier - a.tier || b.score - a.score);
  const seen = new Set();
  return hits.filter(({ page }) => !seen.has(page) && seen.add(page));
}
