// Tells the reader that a file did not arrive. Its words come with the page, since menu.js may be that file.
import { make, makeButton, on } from "./dom.js";
import { html } from "./page.js";

/** In milliseconds: how long a file may take before the reader is told. */
export const patience = 6000;

/** The addresses that failed or are overdue. @type {Set<string>} */
const missing = new Set();

function showNotice() {
  const shown = document.querySelector(".failure");
  if (!missing.size) return shown?.remove();
  if (shown) return;
  if (!document.body) return on(window, "DOMContentLoaded", showNotice);
  const retry = makeButton(html.dataset.retry ?? "↻", () => location.reload());
  document.body.prepend(make("p", { class: "failure", role: "alert" }, html.dataset.failed, retry));
}

/**
 * @param {string} address
 * @param {boolean} isMissing
 */
function noteFile(address, isMissing) {
  if (isMissing) missing.add(address);
  else missing.delete(address);
  showNotice();
}

/**
 * Waits for a file. The notice shows if it fails or hangs, and goes if it comes after all.
 * @template Value
 * @param {string} address
 * @param {Promise<Value>} arrival Gives undefined or false for a failure.
 */
export async function expectFile(address, arrival) {
  const timer = setTimeout(noteFile, patience, address, true);
  const value = await arrival;
  clearTimeout(timer);
  noteFile(address, value === undefined || value === false);
  return value;
}

/** Does the same for the scripts and sheets that the page's own text names, as a figure's. */
export function watchPageFiles() {
  /** @param {Event} event */
  function noteError({ target }) {
    if (target instanceof Element && target.matches("body :is(script, link)")) noteFile(target.outerHTML, true);
  }
  on(window, "error", noteError, true);
}
