// The page's own entry in the browser's history.

let isLeft = false;
addEventListener("pagehide", () => (isLeft = true));
addEventListener("pageshow", () => (isLeft = false));

/**
 * Changes the entry, for a caller that may be late. Timers run on for a moment after a page is left,
 * and Chromium drops a page that changes its entry then, so that Back has to load it again.
 * @param {unknown} state
 * @param {URL | string} [address]
 */
export function amendHistory(state, address) {
  if (!isLeft) history.replaceState(state, "", address);
}
