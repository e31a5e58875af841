// Reads a world's advancements/<uuid>.json, and the quests ticked in patchouli_data.json, as format/patchouli/save.go does.

export const help = "book_save_help";

/** @typedef {import("../lib/companion/import.js").Player} Player */

/**
 * @param {import("../lib/companion/import.js").SaveFile[]} files
 * @returns {Player[]}
 */
export function readSave(files) {
  /** @type {Player[]} */
  const players = [];
  /** @type {string[] | undefined} */
  let ticks;
  for (const { name, text } of files) {
    const root = parseObject(text);
    if (root?.bookData) {
      ticks = Object.values(root.bookData)
        .flatMap((book) => book?.completedManualQuests ?? [])
        .filter((id) => typeof id === "string");
    } else if (root && listsAdvancements(root)) {
      const facts = Object.keys(root).filter((id) => root[id]?.done === true);
      players.push({ id: name.replace(/^.*[/\\]|\.json$/gi, ""), save: { items: [], ticks: [], facts } });
    }
  }
  if (ticks && !players.length) players.push({ id: "", save: { items: [], ticks: [], facts: [] } });
  // The game keeps ticks for whoever plays on that computer.
  for (const player of players) player.save.ticks = ticks ?? [];
  return players;
}

/**
 * A player who has done nothing yet has a file with only its version.
 * @param {Record<string, any>} root
 */
function listsAdvancements(root) {
  return Object.keys(root).join() === "DataVersion" || Object.values(root).some((value) => typeof value?.done === "boolean");
}

/**
 * @param {string} text
 * @returns {Record<string, any> | undefined}
 */
function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}
