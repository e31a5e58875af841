// Takes the game's save, or an export, from the reader's disk.
import { readers } from "../../saves/readers.js";
import { advance, merged } from "../advance.js";
import { findAll, make, makeButton, on, onAction, setAttribute } from "../dom.js";
import { parseSpec } from "../items.js";
import { html } from "../page.js";
import { computeStates, keyOf } from "../rules.js";
import { decodeSave, isExport, parseSave } from "../save.js";
import { loadFacts } from "./facts.js";
import { announce, remark } from "./news.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {{name: string, text: string}} SaveFile */
/** @typedef {{id: string, name?: string, save: import("../rules.js").Save, unreadable?: string[]}} Player */

/**
 * What a script in js/saves exports.
 * @typedef {object} SaveReader
 * @property {string} help The string that says where the game keeps its save.
 * @property {(files: SaveFile[]) => Player[]} readSave It finds no player in files of another kind.
 */

const largestSave = 64 << 20;
const unreadableLinesShown = 10;
/** Packs share Minecraft's own items, so even a stranger's save fits here and there. */
const leastKnownItems = 0.25;
/** Packs count their quests from 0, so only the order of play tells a stranger's ticks. */
const leastTicksInOrder = 0.5;

/** @param {Guide} guide */
export async function setUpImport(guide) {
  const own = await Promise.all((guide.rules.saveScripts ?? []).map((name) => readers[name]()));
  for (const help of findAll("#save-help")) {
    help.textContent = own.map((reader) => guide.say(reader.help)).join(" ");
    help.hidden = !own.length;
  }
  for (const picker of /** @type {HTMLInputElement[]} */ (findAll("#save-file"))) {
    picker.multiple = true;
    onAction("import", () => picker.click());
    on(picker, "change", async () => {
      await importFiles(guide, own, [...(picker.files ?? [])]);
      picker.value = "";
    });
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    on(window, type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setAttribute(html, "data-dropping", type === "dragover");
      if (type === "drop") importFiles(guide, own, [...event.dataTransfer.files]);
    });
  }
}

/**
 * @param {Guide} guide
 * @param {SaveReader[]} own
 * @param {File[]} chosen
 */
async function importFiles(guide, own, chosen) {
  if (!chosen.length) return;
  if (chosen.some(({ size }) => size > largestSave))
    return announce(guide, [remark(guide, "import_too_large", { count: largestSave >> 20 })]);
  const files = await Promise.all(
    chosen.map(async (file) => ({ name: file.name, text: decodeSave(new Uint8Array(await file.arrayBuffer())) })),
  ).catch(() => []);
  const exported = files.map(({ text }) => parseSave(text)).filter(isExport);
  const found = own.flatMap((reader) => reader.readSave(files));
  const players = found.length ? found : exported.map((save) => ({ id: "", save }));
  if (players.length === 1) return offer(guide, players[0]);
  if (!players.length) return announce(guide, [remark(guide, "import_failed")]);

  const buttons = players.map((/** @type {Player} */ player) => {
    const label = guide.say("import_player", {
      name: player.name ?? player.id,
      count: player.save.ticks.length || lineCount(player.save),
    });
    return makeButton(label, () => offer(guide, player), { "data-player": player.id });
  });
  announce(guide, [remark(guide, "import_which"), make("p", { class: "actions players" }, buttons)]);
}

/** @type {(save: import("../rules.js").Save) => number} */
const lineCount = ({ items, ticks, facts = [] }) => items.length + ticks.length + facts.length;

/**
 * Imports a save, but asks first if it seems to be another pack's.
 * @param {Guide} guide
 * @param {Player} player
 */
async function offer(guide, { save: whole, unreadable = [] }) {
  // A world has thousands of facts and ids, and a book asks about a few. An export's ids may be a later edition's.
  const keys = guide.rules.entries.map(keyOf);
  const asked = new Set([...(guide.rules.gates ?? []), ...keys, ...(await loadFacts(guide)).map(({ id }) => id)]);
  const ticks = whole.ticks.filter((tick) => asked.has(tick) || tick.includes("."));
  const save = { items: whole.items, ticks, facts: whole.facts?.filter((fact) => asked.has(fact)) };
  const sample = unreadable.slice(0, unreadableLinesShown).map((line) => line.slice(0, 80));
  const notes = [
    remark(guide, "imported", { count: lineCount(save) }),
    ...(sample.length
      ? [remark(guide, "import_skipped", { count: unreadable.length }), make("pre", { tabindex: "0" }, sample.join("\n"))]
      : []),
  ];
  const accept = () => advance(guide, (held) => merged(held, save), { notes, isCatchingUp: true });
  if (!lineCount(save) && lineCount(whole)) announce(guide, [remark(guide, "import_nothing")]);
  else if (fits(guide, save)) await accept();
  else
    announce(
      guide,
      [remark(guide, "import_other_pack")],
      [makeButton(guide.say("import_anyway"), accept, { "data-action": "import-anyway" })],
    );
}

/**
 * Whether enough of a save's lines are this book's, and could have been played in this book's order.
 * @param {Guide} guide
 * @param {import("../rules.js").Save} save
 */
function fits({ rules }, save) {
  const names = new Set(rules.entries.flatMap((entry) => entry.items ?? []).map((item) => parseSpec(item)?.name));
  const { standings } = computeStates(rules, save);
  const played = new Set(rules.entries.flatMap((entry, index) => (standings[index].ready ? [entry.id, keyOf(entry)] : [])));
  const share = (/** @type {boolean[]} */ fitting) => (fitting.length ? fitting.filter(Boolean).length / fitting.length : 1);
  const known = share(save.items.map((line) => names.has(parseSpec(line)?.name)));
  return known >= leastKnownItems && share(save.ticks.map((tick) => played.has(tick))) >= leastTicksInOrder;
}
