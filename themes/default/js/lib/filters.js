import { fill, findAll, on } from "./dom.js";

/**
 * Narrows a category's entries to those that have each chosen tag.
 * @param {import("./guide.js").Guide} guide
 */
export function setUpFilters(guide) {
  const choices = /** @type {HTMLSelectElement[]} */ (findAll("select[data-facet]"));
  const tiles = findAll("#entries > .tile");
  /** An entry that cannot be opened must not give its tags away. @type {(tile: HTMLElement) => string[]} */
  const tagsOf = (tile) => JSON.parse((tile.querySelector("[href]") && tile.dataset.tags) ?? "[]");
  function narrow() {
    const wanted = choices.filter(({ value }) => value).map(({ dataset, value }) => `${dataset.facet}=${value}`);
    for (const tile of tiles) tile.hidden = !wanted.every((tag) => tagsOf(tile).includes(tag));
  }
  for (const choice of choices) {
    const options = [...choice.options];
    guide.watch(() => {
      const known = new Set(tiles.flatMap(tagsOf));
      const offered = options.filter(({ value }) => !value || known.has(`${choice.dataset.facet}=${value}`));
      const chosen = offered.find(({ selected }) => selected) ?? offered[0];
      fill(choice, offered);
      choice.value = chosen.value;
      narrow();
    });
    on(choice, "change", narrow);
  }
  // Going back restores the choices without an event.
  on(window, "pageshow", narrow);
}
