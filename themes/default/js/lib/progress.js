// The "My progress" page.

import { advance, announce, newsPanel } from "./advance.js";
import { fill, findAll, make, on, onAction, setAttribute } from "./dom.js";
import { firstItem, inventory, parseSpec, specsMeet } from "./items.js";
import { html } from "./page.js";
import { formatSave, parseSave } from "./save.js";
import { makePlacedTile, stripCodes } from "./tile.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {import("./rules.js").Save} Save */

const largestSave = 4 << 20;
const unreadableLinesShown = 10;

/** @param {Guide} guide */
export async function setUpProgress(guide) {
  const [cards] = await Promise.all([guide.cards(), guide.loadRules()]);
  const showIf = (/** @type {string} */ id, /** @type {unknown} */ isShown) => {
    for (const element of findAll(`#${id}`)) element.hidden = !isShown;
  };
  showIf("storage-missing", !guide.store.isShared);
  showIf("save-help", guide.rules.saveScripts);
  showIf(
    "found-section",
    guide.rules.entries.some(({ items }) => items),
  );
  guide.watch(() => {
    const open = cards.filter(
      (card) => guide.progressOf(card) === "completable" && !guide.categoryCard(card.category)?.reference,
    );
    fill(
      findAll("#now")[0],
      open.map((card) => makePlacedTile(guide, card)),
    );
    showIf("now-nothing", !open.length);
  });

  newsPanel(guide);
  setUpFound(guide);
  setUpImport(guide);
  onAction("export", () => {
    const href = URL.createObjectURL(new Blob([formatSave(guide.save)], { type: "text/plain" }));
    make("a", { href, download: "player_obtained.txt" }).click();
  });
  onAction("reset", () => {
    if (confirm(guide.say("reset_confirm"))) advance(guide, () => undefined, { notes: [make("p", {}, guide.say("reset_done"))] });
  });
}

/** As in the game, what was once obtained stays so. @type {(a: Save, b: Save) => Save} */
const merged = (a, b) => ({ items: [...new Set([...a.items, ...b.items])], ticks: [...new Set([...a.ticks, ...b.ticks])] });

/**
 * Nothing is suggested while the reader types: the names of hidden entries' items are spoilers.
 * @param {Guide} guide
 */
function setUpFound(guide) {
  const [form] = findAll("#found");
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  on(form, "submit", async (event) => {
    event.preventDefault();
    const found = itemsMeantBy(field.value, (await guide.data("names.js")) ?? []);
    if (found.length !== 1) {
      announce(guide, [make("p", {}, guide.say(found.length ? "found_several" : "found_none"))]);
      return;
    }
    field.value = "";
    const otherwise = guide.say(inventory(guide.save.items)(found[0]) ? "found_known" : "recorded");
    advance(guide, (save) => merged(save, { items: found, ticks: [] }), { otherwise });
  });
}

/**
 * @param {string} typed A display name or an id, in any letter case.
 * @param {{item: string, names: string[]}[]} known The items that complete entries.
 */
function itemsMeantBy(typed, known) {
  const tidy = (/** @type {string} */ words) =>
    stripCodes(words).normalize("NFKC").trim().replace(/\s+/g, " ").replaceAll("’", "'").toLowerCase();
  const wanted = tidy(typed);
  const asID = parseSpec(wanted);
  const meant = new Set();
  for (const { item, names } of known) {
    const meta = asID?.ranges[0]?.[0];
    if (asID && specsMeet(asID, parseSpec(tidy(item)))) {
      meant.add(meta === undefined ? firstItem(item) : `${parseSpec(item)?.name}:${meta}`);
    } else if (names.some((name) => tidy(name) === wanted)) {
      meant.add(firstItem(item));
    }
  }
  return [...meant];
}

/** @param {Guide} guide */
function setUpImport(guide) {
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("save-file"));
  onAction("import", () => picker.click());
  on(picker, "change", async () => {
    await importSave(guide, picker.files?.[0]);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    on(window, type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setAttribute(html, "data-dropping", type === "dragover");
      if (type === "drop") importSave(guide, event.dataTransfer.files[0]);
    });
  }
}

/**
 * @param {Guide} guide
 * @param {File | undefined} file
 */
async function importSave(guide, file) {
  if (!file) return;
  const bytes = file.size > largestSave ? undefined : await file.arrayBuffer().catch(() => undefined);
  const { items, ticks, unreadable } = parseSave(new Uint8Array(bytes ?? []));
  // Any file may have a line that looks like an item, but only a save has one that this book knows.
  const names = new Set(guide.rules.entries.flatMap((entry) => entry.items ?? []).map((item) => parseSpec(item)?.name));
  const isKnown = items.some((line) => names.has(parseSpec(line)?.name)) || ticks.some((id) => guide.indexOf(id) !== undefined);
  const isNewPlayers = file.size === 0;
  if (!isKnown && !isNewPlayers) {
    announce(guide, [make("p", {}, guide.say("import_failed"))]);
    return;
  }
  /** @type {HTMLElement[]} */
  const notes = [make("p", {}, guide.say("imported", { count: items.length + ticks.length }))];
  if (unreadable.length) {
    const sample = unreadable.slice(0, unreadableLinesShown).map((line) => line.slice(0, 80));
    notes.push(
      make("p", {}, guide.say("import_skipped", { count: unreadable.length })),
      make("pre", { tabindex: "0" }, sample.join("\n")),
    );
  }
  await advance(guide, (save) => merged(save, { items, ticks }), { notes, isCatchingUp: true });
}
