import { findAll } from "./dom.js";

/** Narrows a category's entries to those that have each chosen tag. */
export function setUpFilters() {
  const choices = /** @type {HTMLSelectElement[]} */ (findAll("select[data-facet]"));
  function narrow() {
    const wanted = choices.filter(({ value }) => value).map(({ dataset, value }) => `${dataset.facet}=${value}`);
    for (const tile of findAll("#entries > .tile")) {
      // What is only Discovered must not give its tags away.
      const tags = tile.dataset.state === "discovered" ? [] : JSON.parse(tile.dataset.tags ?? "[]");
      tile.hidden = !wanted.every((tag) => tags.includes(tag));
    }
  }
  for (const choice of choices) choice.addEventListener("change", narrow);
  // Going back restores the choices without an event.
  addEventListener("pageshow", narrow);
}
