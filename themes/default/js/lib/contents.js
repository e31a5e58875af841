// The left-hand page: tools, the categories and the entries of the one that is open. It is built
// here from shared files, so that no page grows with the book.
import { fill, findAll, make, on, onAction, setAttribute } from "./dom.js";
import { isPageMasked, sortList } from "./mask.js";
import { html, page } from "./page.js";
import { makeTile, styled, visibleName } from "./tile.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./data.js").Card} Card */

/** @param {Guide} guide */
export async function setUpContents(guide) {
  const lists = make("div");
  const panel = make("div", {}, make("p", { class: "last-change" }), lists);
  document.getElementById("contents")?.append(panel);
  onAction("contents", () => showDrawer(panel, !("contentsOpen" in html.dataset)));
  on(window, "keydown", (event) => event.key === "Escape" && showDrawer(panel, false));

  const entries = page.category === undefined ? [] : await guide.cards(page.category);
  guide.watch(() => fill(lists, shortcutList(guide), bookLists(guide, entries)));
  scrollToCurrent(panel);
}

/**
 * On a phone the contents cover the page.
 * @param {HTMLElement} panel
 * @param {boolean} isOpen
 */
function showDrawer(panel, isOpen) {
  const [button] = findAll('[data-action="contents"]');
  if (!isOpen && panel.contains(document.activeElement)) button?.focus();
  setAttribute(html, "data-contents-open", isOpen);
  button?.setAttribute("aria-expanded", String(isOpen));
  if (isOpen) scrollToCurrent(panel);
}

/** @param {HTMLElement} panel */
function scrollToCurrent(panel) {
  const [current] = findAll("[data-entry] > [aria-current]", panel);
  const below = (current?.getBoundingClientRect().bottom ?? 0) - innerHeight;
  if (below > 0) panel.scrollTop += below + innerHeight / 2;
}

/** @param {Guide} guide */
function shortcutList(guide) {
  const tools = [
    { title: guide.say("overview"), url: "tree.html", glyph: "tree" },
    ...(guide.menu.itemless ? [] : [{ title: guide.say("items"), url: "items.html", glyph: "chest" }]),
    ...(page.mode === "omit" ? [] : [{ title: guide.say("progress"), url: "progress.html", glyph: "tick" }]),
    ...guide.menu.articles.map((article) => ({ ...article, glyph: "menu" })),
  ];
  const links = tools.map(({ title, url, glyph }) => {
    const link = make("a", { href: page.base + url, class: `glyph-${glyph}` }, title);
    setAttribute(link, "aria-current", link.pathname === location.pathname && "page");
    return make("li", {}, link);
  });
  return make("ul", { class: "shortcuts" }, links);
}

/**
 * @param {Guide} guide
 * @param {Card[]} entries
 */
function bookLists(guide, entries) {
  const open = guide.categoryCard(page.category);
  // On a masked page, even its category would be a hint.
  if (!open || isPageMasked(guide) || !guide.canOpen(open)) {
    return [make("h2", {}, guide.say("categories")), tileList(guide, guide.menu.categories, undefined)];
  }
  const icons = tileList(guide, guide.menu.categories, open.id, true);
  return [icons, make("h2", { lang: open.lang }, styled(open.title)), tileList(guide, entries, page.entry)];
}

/**
 * @param {Guide} guide
 * @param {Card[]} cards
 * @param {string | undefined} current
 * @param {boolean} [asIcons] Names are left to tooltips.
 */
function tileList(guide, cards, current, asIcons = false) {
  const tiles = cards
    .filter((card) => guide.stateOf(card) !== "hidden")
    .map((card) => {
      const tile = makeTile(guide, card);
      const [link] = findAll("a", tile);
      setAttribute(link, "aria-current", card.id === current && "true");
      const notes = findAll(".label small", tile).map((note) => make("small", {}, note.textContent));
      if (asIcons) link.append(make("span", { class: "tip", lang: card.lang }, visibleName(guide, card), notes));
      return tile;
    });
  const list = make("ul", { class: asIcons && "icons" }, tiles);
  sortList(guide, list);
  return list;
}
