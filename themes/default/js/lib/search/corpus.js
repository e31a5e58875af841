// What search scans. It grows as its files arrive: titles, then items, then all the text.
import { loadCatalogue, mapInSlices, mayRead, veilBits } from "./catalogue.js";
import { simplify } from "./match.js";
import { loadOutline } from "./outline.js";
import { nameOf } from "./spelling.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./catalogue.js").Place} Place */
/** @typedef {import("./catalogue.js").Item} Item */
/** @typedef {import("./spelling.js").Name} Name */
/** @typedef {{cover: number, weight: number}} Covered */
/** @typedef {Covered & {text: string, simple: string, linked?: string}} Passage linked is the text with its links marked. */

/**
 * A page as it is searched.
 * @typedef {object} Findable
 * @property {Place} place
 * @property {Name} title
 * @property {(Name & {written: string})[]} asks The items that its tasks ask for, or that complete it.
 * @property {Passage[]} passages
 * @property {string[][]} [locks] Those of its passages.
 * @property {(Covered & {items: number[]})[]} itemLists
 */

/** @typedef {{items: Item[], pages: Findable[], isWhole: boolean}} Corpus */
/** @typedef {Corpus & {names: Name[], recent: Map<string, Int8Array>}} KnownCorpus recent has the pages' scores for the last terms, or -1. */

export const fieldWeights = { title: 12, subtitle: 8, askedItem: 6, text: 4, shownItem: 3, folded: 2 };

/** A link in words.js: the key of its target, and its words. */
const markedLink = /\ufff9(.*?)\ufffa(.*?)\ufffb/gs;

/** @type {(cover: number, weight: number) => Covered} */
const covered = (cover, weight) => ({ cover, weight: cover & veilBits.folded ? fieldWeights.folded : weight });

/**
 * Calls show with each fuller corpus.
 * @param {Guide} guide
 * @param {(corpus: Corpus) => void} show
 * @returns {Promise<boolean>} Whether all of it could be loaded.
 */
export async function loadCorpus(guide, show) {
  const outline = await loadOutline(guide);
  if (!outline) return false;
  // Only now, so that they do not share a slow connection with the titles.
  const [loadingItems, loadingWords] = [loadCatalogue(guide), guide.data("words.js")];

  /** @type {Map<string, Findable["asks"][0]>} */
  const names = new Map();
  /** @param {string} written */
  function itemName(written) {
    const name = names.get(written) ?? { ...nameOf(written), written };
    names.set(written, name);
    return name;
  }
  /** @type {Findable[]} */
  let pages = await mapInSlices(outline, (place) => {
    return { place, title: nameOf(place.title), asks: place.asks.map(itemName), passages: [], itemLists: [] };
  });
  show({ items: [], pages, isWhole: false });

  const catalogue = await loadingItems;
  if (!catalogue) return false;
  const { items } = catalogue;
  const places = new Map(catalogue.places.map((place) => [place.key, place]));
  pages = await mapInSlices(pages, (page) => {
    const place = places.get(page.place.key) ?? page.place;
    const isAsked = (/** @type {number} */ item) => page.asks.some(({ written }) => written === items[item].name);
    const wanted = [...place.completedBy, ...(place.needs ?? []).filter(isAsked)];
    const asked = wanted.flatMap((item) => [items[item].name, items[item].english || []].flat());
    const itemLists = [
      { items: wanted, ...covered(0, fieldWeights.askedItem) },
      ...place.shows.map((shown, cover) => ({ items: shown, ...covered(cover, fieldWeights.shownItem) })),
    ];
    return { ...page, place, itemLists, asks: [...new Set([...page.asks, ...asked.map(itemName)])] };
  });
  show({ items, pages, isWhole: false });

  /** @type {{page: string, subtitles?: string[], text?: string[], locks?: string[][]}[] | undefined} */
  const words = await loadingWords;
  if (!words) return false;
  const wordsByKey = new Map(words.map((own) => [own.page, own]));
  pages = await mapInSlices(pages, (page) => {
    const { subtitles = [], text = [], locks } = wordsByKey.get(page.place.key) ?? {};
    const passages = [
      ...subtitles.map((line) => makePassage(line, covered(0, fieldWeights.subtitle))),
      ...text.flatMap((part, cover) => (part ? makePassage(part, covered(cover, fieldWeights.text)) : [])),
    ];
    return { ...page, passages, locks };
  });
  show({ items, pages, isWhole: true });
  return true;
}

/**
 * @param {string} linked
 * @param {Covered} covering
 * @param {(key: string) => boolean} [isShown] Whether the reader sees the words of a link to this page.
 * @returns {Passage}
 */
function makePassage(linked, { cover, weight }, isShown = () => true) {
  const text = linked.replace(markedLink, (_, key, words) => (isShown(key) ? words : "…"));
  return { cover, weight, text, simple: simplify(text), linked: text === linked ? undefined : linked };
}

/**
 * The corpus less all that the reader may not know. Nothing else is ever searched, so nothing else can be counted or shown.
 * @param {Guide} guide
 * @param {Corpus} corpus
 * @returns {KnownCorpus}
 */
export function knownPart(guide, corpus) {
  const named = corpus.pages.filter(({ place }) => isNamed(guide, place));
  const keys = new Set(named.map(({ place }) => place.key));
  /** @param {Passage} passage */
  const masked = (passage) =>
    passage.linked && guide.spoilerFree ? makePassage(passage.linked, passage, (key) => keys.has(key)) : passage;
  const pages = named.map(({ place, title, asks, passages, locks, itemLists }) => ({
    place,
    title,
    asks: mayRead(guide, place) ? asks : [],
    passages: passages.filter(({ cover }) => mayRead(guide, { card: place.card, locks }, cover)).map(masked),
    itemLists: itemLists.filter(({ cover }) => mayRead(guide, place, cover)),
  }));
  const names = [...new Set(pages.flatMap(({ title, asks }) => [title, ...asks]))];
  return { ...corpus, pages, names, recent: new Map() };
}

/**
 * Whether the reader may know a page's title.
 * @param {Guide} guide
 * @param {Place} place
 */
function isNamed(guide, place) {
  const { card } = place;
  return mayRead(guide, place) || (card && guide.stateOf(card) === "unlocked" && !card.classes?.includes("borrows-title"));
}
