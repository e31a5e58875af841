// Every item that the reader may know of, by mod: how it is made, and the pages that explain, need, give and mention it.

import { fill, findAll, make, on } from "../dom.js";
import { amendHistory } from "../history.js";
import { loadCatalogue, makePlaceTile } from "../search/catalogue.js";
import { growingList, keepInAddress, lazyFold } from "../search/lists.js";
import { highlight, parseQuery } from "../search/match.js";
import { makeIcon } from "../tile.js";
import { findRows, knownRows, namesOf, usesOf } from "./rows.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("./rows.js").ItemRow} ItemRow */

const firstItemRows = 20;
const firstItemUses = 12;

/** The interface's string for each relation, in the order of their lists. */
const headings = {
  explains: "item_explained",
  completedBy: "item_completes",
  needs: "item_needed",
  gives: "item_given",
  shows: "item_mentions",
};

/** @param {Guide} guide */
export async function setUpItemIndex(guide) {
  const [input, mods, status, found] =
    /** @type {[HTMLInputElement, HTMLSelectElement, HTMLElement, HTMLElement]} */
    (findAll('#item-index :is(input, select, [role="status"], .found)'));
  if (!found) return;
  keepInAddress(input);
  keepInAddress(mods);
  const catalogue = await loadCatalogue(guide);
  const hasRecipes = catalogue?.items.some(({ recipes }) => recipes);
  const recipes = catalogue && hasRecipes ? new (await import("./recipes.js")).ItemRecipes(guide, catalogue) : undefined;
  status.textContent = guide.say("load_failed");
  if (!catalogue) return;

  /** @type {ItemRow[]} */
  let rows = [];
  /** @type {import("../search/spelling.js").Name[] | undefined} */
  let names;
  /** The one item that a link asked for. */
  let linked = new URLSearchParams(location.search).get("item");

  function choose() {
    const query = parseQuery(input.value.slice(0, input.maxLength));
    const offered = rows.filter(({ id, mod }) => (linked ? id === linked : !mods.value || mod === mods.value));
    if (!query.terms.length) return offered.map((row) => ({ row, terms: query.terms }));
    names ??= namesOf(rows);
    return findRows(offered, query, names);
  }
  function show() {
    const chosen = choose();
    status.textContent = guide.say(chosen.length ? "item_count" : "item_nothing", { count: chosen.length });
    const list = growingList(guide, make("div"), chosen, firstItemRows, ({ row, terms }, i) => {
      const heading = row.mod !== chosen[i - 1]?.row.mod && make("h2", {}, row.modName);
      return make("div", {}, heading, makeItemRow(guide, row, terms, chosen.length === 1, recipes));
    });
    const all = make("p", { class: "actions" }, make("a", { class: "button", href: "items.html" }, guide.say("item_show_all")));
    fill(found, list, Boolean(linked) && all, guide.spoilerFree && make("p", { class: "aside" }, guide.say("only_reached")));
  }
  function filter() {
    if (linked) {
      const address = new URL(location.href);
      address.searchParams.delete("item");
      amendHistory(history.state, address);
      linked = null;
    }
    show();
  }
  guide.watch(() => {
    rows = knownRows(guide, catalogue);
    names = undefined;
    recipes?.know(rows);
    offerMods(mods, rows);
    show();
  });
  for (const field of [input, mods]) on(field, "input", filter);
}

/**
 * @param {HTMLSelectElement} select
 * @param {ItemRow[]} rows
 */
function offerMods(select, rows) {
  const chosen = new URLSearchParams(location.search).get(select.name);
  const mods = [...new Map(rows.map(({ mod, modName }) => [mod, modName]))];
  fill(
    select,
    select.options[0],
    mods.map(([mod, name]) => make("option", { value: mod, selected: mod === chosen }, name)),
  );
}

/**
 * @param {Guide} guide
 * @param {ItemRow} row
 * @param {string[]} terms
 * @param {boolean} isOpen
 * @param {import("./recipes.js").ItemRecipes} [recipes]
 */
function makeItemRow(guide, row, terms, isOpen, recipes) {
  const [{ name, english, icon, recipes: file }] = row.written;
  const all = usesOf(row);
  const groups = Object.entries(headings)
    .map(([relation, key]) => ({ key, uses: all.filter((use) => use.relation === relation) }))
    .filter(({ uses }) => uses.length)
    .map(({ key, uses }) => ({ uses, heading: guide.say(key, { count: uses.length }) }));
  const summary = [...(file ? [guide.say("item_has_recipe")] : []), ...groups.map(({ heading }) => heading)];
  const label = make(
    "span",
    { class: "label" },
    make("b", {}, highlight(english ? `${name} · ${english}` : name, terms)),
    make("small", {}, make("samp", {}, highlight(row.id.replace(/^fluid:/, ""), terms))),
    make("small", { class: "uses" }, summary.join(" · ").replace(/ (?=\d)/g, "\u00a0")),
  );
  const content = () => [
    ...(file && recipes ? [make("h3", {}, guide.say("item_made")), recipes.makeList(row.id, file)] : []),
    ...groups.flatMap(({ uses, heading }) => [
      make("h3", {}, heading),
      ...growingList(guide, make("ul", { class: "tiles" }), uses, firstItemUses, (use) => makeUseTile(guide, use)),
    ]),
  ];
  return lazyFold("item", [make("span", { class: "slot" }, makeIcon(icon)), label], content, isOpen);
}

/**
 * @param {Guide} guide
 * @param {import("./rows.js").ItemUse} use
 */
function makeUseTile(guide, { place, item, relation }) {
  const tile = makePlaceTile(guide, place);
  const written = item.item.slice(item.spec.name.length + 1);
  const metas = written.replaceAll(",", ", ").replaceAll("-", "–");
  const note = written === "*" ? relation === "completedBy" && "any_variant" : metas !== written && "variants";
  if (note) findAll(".label", tile)[0].append(make("small", {}, guide.say(note, { metas })));
  return tile;
}
