// The facts of the save that a reader may set by hand, such as advancements.
import { required } from "../data.js";
import { findAll, make } from "../dom.js";
import { factControl } from "../tick.js";
import { makeIcon, styled } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {{id: string, title: string, lang?: string, icon: import("../data.js").Icon, parent?: string}} Fact In facts.js. */

/**
 * @param {Guide} guide
 * @returns {Promise<Fact[]>}
 */
export async function loadFacts(guide) {
  return guide.rules.hasFacts ? required(await guide.data("facts.js")) : [];
}

/**
 * Spoiler-free, a fact is offered once the one before it is held.
 * @param {Guide} guide
 */
export async function setUpFacts(guide) {
  const [list] = findAll("#facts");
  for (const { id, title, lang, icon, parent } of list ? await loadFacts(guide) : []) {
    const label = make("span", { class: "label", lang }, styled(title));
    const row = list.appendChild(make("li", {}, make("span", { class: "slot" }, makeIcon(icon)), label, factControl(guide, id)));
    guide.watch(() => {
      row.hidden = Boolean(parent) && !guide.shows(parent ?? "") && !guide.shows(id);
    });
  }
}
