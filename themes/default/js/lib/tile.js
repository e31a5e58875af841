// Builds what generator/internal/site/render writes for the same things, so that one style sheet serves both.
import { make } from "./dom.js";
import { maskElement } from "./mask.js";
import { page } from "./page.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./data.js").Card} Card */

/** @param {string} coded */
export function stripCodes(coded) {
  return coded.replace(/§.?/gsu, "");
}

/** @type {Record<string, "b" | "s" | "u" | "i">} */
const effectTags = { l: "b", m: "s", n: "u", o: "i" };

/** Only the build knows which shade of an exact colour is readable, so lists leave it out. */
const exactColour = /§x(§[\da-f]){6}/giu;

/**
 * A title with its § codes applied.
 * @param {string} coded
 */
export function styled(coded) {
  const [first, ...rest] = coded.replace(exactColour, "§r").split(/§(.?)/su);
  /** @type {(Node | string)[]} */
  const parts = [first];
  let colour = "";
  let effects = new Set();
  for (let i = 0; i < rest.length; i += 2) {
    const code = rest[i].toLowerCase();
    if (/[\da-fr]/.test(code)) [colour, effects] = [code === "r" ? "" : `c${code}`, new Set()];
    else effects.add(code);
    /** @type {HTMLElement} */
    let span = make("span", { class: `${colour}${effects.has("k") ? " obfuscated" : ""}` }, rest[i + 1]);
    for (const effect of effects) if (effectTags[effect]) span = make(effectTags[effect], {}, span);
    if (rest[i + 1]) parts.push(span);
  }
  return parts;
}

/** @param {import("./data.js").Icon} icon */
export function makeIcon({ file, crisp, look, letters }) {
  if (!file) return make("i", { class: `token ${look}`, "data-letters": letters, "aria-hidden": "true" });
  return make("img", { loading: "lazy", src: `${page.base}../assets/icons/${file}`, alt: "", class: crisp && "crisp" });
}

/**
 * A card's name as plain text, as far as the reader may know it.
 * @param {Guide} guide
 * @param {Card} card
 */
export function visibleName(guide, card) {
  return knowsName(guide, card) ? stripCodes(card.title) : "???";
}

/**
 * @param {Guide} guide
 * @param {Card} card
 */
export function knowsName(guide, card) {
  return guide.canOpen(card) || (guide.isNamed(card) && !card.classes?.includes("borrows-title"));
}

/**
 * An <li> for an entry or a category, already masked.
 * @param {Guide} guide
 * @param {Card} card
 * @param {string} [note] A line below the name.
 */
export function makeTile(guide, card, note) {
  const tile = make(
    "li",
    { class: `tile${card.classes ?? ""}`, [card.category === undefined ? "data-category" : "data-entry"]: card.id },
    make(
      "a",
      { href: card.url && page.base + card.url },
      make("span", { class: "slot" }, makeIcon(card.icon)),
      make(
        "span",
        { class: "label" },
        make("span", { class: "name", lang: card.lang }, styled(card.title)),
        note && make("small", { class: "where" }, note),
      ),
    ),
  );
  maskElement(guide, tile);
  return tile;
}

/**
 * A tile that also names an entry's category.
 * @param {Guide} guide
 * @param {Card} card
 */
export function makePlacedTile(guide, card) {
  const category = guide.categoryCard(card.category);
  return makeTile(guide, card, category && visibleName(guide, category));
}
