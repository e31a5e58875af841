import { loadData, required } from "./data.js";
import { fill, on } from "./dom.js";
import { page } from "./page.js";
import { computeStates } from "./rules.js";
import { Store } from "./store.js";

/** @typedef {import("./data.js").Card} Card */
/** @typedef {import("./rules.js").State} State */
/** @typedef {{id: string, category?: string}} Subject An entry if it has a category, else a category. A Card is one. */

/** The book and one reader's way through it. Every surface asks this what it may show. */
export class Guide {
  store = new Store();
  /** @type {import("./data.js").Menu} */
  menu = { title: "", strings: {}, categories: [], articles: [] };
  /** Empty, so that all is Hidden, until loadRules has succeeded. @type {import("./rules.js").Rules} */
  rules = { categories: [], entries: [] };
  states = computeStates(this.rules, this.save);
  /** The reader asked to see this page although it is masked. */
  revealed = false;

  /** @type {Map<string, number>} */
  #entryIndexes = new Map();
  /** @type {Map<string, number>} */
  #categoryIndexes = new Map();
  /** @type {Set<string>} */
  #newEntries = new Set();
  /** @type {Set<string>} */
  #newCategories = new Set();
  /** @type {Map<string, Promise<any>>} */
  #files = new Map();
  /** @type {(() => void)[]} */
  #watchers = [];

  get record() {
    return this.store.record;
  }

  get spoilerFree() {
    return page.mode === "omit" || (!page.debug && (this.record.spoilerFree ?? page.mode === "hide"));
  }

  /** @returns {import("./rules.js").Save} */
  get save() {
    const { startItems = [], startTicks = [], startFacts = [] } = this.rules;
    return this.record.save ?? { items: startItems, ticks: startTicks, facts: startFacts };
  }

  async load() {
    const [menu] = await Promise.all([this.data("menu.js"), this.spoilerFree && this.loadRules()]);
    this.menu = required(menu);
    const catchUp = () => {
      this.store.refresh();
      this.update();
    };
    on(window, "storage", catchUp);
    on(window, "pageshow", (event) => event.persisted && catchUp());
  }

