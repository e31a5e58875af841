// Sends a visitor of the site's top to the front page in their language.
import { chosenLanguage } from "./lib/language.js";

const fronts = [...document.querySelectorAll("a")].filter((link) => link.hreflang);

/** @param {string} tag */
function frontFor(tag) {
  // Chinese is told apart by script, which browsers may spell without a region.
  const wanted = tag.toLowerCase().replace(/^zh-(hant.*|hk|mo)/, "zh-tw");
  const language = wanted.split("-")[0];
  const candidates = fronts.filter((link) => link.hreflang.split("-")[0] === language && !link.hreflang.includes("-x-"));
  return (
    fronts.find((link) => link.hreflang.toLowerCase() === wanted) ??
    candidates.find((link) => link.hreflang === document.documentElement.dataset.default) ??
    candidates[0]
  );
}

const preferred = [chosenLanguage(), ...navigator.languages, document.documentElement.dataset.default ?? ""];
const front = preferred.map(frontFor).find(Boolean);
if (front) location.replace(front.href + location.hash);
