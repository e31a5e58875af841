// Reads <player>_obtained.txt, which lists one item a line.
import { isExport, parseSave } from "../lib/save.js";

export const help = "save_help";

/**
 * A file of the game's own name may be empty, or have lines that are damaged. Any other must be whole to pass for a save.
 * @param {import("../lib/companion/import.js").SaveFile[]} files
 * @returns {import("../lib/companion/import.js").Player[]}
 */
export function readSave(files) {
  return files.flatMap(({ name, text }) => {
    const { unreadable, ...save } = parseSave(text);
    const isSave = /_obtained\b/i.test(name) ? save.items.length || !unreadable.length : isExport({ ...save, unreadable });
    return isSave ? { id: name.replace(/_obtained.*/i, ""), save, unreadable } : [];
  });
}
