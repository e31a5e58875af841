// The box that finds an entry in a drawing.
import { fill, findAll, make, makeButton, on } from "../dom.js";
import { matchQuality, parseQuery, simplify } from "../search/match.js";

/** @typedef {{index: number, name: string}} Findable */

const mostSuggestions = 8;

/**
 * @param {import("../guide.js").Guide} guide
 * @param {HTMLElement} box
 * @param {object} drawing
 * @param {() => Findable[]} drawing.names Only those that the reader may know.
 * @param {(indexes: number[]) => void} drawing.light
 * @param {(index: number) => void} drawing.goTo
 */
export function setUpLocator(guide, box, { names, light, goTo }) {
  const [input] = /** @type {HTMLInputElement[]} */ (findAll("input", box));
  const suggestions = box.appendChild(make("div", { "aria-live": "polite" }));

  function suggest() {
    const found = bestFirst(names(), input.value);
    const buttons = found.slice(0, mostSuggestions).map(({ index, name }) =>
      makeButton(name, () => {
        clear();
        goTo(index);
      }),
    );
    const rest = found.length - buttons.length;
    const note = rest
      ? guide.say("and_more", { count: rest })
      : !found.length && input.value.trim() && guide.say("tree_not_found");
    fill(suggestions, buttons, note && make("p", {}, note));
    light(found.map(({ index }) => index));
  }
  function clear() {
    input.value = "";
    suggest();
  }

  on(input, "input", suggest);
  on(box, "focusout", ({ relatedTarget }) => box.contains(/** @type {Node | null} */ (relatedTarget)) || fill(suggestions));
  on(input, "focus", () => input.value && !suggestions.firstChild && suggest());
  // Safari gives a button no focus, so the list would close before the click.
  on(suggestions, "mousedown", (event) => event.preventDefault());
  on(box, "keydown", (event) => {
    const stops = findAll("input, button", box);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") {
      input.focus();
      clear();
    } else return;
    event.preventDefault();
  });
}

/**
 * @param {Findable[]} all
 * @param {string} typed
 */
function bestFirst(all, typed) {
  const { phrase, terms } = parseQuery(typed);
  const matches = (terms.length ? all : []).flatMap((findable) => {
    const simple = simplify(findable.name);
    return terms.every((term) => matchQuality(simple, term)) ? { ...findable, quality: matchQuality(simple, phrase) } : [];
  });
  return matches.sort((a, b) => b.quality - a.quality || a.name.length - b.name.length);
}
