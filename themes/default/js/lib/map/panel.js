// The chosen entry, beside the map.
import { pinControl } from "../companion/pin.js";
import { arrivedButton, explanation } from "../companion/waiting.js";
import { fill, findAll, make, makeButton, setAttribute } from "../dom.js";
import { noteSeen } from "../entry.js";
import { maskPage } from "../mask.js";
import { page } from "../page.js";
import { tickControl } from "../tick.js";
import { makePlacedTile, makeTile, visibleName } from "../tile.js";
import { borrowArticle } from "./borrow.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../data.js").Card} Card */

/** What the panel takes from an entry's page. */
const borrowedParts = "hgroup > p, :scope > :is(.notice, .text, .related)";

export class EntryPanel {
  element = make("section", { class: "panel", tabindex: "-1", hidden: true });
  #name = make("ul");
  #body = make("div", { class: "panel-body", tabindex: "0" });
  #actions = make("p", { class: "actions" });
  /** The entry that is shown, and whether it was readable then. */
  #shownFor = "";
  /** By what they are shown for. Each keeps itself current for good, so none is made twice. @type {Map<string, HTMLElement[]>} */
  #buttons = new Map();
  /** @type {Promise<(within: ParentNode) => void> | undefined} */
  #choices;

  /**
   * @param {Guide} guide
   * @param {() => void} close
   */
  constructor(guide, close) {
    this.guide = guide;
    const closer = makeButton("×", close, { "aria-label": guide.say("close") });
    fill(this.element, make("div", { class: "panel-head" }, this.#name, closer), this.#body, this.#actions);
  }

  /**
   * Call it again when the reader's progress changes.
   * @param {Card | undefined} card
   */
  show(card) {
    const { guide } = this;
    const situation = card ? `${card.id} ${guide.canOpen(card)}` : "";
    this.element.hidden = !card;
    setAttribute(this.#body, "data-reached", card && guide.stateOf(card));
    if (situation !== this.#shownFor) {
      this.#shownFor = situation;
      if (card) this.#turnTo(card);
    }
    if (card && !guide.canOpen(card)) this.#fillBody(explanation(guide, card.id));
  }

  /** @param {Card} card */
  async #turnTo(card) {
    const { guide } = this;
    this.element.setAttribute("aria-label", visibleName(guide, card));
    fill(this.#name, (card.category === page.category ? makeTile : makePlacedTile)(guide, card));
    fill(this.#body, make("p", {}, guide.say("loading")));
    if (!this.#buttons.has(this.#shownFor)) this.#buttons.set(this.#shownFor, this.#makeButtons(card));
    fill(this.#actions, this.#buttons.get(this.#shownFor));
    if (!guide.canOpen(card)) return;
    await this.#fillBody(this.#textOf(card));
    guide.store.note({ last: { category: card.category ?? "", entry: card.id } });
    noteSeen(guide, card.id);
  }

  /** @param {Card} card */
  #makeButtons(card) {
    const [{ guide }, isPlayable] = [this, page.mode !== "omit"];
    if (!guide.canOpen(card)) return isPlayable ? [pinControl(guide, card.id), arrivedButton(guide, card.id)] : [];
    const link = make("a", { class: "button", href: page.base + card.url }, guide.say("map_open"));
    return isPlayable ? [tickControl(guide, card.id), link] : [link];
  }

  /** @param {Promise<HTMLElement[]>} arrival */
  async #fillBody(arrival) {
    const [situation, parts] = [this.#shownFor, await arrival];
    if (situation !== this.#shownFor) return;
    fill(this.#body, parts);
    maskPage(this.guide);
    if (!this.#body.querySelector("[data-choice]")) return;
    this.#choices ??= import("../choices.js").then(({ setUpChoices }) => setUpChoices(this.guide));
    (await this.#choices)(this.#body);
  }

  /** @param {Card} card */
  async #textOf({ url }) {
    // All pages of categories and entries lie at one depth, so their relative links hold here too.
    const article = await borrowArticle(page.base + url);
    if (!article) return [make("p", { class: "notice" }, this.guide.say("load_failed"))];
    for (const link of findAll('a[href^="#"]', article)) link.setAttribute("href", page.base + url + link.getAttribute("href"));
    return findAll(borrowedParts, article);
  }
}
