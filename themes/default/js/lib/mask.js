// Sets each element's state. The style sheet does the hiding, so it also works where pages were masked at build time.
import { findAll, make, setAttribute } from "./dom.js";
import { entrySubject } from "./guide.js";
import { html, page } from "./page.js";
import { compareListed } from "./rules.js";

/** @typedef {import("./guide.js").Guide} Guide */

/**
 * The entry or category that an element shows.
 * @param {HTMLElement} element
 * @returns {import("./guide.js").Subject}
 */
export function subjectOf({ dataset }) {
  return dataset.entry === undefined ? { id: dataset.category ?? "" } : entrySubject(dataset.entry);
}

/** @param {Guide} guide */
export function isPageMasked(guide) {
  if (page.category === undefined || page.mode === "omit" || guide.revealed) return false;
  return !guide.canOpen(page.entry === undefined ? { id: page.category } : entrySubject(page.entry));
}

/** @param {Guide} guide */
export function maskPage(guide) {
  const main = document.querySelector("main") ?? document.body;
  for (const element of findAll(":is(main, .news) :is([data-entry], [data-category])")) maskElement(guide, element);
  if (page.mode === "omit") return; // it was masked for good, and only "new" marks change

  for (const link of findAll("a[data-link]", main)) {
    const canOpen = guide.canOpen(entrySubject(link.dataset.link ?? ""));
    allowLink(link, canOpen);
    setAttribute(link, "tabindex", !canOpen && "0");
  }
  for (const list of findAll("section > .tiles", main)) sortList(guide, list);
  for (const part of findAll(".locked[data-fact]", main)) setAttribute(part, "data-held", guide.shows(part.dataset.fact ?? ""));
  // data-count is what themes made for the first release call it.
  for (const count of findAll('[data-tally], .count:is([data-count="book"], [data-count="category"])', main)) {
    const isOfBook = (count.dataset.tally ?? count.dataset.count) === "book";
    count.textContent = isOfBook
      ? countText(guide.spoilerFree ? guide.states.book : undefined)
      : categoryCount(guide, page.category ?? "");
  }

  const isMasked = isPageMasked(guide);
  setAttribute(html, "data-spoiler-free", guide.spoilerFree);
  setAttribute(html, "data-masked", isMasked);
  setAttribute(html, "data-reached", page.entry !== undefined && guide.stateOf(entrySubject(page.entry)));
  setAttribute(html, "data-done", page.entry !== undefined && guide.ownProgress(entrySubject(page.entry)).isCompleted);
  if (page.category !== undefined) {
    document.title = `${isMasked ? "???" : main.querySelector("article h1")?.textContent} · ${guide.menu.title}`;
  }
}

/**
 * Masks one tile or reference.
 * @param {Guide} guide
 * @param {HTMLElement} element
 */
export function maskElement(guide, element) {
  const subject = subjectOf(element);
  const state = guide.stateOf(subject);
  const isNew = guide.isNew(subject);
  setAttribute(element, "data-new", isNew);
  // A snapshot's pages are right as written, even beside rules of another edition.
  if (page.mode !== "omit" || !element.dataset.state) {
    setAttribute(element, "data-state", state);
    setAttribute(element, "data-greyed", state === "discovered" && guide.isNamed(subject));
    const link = element.querySelector("a");
    if (link) allowLink(link, guide.canOpen(subject));
    if (subject.category === undefined) setNote(element, "count", categoryCount(guide, subject.id));
  }
  const { isCompleted, ruledOut } = guide.ownProgress(subject);
  setAttribute(element, "data-done", isCompleted && !guide.spoilerFree);
  setNote(element, "ruled-out", ruledOut ? guide.say("ruled_out") : "");
  // Choosing a locked entry says what it waits for, and any node of a drawing can be lit.
  const [link] = findAll(".tile[data-entry] > a", element);
  const isChoosable = element.dataset.state === "unlocked" || "node" in element.dataset;
  if (link) setAttribute(link, "tabindex", isChoosable && !link.hasAttribute("href") && "0");
  const shown = element.dataset.state ?? (isCompleted && "completed");
  setNote(element, "status", [shown && guide.say(`state_${shown}`), isNew && guide.say("new")].filter(Boolean).join(", "));
  if (page.debug) setNote(element, "debug", `${subject.id} · ${guide.progressOf(subject)}`);
}

/**
 * Moves a link's address to where the browser will follow it, or to where it will not.
 * @param {HTMLElement} link
 * @param {boolean} isAllowed
 */
function allowLink(link, isAllowed) {
  const address = link.getAttribute("href") ?? link.dataset.href;
  setAttribute(link, "href", isAllowed && address);
  setAttribute(link, "data-href", !isAllowed && address);
}

/**
 * @param {HTMLElement} tile
 * @param {string} kind
 * @param {string} words None removes the note.
 */
function setNote(tile, kind, words) {
  const label = tile.querySelector(".label");
  const note = label?.querySelector(`.${kind}`);
  if (!words) note?.remove();
  else if (note) note.textContent = words;
  else label?.insertBefore(make("small", { class: kind }, words), label.querySelector(".status"));
}

/** @param {{completed: number, total: number} | undefined} tally */
function countText(tally) {
  return tally ? `${tally.completed}/${tally.total}` : "";
}

/**
 * @param {Guide} guide
 * @param {string} id
 */
function categoryCount(guide, id) {
  const tally = guide.tallyOf(id);
  return countText((guide.spoilerFree || guide.record.save) && tally?.completed ? tally : undefined);
}

/**
 * Puts tiles in the game's order, or back in reading order.
 * @param {Guide} guide
 * @param {HTMLElement} list
 */
export function sortList(guide, list) {
  const tiles = findAll(":scope > .tile", list).map((tile, index) => {
    tile.dataset.place ??= String(index);
    return { tile, index, place: Number(tile.dataset.place), listed: guide.listed(subjectOf(tile)) };
  });
  tiles.sort((a, b) => (guide.spoilerFree ? compareListed(a.listed, b.listed) : a.place - b.place));
  if (tiles.some(({ index }, at) => index !== at)) for (const { tile } of tiles) list.append(tile);
}
