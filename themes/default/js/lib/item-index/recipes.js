// How an item is made. The build has drawn its recipes; this loads them, and keeps back those that would tell too much.
import "../../../css/recipe.css";
import { setUpChoices } from "../choices.js";
import { fill, make, makeButton } from "../dom.js";
import { keep, kept } from "../kept.js";
import { mayRead } from "../search/catalogue.js";
import { growingList } from "../search/lists.js";
import { rowId } from "./rows.js";

/**
 * @typedef {object} Recipe
 * @property {string} html
 * @property {{page: string, cover?: number}[]} [pages] Those that draw it.
 * @property {boolean} [bound] Only those pages tell of it.
 * @property {string[]} [items] The rows that it would give away.
 */

/** @typedef {Record<string, {recipes: Recipe[], more?: boolean} | undefined>} RecipeFile By the ids of rows. */

const firstRecipes = 4;

export class ItemRecipes {
  #guide;
  #items;
  #places;
  #adoptChoices;
  /** The rows that the book has, and that the reader has not come to. @type {Set<string>} */
  #secrets = new Set();
  /** A list that is made again must have its height at once, or Back would lose the place. @type {Map<number, RecipeFile>} */
  #loaded = new Map();

  /**
   * @param {import("../guide.js").Guide} guide
   * @param {import("../search/catalogue.js").Catalogue} catalogue
   */
  constructor(guide, { items, places }) {
    this.#guide = guide;
    this.#items = items;
    this.#places = new Map(places.map((place) => [place.key, place]));
    this.#adoptChoices = setUpChoices(guide);
  }

  /** @param {import("./rows.js").ItemRow[]} rows All that the reader may know. */
  know(rows) {
    this.#secrets = new Set(this.#items.map(rowId));
    for (const { id } of rows) this.#secrets.delete(id);
  }

  /**
   * @param {string} id
   * @param {number} file
   */
  makeList(id, file) {
    const list = make("div", { class: "recipes" });
    this.#fill(list, id, file);
    return list;
  }

  /**
   * @param {HTMLElement} list
   * @param {string} id
   * @param {number} file
   */
  async #fill(list, id, file) {
    const guide = this.#guide;
    /** @param {string} key */
    const aside = (key) => make("p", { class: "aside" }, guide.say(key));
    if (!this.#loaded.has(file)) {
      fill(list, aside("loading"));
      const loaded = await guide.data(`recipes-${file}.js`);
      if (loaded) this.#loaded.set(file, loaded);
    }
    const made = this.#loaded.get(file)?.[id];
    if (!made) return fill(list, aside("load_failed"));
    const shown = made.recipes.filter((recipe) => kept(`recipes ${id}`) || this.#mayShow(recipe));
    const reveal = () => {
      keep(`recipes ${id}`, true);
      this.#fill(list, id, file);
      list.tabIndex = -1;
      list.focus({ preventScroll: true });
    };
    fill(
      list,
      growingList(guide, make("div"), shown, firstRecipes, (recipe) => this.#draw(recipe)),
      shown.length < made.recipes.length && [
        aside("item_recipes_withheld"),
        makeButton(guide.say("item_recipes_reveal"), reveal),
      ],
      made.more && aside("choice_more"),
    );
  }

  /** @param {Recipe} recipe */
  #mayShow({ pages = [], bound, items = [] }) {
    const isOnOpenPage = pages.some(({ page, cover }) => {
      const place = this.#places.get(page);
      return place && mayRead(this.#guide, place, cover);
    });
    return isOnOpenPage || (!bound && !items.some((id) => this.#secrets.has(id)));
  }

  /** @param {Recipe} recipe */
  #draw({ html }) {
    const drawn = document.createRange().createContextualFragment(html);
    this.#adoptChoices(drawn);
    return drawn;
  }
}