  /**
   * Loads a data file once.
   * @param {string} path
   */
  data(path) {
    const file = this.#files.get(path) ?? loadData(path);
    this.#files.set(path, file);
    file.then((value) => value ?? this.#files.delete(path)); // a phone may be back online next time
    return file;
  }

  /**
   * The entries of one category, or of all, in reading order.
   * @param {string} [category]
   * @returns {Promise<Card[]>}
   */
  async cards(category) {
    // Whoever asks for all would take an empty list to mean that the book has no such thing.
    return category === undefined
      ? required(await this.data("cards.js"))
      : ((await this.categoryData(category, "cards.js")) ?? []);
  }

  /**
   * Loads a data file from a category's folder.
   * @param {string | undefined} category
   * @param {string} name
   */
  async categoryData(category, name) {
    const url = this.categoryCard(category)?.url;
    return url ? this.data(url.replace(/index\.html$/, name)) : undefined;
  }

  /**
   * An entry's card, for which only its own category's are loaded.
   * @param {number} index
   */
  async cardAt(index) {
    const entry = this.rules.entries[index];
    return entry?.in === undefined
      ? undefined
      : (await this.cards(this.rules.categories[entry.in].id)).find(({ id }) => id === entry.id);
  }

  /** @param {string | undefined} id */
  categoryCard(id) {
    return this.menu.categories.find((card) => card.id === id);
  }

  /** Makes rules and states usable. In spoiler-free mode they always are. */
  async loadRules() {
    const rules = required(await this.data("rules.js"));
    if (rules === this.rules) return;
    this.rules = rules;
    this.#entryIndexes = new Map(this.rules.entries.map(({ id }, index) => [id, index]));
    this.#categoryIndexes = new Map(this.rules.categories.map(({ id }, index) => [id, index]));
    this.compute();
  }

  /** Applies the rules to the record, and shows nothing yet. */
  compute() {
    this.states = computeStates(this.rules, this.save);
    const seen = new Set(this.record.seen);
    const unseen = this.rules.entries.filter(({ id }, index) => !seen.has(id) && isReached(this.states.entries[index]));
    this.#newEntries = new Set(unseen.map(({ id }) => id));
    this.#newCategories = new Set(unseen.map((entry) => this.rules.categories[entry.in ?? 0].id));
  }

  /**
   * Calls show now, and again whenever what the reader may see changes.
   * @param {() => void} show
   */
  watch(show) {
    this.#watchers.push(show);
    show();
  }

  /**
   * Keeps an element filled with what may take a while to make. It resolves once the first content is there.
   * @param {Element} element
   * @param {() => Promise<import("./dom.js").Child[]>} makeContent
   */
  watchContent(element, makeContent) {
    let latest = 0;
    const refill = async () => {
      const turn = ++latest;
      const content = await makeContent();
      if (turn === latest) fill(element, content);
    };
    // What is there may be masked by now, so maskPage has gone over it first.
    this.#watchers.push(refill);
    return refill();
  }

  /** Brings every surface up to date with the record. */
  async update() {
    if (this.spoilerFree) await this.loadRules();
    this.compute();
    for (const show of this.#watchers) show();
  }

  /** @param {Partial<import("./store.js").ReaderRecord>} fields */
  change(fields) {
    this.store.change(fields);
    return this.update();
  }

  /**
   * An entry's index in the rules and the states.
   * @param {string} id
   */
  indexOf(id) {
    return this.#entryIndexes.get(id);
  }

  /** @param {string} id */
  tallyOf(id) {
    return this.states.categories[this.#categoryIndexes.get(id) ?? -1];
  }

  /**
   * The state in the reader's game, whatever the mode. It needs loadRules.
   * @param {Subject} subject
   * @returns {State}
   */
  progressOf({ id, category }) {
    return (category === undefined ? this.tallyOf(id)?.state : this.states.entries[this.indexOf(id) ?? -1]) ?? "hidden";
  }

  /**
   * The state to show, or undefined when the reader sees everything.
   * @param {Subject} subject
   */
  stateOf(subject) {
    return this.spoilerFree ? this.progressOf(subject) : undefined;
  }

  /** @param {Subject} subject */
  canOpen(subject) {
    const state = this.stateOf(subject);
    if (subject.category === undefined) return state !== "hidden" && state !== "discovered";
    return !state || Boolean(this.states.standings[this.indexOf(subject.id) ?? -1]?.readable);
  }

  /** @param {number} index An entry's. */
  canOpenAt(index) {
    return this.mayList(index) && (!this.spoilerFree || this.states.standings[index].readable);
  }

  /**
   * Whether the reader may know that an entry exists.
   * @param {number} index
   */
  mayList(index) {
    return this.rules.entries[index].in !== undefined && (!this.spoilerFree || this.states.entries[index] !== "hidden");
  }

  /**
   * What the reader's own record says, in either mode: nothing until they have one, and the rules are loaded.
   * @param {Subject} subject
   */
  ownProgress({ id, category }) {
    if (page.mode === "omit" || !(this.spoilerFree || this.record.save)) return {};
    const { ruledOut = false } = (category !== undefined && this.states.standings[this.indexOf(id) ?? -1]) || {};
    return { isCompleted: this.progressOf({ id, category }) === "completed", ruledOut };
  }

  /**
   * Whether the reader may know its name.
   * @param {Subject} subject
   */
  isNamed(subject) {
    const state = this.stateOf(subject);
    if (state === "discovered") return subject.category === undefined && Boolean(this.tallyOf(subject.id)?.greyed);
    return state !== "hidden";
  }

  /**
   * Whether a part of a page that waits for a fact of the save may be shown.
   * @param {string} fact
   */
  shows(fact) {
    return page.mode === "omit" || !this.spoilerFree || Boolean(this.save.facts?.includes(fact));
  }

  /** @param {Subject} subject */
  isNew({ id, category }) {
    return this.spoilerFree && (category === undefined ? this.#newCategories : this.#newEntries).has(id);
  }

  /**
   * What the game sorts a list by.
   * @param {Subject} subject
   * @returns {import("./rules.js").Listed}
   */
  listed(subject) {
    const { id, category } = subject;
    const rule =
      category === undefined
        ? this.rules.categories[this.#categoryIndexes.get(id) ?? -1]
        : this.rules.entries[this.indexOf(id) ?? -1];
    return { ...rule, id, state: this.progressOf(subject) };
  }

  /**
   * An interface string, with its {placeholders} filled in.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values = {}) {
    return (this.menu.strings[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
  }
}

/** @param {State} state An entry's. */
function isReached(state) {
  return state === "completable" || state === "completed";
}

/**
 * @param {string} id
 * @returns {Subject}
 */
export function entrySubject(id) {
  return { id, category: "" };
}
