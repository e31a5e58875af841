// The chosen entry, beside the map.
import { fill, findAll, make, makeButton, setAttribute } from "../dom.js";
import { visibleTopics } from "../drawing/topics.js";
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
  /** By id. Each keeps itself current for good, so none is made twice. @type {Map<string, HTMLElement>} */
  #ticks = new Map();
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
    if (situation === this.#shownFor) return;
    this.#shownFor = situation;
    fill(this.#body, card && make("p", { class: "aside" }, guide.say("loading")));
    if (!card) return;

    const canOpen = guide.canOpen(card);
    this.element.setAttribute("aria-label", visibleName(guide, card));
    fill(this.#name, this.#tileOf(card));
    const link = make("a", { class: "button", href: page.base + card.url }, guide.say("map_open"));
    fill(this.#actions, canOpen && [page.mode !== "omit" && this.#tickOf(card.id), link]);
    this.#fillBody(canOpen ? this.#textOf(card) : this.#obstaclesOf(card));
  }

  /** @param {Card} card */
  #tileOf(card) {
    return (card.category === page.category ? makeTile : makePlacedTile)(this.guide, card);
  }

  /** @param {string} id */
  #tickOf(id) {
    if (!this.#ticks.has(id)) this.#ticks.set(id, tickControl(this.guide, id));
    return this.#ticks.get(id);
  }

  /** @param {Promise<HTMLElement[]>} arrival */
  async #fillBody(arrival) {
    const [situation, parts] = [this.#shownFor, await arrival];
    if (situation !== this.#shownFor) return;
    fill(this.#body, parts);
    this.#body.scrollTop = 0;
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

  /**
   * What the game tells of an entry that cannot be opened yet.
   * @param {Card} card
   */
  async #obstaclesOf({ id }) {
    const { guide } = this;
    const topic = visibleTopics(guide, await guide.cards()).entries.find(({ card }) => card.id === id);
    const tiles = [...(topic?.requires ?? [])].map(({ card }) => this.#tileOf(card));
    const requires = [make("h2", {}, guide.say("requires")), make("ul", { class: "tiles" }, tiles)];
    return [make("p", {}, guide.say("search_locked")), make("section", { class: "related" }, requires)];
  }
}
