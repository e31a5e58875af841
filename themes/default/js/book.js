// The one-file edition reads well without this. It only makes Back return to the same place: browsers keep that
// as a distance from the top, which changes as the pages above are laid out for the first time.
import { amendHistory } from "./lib/history.js";

/** The pages that come into view push the others about for a few frames. */
const settlingFrames = 12;
/** In milliseconds. Safari refuses to change the history as often as one can scroll. */
const writeDelay = 400;
let timer = 0;

function notePlace() {
  clearTimeout(timer);
  const heights = [0.5, 0.25, 0.75].map((part) => innerHeight * part);
  const article = heights.map((y) => document.elementFromPoint(innerWidth / 2, y)?.closest("article[id]")).find(Boolean);
  if (article) amendHistory({ id: article.id, top: article.getBoundingClientRect().top });
}

async function returnToPlace() {
  clearTimeout(timer);
  const place = history.state;
  const article = place && document.getElementById(place.id);
  if (!article) return;
  article.closest("details")?.toggleAttribute("open", true);
  for (let frame = 0; frame < settlingFrames && history.state?.id === place.id; frame++) {
    scrollBy(0, article.getBoundingClientRect().top - place.top);
    await new Promise(requestAnimationFrame);
  }
}

addEventListener("click", notePlace, true);
addEventListener("scroll", () => {
  clearTimeout(timer);
  timer = setTimeout(notePlace, writeDelay);
});
addEventListener("popstate", returnToPlace);
addEventListener("pageshow", returnToPlace);
