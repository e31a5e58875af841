// What covers the page: the drawer of contents on a phone, the list of languages and dialogs.
import { eventWithin, findAll, make, on, onAction, setAttribute } from "./dom.js";
import { html } from "./page.js";

export function setUpOverlays() {
  // The contents place this and Undo fills it, and either may load first.
  document.getElementById("contents")?.append(make("p", { class: "last-change" }));
  onAction("contents", () => showDrawer(!("contentsOpen" in html.dataset)));
  on(window, "keydown", (event) => event.key === "Escape" && showDrawer(false));
  // Back may bring the page out of the browser's cache just as it was left.
  on(window, "pagehide", shutAll);
  on(window, "popstate", shutAll);
  on(window, "click", (event) => {
    const link = /** @type {HTMLAnchorElement | null} */ (eventWithin(event, ":is(dialog, #contents) a[href]"));
    if (link?.pathname === location.pathname && !event.defaultPrevented) shutAll();
  });
}

/** @param {boolean} isOpen */
function showDrawer(isOpen) {
  const [button] = findAll('[data-action="contents"]');
  if (!isOpen && document.activeElement?.closest("[data-contents-open] #contents")) button?.focus();
  setAttribute(html, "data-contents-open", isOpen);
  button?.setAttribute("aria-expanded", String(isOpen));
}

function shutAll() {
  showDrawer(false);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const list of findAll(".languages")) list.removeAttribute("open");
}
