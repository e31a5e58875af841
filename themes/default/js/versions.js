// Lets a reader move between the versions that "packbook deploy --as" has kept, and stay on the page.
import { make, on } from "./lib/dom.js";

/**
 * A copy's versions.json.
 * @typedef {object} Versions
 * @property {string[]} kept The newest first.
 * @property {string} shown This copy's, or "" at the site's top.
 */

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const { label = "", latest = "", kept: keptNotice = "" } = script.dataset;
const root = new URL("..", script.src);

/**
 * This page in another copy, or the nearest that it has: the chapter, the locale's front page, or its top.
 * @param {URL} otherRoot
 */
async function counterpart(otherRoot) {
  const path = location.pathname.slice(root.pathname.length);
  const same = new URL(`./${path}${location.search}${location.hash}`, otherRoot);
  const candidates = [same, new URL("index.html", same), new URL(`./${path.split("/")[0]}/index.html`, otherRoot)];
  for (const candidate of candidates) {
    const answer = await fetch(candidate, { method: "HEAD" }).catch(() => undefined);
    if (answer?.ok) return candidate;
  }
  return otherRoot;
}

/** @param {Versions} versions */
function showPicker({ kept, shown }) {
  const top = new URL(shown ? "../../" : "./", root);
  const options = ["", ...kept].map((name) => make("option", { value: name, selected: name === shown }, name || latest));
  const picker = make("select", {}, options);
  on(picker, "change", async () => {
    const otherRoot = new URL(picker.value ? `v/${picker.value.toLowerCase()}/` : "./", top);
    location.assign(await counterpart(otherRoot));
  });
  // Back restores the choice that led away.
  on(window, "pageshow", () => {
    picker.value = shown;
  });
  const notice = shown && make("span", {}, keptNotice.replace("{version}", shown));
  const classes = shown ? "versions notice" : "versions";
  document.querySelector("main")?.prepend(make("p", { class: classes }, notice, make("label", {}, label, picker)));
}

// A copy on disk cannot fetch, and has no other versions beside it to offer.
if (location.protocol !== "file:") {
  fetch(new URL("versions.json", root), { cache: "no-cache" })
    .then((answer) => answer.json())
    .then(showPicker, () => {});
}
