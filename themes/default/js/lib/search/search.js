// The search box: on its own page, and in a dialog on every other.
import { eventWithin, fill, findAll, make, makeButton, on, onAction, setAttribute } from "../dom.js";
import { keep, kept } from "../kept.js";
import { page } from "../page.js";
import { knownPart, loadCorpus } from "./corpus.js";
import { growingList, keepInAddress } from "./lists.js";
import { parseQuery } from "./match.js";
import { rankPages } from "./rank.js";
import { makeResult } from "./result.js";

/** @typedef {import("../guide.js").Guide} Guide */

const firstResults = 10;

/** @param {Guide} guide */
export function setUpSearch(guide) {
  const [box] = page.kind === "search" ? findAll("#search") : [];
  let open = box && searchOnPage(guide, box);
  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    open ??= searchInDialog(guide);
    open();
  }
  onAction("search", (event) => event.ctrlKey || event.metaKey || event.shiftKey || start(event));
  on(window, "keydown", (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    // The key's place counts too, for keyboards that have no Latin letters.
    const isK = /^k$/i.test(event.key) || (event.code === "KeyK" && !/^[!-~]$/.test(event.key));
    const isSlash = event.key === "/" && !eventWithin(event, "input, textarea, select, [contenteditable]");
    if (isCommand ? isK : isSlash) start(event);
  });
}

/**
 * @param {Guide} guide
 * @param {HTMLElement} box
 */
function searchOnPage(guide, box) {
  const [input] = /** @type {HTMLInputElement[]} */ (findAll("input", box));
  keepInAddress(input);
  const open = connectSearch(guide, box, input);
  // Nothing can take the focus while the page waits to be shown.
  setTimeout(() => open(!input.value));
  return open;
}

/** @param {Guide} guide */
function searchInDialog(guide) {
  const input = make("input", {
    type: "search",
    value: kept("query") ?? "",
    maxlength: "200",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    "aria-label": guide.say("search"),
    placeholder: guide.say("search_placeholder"),
  });
  const link = make("a", {}, guide.say("search_link"));
  const close = makeButton(guide.say("close"), () => dialog.close());
  const box = make(
    "div",
    { class: "finder" },
    make("p", { class: "actions" }, input, close),
    make("p", { class: "tally" }, make("span", { role: "status" }), link),
    make("div", { class: "found" }),
  );
  const dialog = make("dialog", { class: "search", "aria-label": guide.say("search") }, box);
  function linkToQuery() {
    link.href = `${page.base}search.html?${new URLSearchParams({ q: input.value })}`;
    link.hidden = !input.value;
  }
  linkToQuery();
  on(input, "input", linkToQuery);
  // A reader who comes back from one result, and opens search again, finds the others still there.
  on(input, "input", () => keep("query", input.value));
  on(box, "click", (event) => {
    const chosen = /** @type {HTMLAnchorElement | null} */ (eventWithin(event, "a[href]"));
    if (chosen?.pathname !== location.pathname) return;
    event.preventDefault();
    dialog.close();
  });
  on(dialog, "mousedown", (event) => event.target === dialog && dialog.close());
  // Left alone, Escape would only empty the field.
  on(input, "keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    dialog.close();
  });
  document.body.append(dialog);
  const open = connectSearch(guide, box, input);
  return () => {
    if (!dialog.open) dialog.showModal();
    open();
  };
}

/**
 * Makes a box search as the reader types. Returns what loads the index and readies the field.
 * @param {Guide} guide
 * @param {HTMLElement} box
 * @param {HTMLInputElement} input
 */
function connectSearch(guide, box, input) {
  const [status, found] = findAll('[role="status"], .found', box);
  /** @type {Promise<void> | undefined} */
  let loading;
  /** @type {import("./corpus.js").Corpus | undefined} */
  let corpus;
  /** @type {import("./corpus.js").KnownCorpus | undefined} */
  let known;
  let hasFailed = false;

  async function load() {
    hasFailed = false;
    status.textContent = guide.say("loading");
    hasFailed = !(await loadCorpus(guide, (fuller) => {
      corpus = fuller;
      refresh();
    }));
    if (!hasFailed) return;
    loading = undefined;
    show();
  }

  /** Searches again, and leaves the reader where they are. */
  function refresh() {
    known = corpus && knownPart(guide, corpus);
    const focused = found.querySelector("a:focus")?.getAttribute("href");
    show();
    findAll("a[href]", found)
      .find((link) => link.getAttribute("href") === focused)
      ?.focus({ preventScroll: true });
    found.scrollTop = kept("results scroll") ?? 0;
  }

  function show() {
    const query = parseQuery(input.value.slice(0, input.maxLength));
    const hits = known ? rankPages(known, query) : [];
    const isWaiting = !known?.isWhole;
    const summary = query.terms.length ? (hits.length ? "search_count" : "search_nothing") : "search_help";
    const unfinished = hasFailed ? "load_failed" : hits.length ? "search_so_far" : "loading";
    status.textContent = guide.say(isWaiting ? unfinished : summary, { count: hits.length });
    setAttribute(found, "aria-busy", isWaiting && !hasFailed && "true");
    if (!known) return;
    const { items } = known;
    fill(
      found,
      growingList(guide, make("ul"), hits, firstResults, (hit) => makeResult(guide, items, hit)),
      guide.spoilerFree && make("p", { class: "aside" }, guide.say("only_reached")),
    );
  }

  guide.watch(() => corpus && refresh());
  on(found, "scroll", () => known?.isWhole && keep("results scroll", found.scrollTop));
  on(found, "click", () => keep("results scroll", found.scrollTop));
  on(input, "input", () => {
    loading ??= load();
    keep("results scroll", 0);
    found.scrollTop = 0;
    show();
  });
  on(box, "keydown", (event) => event.isComposing || steerResults(event, input, found, loading));
  return (takeFocus = true) => {
    loading ??= load();
    found.scrollTop = kept("results scroll") ?? 0;
    if (!takeFocus) return;
    input.focus();
    input.select();
  };
}

/**
 * The arrows move between the field and the results, Enter opens the first, and typing goes to the field.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} input
 * @param {HTMLElement} found
 * @param {Promise<void>} [loading]
 */
async function steerResults(event, input, found, loading) {
  const { key, target } = event;
  if (key === "ArrowDown" || key === "ArrowUp") {
    event.preventDefault();
    const stops = [input, ...findAll("a[href], button:not([hidden])", found)];
    stops[stops.indexOf(/** @type {HTMLElement} */ (target)) + (key === "ArrowUp" ? -1 : 1)]?.focus();
  } else if (key === "Enter" && target === input) {
    // On a phone, the results are behind the keyboard.
    if (matchMedia("(pointer: coarse)").matches) return input.blur();
    const first = () => findAll("li:first-child > a[href]", found)[0];
    if (!first()) await loading;
    first()?.click();
  } else if (/^([^ /]|Backspace)$/u.test(key) && !event.ctrlKey && !event.metaKey) input.focus();
}
