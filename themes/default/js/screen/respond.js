import { evaluate } from "./evaluate.js";

/** @type {(within: ParentNode, selector: string) => NodeListOf<HTMLInputElement>} */
export const all = (within, selector) => within.querySelectorAll(selector);

/**
 * What the value of each data- attribute does to its element.
 * @type {Record<string, (element: HTMLElement, value: any, showsAll?: boolean) => void>}
 */
const effects = {
  visible: (element, value, showsAll) => element.classList.toggle("absent", !value && !showsAll),
  enabled: (element, value, showsAll) => element.classList.toggle("disabled", !value && !showsAll),
  on: (element, value) => element.classList.toggle("on", !!value),
  part: (element, value) => element.style.setProperty("--part", value),
  text: (element, value) => element.replaceChildren(value),
  title: (element, value) => element.setAttribute("title", value),
};

/**
 * Brings a screen and its legend in line with its panel.
 * @param {HTMLElement} screen
 * @param {HTMLInputElement} changed
 */
export function respond(screen, changed) {
  const [showAll] = all(screen, ".screen-all input");
  // Only a checkbox can change a condition, and whoever ticks one wants to see what it does.
  if (showAll && changed !== showAll && changed.type === "checkbox") showAll.checked = false;
  const values = [];
  for (const { dataset, type, checked, value } of all(screen, "[data-key]")) {
    values[Number(dataset.key)] = type === "checkbox" ? checked : type === "range" ? +value : value;
  }
  for (const [name, effect] of Object.entries(effects)) {
    for (const element of all(screen, `[data-${name}]`)) {
      effect(element, evaluate(JSON.parse(`${element.dataset[name]}`), values), showAll?.checked);
    }
  }
}
