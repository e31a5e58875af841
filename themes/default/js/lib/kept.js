// What a page keeps in its entry of the browser's history, so that Back returns to the same place.
// The browser does that only for what was in the page when it loaded, and not for folds.
import { findAll, on } from "./dom.js";
import { amendHistory } from "./history.js";

/** In milliseconds. Safari refuses to change the history as often as one can scroll. */
const writeDelay = 400;

/** @type {Record<string, any>} */
const values = { ...history.state?.kept };
let timer = 0;

function write() {
  clearTimeout(timer);
  timer = 0;
  amendHistory({ ...history.state, kept: values });
}

/**
 * What was kept under a name, on this visit or on the one that Back returns to.
 * @param {string} name
 */
export function kept(name) {
  return values[name];
}

/**
 * @param {string} name
 * @param {unknown} value One that is falsy is forgotten.
 */
export function keep(name, value) {
  if ((value || undefined) === values[name]) return;
  if (value) values[name] = value;
  else delete values[name];
  timer ||= setTimeout(write, writeDelay);
}

/**
 * Opens a fold if it was left open, and keeps that from now on.
 * @param {HTMLElement} fold
 * @param {string} name
 */
export function keepFold(fold, name) {
  if (kept(name)) fold.toggleAttribute("open", kept(name) === "open");
  // The click comes before the change. A fold that a script opens is not the reader's choice.
  on(findAll("summary", fold)[0] ?? fold, "click", () => keep(name, fold.hasAttribute("open") ? "shut" : "open"));
}

/** Keeps the page's folds, and how far it is scrolled. */
export function setUpKeeping() {
  for (const [i, fold] of findAll("main details").entries()) keepFold(fold, `fold ${i}`);

  // Lists arrive late, so the page may not be as long yet as it was.
  const top = kept("scroll");
  const growth = new ResizeObserver(() => scrollTo({ top, behavior: "instant" }));
  let isRestoring = Boolean(top);
  if (isRestoring) growth.observe(document.body);
  for (const type of /** @type {const} */ (["wheel", "pointerdown", "keydown"])) {
    const leaveToReader = () => {
      growth.disconnect();
      isRestoring = false;
    };
    on(window, type, leaveToReader, { once: true, passive: true, capture: true });
  }
  const keepScroll = () => isRestoring || keep("scroll", Math.round(scrollY));
  on(window, "scroll", keepScroll);
  on(window, "click", () => {
    keepScroll();
    if (timer) write();
  });
}
