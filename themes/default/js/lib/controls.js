// The switches that every page has.

import { eventWithin, fill, findAll, make, on, onAction, setAttribute } from "./dom.js";
import { chooseLanguage } from "./language.js";
import { html } from "./page.js";

/** @typedef {import("./guide.js").Guide} Guide */

/** In milliseconds. */
const reportShownFor = 5000;

/** @param {Guide} guide */
export function applyTheme(guide) {
  setAttribute(html, "data-theme", guide.record.theme);
}

/** @param {Guide} guide */
export function setUpControls(guide) {
  const isDark = () => (guide.record.theme ? guide.record.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  onAction("theme", () => guide.change({ theme: isDark() ? "light" : "dark" }));
  setUpSpoilerSwitch(guide);
  onAction("reveal", async () => {
    guide.revealed = true;
    await guide.update();
    const [heading] = findAll("article h1");
    heading.tabIndex = -1;
    heading.focus();
  });
  guide.watch(() => {
    applyTheme(guide);
    for (const [action, isOn] of Object.entries({ theme: isDark(), spoilers: guide.spoilerFree })) {
      for (const button of findAll(`[data-action="${action}"]`)) button.setAttribute("aria-pressed", String(isOn));
    }
  });
  setUpLanguages();
}

/** @param {Guide} guide */
function setUpSpoilerSwitch(guide) {
  const report = make("p", { class: "switched", role: "status" });
  findAll(".bar")[0]?.append(report);
  let timer = 0;
  onAction("spoilers", async () => {
    await guide.change({ spoilerFree: !guide.spoilerFree });
    fill(report, guide.say(guide.spoilerFree ? "spoiler_free_on" : "spoiler_free_off"));
    clearTimeout(timer);
    timer = setTimeout(() => fill(report), reportShownFor);
  });
}

function setUpLanguages() {
  const [languages] = findAll(".languages");
  on(window, "click", (event) => {
    const link = /** @type {HTMLAnchorElement | null} */ (eventWithin(event, ".languages a"));
    if (link) {
      chooseLanguage(link.lang);
      link.search = location.search; // a query or a filter is part of where the reader is
    }
    if (!eventWithin(event, ".languages")) languages?.removeAttribute("open");
  });
  languages?.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    languages.removeAttribute("open");
    findAll("summary", languages)[0].focus();
  });
}
