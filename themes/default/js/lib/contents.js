// The left-hand page: tools, Markdown pages, the categories and the entries of the one that is open.
// It is built here from shared files, so that no page grows with the book.
import "../../css/parts/contents.css";
import { fill, findAll, make, makeButton, on, onAction, setAttribute } from "./dom.js";
import { isPageMasked, sortList } from "./mask.js";
import { page } from "./page.js";
import { makeTile, visibleName } from "./tile.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./data.js").Card} Card */

/** @param {Guide} guide */
export async function setUpContents(guide) {
  const entries = page.category === undefined ? [] : await guide.cards(page.category);
  const panel = make("div");
  const lastChange = findAll("#contents .last-change");
  document.getElementById("contents")?.append(panel);

  /** The categories that the reader has folded or unfolded. @type {Set<string>} */
  const toggled = new Set();
  /** @param {string} id */
  function toggle(id) {
    if (!toggled.delete(id)) toggled.add(id);
    show();
    findAll("[data-category]", panel)
      .find((tile) => tile.dataset.category === id)
      ?.querySelector("button")
      ?.focus();
  }
  // A chapter's hundreds of rows would hold up a phone, whose drawer is mostly shut.
  let hasBeenSeen = panel.checkVisibility();
  function completeIfSeen() {
    if (hasBeenSeen || !panel.checkVisibility()) return;
    hasBeenSeen = true;
    show();
  }
  function show() {
    const { scrollTop } = panel;
    const lists = [categoryLists(guide, hasBeenSeen ? entries : [], toggled, toggle), articleLists(guide)];
    // The shorter comes first, so that both are in view.
    if (guide.menu.articles.length < guide.menu.categories.length) lists.reverse();
    fill(panel, toolList(guide), lastChange, ...lists);
    panel.scrollTop = scrollTop;
  }
  guide.watch(show);
  scrollToCurrent(panel);
  on(window, "resize", completeIfSeen);
  onAction("contents", () => {
    completeIfSeen();
    scrollToCurrent(panel);
  });
}

/** @param {HTMLElement} panel */
function scrollToCurrent(panel) {
  const current = findAll("[aria-current]", panel).at(-1);
  const below = (current?.getBoundingClientRect().bottom ?? 0) - innerHeight * 0.8;
  if (below > 0) panel.scrollTop += below + innerHeight * 0.3;
}

/**
 * @param {string} title
 * @param {string} url
 * @param {string} [glyph]
 */
function linkRow(title, url, glyph) {
  const link = make("a", { href: page.base + url, class: glyph && `glyph-${glyph}` }, title);
  setAttribute(link, "aria-current", link.pathname === location.pathname && "page");
  return make("li", {}, link);
}

/** @param {Guide} guide */
function toolList(guide) {
  return make(
    "ul",
    { class: "shortcuts" },
    linkRow(guide.say("overview"), "tree.html", "tree"),
    !guide.menu.itemless && linkRow(guide.say("items"), "items.html", "chest"),
    page.mode !== "omit" && linkRow(guide.say("progress"), "progress.html", "tick"),
  );
}

/** @param {Guide} guide */
function articleLists(guide) {
  const groups = Map.groupBy(guide.menu.articles, ({ group }) => group ?? guide.say("articles"));
  return [...groups].flatMap(([title, articles]) => [
    make("h2", {}, title),
    make(
      "ul",
      { class: "pages" },
      articles.map((article) => linkRow(article.title, article.url)),
    ),
  ]);
}

/**
 * Every category is a row, indented by its depth. Tiles do not nest, since a state masks all that its tile holds.
 * @param {Guide} guide
 * @param {Card[]} entries Of the page's own category.
 * @param {Set<string>} toggled
 * @param {(id: string) => void} toggle
 */
function categoryLists(guide, entries, toggled, toggle) {
  const own = guide.categoryCard(page.category);
  // On a masked page, even its category would be a hint.
  const open = own && !isPageMasked(guide) && guide.canOpen(own) ? own : undefined;
  const around = new Set();
  for (let card = open; card; card = guide.categoryCard(card.parent)) around.add(card.id);
  const children = Map.groupBy(guide.menu.categories, ({ parent }) => guide.categoryCard(parent)?.id);
  // The open category has a list to itself, at whose top it sticks.
  const [before, within, after] = [make("ul"), make("ul", { class: "open" }), make("ul")];

  /**
   * @param {string | undefined} parent
   * @param {number} depth
   */
  function addRows(parent, depth) {
    for (const { card, tile } of sortedTiles(guide, children.get(parent) ?? [], depth)) {
      const hasChildren = children.get(card.id)?.some((child) => guide.stateOf(child) !== "hidden");
      const isHeading = !card.url || Boolean(card.group && (!parent || around.has(parent)));
      const isUnfolded = (around.has(card.id) || isHeading) !== toggled.has(card.id);
      tile.classList.toggle("group", Boolean(card.group));
      (card === open ? within : within.firstChild ? after : before).append(tile);
      if (hasChildren || (card === open && entries.length > 0)) {
        const attributes = { "aria-expanded": String(isUnfolded), "aria-label": visibleName(guide, card) };
        tile.append(makeButton("", () => toggle(card.id), attributes));
      }
      if (isUnfolded && card === open) within.append(...sortedTiles(guide, entries, depth + 1).map(({ tile }) => tile));
      if (isUnfolded) addRows(card.id, depth + 1);
    }
  }
  addRows(undefined, 0);
  return [make("h2", {}, guide.say("categories")), ...[before, within, after].filter((list) => list.firstChild)];
}

/**
 * @param {Guide} guide
 * @param {Card[]} cards
 * @param {number} depth
 */
function sortedTiles(guide, cards, depth) {
  const shown = cards.filter((card) => guide.stateOf(card) !== "hidden");
  const cardOf = new Map(shown.map((card) => [/** @type {HTMLElement} */ (makeTile(guide, card)), card]));
  const list = make("ul", {}, [...cardOf.keys()]);
  sortList(guide, list);
  return findAll("li", list).map((tile) => {
    const [link] = /** @type {HTMLAnchorElement[]} */ (findAll("a", tile));
    setAttribute(link, "aria-current", link.pathname === location.pathname && "page");
    tile.style.setProperty("--depth", String(depth));
    return { tile, card: /** @type {Card} */ (cardOf.get(tile)) };
  });
}
